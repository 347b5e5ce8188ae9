"""`solve` and `Solver`, the public face of the searches."""

import contextlib
import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Unpack

from flood._base.public import public
from flood._board import Board, as_board, grid_of, require_board
from flood._engine import Control
from flood._grid.routes import Route, parse_route
from flood._solving.result import PROOF_LOST, Result
from flood._solving.search import Search, solve_with
from flood._solving.settings import SearchOptions, checked_settings, takes_search_options


@public
class Solver:
    """Solves one board from any position, and keeps what it learns for the next call.

    >>> solver = Solver(Board.parse("123/312/231"))
    >>> solver.solve().moves, solver.solve(after=[2, 3]).moves
    (5, 3)
    """

    def __init__(self, board: Board) -> None:
        self._search = Search(require_board(board))
        self._running: set[Control] = set()

    @property
    def board(self) -> Board:
        """The starting board."""
        return self._search.board

    @takes_search_options
    def solve(self, after: Route = (), **options: Unpack[SearchOptions]) -> Result:
        """The fewest moves from the position that the route `after` leads to.

        The limits are those of `flood.solve`. Calls from several threads take turns, however
        long the wait.
        """
        settings = checked_settings(**options)
        with self._cancellable() as control:
            return self._search.solve(self._moves(after), settings, control).result

    @takes_search_options
    def best_moves(
        self, after: Route = (), **options: Unpack[SearchOptions]
    ) -> tuple[int, ...] | None:
        """The colors that begin a shortest route from there, in order; None if a limit stops it.

        Any other move costs exactly one move more.

        >>> Solver(Board.parse("123/132/223")).best_moves()
        (2, 3)
        """
        settings = checked_settings(**options)
        with self._cancellable() as control:
            return self._search.best_moves(self._moves(after), settings, control)

    @takes_search_options
    def count_routes(self, after: Route = (), **options: Unpack[SearchOptions]) -> int | None:
        """How many shortest routes there are from there; None if a limit stops the count.

        Every move of a route takes something. A solved board has one route, of no moves.

        >>> Solver(Board.parse("123/132/223")).count_routes()
        2
        """
        settings = checked_settings(**options)._replace(count_routes=True)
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
@takes_search_options
def solve(
    board: Board | str | Iterable[Iterable[int | str]],
    *,
    proof: str | os.PathLike[str] | None = None,
    **options: Unpack[SearchOptions],
) -> Result:
    """Find the fewest moves for a board, and prove it. A reached limit is a result, not an error.

    board: a `Board`, its text or its rows.
    time_limit: in seconds; None or `math.inf` lifts it.
    memory_limit: in bytes, or a size such as "256M".
    node_limit: the most positions to expand. On one thread, the result is then repeatable.
    method: "learning", or "astar" for the plain A*.
    threads: how many work on this board.
    proof: a file for the proof of `lower_bound`, which `flood.verify` checks. If the proof does
        not fit in the memory limit, a RuntimeWarning says so and the result is still returned.

    >>> solve("123/132/223").moves
    3
    """
    settings = checked_settings(**options).with_proof(proof is not None)
    if proof is None:
        return solve_with(as_board(board), settings).result
    from flood._base.files import PROOF, Output  # It loads pathlib.

    output = Output(proof, PROOF)
    result, text, _ = solve_with(as_board(board), settings)
    if text:
        output.write(text)
    else:
        output.discard()
        warnings.warn(PROOF_LOST, RuntimeWarning, stacklevel=3)
    return result
