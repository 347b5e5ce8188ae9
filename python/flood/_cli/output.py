"""Records as JSON, and progress on a terminal."""

import contextlib
import dataclasses
import json
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from flood._board import Board
from flood._formats.text import Entry
from flood._grid.names import route_labels

# The fields that hold colors. JSON spells them as the input did.
_COLOR_LISTS = ("route", "best", "finishable")


def as_json(record: Any, board: Board | None = None) -> dict[str, Any]:
    """A record's fields under their own names, with its board as an ID and its colors as labels."""
    board = getattr(record, "board", board)
    fields = {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
    if board is None:
        return fields
    for name, value in fields.items():
        if name == "board":
            fields[name] = board.id
        elif name in _COLOR_LISTS:
            fields[name] = route_labels(board, value)
        elif name == "color":
            fields[name] = route_labels(board, [value])[0]
        elif name == "routes":
            fields[name] = [route_labels(board, route) for route in value]
        elif name == "tiles":
            fields[name] = {board.label(color): count for color, count in value.items()}
        elif name == "steps":
            fields[name] = [as_json(step, board) for step in value]
    return fields


def given_fields(entry: Entry) -> dict[str, int]:
    """The limit and the claimed optimum that came with a board."""
    given = {"limit": entry.limit, "claimed": entry.claimed}
    return {name: number for name, number in given.items() if number is not None}


def say(*lines: str) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def say_json(fields: dict[str, Any]) -> None:
    say(json.dumps(fields))


class Progress:
    """One line on standard error, if that is a terminal and the work turns out to be long."""

    DELAY = 0.4
    REFRESH = 0.1

    def __init__(
        self,
        noun: str,
        total: Callable[[], int | None],
        detail: Callable[[], str] = lambda: "",
    ) -> None:
        self._noun, self._total, self._detail = noun, total, detail
        self._done = 0
        self._began = time.monotonic()
        self._shown = False
        self._screen = threading.RLock()
        self._ended = threading.Event()

    def __enter__(self) -> "Progress":
        if sys.stderr.isatty():
            threading.Thread(target=self._show, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self.hidden():
            self._ended.set()

    def advance(self) -> None:
        self._done += 1

    @contextlib.contextmanager
    def hidden(self) -> Iterator[None]:
        """Clears the line while something else is printed."""
        with self._screen:
            if self._shown:
                self._shown = False
                print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            yield

    def _show(self) -> None:
        if self._ended.wait(self.DELAY):
            return
        while not self._ended.wait(self.REFRESH):
            line = progress_line(
                self._noun,
                self._done,
                self._total(),
                time.monotonic() - self._began,
                self._detail(),
            )
            with self._screen:
                if not self._ended.is_set():
                    self._shown = True
                    # The cursor goes back, so that a note printed meanwhile covers the line.
                    width = shutil.get_terminal_size().columns - 1
                    print(f"\r\x1b[K{line[:width]}\r", end="", file=sys.stderr, flush=True)


def progress_line(noun: str, done: int, total: int | None, seconds: float, detail: str) -> str:
    parts = [f"{seconds:.0f} s"]
    if total is None:
        parts.append(f"{done:,} {noun}, {done / seconds:,.1f} a second")
    elif total > 1:
        filled = 12 * min(done, total) // total
        parts = [f"[{'#' * filled:-<12}] {done:,}/{total:,} {noun}"]
        if done:
            parts.append(f"about {seconds / done * max(0, total - done):.0f} s left")
    return "; ".join([*parts, detail] if detail else parts)
