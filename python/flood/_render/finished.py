"""The finished board of a perfect game, or of one that beat the solver."""

import random

from flood._board import grid_of
from flood._grid.paints import paints
from flood._play.view import View
from flood._render.style import Display, Line, Span

# The share of the characters that are confetti.
DENSITY = 0.11


def confetti_lines(view: View, display: Display, scale: int) -> list[Line]:
    """In the colors that the flood took, and the same at each redraw."""
    grid = grid_of(view.board)
    others = paints(grid)
    flood = others.pop(grid.position.color)
    dice, shapes = random.Random(view.board_id), display.glyph("★★✦✦•", "**++.")

    def character() -> Span:
        if not others or dice.random() > DENSITY:
            return Span(" ", flood)
        return Span(dice.choice(shapes), flood, bold=True, ink=dice.choice(others))

    width, height = 2 * scale * grid.width, scale * grid.height
    return [[character() for _ in range(width)] for _ in range(height)]
