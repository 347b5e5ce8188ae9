"""The `flood` command. This package is the only importer of typer."""

import gc
import io
import sys

import typer

from flood._base.errors import FloodError, OptionError
from flood._base.notes import send_notes_to
from flood._base.wording import printable
from flood._cli.app import app
from flood._cli.streams import output_failed


def _print_note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)


def main() -> None:
    gc.set_threshold(20_000)  # Frequent collections slow the imports to come, and delay keys.
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    send_notes_to(_print_note)
    try:
        if sys.stdout is None:
            raise OptionError("standard output is closed")
        status = app(prog_name="flood", standalone_mode=False)
        sys.stdout.flush()
    except OSError as error:
        status = output_failed(error)
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except (FloodError, typer.TyperException) as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        print(f"error: {printable(' '.join(message.splitlines()))}", file=sys.stderr)
        status = 2
    gc.freeze()  # Spares a last collection, which takes longer than most solves.
    sys.exit(status)
