"""A route that moves anywhere, as SVG."""

from collections.abc import Sequence

from flood._drawing.svg import Frame, fits_strip, frames_svg, picture_size
from flood._grid.anywhere_routes import Step, move_numbers, played
from flood._grid.grid import Grid
from flood._grid.names import color_names

# A frame's longer side, in pixels: enough for its title, and at most half a line.
SMALLEST, LARGEST = 132, 420


def steps_svg(grid: Grid, route: Sequence[Step], caption: str) -> str:
    """The board before each move, with the move's number on its cell, and the board at the end.

    A board too large for that is drawn once, with every number.
    """
    side = max(picture_size(grid))
    if not fits_strip(grid, len(route) + 1):
        frame = Frame("Each move's number is on its cell.", grid, _marks(grid, route))
        return frames_svg(caption, [frame], side, shows_flood=False)
    names, frames = color_names(grid), []
    for number, (cell, color) in enumerate(route, 1):
        index = grid.index_of(cell)
        title = f"{number}. {grid.cell_text(index)} {names[color][:9]}"
        frames.append(Frame(title, grid, [""] * index + [str(number)]))
        grid, _ = played(grid, [(cell, color)])
    side = min(max(side, SMALLEST), LARGEST)
    return frames_svg(caption, [*frames, Frame("Done", grid)], side, shows_flood=False)


def _marks(grid: Grid, route: Sequence[Step]) -> list[str]:
    numbers = move_numbers(grid, route)
    return [numbers.get(index, "") for index in range(grid.position.shape.places)]
