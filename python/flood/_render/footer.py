"""What is under the board: the strip of moves, the message and the ID, in the room there is."""

import textwrap

from flood._play.view import View
from flood._render.strip import strip_lines
from flood._render.style import Display, Line, Span, lengthened

STRIP_LINES = MESSAGE_LINES = 2
MOST_ID_LINES = 4
# As few lines as will do, and enough for the ID and a gap too.
LEAST_HEIGHT = STRIP_LINES + MESSAGE_LINES
USUAL_HEIGHT = LEAST_HEIGHT + 2


def footer_lines(view: View, display: Display, width: int, height: int) -> list[Line]:
    # The strip is what an ending or a replay is about. In play, it gives way to a long text.
    needs_strip = view.ending is not None or view.choice is not None
    room = height - STRIP_LINES if needs_strip else height
    message = _message(view.message, width, max(MESSAGE_LINES, room - 1))
    identity = _identity(view.board_id, width, room - len(message))

    spare = height - len(message) - len(identity)
    strip = strip_lines(view, display, width) if spare >= STRIP_LINES else []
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
