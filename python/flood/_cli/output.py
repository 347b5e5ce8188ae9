"""Lines on standard output."""

import json
import sys
from typing import Any


def say(*lines: str) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def say_json(fields: dict[str, Any]) -> None:
    say(json.dumps(fields))
