"""Where each tiling's cells lie in text, at `scale` lines to a row.

Hexagons are drawn as bricks, which have the same six neighbors, and triangles in steps:

    111122223333        11222233
    111122223333       1111223333
      444455556666     4444556666
      444455556666      44555566
"""

from collections.abc import Iterator
from typing import NamedTuple

from flood._grid.grid import Grid

_NAMES = {"square": "", "diagonal": "corners join", "hex": "hexagons", "triangle": "triangles"}


class Run(NamedTuple):
    """The part of a cell that is on one line."""

    cell: int
    line: int
    columns: range


def shape_words(grid: Grid) -> str:
    """Empty for plain squares."""
    return ", ".join(filter(None, [_NAMES[grid.tiling], "edges wrap" * grid.wrap]))


def points_up(grid: Grid, cell: int) -> bool:
    return sum(divmod(cell, grid.width)) % 2 == 0


def pointer(grid: Grid, cell: int) -> str:
    """Says which way a triangle points, where it is too small to show that."""
    return "▵" if points_up(grid, cell) else "▿"


def drawn_size(grid: Grid, scale: int) -> tuple[int, int]:
    """In columns and lines."""
    if grid.tiling == "triangle":
        return (scale + 1) * (grid.width - 1) + 2 * scale, scale * grid.height
    shift = scale if grid.tiling == "hex" and grid.height > 1 else 0
    return 2 * scale * grid.width + shift, scale * grid.height


def runs_of(grid: Grid, scale: int) -> Iterator[Run]:
    """Line by line, from the left."""
    width, tiling = grid.width, grid.tiling
    for line in range(grid.height * scale):
        row, down = divmod(line, scale)
        for column in range(width):
            cell = row * width + column
            if tiling == "triangle":
                middle = (scale + 1) * column + scale
                half = down + 1 if points_up(grid, cell) else scale - down
            else:
                shift = row % 2 if tiling == "hex" else 0
                middle, half = (2 * column + 1 + shift) * scale, scale
            yield Run(cell, line, range(middle - half, middle + half))
