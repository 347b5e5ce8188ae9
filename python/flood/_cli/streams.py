"""What becomes of a command whose output cannot be written."""

import functools
import os
import sys
from collections.abc import Callable

from flood._base.files import cannot

CLOSED_PIPE = 141


def ending_quietly(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """For a closed pipe typer would exit with 1, which here means that `verify` rejects."""

    @functools.wraps(command)
    def run(**options: object) -> int | None:
        try:
            status = command(**options)
            sys.stdout.flush()
        except OSError as error:
            return output_failed(error)
        return status

    return run


def output_failed(error: OSError) -> int:
    # Python flushes standard output again as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    print(f"error: {cannot('write', 'the output', error)}", file=sys.stderr)
    return 2
