"""Many boards: solved side by side, answered in input order, with few in memory at a time."""

import collections
import contextlib
from collections.abc import Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from flood._base.checks import whole_number
from flood._board import Board
from flood._engine import Control
from flood._solving.result import Outcome
from flood._solving.search import solve_with
from flood._solving.settings import (
    Settings,
    available_cores,
)

Tag = TypeVar("Tag")

MAX_JOBS = 4096
# Boards in flight for each job: enough that one hard board does not leave the others idle.
AHEAD = 16


def checked_jobs(jobs: int | None, threads: int) -> int:
    if jobs is None:
        return max(1, available_cores() // threads)
    return whole_number(jobs, "the number of jobs", 1, MAX_JOBS)


class Batch(Generic[Tag]):
    """One run over tagged boards. An item has no outcome if it has no board or was cancelled."""

    def __init__(self, settings: Settings, jobs: int, executor: Executor | None = None) -> None:
        self._settings = settings
        self._jobs = jobs
        self._executor = executor
        self._running: dict[Control, None] = {}
        self.cancelled = False

    def cancel(self) -> None:
        """Running boards end with their best so far, and no more are started."""
        self.cancelled = True
        for control in self._running.copy():
            control.cancel()

    def progress(self) -> tuple[int, int, int] | None:
        """The moves, lower bound and nodes of the board that has run the longest."""
        return next((control.progress() for control in self._running.copy()), None)

    def run(
        self, items: Iterable[tuple[Tag, Board | None] | None]
    ) -> Generator[tuple[Tag, Outcome | None], None, None]:
        """An item that is None says that the input is slow: finished results go out meanwhile."""
        with contextlib.ExitStack() as cleanup:
            executor = self._executor
            if executor is None and self._jobs > 1:
                executor = ThreadPoolExecutor(self._jobs)
                cleanup.callback(executor.shutdown, cancel_futures=True)
            pending: collections.deque[tuple[Tag, Future[Outcome | None]]] = collections.deque()
            cleanup.callback(self._abandon, pending)

            for item in items:
                if self.cancelled:
                    break
                if item:
                    pending.append((item[0], self._start(executor, item[1])))
                while pending and (pending[0][1].done() or len(pending) >= AHEAD * self._jobs):
                    tag, future = pending.popleft()
                    yield tag, self._outcome(future)
            while pending:
                tag, future = pending.popleft()
                yield tag, self._outcome(future)

    def _start(self, executor: Executor | None, board: Board | None) -> Future[Outcome | None]:
        if board and executor:
            # Only our own threads can be given a control, so only they can be cancelled.
            if self._executor:
                return executor.submit(solve_with, board, self._settings)
            return executor.submit(self._solve_here, board)
        done: Future[Outcome | None] = Future()
        done.set_result(self._solve_here(board) if board else None)
        return done

    def _solve_here(self, board: Board) -> Outcome | None:
        control = Control()
        self._running[control] = None
        try:
            return None if self.cancelled else solve_with(board, self._settings, control)
        finally:
            del self._running[control]

    def _outcome(self, future: Future[Outcome | None]) -> Outcome | None:
        # Short waits, since Ctrl-C does not end a long one on every system.
        while not future.done():
            if self.cancelled and self._executor:
                future.cancel()
                return None
            wait([future], timeout=0.05)
        return future.result()

    def _abandon(self, pending: Iterable[tuple[Tag, Future[Outcome | None]]]) -> None:
        for _, future in pending:
            future.cancel()
        self.cancel()
