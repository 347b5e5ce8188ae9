"""A route that moves anywhere, for a person to follow."""

from flood._base.wording import duration
from flood._board import grid_of
from flood._grid.anywhere_routes import step_texts
from flood._grid.names import color_names
from flood._grid.paints import paints_by_color
from flood._render.style import Display, Span
from flood._solving.result import verdict
from flood.anywhere import Result


def step_lines(result: Result, display: Display) -> list[str]:
    """A numbered line for each move: as a route spells it, and with its color's name."""
    if not result.route:
        return []
    grid = grid_of(result.board)
    names, paint_of = color_names(grid), paints_by_color(grid)
    form = "NODE=COLOR" if grid.nodes else "ROW,COL=COLOR counted from 0"
    lines = [f"Recolor these patches in turn, each given as {form}:"]
    digits = len(str(result.moves))
    steps = zip(step_texts(grid, result.route), result.route, strict=True)
    for number, (text, move) in enumerate(steps, 1):
        name = names[move.color]
        if name.casefold() != result.board.label(move.color).casefold():
            text += f" ({name})"
        spans = [Span(f"  {number:{digits}}."), Span(f" {text} ", paint_of[move.color])]
        lines.append(display.text(spans).rstrip())
    return lines


def one_line(result: Result, remark: str) -> str:
    """The whole answer, for a run of many boards."""
    sentences = [verdict(result), remark, f"Time: {duration(result.seconds)}."]
    if result.route:
        sentences.append(f"Route: {' '.join(step_texts(grid_of(result.board), result.route))}")
    return " ".join(filter(None, sentences))
