"""The boards of a `flood solve` run, from files or from a pipe that may be slow."""

import itertools
import os
import queue
import stat
import sys
import threading
from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._board import Board, board_of
from flood._formats.text import Entry, Read

WAIT = 0.02


class Item(NamedTuple):
    number: int
    entry: Entry | BoardError


def numbered(
    first: list[Entry | BoardError], rest: Read, sources: list[str]
) -> Iterator[tuple[Item, Board | None] | None]:
    """Items for a batch. None comes whenever a pipe has kept us waiting."""
    number = 0
    for entry in itertools.chain(
        first, _without_blocking(rest) if any(map(_is_pipe, sources)) else rest
    ):
        if entry is None:
            yield None
            continue
        number += 1
        yield Item(number, entry), board_of(entry.grid) if isinstance(entry, Entry) else None


def _is_pipe(source: str) -> bool:
    try:
        mode = os.stat(sys.stdin.fileno() if source == "-" else source).st_mode
    except (OSError, ValueError, AttributeError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _without_blocking(entries: Read) -> Iterator[Entry | BoardError | None]:
    ready: queue.Queue[Entry | BoardError | None] = queue.Queue(64)

    def read() -> None:
        try:
            for entry in entries:
                ready.put(entry)
        finally:
            ready.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            entry = ready.get(timeout=WAIT)
        except queue.Empty:
            yield None
            continue
        if entry is None:
            return
        yield entry


class Estimate:
    """How many boards there are in all, judged from how far through its files the run has got."""

    def __init__(self, sources: list[str]) -> None:
        self._sources = sources
        self._lines: dict[str, int] | None = None
        self._lines_done: dict[str, int] = {}
        self._boards = self._step = 0

    def saw(self, item: Item) -> None:
        name, _, line = (item.entry.source or "").rpartition(":")
        self._boards = item.number
        if line.isdecimal():
            self._step = int(line) - self._lines_done.get(name, 0)
            self._lines_done[name] = int(line)

    def total(self) -> int | None:
        if any(source == "-" or _is_pipe(source) for source in self._sources):
            return None
        if self._lines is None:
            self._lines = {
                name: _count_lines(name) for name in self._sources if os.path.isfile(name)
            }
        if not self._lines:
            return len(self._sources)
        if not self._step:
            return 1
        left = sum(self._lines.values()) - sum(self._lines_done.copy().values())
        return self._boards + max(0, left) // self._step


def _count_lines(name: str) -> int:
    try:
        with open(name, "rb") as file:
            return sum(chunk.count(b"\n") for chunk in iter(lambda: file.read(2**20), b""))
    except OSError:
        return 0
