"""The `flood` command. This package is the only importer of typer."""

import functools
import gc
import io
import logging
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from flood import _engine
from flood._base.errors import FloodError, OptionError
from flood._base.files import cannot
from flood._base.wording import printable
from flood._cli import audit, challenge, deal, play, review, solve, study, verify

CLOSED_PIPE = 141


def _ending_quietly(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """For a closed pipe typer would exit with 1, which here means that `verify` rejects."""

    @functools.wraps(command)
    def run(**options: object) -> int | None:
        try:
            status = command(**options)
            sys.stdout.flush()
        except OSError as error:
            return _output_failed(error)
        return status

    return run


def _output_failed(error: OSError) -> int:
    # Python flushes standard output again as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    print(f"error: {cannot('write', 'the output', error)}", file=sys.stderr)
    return 2


app = typer.Typer(
    help="Play Flood-It, and prove the fewest moves for a board.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
for command in (
    solve.solve,
    play.play,
    challenge.challenge,
    review.review,
    verify.verify,
    audit.audit,
    study.study,
    deal.deal,
):
    app.command()(_ending_quietly(command))


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and the vector code path.")
    ] = False,
) -> None:
    if version:
        from importlib.metadata import version as installed

        print(f"flood {installed('color-flood')} ({_engine.code_path()})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


class _Notes(logging.Handler):
    """Looks up standard error each time, since a progress display stands in for it."""

    def emit(self, record: logging.LogRecord) -> None:
        print(f"note: {record.getMessage()}", file=sys.stderr)


def main() -> None:
    gc.set_threshold(20_000)  # Frequent collections slow the imports to come, and delay keys.
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logging.getLogger("flood").addHandler(_Notes())
    logging.getLogger("flood").propagate = False
    try:
        if sys.stdout is None:
            raise OptionError("standard output is closed")
        status = app(prog_name="flood", standalone_mode=False)
        sys.stdout.flush()
    except OSError as error:
        status = _output_failed(error)
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except (FloodError, typer.TyperException) as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        print(f"error: {printable(' '.join(message.splitlines()))}", file=sys.stderr)
        status = 2
    gc.freeze()  # Spares a last collection, which takes longer than most solves.
    sys.exit(status)
