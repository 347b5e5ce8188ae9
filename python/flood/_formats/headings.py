"""What may stand in a valid-looking grid without being part of the board: titles and headings."""

import math
import re
from collections.abc import Iterator, Sequence

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats.cells import PACKED, SPACES, separator_of, split_row
from flood._grid.labels import label_of
from flood._grid.names import is_color_name

Table = list[list[str]]


def _is_number(cell: str) -> bool:
    return cell[:1].isdecimal()


def is_title(first: str, rest: Sequence[str]) -> bool:
    """Whether a first line has letters and cannot be a row, not even a mistyped one."""
    if not rest or not any(map(str.isalpha, first)):
        return False
    if len(rest) > 2 and not any(map(str.isalpha, "".join(rest[1:]))):
        rest = rest[1:]  # The next line may be more of the title.
    try:
        separator = separator_of(rest)
        rows = [split_row(row, separator) for row in rest]
        cells = split_row(first, separator)
        own_cells = split_row(first, separator_of([first]))
    except BoardError:
        return False
    used = {cell.casefold() for row in rows for cell in row if cell}
    for reading in (cells, own_cells):
        filled = [cell.casefold() for cell in reading if cell]
        known = [cell for cell in filled if cell in used or is_color_name(cell)]
        if 2 * len(known) > len(filled) or sum(len(cell) > 2 for cell in known) >= 2:
            return False
    if separator in (PACKED, SPACES) and all(map(_is_number, used)):
        word = re.match(r"(?:[^\W\d_]+ )?([^\W\d_]{3,})", first)
        if word and label_of(word[1]) and not is_color_name(word[1]):
            return True
    # As many cells as a row, or nothing but letters on their own: a row, or the columns' names.
    if separator != PACKED and all(cells):
        return len(cells) != len(rows[0]) and any(len(cell) > 1 for cell in cells)
    return len(cells) != len(rows[0]) or not all(map(label_of, cells))


def refuse_doubtful(table: Table, chosen: bool) -> None:
    """`chosen` says that the user named the grid format, which settles all but named headings."""
    for what, line, rest in _edges(table):
        used = {cell.casefold() for cell in rest}
        new = {cell.casefold() for cell in line} - used
        words = {cell for cell in new if not _is_number(cell) and not is_color_name(cell)}
        is_plain = all(_is_number(cell) or is_color_name(cell) for cell in used)
        is_first = what.startswith("first")
        names = len(words) >= 2 and (is_plain or (is_first and len(words) == len(line)))
        numbering = _counts_up(line) and len(rest) >= 2 * len(line) and (new or len(line) >= 8)
        if names or (is_first and numbering and not chosen):
            way_out = "join the rows with /" if names else "give --format grid"
            raise BoardError(
                f"the {what}, {quoted(' '.join(line))}, looks like headings and not colors: "
                f"remove it, or {way_out} if it is part of the board"
            )
    if chosen:
        return
    cells = [cell for row in table for cell in row]
    long_numbers = [cell for cell in cells if cell.isdecimal() and len(cell) > 2]
    if 2 * len(set(long_numbers)) > len(long_numbers) > 1:
        raise BoardError(
            f"{quoted(long_numbers[0])} could be one color or several packed cells: "
            "remove what is not a cell, or give --format grid if each number is a color"
        )
    if len(table) == 1:
        _refuse_doubtful_row(cells)


def oddities(table: Table) -> Iterator[tuple[int, str]]:
    """Rows, with what is odd about them but too often right to refuse."""
    words = [(at, cell) for at, row in enumerate(table) for cell in row if not _is_number(cell)]
    if len(words) == 1 and len(table) * len(table[0]) > 8:
        row, word = words[0]
        yield row, f"{quoted(word)} is the only cell that is not a number; it counts as a color"
    for what, line, _ in _edges(table):
        if what.startswith("first") and _counts_up(line):
            yield 0, f"the {what} counts up like headings; it was read as cells"


def _edges(table: Table) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each outer row and column, with all the other cells."""
    columns = [list(column) for column in zip(*table, strict=True)]
    for kind, lines in (("row", table), ("column", columns)):
        if len(lines) > 1 and len(lines[0]) > 1:
            yield f"first {kind}", lines[0], [cell for line in lines[1:] for cell in line]
            yield f"last {kind}", lines[-1], [cell for line in lines[:-1] for cell in line]


def _counts_up(line: list[str]) -> bool:
    counts = ([str(number) for number in range(at, at + len(line))] for at in (0, 1))
    return len(line) >= 4 and line in counts


def _refuse_doubtful_row(cells: list[str]) -> None:
    side = math.isqrt(len(cells))
    if side * side == len(cells) > 1:
        raise BoardError(
            f"one line of {len(cells)} cells could be a row or a {side}x{side} board: "
            "put / after each row"
        )
    if len(set(cells)) == len(cells) and any(len(c) > 2 and not is_color_name(c) for c in cells):
        raise BoardError(f"{quoted(' '.join(cells))} is no board: put / after each row")
