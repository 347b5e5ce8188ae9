"""The answer of `solve`."""

from flood._base.wording import counted, duration
from flood._board import grid_of
from flood._render.reports.routes import labels_of_names, route_lines, route_words
from flood._render.style import Display, Span
from flood._solving.result import Result, verdict


def result_lines(result: Result, display: Display, columns: int) -> list[str]:
    """The route and the verdict, to go below the board's drawing."""
    grid = grid_of(result.board)
    route = route_lines(grid, result.route, display, columns) if result.route else []
    work = f" Time: {duration(result.seconds)}, {counted(result.nodes, 'node')}."
    return [*route, display.text([Span(verdict(result), bold=True), Span(work, dim=True)])]


def result_sentences(result: Result, remarks: list[str]) -> str:
    """The whole answer on one line, for a run of many boards."""
    grid = grid_of(result.board)
    sentences = [verdict(result), *remarks, f"Time: {duration(result.seconds)}."]
    if result.route:
        sentences += [labels_of_names(grid), f"Route: {' '.join(route_words(grid, result.route))}"]
    return " ".join(filter(None, sentences))


def count_sentence(shortest_routes: int | None) -> str:
    if shortest_routes is None:
        return "A limit stopped the count of the shortest routes."
    return f"It has {counted(shortest_routes, 'shortest route')}."


def saved_heading(moves: tuple[int, ...]) -> str:
    return f"From the saved position, after {counted(len(moves), 'move')}:"
