"""Reads boards from files, streams and text, in every format. docs/formats.md has the rules."""

import io
import os
import re
from typing import IO, Any

from flood._base.errors import BoardError, OptionError
from flood._base.files import PathLike, cannot
from flood._base.wording import printable, quoted
from flood._formats import colorfill, tatham
from flood._formats.detect import read_lines
from flood._formats.text import FORMATS, Entry, Lines, Read, decoded, error_at
from flood._grid.grid import Grid
from flood._grid.start import Start

Source = PathLike | IO[str] | IO[bytes]

# No file is called this: digits and their separators, JSON, or several lines.
_BOARD = re.compile(r"""[0-9\s,;/@"']+$|\[\s*[\["\]0-9]|\{\s*["}]|.*\n""")
# This is a board if it parses. Letters and slashes alone are not enough: data/abcd parses.
_MAYBE_BOARD = re.compile(r"[,;]|^[^\W_]{64,}$|^\w( \w)+( ?/ ?\w( \w)+)+$")


def parse_grid(text: str | bytes, format: str | None, start: Start | None) -> Grid:
    if not isinstance(text, str | bytes):
        raise BoardError(f"expected a board's text, not {quoted(text)}")
    stream = io.StringIO(text, newline=None) if isinstance(text, str) else io.BytesIO(text)
    return only_entry(read_entries(stream, format, start)).grid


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


def check_format(format: str | None) -> None:
    if format not in (None, *FORMATS):
        raise OptionError(f"the format must be one of {', '.join(FORMATS)}, not {quoted(format)}")


def read_entries(
    source: Source, format: str | None, start: Start | None, name: str | None = None
) -> Read:
    """At least one item: each board with what came with it, or an error in its place."""
    check_format(format)
    for entry in _entries(source, format, name):
        if isinstance(entry, Entry) and start is not None:
            try:
                entry = entry._replace(grid=entry.grid.starting_at(start))
            except BoardError as error:
                where = f"{printable(entry.source)}: " if entry.source else ""
                entry = error_at(entry.source, f"{where}{error}")
        yield entry


def _entries(source: Any, format: str | None, name: str | None) -> Read:
    if isinstance(source, str) and not os.path.lexists(source):
        yield from _argument(source, format)
        return
    try:
        if isinstance(source, str | os.PathLike):
            name = os.fsdecode(source)
            with open(source, "rb") as file:
                yield from read_lines(Lines(decoded(file), name), format)
        elif hasattr(source, "read"):
            name = name or (source.name if isinstance(getattr(source, "name", 0), str) else None)
            is_text = isinstance(source.read(0), str)
            stream = source if is_text else decoded(io.BufferedReader(_Borrowed(source)))
            yield from read_lines(Lines(stream, name), format)
        else:
            yield BoardError(f"expected a path, an open file or text, not {quoted(source)}")
    except OSError as error:
        yield error_at(name, cannot("read", name or "the input", error))
    except UnicodeError as error:
        yield error_at(name, f"cannot read {printable(name or 'the input')}: {error}")


def _argument(text: str, format: str | None) -> Read:
    """Text that names no file is a board only if it looks like one. Otherwise it is a typo."""
    stripped = text.strip()
    entries = read_lines(Lines(io.StringIO(text, newline=None), None), format)
    is_name = re.search(r"\.[A-Za-z]\w{0,4}$", stripped) and "\n" not in stripped
    if (
        tatham.ID.match(stripped)
        or colorfill.ID.match(stripped)
        or (_BOARD.match(stripped) and not is_name)
    ):
        yield from entries
        return
    problem = ""
    if _MAYBE_BOARD.search(stripped) and not is_name:
        first = next(entries)
        if isinstance(first, Entry):
            yield first
            return
        problem = f" (and as a board: {first})"
    elif re.fullmatch(r"[\w /]+/[\w ]*", text):
        problem = " (if it is a board, put commas between its cells)"
    name = text if len(text) <= 200 else text[:197] + "..."
    yield error_at(name, f"no such file: {printable(name) or quoted(name)}{problem}")


class _Borrowed(io.RawIOBase):
    """Reads a caller's binary stream without waiting for more than it has, or closing it."""

    def __init__(self, stream: Any) -> None:
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
