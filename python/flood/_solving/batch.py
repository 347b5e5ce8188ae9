"""An ordered map: items worked on side by side, answered in input order, few in memory at once."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import threading
import weakref
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from flood._base.errors import FloodError, whole_number
from flood._base.machine import available_cores
from flood._engine import Control
from flood._solving.settings import Settings, share_memory

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Value = TypeVar("Value")
Work = Callable[[Item, Settings, Control], Value]
# An error stands in for an item that could not be read. None says that the input is slow.
Items = Iterable[Item | FloodError | None]
# The item's number from 1, the item, and its value or its error.
Answer = tuple[int, Item | FloodError, Value | FloodError]

MAX_JOBS = 4096
# Items in flight for each job: enough that one hard board does not leave the others idle.
AHEAD = 16


def checked_jobs(jobs: int | None, threads: int) -> int:
    if jobs is None:
        return max(1, available_cores() // threads)
    return whole_number(jobs, "the number of jobs", 1, MAX_JOBS)


def attempt(
    work: Work[Item, Value], item: Item, settings: Settings, control: Control | None = None
) -> Value | FloodError:
    try:
        return work(item, settings, control or Control())
    except FloodError as error:
        return error


class Batch(Generic[Item, Value]):
    """One run of `work`, which never returns None. An executor may need to pickle it."""

    def __init__(
        self,
        work: Work[Item, Value],
        settings: Settings,
        jobs: int,
        executor: Executor | None = None,
    ) -> None:
        self._work, self._settings, self._jobs, self._executor = work, settings, jobs, executor
        self._running: dict[Control, None] = {}
        self._input_failure: Exception | None = None
        self._cancelled = False

    def cancel(self) -> None:
        """Running work ends with its best so far. What has not begun gets no answer."""
        self._cancelled = True
        for control in self._running.copy():
            control.cancel()

    def progress(self) -> tuple[int, int, int] | None:
        """The moves, lower bound and nodes of the search that has run the longest."""
        return next((control.progress() for control in self._running.copy()), None)

    def map(self, items: Items[Item]) -> Generator[Answer[Item, Value], None, None]:
        """If reading the items raises, that comes after the answers to those that were read."""
        unread = self._until_stopped(items)
        if self._executor:
            yield from self._on_executor(unread, self._executor)
        elif self._jobs == 1:
            yield from self._in_turn(unread)
        else:
            # A lone item needs no thread, and no share of the memory.
            first = list(itertools.islice(unread, 2))
            run = self._on_threads if len(first) > 1 else self._in_turn
            yield from run(itertools.chain(first, unread))
        if self._input_failure:
            raise self._input_failure

    def _until_stopped(self, items: Items[Item]) -> Iterator[Item | FloodError | None]:
        try:
            yield from itertools.takewhile(lambda _: not self._cancelled, items)
        except Exception as error:
            self._input_failure = error

    def _in_turn(self, items: Items[Item]) -> Iterator[Answer[Item, Value]]:
        for number, item in enumerate((item for item in items if item is not None), 1):
            value = item if isinstance(item, FloodError) else self._do(item, self._settings)
            if value is not None:
                yield number, item, value

    def _on_threads(self, items: Items[Item]) -> Iterator[Answer[Item, Value]]:
        from concurrent.futures import ThreadPoolExecutor

        if threading.current_thread() is threading.main_thread():
            _cancelled_at_exit().add(self)
        jobs, settings = share_memory(self._settings, self._jobs)

        def start(item: Item) -> Future[Any]:
            try:
                return pool.submit(self._do, item, settings)
            except RuntimeError as refusal:
                raise OSError(str(refusal)) from None

        with ThreadPoolExecutor(jobs) as pool:
            yield from self._in_order(items, start)

    def _on_executor(self, items: Items[Item], executor: Executor) -> Iterator[Answer[Item, Value]]:
        """Only our own threads can be given a control, so this work cannot be stopped."""
        from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

        settings = self._settings
        with contextlib.ExitStack() as stack:
            if isinstance(executor, ThreadPoolExecutor | ProcessPoolExecutor):
                _, settings = share_memory(settings, self._jobs, fixed=True)
            elif type(executor).__module__.startswith("distributed."):
                from flood._solving.cluster import Cluster

                executor = stack.enter_context(Cluster(executor, self.cancel))
            yield from self._in_order(
                items, lambda item: executor.submit(attempt, self._work, item, settings)
            )

    def _in_order(
        self, items: Items[Item], start: Callable[[Item], Future[Any]]
    ) -> Iterator[Answer[Item, Value]]:
        pending: collections.deque[tuple[int, Any, Future[Any] | None]] = collections.deque()
        numbers = itertools.count(1)

        def is_due() -> bool:
            *_, future = pending[0]
            return future is None or future.done() or len(pending) >= AHEAD * self._jobs

        def answer() -> Iterator[Answer[Item, Value]]:
            number, item, future = pending.popleft()
            value = self._value_of(future) if future else item
            if value is not None:
                yield number, item, value

        try:
            for item in items:
                if item is not None:
                    future = None if isinstance(item, FloodError) else start(item)
                    pending.append((next(numbers), item, future))
                while pending and is_due():
                    yield from answer()
            while pending:
                yield from answer()
        except BaseException:
            self.cancel()
            for *_, future in pending:
                if future:
                    future.cancel()
            raise

    def _do(self, item: Item, settings: Settings) -> Value | FloodError | None:
        control = Control()
        self._running[control] = None
        try:
            return None if self._cancelled else attempt(self._work, item, settings, control)
        finally:
            del self._running[control]

    def _value_of(self, future: Future[Any]) -> Any:
        # Short waits, since Ctrl-C does not end a long one on every system.
        while not future.done():
            if self._cancelled and self._executor:
                future.cancel()
                return None
            with contextlib.suppress(TimeoutError):
                future.exception(timeout=0.05)
        return future.result()


@functools.cache
def _cancelled_at_exit() -> weakref.WeakSet[Batch[Any, Any]]:
    """A script may end in mid-run, and Python waits for a pool's threads even before `atexit`."""
    batches: weakref.WeakSet[Batch[Any, Any]] = weakref.WeakSet()

    def cancel_all() -> None:
        for batch in batches:
            batch.cancel()

    vars(threading)["_register_atexit"](cancel_all)
    return batches
