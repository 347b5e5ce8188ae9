"""The `flood` command. This package is the only importer of typer."""

import gc
import os
import sys

from flood._base.errors import FloodError, OptionError
from flood._base.files import cannot
from flood._base.notes import send_notes_to
from flood._base.wording import printable
from flood._cli.streams import OutputFailed, is_closed_pipe, prepare_streams

# Python's own status for a crash is 1, which here is an answer: no.
FAILED, CRASHED, INTERRUPTED, CLOSED_PIPE = 2, 70, 130, 141


def main() -> None:
    gc.set_threshold(20_000)  # Frequent collections slow the imports to come, and delay keys.
    # NumPy's algebra would start a thread for each core, and exit with 1 if it could not.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    send_notes_to(lambda message: print(f"note: {message}", file=sys.stderr))
    try:
        status = _run()
    except SystemExit:
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        status = _report(error)
    gc.freeze()  # Spares a last collection, which takes longer than most solves.
    sys.exit(status)


def _run() -> int | None:
    import typer  # Here, so that Ctrl-C or a lack of memory during the import is handled too.

    from flood._cli.app import app

    if sys.stdout is None:
        raise OptionError("standard output is closed")
    try:
        # Given the arguments, typer does not expand ~, %NAME% and * in all of them on Windows.
        status: int | None = app(sys.argv[1:], prog_name="flood", standalone_mode=False)
    except typer.Abort:
        return INTERRUPTED
    except typer.TyperException as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        raise OptionError(message) from None
    finally:
        sys.stdout.flush()
    return status


def _report(error: BaseException) -> int:
    """Says what went wrong in one line, and gives the exit status."""
    status = FAILED
    match error:
        case KeyboardInterrupt():
            return INTERRUPTED
        case OutputFailed() if is_closed_pipe(error.error):
            return CLOSED_PIPE
        case OutputFailed():
            message = cannot("write", "the output", error.error)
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


def _origin(error: BaseException) -> str:
    origin, step = "its start", error.__traceback__
    while step:
        origin = f"{os.path.basename(step.tb_frame.f_code.co_filename)}:{step.tb_lineno}"
        step = step.tb_next
    return origin
