"""The panel of a game that is over: your moves beside the best known."""

import itertools

from flood._board import grid_of
from flood._grid.paints import paints
from flood._play.ending import Ending
from flood._play.view import View
from flood._render.numerals import large
from flood._render.panel import COLUMN, action_lines, fact_lines
from flood._render.strip import lost_mark
from flood._render.style import GREEN, RED, Display, Line, Span


def ending_panel(view: View, ending: Ending, display: Display) -> list[Line]:
    is_challenge = ending.points is not None
    return [
        _headline(view, ending, display),
        [],
        *(_side_by_side(ending, display) if ending.is_won else []),
        *(fact_lines(view) if is_challenge else []),
        _losses(view, ending, display),
        [Span(f"So far: {view.tally}", dim=True)],
        [],
        *action_lines(view.actions, display),
    ]


def _headline(view: View, ending: Ending, display: Display) -> Line:
    if not ending.is_won:
        return [Span("Locked out", bold=True, tone=RED)]
    if not ending.is_celebrated:
        return [Span("Flooded!", bold=True)]
    star = display.glyph("★", "*")
    letters = f"{star}PERFECT{star}" if ending.is_perfect else f"{star}YOU BEAT IT{star}"
    colors = itertools.cycle(paints(grid_of(view.board)))
    return [Span(f" {letter} ", next(colors), bold=True) for letter in letters]


def _side_by_side(ending: Ending, display: Display) -> list[Line]:
    tone = GREEN if ending.is_celebrated else None
    yours, best = (
        large(number) if display.unicode and number < 10_000 else [f"{number:,}"]
        for number in (ending.moves, ending.best)
    )
    numbers = [
        [Span(left.ljust(COLUMN), tone=tone), Span(right)]
        for left, right in itertools.zip_longest(yours, best, fillvalue="")
    ]
    caption = "fewest possible" if ending.is_proven else "solver's, unproven"
    return [*numbers, [Span("your moves".ljust(COLUMN) + caption)], []]


def _losses(view: View, ending: Ending, display: Display) -> Line:
    if view.strip.is_reviewable and not ending.losses:
        return [Span("Grading the moves...", dim=True)]
    mark = [Span(f"{lost_mark(display)} ", bold=True, tone=RED)] if view.strip.lost else []
    return [*mark, Span(ending.losses)]
