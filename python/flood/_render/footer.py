"""What is under the board: the strip of moves, the message and the ID, in the room there is."""

import textwrap

from flood._board import grid_of
from flood._grid.paints import paints_by_color
from flood._play.commands import GoTo
from flood._play.view import View
from flood._render import scene
from flood._render.style import LOST_MARK, RED, Line, Span, lengthened

STRIP_LINES = MESSAGE_LINES = 2
MOST_ID_LINES = 4
WIDEST_CHIP = 3
# As few lines as will do, and enough for the ID and a gap too.
LEAST_HEIGHT = STRIP_LINES + MESSAGE_LINES
USUAL_HEIGHT = LEAST_HEIGHT + 2


def footer_lines(view: View, width: int, height: int) -> list[Line]:
    # The strip is what an ending or a replay is about. In play, it gives way to a long text.
    needs_strip = view.ending is not None or view.current is not None
    room = height - STRIP_LINES if needs_strip else height
    message = _message(scene.message(view), width, max(MESSAGE_LINES, room - 1))
    identity = _identity(view.first.id, width, room - len(message))

    spare = height - len(message) - len(identity)
    strip = _strip(view, width) if spare >= STRIP_LINES else []
    spare -= len(strip)
    above: list[Line] = [[]] if spare >= 2 else []
    below: list[Line] = [[]] if spare >= 1 else []
    return [*above, *strip, *below, *message, *identity]


def _message(text: str, width: int, room: int) -> list[Line]:
    parts = textwrap.wrap(text, width, max_lines=room, placeholder="...")
    return lengthened([[Span(part, bold=True)] for part in parts], MESSAGE_LINES)


def _identity(board_id: str, width: int, room: int) -> list[Line]:
    """The whole ID, or else as much of it as one line holds."""
    text = f"ID {board_id}"
    parts = [text[start : start + width] for start in range(0, len(text), width)]
    if len(parts) > min(room, MOST_ID_LINES):
        parts = [text[: width - 4] + "..."] if room else []
    return [[Span(part, dim=True)] for part in parts]


def _strip(view: View, columns: int) -> list[Line]:
    """The route as a row of chips, with a row of marks under it."""
    grid, moves = grid_of(view.board), len(view.moves)
    keys = {swatch.color: swatch.key for swatch in view.swatches}
    paint_of = paints_by_color(grid)
    limit = None if view.current else view.limit
    last = max(moves, limit or 0, view.current or 0)
    width = max(1, min(WIDEST_CHIP, columns // max(1, last)))
    # Those that fit, around the current move or else the newest.
    room = columns // width
    first = max(1, min((view.current or moves) - room // 2, last - room + 1))
    numbers = range(first, min(last, first + room - 1) + 1)

    chips: Line = []
    marks: Line = []
    for number in numbers:
        if number == numbers[0] > 1 or number == numbers[-1] < last:
            chip = Span("…", dim=True)
        elif number <= moves:
            color = view.moves[number - 1]
            chip = Span(keys[color], paint_of[color], quiet=width == 1)
        else:
            chip = Span(" " if limit is None else "·", dim=True)
        click = GoTo(number) if view.is_reviewable or view.current else None
        for line, span in ((chips, chip), (marks, _mark(view, number, limit))):
            line.append(span._replace(text=span.text.center(width), click=click))
    return [chips, marks]


def _mark(view: View, number: int, limit: int | None) -> Span:
    tone = RED if number in view.lost else None
    if number == view.current:
        return Span("▲", bold=True, tone=tone)
    if number in view.lost:
        return Span(LOST_MARK, bold=True, tone=tone)
    if number in view.open:
        return Span("?", dim=True)
    if limit is not None and number > limit:
        return Span("!", bold=True, tone=RED)
    return Span(" ")
