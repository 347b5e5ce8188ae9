"""The `flood` command. This package is the only importer of typer."""

import errno
import gc
import os
import sys

from flood._base.errors import FloodError, OptionError
from flood._base.files import cannot
from flood._base.wording import printable, send_notes_to
from flood._cli.output import prepare_streams
from flood._cli.stopping import listen_for_signals, stopped_status

# Python's own status for a crash is 1, which here is an answer: no.
FAILED, CRASHED, INTERRUPTED, CLOSED_PIPE = 2, 70, 130, 141


def main() -> None:
    gc.set_threshold(20_000)  # Frequent collections slow the imports to come, and delay keys.
    # NumPy's algebra would start a thread for each core, and exit with 1 if it could not.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    send_notes_to(lambda message: print(f"note: {message}", file=sys.stderr))
    try:
        listen_for_signals()
        status = _run()
    except BaseException as error:  # A panic in Rust is no Exception.
        status = _report(error)
    gc.freeze()  # Spares a last collection, which takes longer than most solves.
    sys.exit(stopped_status() or status)


def _run() -> int | None:
    import typer  # Here, so that Ctrl-C during the import is handled too.

    from flood._cli.app import app

    if sys.stdout is None:
        raise OptionError("standard output is closed")
    try:
        # Given the arguments, typer does not expand ~, %NAME% and * in all of them on Windows.
        status: int | None = app(sys.argv[1:], prog_name="flood", standalone_mode=False)
    except typer.Abort:
        raise KeyboardInterrupt from None
    except typer.TyperException as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        raise OptionError(message) from None
    sys.stdout.flush()
    return status


def _report(error: BaseException) -> int:
    """Says what went wrong in one line, and gives the exit status."""
    status, output_error = FAILED, _output_error()
    match error:
        case KeyboardInterrupt():
            return INTERRUPTED
        # typer and rich answer a closed pipe by exiting with 1.
        case _ if _is_closed_pipe(error) or _is_closed_pipe(error.__context__):
            return CLOSED_PIPE
        case SystemExit():
            raise error
        case OSError() if stopped_status():  # The terminal has gone.
            return FAILED
        case OSError() if output_error:
            message = cannot("write", "the output", output_error)
        case FloodError():
            message = str(error)
        case MemoryError():
            message = "out of memory"
        case ImportError():  # A lack of memory looks like this too.
            message = f"cannot load {error.name or 'a module'}: {error}"
        case OSError():
            message = cannot("use", error.filename or "the system", error)
        case _:
            status = CRASHED
            message = f"flood failed at {_origin(error)}: {type(error).__name__}: {error}"
    print(f"error: {printable(' '.join(message.splitlines()))}", file=sys.stderr)
    return status


def _output_error() -> OSError | None:
    """If standard output cannot take the rest, that is dropped, or Python would try it again."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return error
    return None


def _is_closed_pipe(error: BaseException | None) -> bool:
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or on_windows


def _origin(error: BaseException) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{os.path.basename(frame.filename)}:{frame.lineno}"
