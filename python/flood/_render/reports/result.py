"""The answer of `solve`, and the numbers that came with a board beside it."""

from flood import anywhere
from flood._base.wording import counted, duration
from flood._board import grid_of
from flood._grid.anywhere_routes import step_texts
from flood._render.reports.routes import labels_of_names, route_lines, route_words, step_lines
from flood._render.style import Display, Span
from flood._solving.result import Result, verdict

AnyResult = Result | anywhere.Result


def result_lines(result: AnyResult, display: Display, columns: int) -> list[str]:
    """The route and the verdict, to go below the board's drawing."""
    grid = grid_of(result.board)
    if not result.route:
        route = []
    elif isinstance(result, Result):
        route = route_lines(grid, result.route, display, columns)
    else:
        route = step_lines(grid, result.route, display)
    return [*route, verdict_line(result, display)]


def verdict_line(result: AnyResult, display: Display) -> str:
    work = f" Time: {duration(result.seconds)}, {counted(result.nodes, 'node')}."
    return display.text([Span(verdict(result), bold=True), Span(work, dim=True)])


def result_sentences(result: AnyResult, remarks: list[str]) -> str:
    """The whole answer on one line, for a run of many boards."""
    grid = grid_of(result.board)
    sentences = [verdict(result), *remarks, f"Time: {duration(result.seconds)}."]
    if result.route and isinstance(result, Result):
        sentences += [labels_of_names(grid), "Route:", *route_words(grid, result.route)]
    elif result.route and isinstance(result, anywhere.Result):
        sentences += ["Route:", *step_texts(grid, result.route)]
    return " ".join(filter(None, sentences))


def count_sentence(shortest_routes: int | None) -> str:
    if shortest_routes is None:
        return "A limit stopped the count of the shortest routes."
    return f"It has {counted(shortest_routes, 'shortest route')}."


def best_moves_sentence(result: AnyResult) -> str:
    if result.best_moves is None:
        return "A limit stopped the search for the best first moves."
    words = route_words(grid_of(result.board), result.best_moves)
    return f"Best first moves: {', '.join(words) or 'none, as it is solved'}."


def saved_heading(moves: tuple[int, ...]) -> str:
    return f"From the saved position, after {counted(len(moves), 'move')}:"


def given_numbers(limit: int | None, claimed: int | None, least: int, most: int) -> str:
    """What came with a board, beside our bounds on its fewest moves."""
    sentences = []
    if limit is not None:
        sentences.append(f"The input's limit of {limit} {_limit_outlook(limit, least, most)}.")
    if claimed is not None:
        judged = _claim_outlook(claimed, least, most)
        sentences.append(f"The input's claimed optimum of {claimed} {judged}.")
    return " ".join(sentences)


def _limit_outlook(limit: int, least: int, most: int) -> str:
    if limit >= most:
        return "can be met"
    return "cannot be met" if limit < least else "may be met"


def _claim_outlook(claimed: int, least: int, most: int) -> str:
    if not least <= claimed <= most:
        return "is wrong"
    return "agrees" if least == most else "may be right"
