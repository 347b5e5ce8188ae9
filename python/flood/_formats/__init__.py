"""Reads boards from files, streams and text, in every format. docs/formats.md has the rules.

`table` lists the formats, `format` says what one is, and `detect` chooses between them.
"""

import contextlib
import io
import os
import re
from typing import IO, Any

from flood._base.errors import BoardError, OptionError, Place
from flood._base.notes import note
from flood._base.wording import printable, quoted
from flood._formats.detect import read_lines
from flood._formats.entry import Entry, Read, ReadOptions
from flood._formats.streams import Bytes
from flood._formats.table import check_format, formats_named, is_marked
from flood._formats.text import Lines, error_at
from flood._grid.grid import Grid
from flood._grid.start import Start
from flood._grid.symbols import EMOJI

__all__ = [
    "NOT_BOTH",
    "ReadOptions",
    "Source",
    "check_format",
    "only_entry",
    "parse_grid",
    "read_entries",
]

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

# No file is called this: digits and their separators, JSON, or several lines.
_BOARD = r"""[0-9\s,;/@"'\[\]]+$|\[\s*[\["\]0-9]|\{\s*["}{]|.*\n"""
# This is a board if it parses. Letters and slashes alone are not enough: data/abcd parses.
_MAYBE_BOARD = r"[,;]|^[^\W_]{64,}$|^\w( \w)+( ?/ ?\w( \w)+)+$"

NOT_BOTH = (
    "give a board, or --size, --colors and --seed to deal one, but not both "
    "(only with a picture do --size and --colors say what it shows)"
)


def parse_grid(text: str | bytes, format: str | None, start: Start | None) -> Grid:
    if not isinstance(text, str | bytes):
        raise BoardError(f"expected a board's text, not {quoted(text)}")
    stream = io.StringIO(text, newline="") if isinstance(text, str) else io.BytesIO(text)
    return only_entry(read_entries(stream, ReadOptions(format, start))).grid


def only_entry(entries: Read) -> Entry:
    first, second = next(entries), next(entries, None)
    if isinstance(first, BoardError):
        raise first
    if isinstance(second, BoardError):
        raise second
    if second:
        where = f"{printable(second.source)}: " if second.source else ""
        raise BoardError(f"{where}the input has more than one board, and one is wanted here")
    return first


def read_entries(source: Source, overrides: ReadOptions, name: str | None = None) -> Read:
    """At least one item: each board with what came with it, or an error in its place.

    If the options describe a picture, any other input raises `OptionError`.
    """
    check_format(overrides.format)
    for entry in _entries(source, overrides.format, name, overrides):
        if isinstance(entry, Entry):
            try:
                grid = entry.grid.with_tiling(overrides.tiling, overrides.wrap)
                if overrides.start is not None:
                    grid = grid.starting_at(overrides.start)
                entry = entry._replace(grid=grid)
            except BoardError as error:
                entry = error.at(entry.place)
        yield entry


def _placed(source: str | None, message: object) -> str:
    return f"{printable(source)}: {message}" if source else str(message)


def _entries(source: Any, format: str | None, name: str | None, shown: ReadOptions) -> Read:
    if isinstance(source, str) and not os.path.lexists(source):
        for entry in _argument(source, format):
            if shown.describes_picture and isinstance(entry, Entry):
                raise OptionError(NOT_BOTH)
            yield entry
        return
    try:
        if isinstance(source, str | os.PathLike):
            name = os.fsdecode(source)
            with open(source, "rb") as file:
                yield from _stream(file, format, name, shown)
        elif hasattr(source, "read"):
            name = name or (source.name if isinstance(getattr(source, "name", 0), str) else None)
            yield from _stream(source, format, name, shown)
        else:
            yield BoardError(f"expected a path, an open file or text, not {quoted(source)}")
    except OSError as error:
        from flood._base.files import cannot

        yield error_at(name, cannot("read", name or "the input", error))
    except UnicodeError as error:
        yield error_at(name, f"cannot read {printable(name or 'the input')}: {error}")


def _stream(stream: Any, format: str | None, name: str | None, shown: ReadOptions) -> Read:
    with _guarded(stream):
        if not isinstance(stream.read(0), str):
            data = Bytes(stream)
            if entry := _binary_entry(data, format, name, shown):
                yield entry
                return
            stream = data.text()
        if shown.describes_picture:
            raise OptionError(NOT_BOTH)
        yield from read_lines(Lines(stream, name), format)


def _guarded(stream: Any) -> contextlib.AbstractContextManager[None]:
    """While a file is being read, no output may replace it."""
    try:
        descriptor = stream.fileno()
    except (AttributeError, OSError):
        return contextlib.nullcontext()
    from flood._base.files import being_read  # It loads pathlib, which parsing text does not need.

    return being_read(descriptor)


def _binary_entry(
    data: Bytes, format: str | None, name: str | None, shown: ReadOptions
) -> Entry | BoardError | None:
    """What a format that is not text makes of the input, if it is one's."""
    for reader in formats_named(format):
        try:
            found = (format or reader.owns_bytes(data.head)) and reader.read_bytes(data, shown)
        except BoardError as error:
            return error.at(Place(name))
        if found:
            entry, remark = found
            note(_placed(name, remark))
            return entry._replace(place=Place(name))
    return None


def _argument(text: str, format: str | None) -> Read:
    """Text that names no file is a board only if it looks like one. Otherwise it is a typo."""
    stripped = text.strip()
    entries = read_lines(Lines(io.StringIO(text, newline=""), None), format)
    is_id = not stripped.startswith(("[", "{", "(")) and is_marked(stripped)
    is_name = not is_id and "\n" not in stripped and re.search(r"\.[A-Za-z]\w{0,4}$", stripped)
    is_size = len(stripped) in (2, 3) and stripped.isdecimal()
    if is_id or (
        not (is_name or is_size) and (re.match(_BOARD, stripped) or stripped[:1] in EMOJI)
    ):
        yield from entries
        return
    problem = ""
    if not is_name and re.search(_MAYBE_BOARD, stripped):
        first = next(entries)
        if isinstance(first, Entry):
            yield first
            return
        problem = f" (and as a board: {first})"
    name = text if len(text) <= 200 else text[:197] + "..."
    yield error_at(name, f"no such file: {printable(name) or quoted(name)}{problem or _hint(name)}")


def _hint(text: str) -> str:
    """What was probably meant by an argument that is neither a file nor a board."""
    if size := re.fullmatch(r"([0-9]{1,3}(?:[xX\u00d7][0-9]{1,3})?)(?:[cC]([0-9]{1,2}))?", text):
        colors = f" --colors {size[2]}" if size[2] else ""
        return f" (to deal a board of that size, give --size {size[1]}{colors})"
    if re.fullmatch(r"[\w /]+/[\w ]*", text):
        return " (if it is a board, put commas between its cells)"
    return ""
