"""Rows of cells, packed or split: what the grid format is made of."""

import csv
import re
from collections.abc import Iterable, Sequence

from flood._base.errors import BoardError
from flood._base.wording import counted
from flood._engine import MAX_SIDE
from flood._grid.grid import Grid
from flood._grid.labels import index_cells, label_of, why_no_color
from flood._grid.names import is_color_name

PACKED = ""
SPACES = " "

TOO_WIDE = f"the row is over the limit of {MAX_SIDE} cells"


class RowError(BoardError):
    """A fault in one row, counted from 0."""

    def __init__(self, row: int, problem: str) -> None:
        super().__init__(f"row {row + 1} {problem}")
        self.row = row


def separator_of(rows: Sequence[str]) -> str:
    """What splits these rows into cells."""

    def is_usual(found: Iterable[object]) -> bool:
        # One stray line must not change how the others split, or they would get the blame.
        return 2 * sum(map(bool, found)) >= len(rows)

    for separator in ";,\t":
        if is_usual(separator in row.rstrip(";,") for row in rows):
            # Among digits and spaces a tab is only white space. Among words it is the separator.
            is_spacing = separator == "\t" and any(
                re.search(r"(^|\s)\w +\w(\s|$)", row) for row in rows
            )
            return SPACES if is_spacing else separator
    if is_usual(re.search(r"\s", row) for row in rows):
        return SPACES
    if all(row.endswith(",") for row in rows) or all(map(is_color_name, rows)):
        return ","  # A single column.
    return PACKED


def split_row(row: str, separator: str) -> list[str]:
    if separator == PACKED:
        row = unquoted(row.removeprefix("'"))
        cells = list(row[: MAX_SIDE + 1])
    elif separator == SPACES:
        cells = [unquoted(cell) for cell in row.removesuffix(";").split(maxsplit=MAX_SIDE)]
    elif row.count(separator) > 4 * MAX_SIDE:
        raise BoardError(TOO_WIDE)
    else:
        row = row.removesuffix(";") if separator == "," else row
        try:
            fields = next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            raise BoardError("the row has a cell that is far too long") from None
        cells = [unquoted(field.strip()) for field in fields]
    return cells


def unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] in "\"'" else text


def table_of(rows: Sequence[str]) -> list[list[str]]:
    """The rows' cells as a checked rectangle, without the empty columns around it."""
    if len(rows) > MAX_SIDE:
        raise BoardError(f"the board is over the limit of {MAX_SIDE} rows")
    separator = separator_of(rows)
    table = [split_row(row, separator) for row in rows]
    for row in table:
        while row and not row[-1] and len(row) > len(table[0]):
            row.pop()
    while table[0] and not table[0][-1] and not any(any(row[len(table[0]) - 1 :]) for row in table):
        table = [row[: len(table[0]) - 1] for row in table]
    while all(row and not row[0] for row in table):
        table = [row[1:] for row in table]

    for number, row in enumerate(table):
        if len(row) > MAX_SIDE:
            raise RowError(number, f"is over the limit of {MAX_SIDE} cells")
        if bad := {cell for cell in set(row) if label_of(cell) is None}:
            column = min(map(row.index, bad))
            raise RowError(number, f"has a bad cell: cell {column + 1} {why_no_color(row[column])}")
    widths = [len(row) for row in table]
    usual = max(widths, key=widths.count) if len(set(widths)) > 1 else widths[0]
    for number, width in enumerate(widths):
        if width != usual:
            other = widths.index(usual) + 1
            raise RowError(number, f"has {counted(width, 'cell')}, but row {other} has {usual}")
    return table


def sized_grid(cells: Sequence[int | str], width: int, height: int) -> Grid:
    """A board from cells in one run, for formats that state the size."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise BoardError(f"the size {width}x{height} is outside 1 to {MAX_SIDE} cells a side")
    if len(cells) != width * height:
        raise BoardError(
            f"a {width}x{height} board has {width * height} cells, but {len(cells)} are given"
        )
    return Grid.of_cells(*index_cells(cells, width), width, start=0)
