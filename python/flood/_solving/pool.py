"""A pool of threads that makes do with as many as it can get, even none."""

import functools
import queue
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from flood._base.threads import start_thread

Value = TypeVar("Value")


class Pool:
    """Unlike the standard library's, it does not fail when the system refuses a thread."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._threads: list[threading.Thread] = []
        self._tasks: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()

    def submit(self, work: Callable[[], Value]) -> Future[Value]:
        if len(self._threads) < self._size:
            if thread := start_thread(self._serve):
                self._threads.append(thread)
            else:
                self._size = len(self._threads)
        future: Future[Value] = Future()
        if self._threads:
            self._tasks.put(functools.partial(_fulfil, future, work))
        else:
            future.set_result(work())
        return future

    def close(self) -> None:
        """Waits for the work that has not been cancelled."""
        if sys.is_finalizing():
            return  # Python has frozen the threads, so they would never end.
        for _ in self._threads:
            self._tasks.put(None)
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        while task := self._tasks.get():
            task()


def _fulfil(future: Future[Value], work: Callable[[], Value]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except BaseException as error:  # A panic in Rust is no Exception.
            future.set_exception(error)
