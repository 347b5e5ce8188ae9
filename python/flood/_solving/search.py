"""One board's searches, as the rest of the package runs them: with checked settings."""

import threading
import time

from flood import _engine
from flood._board import Board, board_of, grid_of
from flood._engine import Control
from flood._solving.result import Outcome, Result
from flood._solving.settings import Settings


class Search:
    """It keeps what it learns for the next call. Calls from several threads take turns."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._grid = grid_of(board)
        self._native: _engine.Solver | None = None
        self._turn = threading.Lock()

    def solve(
        self, after: tuple[int, ...], settings: Settings, control: Control | None = None
    ) -> Outcome:
        began = time.perf_counter()
        grid = self._grid
        position = board_of(grid.after(after)) if after else self.board
        with self._turn:
            indexes, lower_bound, stopped_by, nodes, lines = self._solver().solve(
                grid.legend.indexes_of(after),
                control or Control(),
                seconds=settings.seconds - (time.perf_counter() - began),
                memory=settings.memory,
                nodes=settings.nodes,
                method=settings.method,
                threads=settings.threads,
                beam_width=settings.beam_width,
                proof=settings.proof,
                signals=threading.current_thread() is threading.main_thread(),
            )
        route = grid.legend.colors_at(indexes)
        optimal = lower_bound == len(route)
        seconds = time.perf_counter() - began
        result = Result(
            position, route, len(route), lower_bound, optimal, stopped_by, nodes, seconds
        )
        if lines is None:
            return Outcome(result, None)
        from flood._proof.writer import proof_text

        return Outcome(result, proof_text(grid, route, lines))

    def _solver(self) -> _engine.Solver:
        if self._native is None:
            grid = self._grid
            self._native = _engine.Solver(grid.cells(), grid.width, grid.position.start)
        return self._native


def solve_with(board: Board, settings: Settings, control: Control | None = None) -> Outcome:
    return Search(board).solve((), settings, control)
