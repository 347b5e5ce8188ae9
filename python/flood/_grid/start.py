"""The ways to name a cell in rows, and above all the start."""

import re

from flood._base.errors import BoardError, whole_number
from flood._base.wording import quoted
from flood._grid.rows import listed

Cell = tuple[int, int]
Start = Cell | str

START_SUFFIX = re.compile(r"@([0-9]{1,9}) ?, ?([0-9]{1,9})$")


def named_start(start: object, width: int, height: int) -> Cell:
    """The cell that a start names on a board of this size. It may lie outside."""
    if isinstance(start, str):
        places = {
            "center": (height // 2, width // 2),
            "top-left": (0, 0),
            "top-right": (0, width - 1),
            "bottom-left": (height - 1, 0),
            "bottom-right": (height - 1, width - 1),
        }
        if place := places.get(start.lower()):
            return place
        if match := START_SUFFIX.match("@" + start.strip()):
            return int(match[1]), int(match[2])
        raise BoardError(f"the start {quoted(start)} is not {', '.join(places)} or ROW,COL")
    return _row_and_column(start, "the start")


def start_index(start: object, width: int, height: int) -> int:
    return cell_index(named_start(start, width, height), width, height, "the start")


def cell_index(cell: object, width: int, height: int, what: str) -> int:
    row, column = _row_and_column(cell, what)
    if row >= height or column >= width:
        raise BoardError(
            f"{what} {row},{column} is outside the board: "
            f"rows run from 0 to {height - 1} and columns from 0 to {width - 1}"
        )
    return row * width + column


def _row_and_column(cell: object, what: str) -> Cell:
    parts = listed(cell, what)
    if len(parts) != 2:
        raise BoardError(f"{what} must be (row, column), not {quoted(cell)}")
    row, column = (
        whole_number(part, f"{what}'s row or column", 0, error=BoardError) for part in parts
    )
    return row, column
