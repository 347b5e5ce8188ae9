"""The boards that a command's arguments name."""

import dataclasses
import io
import itertools
import os
import re
import stat
import sys
from collections.abc import Iterator

from flood._base.errors import BoardError, OptionError
from flood._base.wording import quoted
from flood._board import Board
from flood._cli import options
from flood._formats import NOT_BOTH, ReadOptions, check_format, only_entry, read_entries
from flood._formats.streams import HEAD
from flood._formats.text import Entry, Read, error_at
from flood._grid.dealing import LEVELS, seed_series
from flood._grid.grid import Grid
from flood._grid.routes import parse_route
from flood._grid.start import named_start
from flood._pictures.hints import is_picture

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


def _stdin_is_picture_file() -> bool:
    """Only a file can be looked at and left as it was. A pipe may belong to the calling script."""
    try:
        descriptor = sys.stdin.fileno()
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            return False
        head = os.read(descriptor, HEAD)
        os.lseek(descriptor, -len(head), os.SEEK_CUR)
    except (AttributeError, OSError, ValueError):
        return False
    return is_picture(head)


def _with_pipe_hint(entry: Entry | BoardError) -> Entry | BoardError:
    """A picture's refusal may suggest --size, which without a board's name would deal one."""
    if isinstance(entry, BoardError) and re.search("--size|--colors", str(entry)):
        return error_at(entry.source, f"{entry} (with those options, also give - as the board)")
    return entry


@dataclasses.dataclass(frozen=True)
class DealOptions:
    """A command's parameter of this type stands for all of these options."""

    size: options.Size = None
    colors: options.Colors = None
    seed: options.Seed = None
    start: options.Start = None
    format: options.Format = None

    def dealt(self) -> Iterator[Grid]:
        """The endless series from the seed."""
        size = parse_size(DEFAULT_SIZE if self.size is None else self.size)
        colors = parse_colors(DEFAULT_COLORS if self.colors is None else self.colors)
        start = (0, 0) if self.start is None else self.start
        return (Grid.dealt(size, colors, seed, start) for seed in seed_series(self.seed))


@dataclasses.dataclass(frozen=True)
class BoardOptions(DealOptions):
    """The same, for a command that also reads boards."""

    def __iter__(self) -> Iterator[object]:
        return iter(vars(self).values())

    def _replace(self, seed: str) -> "BoardOptions":
        return dataclasses.replace(self, seed=seed)

    @property
    def deals(self) -> bool:
        """Whether the options ask for a new board, where no argument names one."""
        if self.seed is None and self._describes:
            return self.format != "picture" and not _stdin_is_picture_file()
        return self.seed is not None

    @property
    def _describes(self) -> bool:
        return self.size is not None or self.colors is not None

    def entries(self, sources: list[str]) -> Read:
        """The boards of these arguments; without any, one dealt board."""
        check_format(self.format)
        if self.start is not None:
            named_start(self.start, 1, 1)
        if not sources:
            return iter([Entry(next(self.dealt()))])
        if self.seed is not None:
            raise OptionError(NOT_BOTH)
        if not self._describes:
            return itertools.chain.from_iterable(map(self._read, sources))
        shown = ReadOptions(
            self.format,
            self.start,
            size=None if self.size is None else parse_size(self.size),
            colors=None if self.colors is None else parse_colors(self.colors),
        )
        # Read now, so that a source that is no picture is refused before anything is solved.
        return iter([entry for source in sources for entry in self._read(source, shown)])

    def _read(self, source: str, shown: ReadOptions | None = None) -> Read:
        overrides = shown or ReadOptions(self.format, self.start)
        if source != "-":
            return read_entries(source, overrides)
        if sys.stdin is None:
            return iter([BoardError("standard input is closed")])
        # Unbuffered: a thread left waiting on sys.stdin would hold its lock as Python exits.
        stream = io.FileIO(sys.stdin.fileno(), closefd=False)
        entries = read_entries(stream, overrides, "<stdin>")
        return entries if shown else map(_with_pipe_hint, entries)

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
