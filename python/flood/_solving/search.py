"""One board's searches, as the rest of the package runs them: with checked settings."""

import contextlib
import threading
import time
from typing import NamedTuple

from flood import _engine
from flood._base.late_dataclass import record_of
from flood._board import Board, board_of, grid_of
from flood._engine import Control
from flood._solving.result import Outcome, Result
from flood._solving.settings import Settings


class Grading(NamedTuple):
    """What is known of a position and its moves."""

    moves: int
    lower_bound: int
    best: tuple[int, ...]
    """The colors known to begin a route of `moves`."""
    open: tuple[int, ...]
    """The colors that a limit left undecided."""

    @property
    def exact(self) -> bool:
        return self.moves == self.lower_bound and not self.open


class Search:
    """It keeps what it learns for the next call. Calls from several threads take turns."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._grid = grid_of(board)
        self._solver: _engine.Solver | None = None
        self._lock = threading.Lock()

    def solve(
        self, after: tuple[int, ...], settings: Settings, control: Control | None = None
    ) -> Outcome:
        began, grid = time.perf_counter(), self._grid
        position = board_of(grid.after(after)) if after else self.board
        moves, count = grid.legend.indexes_of(after), None
        with self._lock:
            solver, left = self._prepared(settings, began)
            arguments = moves, left, control or Control(), _hears_signals()
            if settings.count_routes:
                answer, count = solver.count_routes(*arguments)
            else:
                answer = solver.solve(*arguments)
        indexes, lower_bound, stopped_by, nodes, lines = answer
        route = grid.legend.colors_at(indexes)
        result = record_of(
            Result,
            board=position,
            route=route,
            moves=len(route),
            lower_bound=lower_bound,
            optimal=lower_bound == len(route),
            stopped_by=stopped_by,
            nodes=nodes,
            seconds=time.perf_counter() - began,
        )
        proof = None
        if lines is not None:
            from flood._proof.writer import proof_text

            with contextlib.suppress(MemoryError):  # The answer is worth having without it.
                proof = proof_text(grid, route, lines)
        return Outcome(result, proof, None if count is None else int.from_bytes(count, "little"))

    def grade(
        self, after: tuple[int, ...], settings: Settings, control: Control | None = None
    ) -> Grading:
        began, legend = time.perf_counter(), self._grid.legend
        moves = legend.indexes_of(after)
        with self._lock:
            solver, left = self._prepared(settings, began)
            answer, best, undecided = solver.grade(
                moves, left, control or Control(), _hears_signals()
            )
        route, lower_bound, *_ = answer
        return Grading(len(route), lower_bound, legend.colors_at(best), legend.colors_at(undecided))

    def best_moves(
        self, after: tuple[int, ...], settings: Settings, control: Control | None = None
    ) -> tuple[int, ...] | None:
        grading = self.grade(after, settings, control)
        return grading.best if grading.exact else None

    def _prepared(self, settings: Settings, began: float) -> tuple[_engine.Solver, Settings]:
        """The engine, and the settings less the time that has gone by."""
        if self._solver is None:
            self._grid.require_floodable()
            self._solver = _engine.Solver(self._grid.position)
        seconds = settings.seconds - (time.perf_counter() - began)
        return self._solver, settings._replace(seconds=seconds)


def solve_with(board: Board, settings: Settings, control: Control | None = None) -> Outcome:
    return Search(board).solve((), settings, control)


def _hears_signals() -> bool:
    return threading.current_thread() is threading.main_thread()
