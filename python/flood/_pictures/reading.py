"""A screenshot in, a grid out. docs/pictures.md follows the steps."""

import sys
from typing import TYPE_CHECKING

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._base.machine import free_addresses
from flood._grid.grid import Grid
from flood._pictures.limits import MAX_COLORS, MAX_SIDE, MIN_SIDE

if TYPE_CHECKING:
    from flood._pictures.decoding import Source

_NUMPY_NEEDS = 200 * 2**20  # Of address space. With less, loading it ends the process.


def read_picture(
    source: "Source", size: int | tuple[int, int] | None = None, colors: int | None = None
) -> tuple[Grid, str]:
    """The board in the picture, and a note that says what was read."""
    if "numpy" not in sys.modules and free_addresses() < _NUMPY_NEEDS:
        raise MemoryError
    from flood._pictures.candidate import Hints
    from flood._pictures.decoding import decode
    from flood._pictures.naming import name_colors
    from flood._pictures.search import find_board

    hints = Hints(None if size is None else _size(size), None if colors is None else _count(colors))
    found = find_board(decode(source), hints)
    names = name_colors(found.centers)
    grid = Grid.of_rows([[names[label] for label in row] for row in found.labels])
    labels = grid.legend.labels
    article = "an" if grid.width in (8, 11, 18) else "a"
    return grid, (
        f"read {article} {grid.width}x{grid.height} board with {len(labels)} colors "
        f"from the picture: {', '.join(labels)}"
    )


def _size(size: int | tuple[int, int]) -> tuple[int, int]:
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    what = "a side of a board in a picture"
    width, height = (whole_number(side, what, MIN_SIDE, MAX_SIDE, BoardError) for side in sides)
    return width, height


def _count(colors: int) -> int:
    return whole_number(colors, "the number of colors in a picture", 2, MAX_COLORS, BoardError)
