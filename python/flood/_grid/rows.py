"""A caller's rows, checked and laid end to end, and their shape."""

import itertools
from collections.abc import Mapping, Set
from typing import Any

from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import HOLE, MAX_SIDE, Shape
from flood._grid.ids import TILINGS


def listed(values: Any, what: str) -> list[Any]:
    """At most one value more than a side may have, so that an endless input is refused at once."""
    if not isinstance(values, Mapping | Set):
        try:
            return list(itertools.islice(values, MAX_SIDE + 1))
        except TypeError:
            pass
    raise BoardError(f"{what} must be a sequence, not {quoted(values)}")


def flattened(rows: Any) -> tuple[list[object], int]:
    if isinstance(rows, str | bytes):
        raise BoardError("Board takes rows of cells; for text, use Board.parse")
    # A masked array keeps its gaps, which are then refused like any empty cell.
    if hasattr(rows, "__array__") and not hasattr(rows, "filled"):
        rows = rows.__array__()  # A data frame would otherwise yield its column names.
    table = [listed(row, "a row") for row in listed(rows, "the rows")]
    if not table or not table[0]:
        raise BoardError("the board has no cells")
    width = len(table[0])
    if max(width, len(table)) > MAX_SIDE:
        raise BoardError(f"the board is over the limit of {MAX_SIDE} cells a side")
    for number, row in enumerate(table, 1):
        if len(row) != width:
            raise BoardError(f"row {number} has {counted(len(row), 'cell')}, but row 1 has {width}")
    return list(itertools.chain.from_iterable(table)), width


def checked_tiling(tiling: object) -> str:
    if not isinstance(tiling, str) or tiling.lower() not in TILINGS:
        raise BoardError(f"the tiling is one of {', '.join(TILINGS)}, not {quoted(tiling)}")
    return tiling.lower()


def shape_of_rows(cells: bytes, width: int, tiling: str = "square", wrap: bool = False) -> Shape:
    if not isinstance(wrap, bool):
        raise BoardError(f"wrap is true or false, not {quoted(wrap)}")
    tiling = checked_tiling(tiling)
    holes = [index for index, cell in enumerate(cells) if cell == HOLE] if HOLE in cells else []
    try:
        return Shape.of_rows(width, len(cells) // width, tiling, wrap, holes)
    except ValueError as refusal:
        raise BoardError(str(refusal)) from None
