"""The boards that a command's arguments name."""

import io
import itertools
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError, OptionError
from flood._base.wording import quoted
from flood._board import Board
from flood._formats import check_format, only_entry, read_entries
from flood._formats.text import Entry, Read
from flood._grid.dealing import LEVELS, seed_series
from flood._grid.grid import Grid
from flood._grid.routes import parse_route
from flood._grid.start import named_start

DEFAULT_SIZE, DEFAULT_COLORS = "12", "medium"


def parse_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX\u00d7]\s*([0-9]{1,9})\s*)?", text):
        return int(match[1]), int(match[2] or match[1])
    raise OptionError(f"a size is N or WxH, such as 16 or 12x8, not {quoted(text)}")


def parse_colors(text: str) -> int:
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
        return int(text)
    if number := LEVELS.get(text.strip().lower()):
        return number
    raise OptionError(f"the colors are a number, or easy, medium or hard, not {quoted(text)}")


class BoardOptions(NamedTuple):
    size: str | None
    colors: str | None
    seed: str | None
    start: str | None
    format: str | None

    @property
    def deals(self) -> bool:
        return (self.size, self.colors, self.seed) != (None, None, None)

    def dealt(self) -> Iterator[Grid]:
        """The endless series from the seed."""
        size = parse_size(DEFAULT_SIZE if self.size is None else self.size)
        colors = parse_colors(DEFAULT_COLORS if self.colors is None else self.colors)
        start = (0, 0) if self.start is None else self.start
        return (Grid.dealt(size, colors, seed, start) for seed in seed_series(self.seed))

    def entries(self, sources: list[str]) -> Read:
        """The boards of these arguments; without any, one dealt board."""
        check_format(self.format)
        if self.start is not None:
            named_start(self.start, 1, 1)
        if not sources:
            return iter([Entry(next(self.dealt()))])
        if self.deals:
            raise OptionError(
                "give a board, or --size, --colors and --seed to deal one, but not both"
            )
        return itertools.chain.from_iterable(map(self._read, sources))

    def _read(self, source: str) -> Read:
        if source != "-":
            return read_entries(source, self.format, self.start)
        if sys.stdin is None:
            return iter([BoardError("standard input is closed")])
        # Unbuffered: a thread left waiting on sys.stdin would hold its lock as Python exits.
        stream = io.FileIO(sys.stdin.fileno(), closefd=False)
        return read_entries(stream, self.format, self.start, "<stdin>")

    def one(self, source: str | None, default: Board | None = None) -> Entry:
        if source is None and default and not self.deals:
            source = default.id
        return only_entry(self.entries([] if source is None else [source]))

    def required(self, source: str | None) -> Entry:
        if source is None and self.seed is None:
            raise OptionError("give a board: a file, its text or its ID")
        return self.one(source)


def moves_of(entry: Entry, route: str | None) -> tuple[int, ...]:
    """The route given, or else the moves that a save holds."""
    return entry.moves if route is None else parse_route(entry.grid, route)
