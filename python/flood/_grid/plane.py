"""Where each tiling's cells lie in the plane. A square is 1 wide, x runs right, and y down."""

import math
from collections.abc import Iterable

from flood._grid.grid import Grid

Point = tuple[float, float]
Segment = tuple[Point, Point]

# Corners lie on a lattice of whole steps, so that two cells give a shared one the same numbers.
# A hexagon is 2 steps wide and 4 high, and a triangle 2 wide and 1 high.
_TRIANGLE_SIDE = 1.5
_STEP = {
    "square": (1, 1),
    "diagonal": (1, 1),
    "hex": (1 / 2, 1 / math.sqrt(12)),
    "triangle": (_TRIANGLE_SIDE / 2, _TRIANGLE_SIDE * math.sqrt(3) / 2),
}
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_HEXAGON = ((1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1))
_POINTING_UP = ((1, 0), (2, 1), (0, 1))
_POINTING_DOWN = ((0, 0), (2, 0), (1, 1))


class Plane:
    """The places of a board's cells and holes, each by its index."""

    def __init__(self, grid: Grid) -> None:
        grid.require_rows("drawing")
        self._tiling, (self._columns, rows) = grid.tiling, grid.size
        # The farthest corners are in the last cell, or in the one above it.
        last = self._columns * rows - 1
        corners = self.corners(last) + self.corners(max(0, last - self._columns))
        self.width = max(x for x, _ in corners)
        self.height = max(y for _, y in corners)

    def corners(self, index: int) -> list[Point]:
        """Clockwise."""
        row, column = divmod(index, self._columns)
        left, top = column, row
        steps: tuple[tuple[int, int], ...] = _SQUARE
        if self._tiling == "hex":
            left, top, steps = 2 * column + row % 2, 3 * row, _HEXAGON
        elif self._tiling == "triangle":
            steps = _POINTING_DOWN if (row + column) % 2 else _POINTING_UP
        across, down = _STEP[self._tiling]
        return [(round((left + x) * across, 3), round((top + y) * down, 3)) for x, y in steps]

    def center(self, index: int) -> Point:
        xs, ys = zip(*self.corners(index), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def outline(self, indexes: Iterable[int]) -> list[Segment]:
        """The sides that have one of these cells on one side only."""
        sides: dict[Segment, None] = {}
        for index in indexes:
            corners = self.corners(index)
            for begin, end in zip(corners, corners[1:] + corners[:1], strict=True):
                # A neighbor goes along the same side the other way.
                if (end, begin) in sides:
                    del sides[end, begin]
                else:
                    sides[begin, end] = None
        return list(sides)


def flood_outline(grid: Grid) -> list[Segment]:
    depths = grid.position.depths()
    return Plane(grid).outline(index for index, depth in enumerate(depths) if depth == 0)
