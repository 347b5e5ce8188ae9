"""The boards of a `flood solve` run, from files or from a pipe that may be slow."""

import functools
import itertools
import os
import stat
import sys
from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._base.threads import start_thread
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
    import queue

    ready: queue.Queue[Entry | BoardError | None] = queue.Queue(64)
    failures: list[BaseException] = []

    def read() -> None:
        try:
            for entry in entries:
                ready.put(entry)
        except BaseException as error:
            failures.append(error)
        finally:
            ready.put(None)

    if not start_thread(read):
        for each in entries:
            yield from (each, None)  # The next may be long in coming.
        return
    while True:
        try:
            entry = ready.get(timeout=WAIT)
        except queue.Empty:
            yield None
            continue
        if entry is None:
            break
        yield entry
    if failures:
        raise failures[0]


class Estimate:
    """How many boards there are in all, judged from how far through its files the run has got."""

    def __init__(self, sources: list[str]) -> None:
        self._sources = sources
        self._boards = self._sources_begun = self._line = 0
        self._name = ""
        # From one board of a file to the next: how often, and the lines in all.
        self._steps = self._lines_stepped = 0

    def saw(self, item: Item) -> None:
        name, _, number = (item.entry.source or "").rpartition(":")
        line = int(number) if number.isdecimal() else 0
        if name and name == self._name and line >= self._line:
            self._steps += 1
            self._lines_stepped += line - self._line
        else:
            self._sources_begun += 1
        self._boards, self._name, self._line = item.number, name, line

    def total(self) -> int | None:
        if self._has_pipe:
            return None
        later = self._sources[self._sources_begun :]
        if not self._lines_stepped:
            return self._boards + len(later)
        step = self._lines_stepped / self._steps
        left_in_file = max(0, _count_lines(self._name) - self._line) // step
        in_later = sum(max(1, round(_count_lines(source) / step)) for source in later)
        return self._boards + int(left_in_file) + in_later

    @functools.cached_property
    def _has_pipe(self) -> bool:
        return any(source == "-" or _is_pipe(source) for source in self._sources)


@functools.cache
def _count_lines(name: str) -> int:
    lines, last = 0, b"\n"
    try:
        with open(name, "rb") as file:
            while chunk := file.read(2**20):
                lines, last = lines + chunk.count(b"\n"), chunk[-1:]
    except (OSError, ValueError):
        return 0
    return lines + (last != b"\n")
