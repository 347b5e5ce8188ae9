"""The strict readers of lines that have no mark of their format. None knows of another.

A reader only peeks. It returns None for lines that are not of its form at all, and raises for a
damaged or doubtful board. `is_named` says that the user chose it, so that nothing is doubted.
"""

import contextlib
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats import doubts
from flood._formats.entry import Entry
from flood._formats.lines import Line, LineError, Lines
from flood._formats.one_line import read_square
from flood._formats.rows import (
    PACKED,
    RowError,
    Table,
    commonest,
    separator_of,
    split_row,
    table_of,
    unquoted,
)
from flood._grid.start import Cell

# A packed line this long, if it is a square, is a board sooner than a row.
BOARD_LINE = 64

_CROSSED = r"([1-9][0-9]{0,2})[xX\u00d7]([1-9][0-9]{0,2})(?:[xX\u00d7]([0-9]{1,4}))?"


class Reading(NamedTuple):
    what: str
    """For a refusal that names several readings."""
    length: int
    """How many lines it takes."""
    entries: Sequence[Entry]


class _Size(NamedTuple):
    line: Line
    width: int
    height: int
    limit: int | None = None

    def disagreement(self, found: str) -> LineError:
        says = f"{quoted(self.line.bare)} means {counted(self.height, 'row')} of {self.width}"
        return LineError(self.line.number, f"as a size or a header, {says}, but {found}")


def read_grid(lines: Lines, is_named: bool) -> Reading | None:
    block = lines.block()
    if not is_named and len(block) == 1 and separator_of([block[0].bare]) == PACKED:
        return None
    with _on_lines(block):
        table = table_of([line.bare for line in block])
        if not is_named:
            if table.separator == PACKED and _are_boards(table.width, len(block)):
                return None
            with doubts.settled_by("grid"):
                doubts.in_grid(table, [line.comments for line in (*block, lines.peek(len(block)))])
                doubts.in_indents([line.indent for line in block])
    return Reading("one grid", len(block), [Entry(table.grid())])


def read_lines(lines: Lines, is_named: bool) -> Reading | None:
    block = lines.block()
    texts = [unquoted(line.bare) for line in block]
    length, count = commonest(map(len, texts)), len(texts)
    is_ragged = any(len(text) != length for text in texts)
    if separator_of(texts) != PACKED or (is_ragged and not _are_boards(length, count)):
        return None
    if _are_boards(length, count):
        # No line is taken yet: each is read in its turn, so that a bad one is one error.
        return Reading("square boards", 0, [])
    if count == 1:
        with doubts.settled_by("lines"):
            comments = [lines.peek(0).comments, lines.peek(1).comments]
            doubts.in_comments(Table([list(texts[0])], PACKED), comments)
    elif length <= 16 or count == length < BOARD_LINE or count > MAX_SIDE:
        return None
    entries = [
        read_line(line.bare, is_named)._replace(place=Place(line=line.number)) for line in block
    ]
    return Reading(f"{count} square boards", count, entries)


def read_line(text: str, is_named: bool) -> Entry:
    """One board of the `lines` format."""
    entry = read_square(text)
    if not is_named and not text.isdecimal():
        cells = [list(unquoted(text))]
        with doubts.settled_by("lines"):
            doubts.strangers(cells)
            if len(text) < BOARD_LINE:
                doubts.words(cells)
    return entry


def _are_boards(length: int, count: int) -> bool:
    """Whether so many packed lines would make too long and thin a grid to be one."""
    is_thin = max(length, count) > 2 * min(length, count) or count > MAX_SIDE
    return length >= BOARD_LINE and math.isqrt(length) ** 2 == length and is_thin


def read_header(lines: Lines, is_named: bool) -> Reading | None:
    words = _words(first := lines.peek())
    numbers = _numbers(words[:3])
    top = lines.past_blank(1)
    if len(numbers) < 3 or 0 in numbers or (words[3:] and lines.peek(top).text):
        return None
    size = _Size(first, width=numbers[1], height=numbers[0])
    run = words[3:] or _words(lines.peek(top))
    run = list(run[0]) if len(run) == 1 and size.width > 1 else run
    if len(run) == size.width * size.height and "[" not in lines.peek(top).bare:
        rows = [run[at : at + size.width] for at in range(0, len(run), size.width)]
        table, end = Table(rows, " "), 1 if words[3:] else top + 1
    else:
        table, end = _rows_at(lines, top, size), top + size.height
    claimed, last = None, lines.past_blank(end)
    if len(claim := _numbers(_words(lines.peek(last)))) == 1 and not lines.peek(last + 1).text:
        claimed, end = claim[0] or None, last + 1
    if lines.peek(end).text:
        raise size.disagreement("more lines follow")
    what = f"a board with the header {quoted(' '.join(words[:3]))}"
    return Reading(what, end, [Entry(table.grid(), claimed=claimed)])


def read_sized(lines: Lines, is_named: bool) -> Reading | None:
    if not (first := _size_of(lines.peek())):
        return None
    count = first.height if len(_numbers(_words(first.line))) == 1 else 0
    entries: list[Entry] = []
    end = 1
    try:
        while count and (size := _size_of(lines.peek(at := lines.past_blank(end)))):
            entry, end = _sized_board(lines, at, size)
            entries.append(entry)
        if not count or len(entries) != count:
            counts = f"the first line counts {counted(count, 'board')}"
            raise BoardError(f"{counts}, but there are {len(entries)}")
    except BoardError as under_count:
        if entries and count == 1:
            raise  # Nobody counts the rows of one cell.
        try:
            entry, end = _sized_board(lines, 0, first)
        except BoardError as error:
            raise (under_count if entries else error) from None
        entries = [entry]
    if _is_end_mark(lines, mark := lines.past_blank(end)):
        end = mark + 1
    return Reading(f"a board of the size {quoted(first.line.bare)}", end, entries)


def _sized_board(lines: Lines, at: int, size: _Size) -> tuple[Entry, int]:
    """The board under the size line at this index, and the index after it."""
    start, top = _start_and_top(lines, at, size)
    table, end = _rows_at(lines, top, size), top + size.height
    if (after := lines.peek(end)).text and not _is_end_mark(lines, end):
        if not (following := _size_of(after)):
            raise size.disagreement("more lines follow")
        if len(split_row(after.bare, table.separator)) == size.width:
            # It could be one row too many, unless a board bears it out.
            try:
                _rows_at(lines, _start_and_top(lines, end, following)[1], following)
            except BoardError:
                raise size.disagreement("more lines follow") from None
    return Entry(table.grid(start), Place(line=size.line.number), size.limit), end


def _start_and_top(lines: Lines, at: int, size: _Size) -> tuple[Cell | None, int]:
    """The start that the line below a size gives, and the index of the first row."""
    top = lines.past_blank(at + 1)
    pair = _numbers(_words(lines.peek(top)))
    below = lines.past_blank(top + 1)
    if not len(pair) == len(_numbers(_words(size.line))) == 2:
        return None, top
    # Over two columns of numbers a start looks like a row: it is one if a row is left over.
    is_like_row = size.width == 2 and not any(map(str.isalpha, lines.peek(below).bare))
    if is_like_row and len(lines.block(top, min(size.height, MAX_SIDE) + 2)) != size.height + 1:
        return None, top
    return (pair[0], pair[1]), below


def _is_end_mark(lines: Lines, at: int) -> bool:
    return _words(lines.peek(at)) in (["0"], ["0", "0"]) and not lines.peek(at + 1).text


def _size_of(line: Line) -> _Size | None:
    words = _words(line)
    numbers = _numbers(words)
    if len(numbers) in (1, 2) and 0 not in numbers and not words[0].startswith("0"):
        return _Size(line, width=numbers[-1], height=numbers[0])
    match = len(words) == 1 and re.fullmatch(_CROSSED, words[0])
    if not match:
        return None
    return _Size(line, int(match[1]), int(match[2]), int(match[3]) if match[3] else None)


def _rows_at(lines: Lines, top: int, size: _Size) -> Table:
    if max(size.width, size.height) > MAX_SIDE:
        raise size.disagreement(f"the limit is {MAX_SIDE} cells a side")
    rows = lines.block(top, size.height)
    if len(rows) < size.height:
        raise size.disagreement(f"it has {counted(len(rows), 'line')} below it")
    with _on_lines(rows):
        # A comma keeps a cell in a single column from being read as packed.
        table = table_of([row.bare + "," * (size.width == 1 < size.height) for row in rows])
    if table.width != size.width:
        raise size.disagreement(f"the rows have {counted(table.width, 'cell')}")
    return table


@contextlib.contextmanager
def _on_lines(rows: Sequence[Line]) -> Iterator[None]:
    try:
        yield
    except RowError as error:
        raise LineError(rows[error.row].number, error.problem).with_remedy(error.remedy) from None


def _words(line: Line) -> list[str]:
    """A spreadsheet may quote numbers, and pads a short line with empty cells."""
    text = line.bare.replace('"', "").strip(",; \t")
    return re.split(r"\s*+[,;]\s*|\s+", text, maxsplit=MAX_SIDE**2 + 3)


def _numbers(words: Sequence[str]) -> list[int]:
    """Nothing, unless every word is a number short enough for a size or a count."""
    are_numbers = all(re.fullmatch("[0-9]{1,5}", word) for word in words)
    return list(map(int, words)) if are_numbers else []


# A format without a mark is a function above and a row here.
READERS: dict[str, Callable[[Lines, bool], Reading | None]] = {
    "grid": read_grid,
    "lines": read_lines,
    "header": read_header,
    "sized": read_sized,
}
