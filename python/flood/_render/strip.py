"""A route as a row of chips, with a row of marks under it."""

from flood._board import grid_of
from flood._games.keys import color_keys
from flood._grid.paints import paints
from flood._play.replay import go_to
from flood._play.view import Strip, View
from flood._render.style import RED, Display, Line, Span

WIDEST_CHIP = 3


def lost_mark(display: Display) -> str:
    return display.glyph("✗", "x")


def strip_lines(view: View, display: Display, columns: int) -> list[Line]:
    strip, grid = view.strip, grid_of(view.board)
    keys = color_keys(view.board)
    paint_of = dict(zip(grid.legend.colors, paints(grid), strict=True))
    last_move = strip.first + len(strip.colors) - 1
    last = max(last_move, strip.limit or 0, strip.current or 0)
    width = max(1, min(WIDEST_CHIP, columns // max(1, last)))
    numbers = _window(strip, last_move, last, columns // width)

    chips: Line = []
    marks: Line = []
    for number in numbers:
        click = go_to(number) if strip.is_reviewable else None
        is_cut = number == numbers[0] > 1 or number == numbers[-1] < last
        if is_cut:
            chips.append(Span(display.glyph("…", "~").center(width), dim=True, click=click))
        elif number <= last_move:
            color = strip.colors[number - strip.first]
            chips.append(
                Span(keys[color].center(width), paint_of[color], quiet=width == 1, click=click)
            )
        else:
            unused = display.glyph("·", ".") if number <= (strip.limit or 0) else " "
            chips.append(Span(unused.center(width), dim=True, click=click))
        marks.append(_mark(strip, number, last_move, display, width)._replace(click=click))
    return [chips, marks]


def _window(strip: Strip, last_move: int, last: int, room: int) -> range:
    """The moves that fit, around the current one or else the newest."""
    middle = strip.current or last_move
    first = max(strip.first, min(middle - room // 2, last - room + 1))
    return range(first, min(last, first + room - 1) + 1)


def _mark(strip: Strip, number: int, last_move: int, display: Display, width: int) -> Span:
    tone = RED if number in strip.lost else None
    if number == strip.current:
        return Span(display.glyph("▲", "^").center(width), bold=True, tone=tone)
    if number in strip.lost:
        return Span(lost_mark(display).center(width), bold=True, tone=tone)
    if number in strip.open:
        return Span("?".center(width), dim=True)
    if strip.limit is not None and strip.limit < number <= last_move:
        return Span("!".center(width), bold=True, tone=RED)
    return Span(" " * width)
