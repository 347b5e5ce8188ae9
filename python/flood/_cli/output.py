"""Lines on standard output, and the files that a command writes."""

import json
import sys
from pathlib import Path
from typing import Any

from flood._base.errors import OptionError
from flood._base.files import STDOUT, identity, write_atomically
from flood._cli.streams import OutputFailed


def say(*lines: str) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def say_json(fields: dict[str, Any]) -> None:
    say(json.dumps(fields))


def write_file(path: Path, text: str) -> None:
    """Under another name, such as /dev/stdout, standard output fails as it does under its own."""
    try:
        write_atomically(path, text)
    except OptionError as refusal:
        error, found = refusal.__cause__, identity(path)
        if isinstance(error, OSError) and found and found == identity(STDOUT):
            raise OutputFailed(error) from None
        raise
