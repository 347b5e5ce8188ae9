"""The panel of a replay: how good each color was at this position."""

from flood._play.view import Choice, Rating, View
from flood._render.panel import HEIGHT, action_lines, chip, fact_lines, keyed_colors
from flood._render.squares import move_mark
from flood._render.style import GREEN, RED, Display, Line, Span, lengthened, padded

_RATING_WIDTH = 6


def review_panel(view: View, choice: Choice, display: Display) -> list[Line]:
    lines = [*lengthened(fact_lines(view), 3), *_ratings(view, choice, display)]
    actions = action_lines(view.actions, display)
    if len(lines) + len(actions) < HEIGHT:
        lines.append([])
    return [*lines, *actions]


def _ratings(view: View, choice: Choice, display: Display) -> list[Line]:
    colors = keyed_colors(view)
    name_width = max(len(name) for _, _, name, _ in colors) + 2
    lines = []
    for key, color, name, paint in colors:
        rating = choice.ratings[color]
        is_best, is_played = rating in (Rating.BEST, Rating.BEST_FOUND), color == choice.played
        is_no_move = rating in (Rating.FLOOD, Rating.GONE, Rating.TAKES_NOTHING) and not is_played
        text = "" if rating is Rating.NOT_YET else str(rating)
        if color == view.marked:
            text += f" {move_mark(display)}"
        tone = GREEN if is_best else RED if is_played and rating is Rating.LOSES else None
        line = [
            chip(key, paint, is_gone=rating is Rating.GONE),
            Span(f" {name.ljust(name_width)}", bold=is_best, dim=is_no_move),
            *padded([Span(text, bold=is_best, dim=is_no_move, tone=tone)], _RATING_WIDTH),
        ]
        if is_played:
            line.append(Span(f" {display.glyph('◂', '<')} played", bold=True))
        lines.append(line)
    return lines
