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

from flood._base.wording import printable
from flood._board import Board, grid_of
from flood._play.commands import Command
from flood._render import footer, panels
from flood._render.scene import Scene, Switch
from flood._render.squares import STILL, WaveFrame, square_lines
from flood._render.style import Display, Line, Span, lengthened, padded
from flood._render.tilings import drawn_size, shape_words

GAP = 2
LARGEST_SCALE = 5
USUAL_COLUMNS = 80


class Screen(NamedTuple):
    lines: list[Line]
    fits: bool = True

    def command_at(self, line: int, column: int) -> Command | Switch | None:
        """What a click there does."""
        for span in self.lines[line] if 0 <= line < len(self.lines) else []:
            if 0 <= column < len(span.text):
                return span.click
            column -= len(span.text)
        return None


def render(
    scene: Scene, display: Display, columns: int, rows: int, wave: WaveFrame = STILL
) -> Screen:
    view = scene.view
    scale = _scale(view.board, columns, rows)
    if not scale:
        return _too_small(view.board, columns, rows)
    body_width, body_height = _body_size(view.board, scale)
    width = min(columns, max(body_width, USUAL_COLUMNS))
    top = max(0, (rows - body_height - footer.USUAL_HEIGHT) // 3)

    squares = square_lines(scene, display, scale, wave)
    framed = _framed(scene, squares, drawn_size(grid_of(view.board), scale)[0])
    pairs = itertools.zip_longest(framed, panels.panel_lines(scene, display))
    indent = body_width - panels.WIDTH
    body = [[*padded(left or [], indent), *(right or [])] for left, right in pairs]
    lines = lengthened([], top) + lengthened(body, panels.USUAL_HEIGHT)
    lines += footer.footer_lines(view, width, rows - len(lines))
    margin = Span(" " * ((columns - width) // 2))
    return Screen([[margin, *line] if line else [] for line in lines])


def _body_size(board: Board, scale: int) -> tuple[int, int]:
    """Of the framed board with the panel."""
    width, height = drawn_size(grid_of(board), scale)
    return width + 2 + GAP + panels.WIDTH, max(height + 2, panels.HEIGHT)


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


def _framed(scene: Scene, squares: list[Line], inner: int) -> list[Line]:
    """The frame is dashed where the edges wrap."""
    grid = grid_of(scene.view.board)
    across, side = ("╌", "╎") if grid.wrap else ("─", "│")
    words = shape_words(grid)
    if len(words) > inner - 2:
        words = shape_words(grid.with_tiling(None, wrap=False))
    caption = f" {words} " if 0 < len(words) <= inner - 2 else ""
    title = _title(scene, inner)
    edge = Span(side, dim=True)
    after_title = Span(across * (inner - len(title)) + "╮", dim=True)
    return [
        [Span("╭", dim=True), Span(title, bold=True), after_title],
        *([edge, *padded(line, inner), edge] for line in squares),
        [Span(f"╰{caption.ljust(inner, across)}╯", dim=True)],
    ]


def _title(scene: Scene, room: int) -> str:
    title = f" {scene.title} "
    if scene.place and not scene.view.current:
        name = printable(scene.place.name or scene.title)
        place = f", {scene.place.number} of {scene.place.levels} "
        longest = max(1, room - len(place) - 1)
        if len(name) > longest:
            name = name[: longest - 1] + "…"
        title = f" {name}{place}"
    return title if len(title) <= room else ""
