"""One board's searches, as the rest of the package runs them: with checked settings."""

import contextlib
import threading
import time
from typing import NamedTuple

from flood import _engine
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
        answer = self._ask(after, settings, control)
        route, grading = grid.legend.colors_at(answer["route"]), self._grading(answer)
        result = Result(
            board=board_of(grid.after(after)) if after else self.board,
            route=route,
            moves=len(route),
            lower_bound=answer["lower_bound"],
            optimal=answer["lower_bound"] == len(route),
            stopped_by=answer["stopped_by"],
            nodes=answer["nodes"],
            seconds=time.perf_counter() - began,
            best_moves=grading.best if settings.best_moves and grading.exact else None,
        )
        proof = None
        if answer["proof"] is not None:
            from flood._proof.writer import proof_text

            with contextlib.suppress(MemoryError):  # The answer is worth having without it.
                proof = proof_text(grid, route, answer["proof"])
        return Outcome(result, proof, answer["routes"])

    def grade(
        self, after: tuple[int, ...], settings: Settings, control: Control | None = None
    ) -> Grading:
        return self._grading(self._ask(after, settings._replace(best_moves=True), control))

    def _ask(
        self, after: tuple[int, ...], settings: Settings, control: Control | None
    ) -> "_engine._Answer":
        began, moves = time.perf_counter(), self._grid.legend.indexes_of(after)
        with self._lock:
            if self._solver is None:
                self._grid.require_floodable()
                self._solver = _engine.Solver(self._grid.position)
            left = settings._replace(seconds=settings.seconds - (time.perf_counter() - began))
            return self._solver.ask(moves, left.fitted(), control or Control(), hears_signals())

    def _grading(self, answer: "_engine._Answer") -> Grading:
        best, undecided = map(self._grid.legend.colors_at, (answer["best"], answer["open"]))
        return Grading(len(answer["route"]), answer["lower_bound"], best, undecided)


def solve_with(board: Board, settings: Settings, control: Control | None = None) -> Outcome:
    return Search(board).solve((), settings, control)


def hears_signals() -> bool:
    return threading.current_thread() is threading.main_thread()
