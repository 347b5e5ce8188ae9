"""Solve's last step: the search for a route, and the board at each of its moves."""

import concurrent.futures
import threading
from collections.abc import Callable, Sequence

from flood import anywhere
from flood._base.errors import OptionError
from flood._board import Board, board_of, grid_of
from flood._engine import Control
from flood._grid import anywhere_routes
from flood._grid.anywhere_routes import Step
from flood._grid.grid import Grid
from flood._grid.routes import parse_route, route_labels
from flood._play.grades import MEMORY
from flood._play.view import cells_taken
from flood._solving.result import Result
from flood._solving.search import solve_with
from flood._solving.settings import Settings
from flood._web.boards import Answer, Fields, board_in, drawing_of
from flood._web.cache import Cache
from flood._web.reading import numbers_in

SOLVE = Settings(300, 2 * MEMORY)
MAX_KEPT, MAX_RUNNING = 8, 2
# Most searches end by then, and the page need not show that it waits.
PATIENCE = 0.25


Found = Result | anywhere.Result


class _FromTheStart:
    """A rule of moving. Under this one, a step has no cell."""

    def __init__(self, board: Board) -> None:
        self.board, self.grid = board, grid_of(board)

    def solve(self, control: Control) -> Found:
        return solve_with(self.board, SOLVE, control).result

    def steps(self, route: Sequence[int] | str) -> list[Step]:
        colors = parse_route(self.grid, route) if isinstance(route, str) else route
        return [(None, color) for color in colors]

    def text(self, steps: list[Step]) -> str:
        return " ".join(route_labels(self.grid, [color for _, color in steps]))

    def after(self, steps: list[Step]) -> Grid:
        return self.grid.after([color for _, color in steps])

    def is_finished_by(self, steps: list[Step]) -> bool:
        return self.after(steps).position.solved

    def dotted(self, position: Grid, step: Step) -> frozenset[int]:
        return cells_taken(board_of(position), step[1])


class _Anywhere:
    def __init__(self, board: Board, final: str | None) -> None:
        self.grid = grid_of(board)
        self._final: int | None = None
        if final is not None:
            self.grid, self._final = anywhere_routes.with_color(self.grid, final, "the final color")

    def solve(self, control: Control) -> Found:
        return anywhere.solve_with(board_of(self.grid), self._final, SOLVE, control)

    def steps(self, route: Sequence[Step] | str) -> list[Step]:
        return anywhere_routes.parse_steps(self.grid, route) if isinstance(route, str) else [*route]

    def text(self, steps: list[Step]) -> str:
        return " ".join(anywhere_routes.step_texts(self.grid, steps))

    def after(self, steps: list[Step]) -> Grid:
        return anywhere_routes.played(self.grid, steps)[0]

    def is_finished_by(self, steps: list[Step]) -> bool:
        colors = board_of(self.after(steps)).colors
        return len(colors) == 1 and self._final in (None, *colors)

    def dotted(self, position: Grid, step: Step) -> frozenset[int]:
        """The patch that the step recolors."""
        before, after = position.cells(), anywhere_routes.played(position, [step])[0].cells()
        return frozenset(cell for cell, index in enumerate(before) if index != after[cell])


class _Search:
    def __init__(self, solve: Callable[[Control], Found], slots: threading.Semaphore) -> None:
        self._solve, self._slots = solve, slots
        self._future: concurrent.futures.Future[Found] | None = None
        self._lock = threading.Lock()
        self.control = Control()

    def stop(self) -> None:
        self.control.cancel()

    def result(self, wait: float, *, goes_on: bool) -> Found | None:
        """A search that was stopped begins again if it is to go on."""
        with self._lock:
            future = self._future
            if future is None or (goes_on and _was_stopped(future)):
                future = self._future = self._started()
        if not goes_on:
            self.stop()
        return future.result() if concurrent.futures.wait([future], wait).done else None

    def _started(self) -> concurrent.futures.Future[Found]:
        if not self._slots.acquire(timeout=PATIENCE):
            raise OptionError(f"{MAX_RUNNING} searches are running, which is the limit: stop one")
        self.control = Control()
        thread = concurrent.futures.ThreadPoolExecutor(1)
        future = thread.submit(self._solve, self.control)
        future.add_done_callback(lambda _: self._slots.release())
        thread.shutdown(wait=False)
        return future


def _was_stopped(future: concurrent.futures.Future[Found]) -> bool:
    return future.done() and future.result().stopped_by == "interrupt"


class Routes:
    def __init__(self) -> None:
        self.cache: Cache[_Search] = Cache(MAX_KEPT)
        self._slots = threading.Semaphore(MAX_RUNNING)

    def answer(self, fields: Fields) -> Answer:
        """The address keeps the route that is being followed. The bound is always the search's."""
        board, final, is_anywhere = board_in(fields), fields.get("final"), "anywhere" in fields
        rule = _Anywhere(board, final) if is_anywhere else _FromTheStart(board)
        steps = rule.steps(fields["route"]) if "route" in fields else []
        if steps and not rule.is_finished_by(steps):
            raise OptionError("the route in this address does not finish its board")

        key = (board.id, is_anywhere, final)
        search = self.cache.get(key, lambda: _Search(rule.solve, self._slots))
        found = search.result(0 if steps else PATIENCE, goes_on="stop" not in fields)
        moves, lower_bound, _ = search.control.progress()
        if found:
            moves, lower_bound = found.moves, found.lower_bound
            steps = steps or rule.steps(found.route)  # type: ignore[arg-type]

        played = max(0, min(next(iter(numbers_in(fields, "step")), 0), len(steps)))
        position = rule.after(steps[:played])
        return {
            "board": drawing_of(position),
            "steps": [
                {"color": color, "cell": position.index_of(cell) if is_anywhere else None}
                for cell, color in steps
            ],
            "route": rule.text(steps),
            "played": played,
            "dotted": sorted(rule.dotted(position, steps[played])) if steps[played:] else [],
            "is_searching": found is None,
            "moves": moves,
            "lower_bound": lower_bound,
            "stopped_by": found and found.stopped_by,
        }
