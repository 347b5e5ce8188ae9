"""Reads boards from files, streams and text, in every format. docs/formats.md has the rules."""

import io
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

import webencodings

from flood._base.errors import BoardError, OptionError, Place
from flood._base.files import cannot
from flood._base.wording import note, printable, quoted
from flood._formats.entry import Entry, Read, ReadOptions
from flood._formats.one_line import id_format
from flood._formats.reader import FORMATS, Reader
from flood._formats.saves import format_of
from flood._grid.grid import Grid
from flood._grid.ids import split_prefix
from flood._grid.start import Start
from flood._grid.symbols import EMOJI
from flood._pictures import hints, read_picture

__all__ = ["FORMATS", "ReadOptions"]

Source = str | os.PathLike[str] | IO[str] | IO[bytes]

NOT_BOTH = (
    "give a board, or --size, --colors and --seed to deal one, but not both "
    "(only with a picture do --size and --colors say what it shows)"
)

_CHUNK = 2**16
_HEAD = 32
_ARCHIVES = {
    b"PK\3\4": "an Excel workbook or another zip file",
    b"\xd0\xcf\x11\xe0": "an Excel workbook or another Office file",
}

# No file is called this: digits and their separators, JSON, or several lines.
_BOARD = r"""(?!\.|[0-9]{2,3}$)[0-9\s,;/@~."'\[\]]+$|\[\s*[\[{"\]0-9]|\{\s*["}{]|.*\n"""
_EXTENSION = r"\.[A-Za-z]\w{0,4}$"
# This is a board if it parses. Letters and slashes alone are not enough: data/abcd parses.
_MAYBE_BOARD = r"[,;=:]|^[^\W_]{64,}$|^\w( \w)+( ?/ ?\w( \w)+)+$"


def check_format(name: str | None) -> None:
    if name not in (None, *FORMATS):
        raise OptionError(f"the format must be one of {', '.join(FORMATS)}, not {quoted(name)}")


def read_entries(source: Source, overrides: ReadOptions, name: str | None = None) -> Read:
    """At least one item: each board with what came with it, or an error in its place.

    If the options describe a picture, any other input raises `OptionError`.
    """
    check_format(overrides.format)
    for entry in _entries(source, overrides, name):
        if isinstance(entry, Entry):
            try:
                grid = entry.grid.with_tiling(overrides.tiling, overrides.wrap)
                if overrides.start is not None:
                    grid = grid.starting_at(overrides.start)
                entry = entry._replace(grid=grid)
            except BoardError as error:
                entry = error.at(entry.place)
        yield entry


def parse_grid(text: str | bytes, format: str | None, start: Start | None) -> Grid:
    if not isinstance(text, str | bytes):
        raise BoardError(f"expected a board's text, not {quoted(text)}")
    stream = io.StringIO(text, newline="") if isinstance(text, str) else io.BytesIO(text)
    return plain_grid(only_entry(read_entries(stream, ReadOptions(format, start))))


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


def plain_grid(entry: Entry) -> Grid:
    """The board alone, for a caller that could not pass on another rule."""
    if entry.anywhere or entry.final is not None:
        key = "anywhere" if entry.anywhere else "final"
        problem = f"this entry says '{key}', which only the commands solve and verify honor"
        raise BoardError(problem).at(entry.place)
    return entry.grid


def _entries(source: Any, options: ReadOptions, name: str | None) -> Read:
    try:
        if isinstance(source, str) and not os.path.lexists(source):
            yield from _argument(source, options)
        elif isinstance(source, str | os.PathLike):
            name = os.fsdecode(source)
            with open(source, "rb") as file:
                yield from _stream(file, options, name)
        elif hasattr(source, "read"):
            name = name or (source.name if isinstance(getattr(source, "name", 0), str) else None)
            yield from _stream(source, options, name)
        else:
            yield BoardError(f"expected a path, an open file or text, not {quoted(source)}")
    except OSError as error:
        yield _about(name, cannot("read", name or "the input", error))
    except UnicodeError as error:
        yield _about(name, f"cannot read {printable(name or 'the input')}: {error}")


def _about(name: str | None, message: str) -> BoardError:
    """An error whose message names its file already."""
    error = BoardError(message)
    error.place, error.source = Place(name), name
    return error


def _stream(stream: Any, options: ReadOptions, name: str | None) -> Read:
    """It never waits for more than a pipe has, and never closes the caller's stream."""
    if isinstance(stream.read(0), str):
        return _text(iter(lambda: stream.readline(_CHUNK), ""), options, name)
    read = getattr(stream, "read1", stream.read)
    chunks = iter(lambda: read(_CHUNK) or b"", b"")
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= _HEAD or b"\n" in head:
            break
    data = itertools.chain([head], chunks)
    if options.format == "picture" or (not options.format and hints.is_picture(head)):
        return iter([_picture(data, options, Place(name))])
    if kind := _ARCHIVES.get(head[:4]):
        return iter([BoardError(f"this is {kind}: save the board as CSV").at(Place(name))])
    return _text(webencodings.iter_decode(data, "utf-8")[0], options, name)


def _text(chunks: Iterable[str], options: ReadOptions, name: str | None) -> Read:
    if options.describes_picture:
        raise OptionError(NOT_BOTH)
    yield from Reader(chunks, options, name).entries()


def _picture(chunks: Iterator[bytes], options: ReadOptions, place: Place) -> Entry | BoardError:
    content = bytearray()
    for chunk in chunks:
        content += chunk
        if len(content) > hints.MAX_BYTES:
            break  # That is enough for the reader to refuse it.
    given = hints.Hints(
        options.size, options.colors, options.box, options.start, options.needs_start
    )
    try:
        reading = read_picture(bytes(content), given)
    except BoardError as error:
        return error.at(place)
    note(place.before(reading.note))
    return Entry(reading.grid, place, from_picture=True)


def _argument(text: str, options: ReadOptions) -> Read:
    """Text that names no file is a board only if it looks like one. Otherwise it is a typo."""
    stripped = text.strip()
    entries = _text([text], options, None)
    is_id = id_format(stripped) in ("tatham", "graph") or split_prefix(stripped)[0]
    if not (is_id or format_of(stripped) or re.match(_BOARD, stripped) or stripped[:1] in EMOJI):
        may_be_board = re.search(_MAYBE_BOARD, stripped) and not re.search(_EXTENSION, stripped)
        first = next(entries) if may_be_board else None
        if not isinstance(first, Entry):
            name = text if len(text) <= 200 else text[:197] + "..."
            problem = f" (and as a board: {first})" if first else _hint(name)
            return iter([_about(name, f"no such file: {printable(name) or quoted(name)}{problem}")])
        entries = itertools.chain([first], entries)
    return entries


def _hint(text: str) -> str:
    """What was probably meant by an argument that is neither a file nor a board."""
    if size := re.fullmatch(r"([0-9]{1,3}(?:[xX\u00d7][0-9]{1,3})?)(?:[cC]([0-9]{1,2}))?", text):
        colors = f" --colors {size[2]}" if size[2] else ""
        return f" (to deal a board of that size, give --size {size[1]}{colors})"
    if re.fullmatch(r"[\w /]+/[\w ]*", text):
        return " (if it is a board, put commas between its cells)"
    return ""
