"""The standard streams, and records as JSON objects on them."""

import codecs
import contextlib
import io
import json
import os
import sys
from typing import Any

from flood._board import Board, grid_of
from flood._formats.entry import Entry
from flood._grid.routes import route_labels

# The fields that hold colors. JSON spells them as the input did.
_COLOR_LISTS = ("route", "best", "best_moves", "finishable")


def prepare_streams() -> None:
    """What is redirected is in UTF-8, as flood reads it, whatever the system's own encoding."""
    codecs.register_error("as-utf-8", _as_utf_8)
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = None if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(**_encoding_of(sys.stdout))
        if os.name == "posix" and not sys.stdout.isatty():
            os.set_blocking(sys.stdout.fileno(), True)  # Python drops what a full pipe refuses.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = _Unfailing(sys.stderr.buffer, line_buffering=True, **_encoding_of(sys.stderr))
    sys.stderr = sys.stderr or io.StringIO()


def _encoding_of(stream: io.TextIOWrapper) -> dict[str, Any]:
    if stream.isatty() or stream.encoding.lower().startswith("utf"):
        return {"encoding": stream.encoding, "errors": "replace"}
    # Called ASCII, so that drawings keep to what every reader can show.
    return {"encoding": "ascii", "errors": "as-utf-8"}


def _as_utf_8(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return error.object[error.start : error.end].encode(errors="replace"), error.end


class _Unfailing(io.TextIOWrapper):
    """A note that cannot be written costs neither an answer nor the exit status."""

    def write(self, text: str) -> int:
        with contextlib.suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with contextlib.suppress(OSError):
            super().flush()


def say(*lines: str) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def say_json(fields: dict[str, Any]) -> None:
    say(json.dumps(fields))


def as_json(record: Any, board: Board | None = None) -> dict[str, Any]:
    """A record's fields under their own names, with its board as an ID and its colors as labels."""
    board = getattr(record, "board", board)
    fields = dict(vars(record))
    if board is None:
        return fields
    for name, value in fields.items():
        if name == "board":
            fields[name] = board.id
        elif name in _COLOR_LISTS and value is not None:
            fields[name] = route_labels(grid_of(board), value)
        elif name == "color":
            fields[name] = route_labels(grid_of(board), [value])[0]
        elif name == "routes":
            fields[name] = [route_labels(grid_of(board), route) for route in value]
        elif name == "tiles":
            fields[name] = {board.label(color): count for color, count in value.items()}
        elif name == "steps":
            fields[name] = [as_json(step, board) for step in value]
    return fields


def given_fields(entry: Entry) -> dict[str, int | str]:
    """The name, the limit and the claimed optimum that came with a board."""
    given = {"name": entry.name, "limit": entry.limit, "claimed": entry.claimed}
    return {field: value for field, value in given.items() if value is not None}
