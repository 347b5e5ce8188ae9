"""Boards under a line that gives their size: the formats `sized` and `header`."""

import re
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats import doubts
from flood._formats.entry import Entry, Reading
from flood._formats.lines import Line, LineError, Lines
from flood._formats.rows import SPACES, Table, filled_cells, table_of
from flood._grid.start import Cell

_CROSSED = r"([1-9][0-9]{0,2})[xX\u00d7]([1-9][0-9]{0,2})(?:[xX\u00d7]([0-9]{1,4}))?"


class _Size(NamedTuple):
    line: Line
    width: int
    height: int
    limit: int | None = None
    format: str = "sized"

    def disagreement(self, found: str) -> LineError:
        says = f"{quoted(self.line.bare)} means {counted(self.height, 'row')} of {self.width}"
        return LineError(self.line.number, f"as a size or a header, {says}, but {found}")


def read_sized(lines: Lines) -> Reading | None:
    """None if the first line is no size at all."""
    first = _size_of(lines.peek())
    if not first or lines.format not in (None, first.format):
        return None
    if len(_words(first.line)) > 3 and lines.peek(lines.past_blank(1)).text:
        return None  # Cells beside a header are the whole input, or else this is a row.
    count = first.height if len(_numbers(first.line)) == 1 else 0
    entries: list[Entry] = []
    end = 1
    try:
        while count and (size := _size_of(lines.peek(at := lines.past_blank(end)))):
            if size.format == "header":
                break
            entry, end = _board(lines, at, size)
            entries.append(entry)
        if not count or len(entries) != count:
            counts = f"the first line counts {counted(count, 'board')}"
            raise BoardError(f"{counts}, but there are {len(entries)}")
    except BoardError as under_count:
        if entries and count == 1:
            raise  # Nobody counts the rows of one cell.
        try:
            entry, end = _board(lines, 0, first)
        except BoardError as error:
            raise (under_count if entries else error) from None
        entries = [entry]
    return Reading(first.format, end, entries)


def _board(lines: Lines, at: int, size: _Size) -> tuple[Entry, int]:
    """The board under the size line at this index, and the index after it."""
    table, start, end = _cells(lines, at, size)
    claimed, last = None, _numbers(lines.peek(mark := lines.past_blank(end)))
    is_claim = size.format == "header" and len(last) == 1
    if (is_claim or last in ([0], [0, 0])) and not lines.peek(mark + 1).text:
        claimed, end = last[0] or None, mark + 1
    if (after := lines.peek(end)).text:
        following = _size_of(after)
        if not following or "header" in (size.format, following.format):
            raise size.disagreement("more lines follow")
        if len(filled_cells(after, table.separator)) == size.width:
            try:
                _cells(
                    lines, end, following
                )  # It is one row too many, unless a board bears it out.
            except BoardError:
                raise size.disagreement("more lines follow") from None
    return Entry(table.grid(start), Place(line=size.line.number), size.limit, claimed), end


def _cells(lines: Lines, at: int, size: _Size) -> tuple[Table, Cell | None, int]:
    """The cells, the start that a line above them gives, and the index after them."""
    if max(size.width, size.height) > MAX_SIDE:
        raise size.disagreement(f"the limit is {MAX_SIDE} cells a side")
    start, top = None, lines.past_blank(at + 1)
    if size.format == "header":
        beside = _words(size.line)[3:]
        run = beside or _words(lines.peek(top))
        run = list(run[0]) if len(run) == 1 and size.width > 1 else run
        if beside and len(run) != size.width * size.height:
            raise size.disagreement(f"it has {counted(len(run), 'cell')}")
        if len(run) == size.width * size.height and "[" not in lines.peek(top).bare:
            cells = [run[left : left + size.width] for left in range(0, len(run), size.width)]
            return Table(cells, SPACES), None, at + 1 if beside else top + 1
    elif len(pair := _numbers(lines.peek(top))) == len(_numbers(size.line)) == 2:
        below = lines.past_blank(top + 1)
        # Over two columns of numbers a start looks like a row: it is one if a row is left over.
        is_like_row = size.width == 2 and not any(map(str.isalpha, lines.peek(below).bare))
        if not is_like_row or len(lines.block(top, size.height + 2)) == size.height + 1:
            start, top = (pair[0], pair[1]), below
    rows = lines.block(top, size.height)
    if len(rows) < size.height:
        raise size.disagreement(f"it has {counted(len(rows), 'line')} below it")
    # A comma keeps a cell in a single column from being read as packed.
    table = table_of([row.bare + "," * (size.width == 1 < size.height) for row in rows], rows)
    if table.width != size.width:
        raise size.disagreement(f"the rows have {counted(table.width, 'cell')}")
    if not lines.format:
        doubts.refuse(size.format, doubts.strangers(table.cells), doubts.in_spacing(table, rows))
    return table, start, top + size.height


def _size_of(line: Line) -> _Size | None:
    words = _words(line)
    if len(words) == 1 and (match := re.fullmatch(_CROSSED, words[0])):
        return _Size(line, int(match[1]), int(match[2]), int(match[3]) if match[3] else None)
    numbers = _numbers(line)
    if not numbers or 0 in numbers:
        return None
    if len(numbers) == 3:
        return _Size(line, width=numbers[1], height=numbers[0], format="header")
    return None if words[0].startswith("0") else _Size(line, width=numbers[-1], height=numbers[0])


def _words(line: Line) -> list[str]:
    """A spreadsheet may quote numbers, and pads a short line with empty cells."""
    text = line.bare.replace('"', "").strip(",; \t")
    return re.split(r"\s*+[,;]\s*|\s+", text, maxsplit=MAX_SIDE**2 + 3)


def _numbers(line: Line) -> list[int]:
    """Up to three, if the line begins with them and each is short enough for a size or a count."""
    words = _words(line)[:3]
    are_numbers = all(re.fullmatch("[0-9]{1,5}", word) for word in words)
    return list(map(int, words)) if are_numbers else []
