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
from flood._render import panel
from flood._render.ending_panel import ending_panel
from flood._render.finished import finished_lines
from flood._render.review_panel import review_panel
from flood._render.squares import square_lines
from flood._render.strip import strip_lines
from flood._render.style import Display, Line, Span, padded
from flood._render.wave import STILL, WaveFrame

GAP = 2
LARGEST_SCALE = 5
USUAL_COLUMNS = 80
STRIP_LINES = MESSAGE_LINES = 2
MOST_ID_LINES = 4
# The lines under the board: as few as will do, and with room for the ID and some air.
FEWEST_BELOW = STRIP_LINES + MESSAGE_LINES
USUAL_BELOW = FEWEST_BELOW + 2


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
    top = max(0, (rows - body_height - USUAL_BELOW) // 3)

    if view.ending and view.ending.is_won and wave == STILL:
        squares = finished_lines(view, view.ending, display, scale)
    else:
        squares = square_lines(view, display, scale, wave)
    pairs = itertools.zip_longest(_framed(view, squares, display, scale), _panel(view, display))
    indent = body_width - panel.WIDTH
    body = [[*padded(left or [], indent), *(right or [])] for left, right in pairs]
    body += [[]] * (panel.USUAL_HEIGHT - len(body))
    lines = [*[[]] * top, *body, *_below(view, display, width, rows - top - len(body))]
    margin = Span(" " * ((columns - width) // 2))
    return Screen([[margin, *line] if line else [] for line in lines])


def _body_size(board: Board, scale: int) -> tuple[int, int]:
    """Of the framed board with the panel."""
    return 2 * scale * board.width + 2 + GAP + panel.WIDTH, max(
        scale * board.height + 2, panel.HEIGHT
    )


def _scale(board: Board, columns: int, rows: int) -> int:
    """The lines to a square, or 0 if the board does not fit."""
    for scale in range(LARGEST_SCALE, 0, -1):
        width, height = _body_size(board, scale)
        if width <= columns and height + (USUAL_BELOW if scale > 1 else FEWEST_BELOW) <= rows:
            return scale
    return 0


def _too_small(board: Board, columns: int, rows: int) -> Screen:
    width, height = _body_size(board, 1)
    text = (
        f"This {board.width}x{board.height} board does not fit: it needs a terminal of "
        f"{width}x{height + FEWEST_BELOW}, and this one is {columns}x{rows}. "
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


def _below(view: View, display: Display, width: int, height: int) -> list[Line]:
    """The strip, the message and the ID, in what room there is."""
    identity = f"ID {view.board_id}"
    id_lines = len(identity) // width + 1
    message = textwrap.wrap(view.message, width)
    is_playing = not (view.ending or view.choice)
    room_without_strip = height - max(MESSAGE_LINES, len(message))
    if id_lines > min(MOST_ID_LINES, room_without_strip):
        id_lines = 1

    # While playing, the strip gives way to a long ID or a long message.
    has_strip = not is_playing or id_lines + STRIP_LINES <= room_without_strip
    lines = strip_lines(view, display, width) if has_strip else []
    spare = room_without_strip - len(lines) - id_lines
    lines = [*[[]] * (spare > 1), *lines, *[[]] * (spare > 0)]
    most = max(MESSAGE_LINES, min(len(message), height - len(lines) - 1))
    message = textwrap.wrap(view.message, width, max_lines=most, placeholder="...")
    lines += [[Span(text, bold=True)] for text in [*message, "", ""][:most]]

    id_lines = min(id_lines, height - len(lines))
    if len(identity) >= id_lines * width:
        identity = identity[: max(0, id_lines * width - 4)] + "..."
    parts = [identity[at * width : (at + 1) * width] for at in range(id_lines)]
    return [*lines, *([Span(part, dim=True)] for part in parts)]
