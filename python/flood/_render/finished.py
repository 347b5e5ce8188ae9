"""The board of a game that is won: ripples on the flood, or confetti for one to celebrate."""

import random

from flood._board import grid_of
from flood._grid.paints import paints
from flood._play.ending import Ending
from flood._play.view import View
from flood._render.style import Display, Line, Span

# The share of the characters that are not blank.
CONFETTI, RIPPLES = 0.11, 0.05


def finished_lines(view: View, ending: Ending, display: Display, scale: int) -> list[Line]:
    """The same at each redraw. The confetti is in the colors that the flood took."""
    grid = grid_of(view.board)
    others = paints(grid)
    flood = others.pop(grid.position.color)
    dice, shapes = random.Random(view.board_id), display.glyph("★★✦✦•", "**++.")
    has_confetti = ending.is_celebrated and others

    def character() -> Span:
        if dice.random() > (CONFETTI if has_confetti else RIPPLES):
            return Span(" ", flood)
        if has_confetti:
            return Span(dice.choice(shapes), flood, bold=True, ink=dice.choice(others))
        return Span("~", flood, quiet=True)

    width, height = 2 * scale * grid.width, scale * grid.height
    return [[character() for _ in range(width)] for _ in range(height)]
