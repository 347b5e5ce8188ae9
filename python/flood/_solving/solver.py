"""`solve` and `Solver`, the public face of the searches."""

import contextlib
import os
import warnings
from collections.abc import Iterator

from flood._base import public
from flood._board import Board, BoardLike, as_board, grid_of
from flood._engine import Control
from flood._grid.routes import Route, parse_route
from flood._solving.result import PROOF_LOST, Result
from flood._solving.search import Search, solve_with
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, checked_settings


@public
class Solver:
    """Solves one board from any position, and keeps what it learns for the next call.

    >>> solver = Solver(Board.parse("123/312/231"))
    >>> solver.solve().moves, solver.solve(after=[2, 3]).moves
    (5, 3)
    """

    def __init__(self, board: BoardLike) -> None:
        self._search = Search(as_board(board))
        self._running: set[Control] = set()

    @property
    def board(self) -> Board:
        """The starting board."""
        return self._search.board

    def solve(
        self,
        after: Route = (),
        *,
        time_limit: float | None = TIME_LIMIT,
        memory_limit: int | str = MEMORY_LIMIT,
        node_limit: int | None = None,
        method: str = "learning",
        threads: int = 1,
    ) -> Result:
        """The fewest moves from the position that the route `after` leads to.

        The limits are those of `flood.solve`. Calls from several threads take turns, however
        long the wait.
        """
        settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
        with self._cancellable() as control:
            return self._search.solve(self._moves(after), settings, control).result

    def best_moves(
        self,
        after: Route = (),
        *,
        time_limit: float | None = TIME_LIMIT,
        memory_limit: int | str = MEMORY_LIMIT,
        node_limit: int | None = None,
        method: str = "learning",
        threads: int = 1,
    ) -> tuple[int, ...] | None:
        """The colors that begin a shortest route from there, in order; None if a limit stops it.

        Any other move costs exactly one move more.

        >>> Solver(Board.parse("123/132/223")).best_moves()
        (2, 3)
        """
        settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
        with self._cancellable() as control:
            grading = self._search.grade(self._moves(after), settings, control)
        return grading.best if grading.exact else None

    def count_routes(
        self,
        after: Route = (),
        *,
        time_limit: float | None = TIME_LIMIT,
        memory_limit: int | str = MEMORY_LIMIT,
        node_limit: int | None = None,
        method: str = "learning",
        threads: int = 1,
    ) -> int | None:
        """How many shortest routes there are from there; None if a limit stops the count.

        Every move of a route takes something. A solved board has one route, of no moves.

        >>> Solver(Board.parse("123/132/223")).count_routes()
        2
        """
        settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
        settings = settings._replace(count_routes=True)
        with self._cancellable() as control:
            return self._search.solve(self._moves(after), settings, control).shortest_routes

    def cancel(self) -> None:
        """From another thread: stop the running call, which returns as it does at a limit."""
        for control in self._running.copy():
            control.cancel()

    def _moves(self, route: Route) -> tuple[int, ...]:
        return parse_route(grid_of(self.board), route)

    @contextlib.contextmanager
    def _cancellable(self) -> Iterator[Control]:
        control = Control()
        self._running.add(control)
        try:
            yield control
        finally:
            self._running.discard(control)


@public
def solve(
    board: BoardLike,
    *,
    proof: str | os.PathLike[str] | None = None,
    best_moves: bool = False,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
    method: str = "learning",
    threads: int = 1,
) -> Result:
    """Find the fewest moves for a board, and prove it. A reached limit is a result, not an error.

    board: a `Board`, its text, its rows or a networkx graph.
    time_limit: in seconds; None or `math.inf` lifts it.
    memory_limit: in bytes, or a size such as "256M".
    node_limit: the most positions to expand. On one thread, the result is then repeatable.
    method: "learning", or "astar" for the plain A*.
    threads: how many work on this board.
    best_moves: whether to find the colors that begin a shortest route too.
    proof: a file for the proof of `lower_bound`, which `flood.verify` checks. If the proof does
        not fit in the memory limit, a RuntimeWarning says so and the result is still returned.

    >>> solve("123/132/223").moves
    3
    """
    settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
    settings = settings.with_proof(proof is not None)._replace(best_moves=bool(best_moves))
    if proof is None:
        return solve_with(as_board(board), settings).result
    from flood._base.files import PROOF, Output  # It loads pathlib.

    output = Output(proof, PROOF)
    result, text, _ = solve_with(as_board(board), settings)
    if text:
        output.write(text)
    else:
        output.discard()
        warnings.warn(PROOF_LOST, RuntimeWarning, stacklevel=2)
    return result
