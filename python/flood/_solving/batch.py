"""Many boards: solved side by side, answered in input order, with few in memory at a time."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from flood._base.checks import whole_number
from flood._base.machine import available_cores
from flood._board import Board
from flood._engine import Control
from flood._solving.memory import share_memory
from flood._solving.result import Outcome
from flood._solving.search import solve_with
from flood._solving.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Tag = TypeVar("Tag")
Items = Iterable[tuple[Tag, Board | None] | None]
Answers = Generator[tuple[Tag, Outcome | None], None, None]

MAX_JOBS = 4096
# Boards in flight for each job: enough that one hard board does not leave the others idle.
AHEAD = 16


def checked_jobs(jobs: int | None, threads: int) -> int:
    if jobs is None:
        return max(1, available_cores() // threads)
    return whole_number(jobs, "the number of jobs", 1, MAX_JOBS)


class Batch(Generic[Tag]):
    """One run over tagged boards. An item has no outcome if it has no board or was cancelled."""

    def __init__(
        self,
        settings: Settings,
        jobs: int,
        executor: Executor | None = None,
        when_alone: Settings | None = None,
    ) -> None:
        """`when_alone` replaces the settings if the run turns out to have only one board."""
        self._settings = settings
        self._when_alone = when_alone or settings
        self._jobs = jobs
        self._executor = executor
        self._running: dict[Control, None] = {}
        self._input_failure: Exception | None = None
        self.cancelled = False

    def cancel(self) -> None:
        """Running boards end with their best so far, and no more are started."""
        self.cancelled = True
        for control in self._running.copy():
            control.cancel()

    def progress(self) -> tuple[int, int, int] | None:
        """The moves, lower bound and nodes of the board that has run the longest."""
        return next((control.progress() for control in self._running.copy()), None)

    def run(self, items: Items[Tag]) -> Answers[Tag]:
        """An item that is None says that the input is slow: finished results go out meanwhile.

        An error in the items themselves is raised once the boards before it are answered.
        """
        unread = self._until_stopped(items)
        if self._executor:
            yield from self._on_executor(unread, self._executor)
        else:
            yield from self._here(unread)
        if self._input_failure:
            raise self._input_failure

    def _until_stopped(self, items: Items[Tag]) -> Iterator[tuple[Tag, Board | None] | None]:
        try:
            for item in items:
                if self.cancelled:
                    return
                yield item
        except Exception as error:
            self._input_failure = error

    def _here(self, unread: Iterator[tuple[Tag, Board | None] | None]) -> Answers[Tag]:
        """Threads are slow to import and take memory, so they wait until more may follow."""
        if self._jobs == 1 and self._when_alone == self._settings:
            yield from self._in_turn(unread)
            return
        for tag, board in filter(None, unread):
            if board is None:
                yield tag, None
            elif following := list(itertools.islice(unread, 1)):
                items = itertools.chain([(tag, board)], following, unread)
                yield from self._on_threads(items) if self._jobs > 1 else self._in_turn(items)
            else:
                yield tag, self._solve(board, self._when_alone)

    def _in_turn(self, items: Items[Tag]) -> Answers[Tag]:
        for tag, board in filter(None, items):
            yield tag, self._solve(board, self._settings) if board else None

    def _on_threads(self, items: Items[Tag]) -> Answers[Tag]:
        from flood._solving.pool import Pool

        jobs, settings = share_memory(self._settings, self._jobs)
        with contextlib.closing(Pool(jobs)) as pool:
            yield from self._in_order(
                items, lambda board: pool.submit(functools.partial(self._solve, board, settings))
            )

    def _on_executor(self, items: Items[Tag], executor: Executor) -> Answers[Tag]:
        """Only our own threads can be given a control, so these boards cannot be stopped."""
        from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

        settings = self._settings
        if isinstance(executor, ThreadPoolExecutor | ProcessPoolExecutor):
            _, settings = share_memory(settings, self._jobs, fixed=True)
        return self._in_order(items, lambda board: executor.submit(solve_with, board, settings))

    def _in_order(
        self, items: Items[Tag], start: Callable[[Board], Future[Outcome | None]]
    ) -> Answers[Tag]:
        pending: collections.deque[tuple[Tag, Future[Outcome | None] | None]] = collections.deque()

        def is_due() -> bool:
            _, first = pending[0]
            return first is None or first.done() or len(pending) >= AHEAD * self._jobs

        def answer() -> tuple[Tag, Outcome | None]:
            tag, future = pending.popleft()
            return tag, self._outcome(future) if future else None

        try:
            for item in items:
                if item:
                    tag, board = item
                    pending.append((tag, start(board) if board else None))
                while pending and is_due():
                    yield answer()
            while pending:
                yield answer()
        except BaseException:
            self.cancel()
            for _, future in pending:
                if future:
                    future.cancel()
            raise

    def _solve(self, board: Board, settings: Settings) -> Outcome | None:
        control = Control()
        self._running[control] = None
        try:
            return None if self.cancelled else solve_with(board, settings, control)
        finally:
            del self._running[control]

    def _outcome(self, future: Future[Outcome | None]) -> Outcome | None:
        # Short waits, since Ctrl-C does not end a long one on every system.
        while not future.done():
            if self.cancelled and self._executor:
                future.cancel()
                return None
            with contextlib.suppress(TimeoutError):
                future.exception(timeout=0.05)
        return future.result()
