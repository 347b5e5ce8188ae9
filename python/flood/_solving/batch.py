"""Many boards: solved side by side, answered in input order, with few in memory at a time."""

import collections
import contextlib
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._board import Board
from flood._engine import Control
from flood._solving.settings import (
    MEMORY_LIMIT,
    TIME_LIMIT,
    Settings,
    available_cores,
    checked_settings,
)
from flood._solving.solver import Outcome, Result, solve_with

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


def solve_many(
    boards: Iterable[Board | str | Iterable[Iterable[int | str]]],
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    on_error: Callable[[BoardError], object] | None = None,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
    method: str = "learning",
    threads: int = 1,
) -> Iterator[Result]:
    """Results for boards, their texts or their rows: lazily, and in input order.

    jobs: boards at once; by default, the cores available divided by `threads`.
    executor: any `concurrent.futures` executor to run them on. Set `jobs` to its workers: 16 boards
        for each job are in flight at most.
    on_error: called in place of a bad board. Without it, a bad board raises `BoardError`.

    The limits are those of `flood.solve`, and apply to each board.

    >>> [result.moves for result in solve_many(["12/21", "123/312/231"])]
    [2, 5]
    """
    settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
        raise BoardError(f"expected several boards, not {quoted(boards)}: see read_boards")
    batch = Batch[BoardError | None](settings, checked_jobs(jobs, threads), executor)

    def results() -> Iterator[Result]:
        failures: list[Exception] = []
        with contextlib.closing(batch.run(_tagged(boards, failures))) as run:
            for error, outcome in run:
                if outcome:
                    yield outcome.result
                elif error and on_error:
                    on_error(error)
                elif error:
                    raise error
        if failures:
            raise failures[0]

    return results()


def _tagged(
    boards: Iterable[Any], failures: list[Exception]
) -> Iterator[tuple[BoardError | None, Board | None]]:
    """An error in the iterable itself is held back until the boards before it are answered."""
    unread = iter(boards)
    while True:
        try:
            board = next(unread)
        except StopIteration:
            return
        except Exception as error:
            # A generator is finished once it raises, and that loss must not pass in silence.
            if isinstance(error, BoardError) and not isinstance(unread, Generator):
                yield error, None
                continue
            failures.append(error)
            return
        try:
            if not isinstance(board, Board):
                board = Board.parse(board) if isinstance(board, str | bytes) else Board(board)
        except BoardError as error:
            yield error, None
        else:
            yield None, board
