"""A line just inside the flood's edge, for squares of two lines or more."""

import collections
import functools

from flood._board import Board
from flood._grid.start import Cell
from flood._render.style import Display

# For each corner: its glyph where the flood ends there, and where the flood bends around it.
_CORNERS = {
    ("top", "left"): ("┏", "┛"),
    ("top", "right"): ("┓", "┗"),
    ("bottom", "left"): ("┗", "┓"),
    ("bottom", "right"): ("┛", "┏"),
}
_IN_ASCII = str.maketrans("┏┓┗┛━┃", "++++-|")

Sides = frozenset[str]
Bends = frozenset[tuple[str, str]]


def outlines(board: Board, display: Display, scale: int) -> dict[Cell, tuple[str, ...]]:
    """The lines of each flooded square that the outline passes through."""
    sides: dict[Cell, set[str]] = collections.defaultdict(set)
    for row, column, side in _sides(board):
        sides[row, column].add(side)

    # Where an upright edge ends and no level one begins, the outline turns in the next square.
    bends: dict[Cell, set[tuple[str, str]]] = collections.defaultdict(set)
    for (row, column), edges in list(sides.items()):
        for upright in edges & {"left", "right"}:
            for end, step, facing in (("top", -1, "bottom"), ("bottom", 1, "top")):
                if end not in edges and upright not in sides.get((row + step, column), ()):
                    bends[row + step, column].add((facing, upright))

    return {
        cell: _square(frozenset(sides[cell]), frozenset(bends[cell]), scale, display.unicode)
        for cell in {*sides, *bends}
    }


@functools.cache
def _square(sides: Sides, bends: Bends, scale: int, unicode: bool) -> tuple[str, ...]:
    def corner(level: str, upright: str) -> str:
        convex, concave = _CORNERS[level, upright]
        if level in sides:
            return convex if upright in sides else "━"
        if upright in sides:
            return "┃"
        return concave if (level, upright) in bends else " "

    def edge_line(level: str) -> str:
        across = ("━" if level in sides else " ") * (2 * scale - 2)
        return corner(level, "left") + across + corner(level, "right")

    left, right = ("┃" if side in sides else " " for side in ("left", "right"))
    middle = left + " " * (2 * scale - 2) + right
    lines = edge_line("top"), *[middle] * (scale - 2), edge_line("bottom")
    return lines if unicode else tuple(line.translate(_IN_ASCII) for line in lines)


def _sides(board: Board) -> list[tuple[int, int, str]]:
    steps = {"top": (-1, 0), "left": (0, -1), "right": (0, 1), "bottom": (1, 0)}
    flooded = board.flooded
    return [
        (row, column, side)
        for row, column in sorted(flooded)
        for side, (down, right) in steps.items()
        if (row + down, column + right) not in flooded
    ]
