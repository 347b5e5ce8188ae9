"""Reads the board in a screenshot. docs/pictures.md follows the steps."""

import sys
from typing import TYPE_CHECKING

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._base.machine import free_addresses
from flood._grid.grid import Grid
from flood._pictures.hints import MAX_COLORS, MAX_SIDE, MIN_SIDE, Hints
from flood._pictures.seen import Reading

if TYPE_CHECKING:
    from flood._pictures.decoding import Source

_NUMPY_NEEDS = 200 * 2**20  # Of address space. With less, loading it ends the process.


def read_picture(source: "Source", hints: Hints) -> Reading:
    if "numpy" not in sys.modules and free_addresses() < _NUMPY_NEEDS:
        raise MemoryError
    from flood._pictures.decoding import decode
    from flood._pictures.naming import name_colors
    from flood._pictures.search import find_board

    hints = hints._replace(
        size=None if hints.size is None else _size(hints.size),
        colors=None if hints.colors is None else _count(hints.colors),
    )
    found = find_board(decode(source), hints)
    names = name_colors(found.centers)
    rows = [[names[label] for label in row] for row in found.labels]
    (top, left), (bottom, right) = found.bounds.round().astype(int).tolist()
    colors = dict(zip(names, map(tuple, found.centers.round().astype(int).tolist()), strict=True))
    start = (0, 0) if hints.start is None else hints.start
    return Reading(Grid.of_rows(rows, start), (left, top, right, bottom), colors)


def _size(size: int | tuple[int, int]) -> tuple[int, int]:
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    what = "a side of a board in a picture"
    width, height = (whole_number(side, what, MIN_SIDE, MAX_SIDE, BoardError) for side in sides)
    return width, height


def _count(colors: int) -> int:
    return whole_number(colors, "the number of colors in a picture", 2, MAX_COLORS, BoardError)
