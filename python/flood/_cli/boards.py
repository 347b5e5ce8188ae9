"""The boards that a command's arguments name."""

import dataclasses
import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from typing import Any

from flood._base.errors import BoardError, OptionError
from flood._base.wording import quoted
from flood._board import Board, add_reading
from flood._cli import options
from flood._formats import NOT_BOTH, ReadOptions, check_format, only_entry, read_entries
from flood._formats.entry import Entry, Read
from flood._grid.dealing import LEVELS, seed_series
from flood._grid.grid import Grid
from flood._grid.routes import parse_route
from flood._grid.rows import checked_tiling
from flood._pictures.hints import PixelBox, is_picture
from flood._pictures.seen import PictureError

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


def parse_box(text: str) -> PixelBox:
    parts = re.split(r"\s*,\s*|\s+", text.strip())
    if len(parts) != 4 or not all(re.fullmatch("-?[0-9]{1,9}", part) for part in parts):
        raise OptionError(
            f"a box is LEFT,TOP,RIGHT,BOTTOM in pixels, such as 0,90,720,810, not {quoted(text)}"
        )
    left, top, right, bottom = map(int, parts)
    return left, top, right, bottom


def _stdin_is_picture_file() -> bool:
    """Only a file can be looked at and left as it was. A pipe may belong to the calling script."""
    try:
        descriptor = sys.stdin.fileno()
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            return False
        head = os.read(descriptor, 32)
        os.lseek(descriptor, -len(head), os.SEEK_CUR)
    except (AttributeError, OSError, ValueError):
        return False
    return is_picture(head)


@dataclasses.dataclass(frozen=True)
class DealOptions:
    """A command's parameter of this type stands for all of these options."""

    size: options.Size = None
    colors: options.Colors = None
    seed: options.Seed = None
    start: options.Start = None
    format: options.Format = None
    tiling: options.Tiling = None
    wrap: options.Wrap = None

    def dealt(self) -> Iterator[Grid]:
        """The endless series from the seed."""
        size = parse_size(DEFAULT_SIZE if self.size is None else self.size)
        colors = parse_colors(DEFAULT_COLORS if self.colors is None else self.colors)
        start = (0, 0) if self.start is None else self.start
        shape = self.tiling or "square", bool(self.wrap)
        return (Grid.dealt(size, colors, seed, start, *shape) for seed in seed_series(self.seed))


@dataclasses.dataclass(frozen=True)
class BoardOptions(DealOptions):
    """The same, for a command that also reads boards."""

    box: options.Box = None

    @property
    def deals(self) -> bool:
        """Whether the options ask for a new board, where no argument names one."""
        if self.seed is None and (self.size is not None or self.colors is not None):
            return self.box is None and self.format != "picture" and not _stdin_is_picture_file()
        return self.seed is not None

    def entries(self, sources: list[str], *, needs_start: bool = True) -> Read:
        """The boards of these arguments; without any, one dealt board."""
        check_format(self.format)
        if not sources:
            if self.box is not None:
                raise OptionError("--box is for a picture: give its file, or - for standard input")
            return iter([Entry(next(self.dealt()))])
        if self.seed is not None:
            raise OptionError(NOT_BOTH)
        overrides = ReadOptions(
            self.format,
            self.start,
            None if self.tiling is None else checked_tiling(self.tiling),
            self.wrap,
            None if self.size is None else parse_size(self.size),
            None if self.colors is None else parse_colors(self.colors),
            None if self.box is None else parse_box(self.box),
            needs_start,
        )
        entries = (entry for source in sources for entry in _read(source, overrides))
        # Read now, so that a source that is no picture is refused before anything is solved.
        return iter(list(entries)) if overrides.describes_picture else entries

    def one(self, source: str | None, default: Board | None = None) -> Entry:
        if source is None and default and not self.deals:
            source = default.id
        return only_entry(self.entries([] if source is None else [source]))

    def given_or_piped(self, source: str | None) -> list[str]:
        """For a command that is no use on a board that nobody has seen."""
        if source is not None:
            return [source]
        if self.seed is not None:
            return []
        if self.deals or sys.stdin is None or sys.stdin.isatty():
            raise OptionError("give a board: a file, its text or its ID")
        return ["-"]


def _read(source: str, overrides: ReadOptions) -> Read:
    if source != "-":
        entries = read_entries(source, overrides)
    elif sys.stdin is None:
        entries = iter([BoardError("standard input is closed")])
    else:
        # Unbuffered: a thread left waiting on sys.stdin would hold its lock as Python exits.
        entries = read_entries(io.FileIO(sys.stdin.fileno(), closefd=False), overrides, "<stdin>")
    for entry in entries:
        if isinstance(entry, PictureError):
            from flood._cli.pictures import confirmed  # It loads the renderer.

            if entry.best:
                tiled = entry.best.grid.with_tiling(overrides.tiling, overrides.wrap)
                entry.best = entry.best._replace(grid=tiled)
            add_reading(entry)
            entry = confirmed(entry, piped=source == "-")
        yield entry


def refuse_anywhere(entry: Entry) -> None:
    if entry.anywhere:
        raise BoardError("this board is for moving anywhere, which only solve and verify take")
    if entry.final is not None:
        raise BoardError('a final color needs "anywhere": true, as a flood may end in any color')


def route_of(entry: Entry, route: str | None) -> tuple[int, ...] | None:
    """The route given, or else the entry's own: a JSON object's, or the moves of a save."""
    given: Any = entry.route if route is None else route
    return (entry.moves or None) if given is None else parse_route(entry.grid, given)
