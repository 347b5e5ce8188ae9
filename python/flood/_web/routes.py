"""Solve's last step: the search for a route, and the board at each of its moves."""

import threading
from concurrent.futures import ThreadPoolExecutor

from flood import anywhere
from flood._base.errors import OptionError
from flood._board import Board, board_of, grid_of
from flood._engine import Control
from flood._grid.anywhere_routes import Step, parse_steps, played, step_texts, with_color
from flood._grid.grid import Grid
from flood._grid.routes import parse_route, route_labels
from flood._play.grades import MEMORY
from flood._play.searches import Cache, Job
from flood._play.view import cells_taken
from flood._solving.result import Result
from flood._solving.search import solve_with
from flood._solving.settings import Settings
from flood._web.boards import Answer, Fields, board_in, drawing_of
from flood._web.reading import numbers_in

SOLVE = Settings(300, 2 * MEMORY)
MAX_KEPT, MAX_RUNNING = 8, 2
# Most searches end by then, and the page need not show that it waits.
PATIENCE = 0.25


class Routes:
    def __init__(self) -> None:
        self.cache: Cache[Job] = Cache(MAX_KEPT)
        self._threads = ThreadPoolExecutor(MAX_RUNNING)
        self._lock = threading.Lock()

    def answer(self, fields: Fields) -> Answer:
        """The address keeps the route that is being followed. The bound is always the search's."""
        grid, final, is_anywhere = grid_of(board_in(fields)), None, "anywhere" in fields
        if is_anywhere and "final" in fields:
            grid, final = with_color(grid, fields["final"], "the final color")
        route = fields.get("route", "")
        if route and not _finishes(grid, _steps(grid, route, is_anywhere), final):
            raise OptionError("the route in this address does not finish its board")

        search = self._search(grid, is_anywhere, final, goes_on="stop" not in fields)
        found = search.result(0 if route else PATIENCE)
        moves, lower_bound, _ = search.control.progress()
        if found:
            moves, lower_bound = found.moves, found.lower_bound
            route = route or " ".join(
                (step_texts if is_anywhere else route_labels)(grid, found.route)
            )

        steps = _steps(grid, route, is_anywhere) if route else []
        made = max(0, min(next(iter(numbers_in(fields, "step")), 0), len(steps)))
        position, _ = played(grid, steps[:made])
        return {
            "board": drawing_of(position),
            "steps": [
                {"color": color, "cell": grid.index_of(cell) if is_anywhere else None}
                for cell, color in steps
            ],
            "route": route,
            "played": made,
            "dotted": _dotted(position, steps[made], is_anywhere) if steps[made:] else [],
            "is_searching": found is None,
            "moves": moves,
            "lower_bound": lower_bound,
            "stopped_by": found and found.stopped_by,
        }

    def _search(self, grid: Grid, is_anywhere: bool, final: int | None, *, goes_on: bool) -> Job:
        """A search that was stopped begins again if it is to go on."""
        key = (grid.id, is_anywhere, final)
        with self._lock:
            search = self.cache.get(key)
            if search is None or (goes_on and _was_interrupted(search)):
                if sum(other.is_running for other in self.cache.values()) >= MAX_RUNNING:
                    raise OptionError(
                        f"{MAX_RUNNING} searches are running, which is the limit: stop one"
                    )
                search = Job(self._threads, _solve, board_of(grid), is_anywhere, final)
                self.cache.put(key, search)
        if not goes_on:
            search.stop()
        return search


def _was_interrupted(search: Job) -> bool:
    return not search.is_running and search.result(None).stopped_by == "interrupt"


def _solve(
    board: Board, is_anywhere: bool, final: int | None, control: Control
) -> Result | anywhere.Result:
    if is_anywhere:
        return anywhere.solve_with(board, final, SOLVE, control)
    return solve_with(board, SOLVE, control).result


def _steps(grid: Grid, route: str, is_anywhere: bool) -> list[Step]:
    """An ordinary move is a move anywhere that is made at the start."""
    if is_anywhere:
        return parse_steps(grid, route)
    return [(grid.cell_at(grid.position.start), color) for color in parse_route(grid, route)]


def _finishes(grid: Grid, steps: list[Step], final: int | None) -> bool:
    colors = board_of(played(grid, steps)[0]).colors
    return len(colors) == 1 and final in (None, *colors)


def _dotted(position: Grid, step: Step, is_anywhere: bool) -> list[int]:
    """What an ordinary move takes, or the patch that a move anywhere recolors."""
    if not is_anywhere:
        return sorted(cells_taken(board_of(position), step[1]))
    before, after = position.cells(), played(position, [step])[0].cells()
    return [cell for cell, index in enumerate(before) if index != after[cell]]
