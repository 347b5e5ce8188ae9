"""A screenshot in, a grid out. docs/pictures.md follows the steps."""

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._grid.grid import Grid
from flood._pictures.candidate import Hints
from flood._pictures.cell_checks import MAX_COLORS
from flood._pictures.decoding import Source, decode
from flood._pictures.extent import MAX_SIDE, MIN_SIDE
from flood._pictures.naming import name_colors
from flood._pictures.search import find_board


def read_picture(
    source: Source, size: int | tuple[int, int] | None = None, colors: int | None = None
) -> tuple[Grid, str]:
    """The board in the picture, and a note that says what was read."""
    hints = _hints(size, colors)
    found = find_board(decode(source), hints)
    names = name_colors(found.centers)
    grid = Grid.of_rows([[names[label] for label in row] for row in found.labels])
    labels = grid.legend.labels
    return grid, (
        f"read a {grid.width}x{grid.height} board with {len(labels)} colors from the picture: "
        + ", ".join(labels)
    )


def _hints(size: int | tuple[int, int] | None, colors: int | None) -> Hints:
    if size is not None:
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        what = "a side of a board in a picture"
        width, height = (whole_number(side, what, MIN_SIDE, MAX_SIDE, BoardError) for side in sides)
        size = width, height
    if colors is not None:
        what = "the number of colors in a picture"
        colors = whole_number(colors, what, 2, MAX_COLORS, BoardError)
    return Hints(size, colors)
