"""Routes for a person to follow."""

from collections.abc import Iterable, Sequence

from flood._games.state import KEYS
from flood._grid.anywhere_routes import Step, step_texts
from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.paints import paints_by_color
from flood._grid.routes import route_labels
from flood._render.style import Display, Span

_HEADING = "Route: "


def labels_look_like_other_keys(grid: Grid) -> bool:
    """Whether some label is a number that plays another color, or none, in the games."""
    labels = grid.legend.labels
    if len(labels) > len(KEYS):
        return False
    return any(label.isdecimal() and label != key for label, key in zip(labels, KEYS, strict=False))


def route_words(grid: Grid, route: Sequence[int]) -> list[str]:
    """The input's labels, or the colors' names where the labels could be mistaken for keys."""
    if labels_look_like_other_keys(grid):
        names = color_names(grid)
        return [names[color] for color in route]
    return route_labels(grid, route)


def labels_of_names(grid: Grid) -> str:
    """What leads from a route of names back to the input. It is empty for a route of labels."""
    if not labels_look_like_other_keys(grid):
        return ""
    pairs = zip(color_names(grid).values(), grid.legend.labels, strict=True)
    return f"In the input, {', '.join(f'{name} is {label}' for name, label in pairs)}."


def route_lines(grid: Grid, route: Sequence[int], display: Display, columns: int) -> list[str]:
    """Each move on its color, wrapped."""
    paint_of = paints_by_color(grid)
    moves = [
        Span(f" {word} " if display.colors else word, paint_of[color])
        for word, color in zip(route_words(grid, route), route, strict=True)
    ]
    gap = "" if display.colors else " "
    lines = wrapped(moves, gap, columns - len(_HEADING))
    indents = [_HEADING] + [" " * len(_HEADING)] * (len(lines) - 1)
    return [display.text([Span(at), *line]) for at, line in zip(indents, lines, strict=True)]


def step_lines(grid: Grid, route: Sequence[Step], display: Display) -> list[str]:
    """A numbered line for each move anywhere: as a route spells it, and with its color's name."""
    names, paint_of = color_names(grid), paints_by_color(grid)
    labels = dict(zip(*grid.legend, strict=True))
    form = "NODE=COLOR" if grid.nodes else "ROW,COL=COLOR counted from 0"
    lines = [f"Recolor these patches in turn, each given as {form}:"]
    digits = len(str(len(route)))
    steps = zip(step_texts(grid, route), route, strict=True)
    for number, (text, (_, color)) in enumerate(steps, 1):
        if names[color].casefold() != labels[color].casefold():
            text += f" ({names[color]})"
        spans = [Span(f"  {number:{digits}}."), Span(f" {text} ", paint_of[color])]
        lines.append(display.text(spans).rstrip())
    return lines


def wrapped(pieces: Iterable[Span], gap: str, columns: int) -> list[list[Span]]:
    """Lines of whole pieces, with a gap between two on a line."""
    lines: list[list[Span]] = [[]]
    used = 0
    for piece in pieces:
        if used and used + len(gap) + len(piece.text) > columns:
            lines.append([])
            used = 0
        spans = [Span(gap), piece] if used else [piece]
        lines[-1] += spans
        used += sum(len(span.text) for span in spans)
    return lines
