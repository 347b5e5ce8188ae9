"""A game's view as a whole screen.

╭ Flood ─────╮  the panel
│ the board  │
╰────────────╯
the strip of moves
the message
the board's ID
"""

import itertools
import textwrap
from typing import NamedTuple

from flood._board import Board
from flood._play.view import Command, View
from flood._render import footer, panel
from flood._render.ending_panel import ending_panel
from flood._render.finished import finished_lines
from flood._render.review_panel import review_panel
from flood._render.squares import square_lines
from flood._render.style import Display, Line, Span, lengthened, padded
from flood._render.wave import STILL, WaveFrame

GAP = 2
LARGEST_SCALE = 5
USUAL_COLUMNS = 80


class Screen(NamedTuple):
    lines: list[Line]
    fits: bool = True

    def command_at(self, line: int, column: int) -> Command | None:
        """What a click there does."""
        for span in self.lines[line] if 0 <= line < len(self.lines) else []:
            if 0 <= column < len(span.text):
                return span.click
            column -= len(span.text)
        return None


def render(
    view: View, display: Display, columns: int, rows: int, wave: WaveFrame = STILL
) -> Screen:
    scale = _scale(view.board, columns, rows)
    if not scale:
        return _too_small(view.board, columns, rows)
    body_width, body_height = _body_size(view.board, scale)
    width = min(columns, max(body_width, USUAL_COLUMNS))
    top = max(0, (rows - body_height - footer.USUAL_HEIGHT) // 3)

    if view.ending and view.ending.is_won and wave == STILL:
        squares = finished_lines(view, view.ending, display, scale)
    else:
        squares = square_lines(view, display, scale, wave)
    pairs = itertools.zip_longest(_framed(view, squares, display, scale), _panel(view, display))
    indent = body_width - panel.WIDTH
    body = [[*padded(left or [], indent), *(right or [])] for left, right in pairs]
    lines = lengthened([], top) + lengthened(body, panel.USUAL_HEIGHT)
    lines += footer.footer_lines(view, display, width, rows - len(lines))
    margin = Span(" " * ((columns - width) // 2))
    return Screen([[margin, *line] if line else [] for line in lines])


def _body_size(board: Board, scale: int) -> tuple[int, int]:
    """Of the framed board with the panel."""
    framed_width, framed_height = 2 * scale * board.width + 2, scale * board.height + 2
    return framed_width + GAP + panel.WIDTH, max(framed_height, panel.HEIGHT)


def _scale(board: Board, columns: int, rows: int) -> int:
    """The lines to a square, or 0 if the board does not fit."""
    for scale in range(LARGEST_SCALE, 0, -1):
        width, height = _body_size(board, scale)
        below = footer.USUAL_HEIGHT if scale > 1 else footer.LEAST_HEIGHT
        if width <= columns and height + below <= rows:
            return scale
    return 0


def _too_small(board: Board, columns: int, rows: int) -> Screen:
    width, height = _body_size(board, 1)
    text = (
        f"This {board.width}x{board.height} board does not fit: it needs a terminal of "
        f"{width}x{height + footer.LEAST_HEIGHT}, and this one is {columns}x{rows}. "
        "Enlarge it, or press Q and play with --plain."
    )
    return Screen([[Span(line)] for line in textwrap.wrap(text, max(columns, 1))][:rows], False)


def _panel(view: View, display: Display) -> list[Line]:
    if view.choice:
        return review_panel(view, view.choice, display)
    if view.ending:
        return ending_panel(view, view.ending, display)
    return panel.playing_panel(view, display)


def _framed(view: View, squares: list[Line], display: Display, scale: int) -> list[Line]:
    inner = 2 * scale * view.board.width
    top_left, top_right, bottom_left, bottom_right, across, side = list(
        display.glyph("╭╮╰╯─│", "++++-|")
    )
    title = f" {view.title} " if len(view.title) + 2 <= inner else ""
    edge = Span(side, dim=True)
    after_title = Span(across * (inner - len(title)) + top_right, dim=True)
    return [
        [Span(top_left, dim=True), Span(title, bold=True), after_title],
        *([edge, *line, edge] for line in squares),
        [Span(bottom_left + across * inner + bottom_right, dim=True)],
    ]
