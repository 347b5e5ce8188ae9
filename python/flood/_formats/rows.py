"""Rows of text as cells, packed or split. IDs, grids and sized boards are all made of these."""

import collections
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._base.wording import counted
from flood._engine import MAX_SIDE
from flood._formats.lines import Line, LineError
from flood._grid.grid import Grid
from flood._grid.labels import HOLE_TEXT, index_cells, label_of, why_no_color
from flood._grid.names import is_color_name
from flood._grid.start import Cell
from flood._grid.symbols import symbol_label

PACKED = ""
SPACES = " "

BRACKETED = r"\[ ?([^\s\[\],;]{1,40}) ?\]"


class Table(NamedTuple):
    cells: list[list[str]]
    separator: str
    start: Cell | None = None
    """The cell that was in brackets."""

    @property
    def width(self) -> int:
        return len(self.cells[0])

    def grid(self, start: Cell | None = None) -> Grid:
        if start and self.start and start != self.start:
            raise BoardError("the cell in brackets is not the start that is given")
        return Grid.of_rows(self.cells, start or self.start or (0, 0))


def table_of(rows: Sequence[str], lines: Sequence[Line] = ()) -> Table:
    """The rows' cells as a checked rectangle, without the empty columns around it.

    If the rows come from `lines`, a fault is placed on its own.
    """

    def fault(row: int, problem: str) -> BoardError:
        message = f"row {row + 1}{problem}"
        return LineError(lines[row].number, message) if lines else BoardError(message)

    if len(rows) > MAX_SIDE:
        raise BoardError(f"the board is over the limit of {MAX_SIDE} rows")
    separator = separator_of(rows)
    cells = _without_margins([split_row(row, separator) for row in rows])
    start = _take_bracketed(cells) if any("[" in row for row in rows) else None
    bad = {cell for cell in set().union(*cells) if cell != HOLE_TEXT and not label_of(cell)}
    widths = [len(row) for row in cells]
    usual = commonest(widths)
    for number, row in enumerate(cells):
        if len(row) > MAX_SIDE:
            raise fault(number, f" is over the limit of {MAX_SIDE} cells")
        if not bad.isdisjoint(row):
            column, cell = next(pair for pair in enumerate(row, 1) if pair[1] in bad)
            is_corner = (number, column, cell) == (0, 1, "")
            hint = ": if the first row and column are headings, remove them" if is_corner else ""
            raise fault(number, f", cell {column} {why_no_color(cell)}{hint}")
    for number, width in enumerate(widths):
        if width != usual:
            other = f"row {widths.index(usual) + 1} has {usual}"
            raise fault(number, f" has {counted(width, 'cell')}, but {other}")
    if not usual:
        raise BoardError("the board has no cells")
    return Table(cells, separator, start)


def grid_of_cells(cells: str, width: int, height: int) -> Grid:
    """A board from packed cells in one run, for formats that state the size."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise BoardError(f"the size {width}x{height} is outside 1 to {MAX_SIDE} cells a side")
    if len(cells) != width * height:
        raise BoardError(
            f"a {width}x{height} board has {width * height} cells, but {len(cells)} are given"
        )
    return Grid.of_cells(*index_cells(cells, width), width)


def separator_of(rows: Sequence[str]) -> str:
    def is_usual(found: Iterable[object]) -> bool:
        # One stray line must not change how the others split, or they would get the blame.
        return 2 * sum(map(bool, found)) >= len(rows)

    if not "".join(rows).isalnum():
        for separator in "|;,":
            if is_usual(separator in row.rstrip(";,") for row in rows):
                return separator
        if is_usual("\t" in row for row in rows):
            # Among digits and spaces a tab is only white space. Among words it is the separator.
            spaced = r"(^|\s)(\w|\d++) +(\w|\d++)(\s|$)"
            return SPACES if any(re.search(spaced, row) for row in rows) else "\t"
        if is_usual(re.search(r"\s", row) for row in rows):
            return SPACES
    is_column = all(row.endswith(",") for row in rows) or all(map(says_a_color, rows))
    return "," if is_column else PACKED


def split_row(row: str, separator: str) -> list[str]:
    """It stops past the widest board. A cell in brackets keeps them."""
    if separator == PACKED:
        row = unquoted(row).removeprefix("'")[: MAX_SIDE + 3]
        return re.findall(r"\[.\]|.", row) if "[" in row else list(row)
    if separator == SPACES:
        # The brackets around the start may stand in place of the spaces.
        row = re.sub(BRACKETED, r" [\1] ", row) if "[" in row else row
        cells = row.removesuffix(";").split(maxsplit=MAX_SIDE)
    else:
        cells = row.removesuffix(";").split(separator, 8 * MAX_SIDE)
    cells = list(map(str.strip, cells))
    return list(map(unquoted, cells)) if '"' in row or "'" in row else cells


def filled_cells(line: Line, separator: str) -> list[str]:
    """Without the empty ones with which a spreadsheet pads a line."""
    return split_row(line.bare.rstrip(",; \t"), separator)


def unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] in "\"'" else text


def says_a_color(cell: str) -> bool:
    return is_color_name(cell) or symbol_label(cell) is not None


def commonest(values: Iterable[int]) -> int:
    """The first of them, in a tie."""
    return collections.Counter(values).most_common(1)[0][0]


def _take_bracketed(cells: list[list[str]]) -> Cell | None:
    start = None
    for number, row in enumerate(cells):
        for column, cell in enumerate(row):
            if match := cell.startswith("[") and re.fullmatch(BRACKETED, cell):
                if start:
                    raise BoardError("two cells are in brackets, but a board has one start")
                row[column], start = unquoted(match[1]), (number, column)
    return start


def _without_margins(cells: list[list[str]]) -> list[list[str]]:
    def empty_at_start(row: Iterable[str]) -> int:
        return next((index for index, cell in enumerate(row) if cell), 0)

    if all(row and row[0] and row[-1] for row in cells):
        return cells
    # A row keeps the empty cells that the first row has filled: those are gaps, not margins.
    ends = [len(row) - empty_at_start(reversed(row)) if any(row) else 0 for row in cells]
    right = min(len(cells[0]), max(ends))
    left = min((empty_at_start(row) for row in cells if any(row)), default=0)
    return [row[left : max(end, right)] for row, end in zip(cells, ends, strict=True)]
