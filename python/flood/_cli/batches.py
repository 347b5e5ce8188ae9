"""A command's run over its boards, from files or from a pipe that may be slow."""

import contextlib
import functools
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from flood._base.errors import BoardError, FloodError
from flood._base.machine import start_thread
from flood._cli.output import say_json
from flood._cli.progress import Progress
from flood._cli.stopping import stopped_gently
from flood._formats.entry import Entry, Read
from flood._solving.batch import Batch, Work, checked_jobs
from flood._solving.settings import Settings

Value = TypeVar("Value")

# Seconds: how often a slow pipe lets finished results out, and how long its end is waited for.
POLL, PATIENCE = 0.02, 0.25


class Run:
    """several: whether more than one board has come, or may yet come down a pipe.

    failures: how many errors have been reported.
    """

    def __init__(
        self, entries: Read, sources: list[str], *, json: bool, wait: bool = False
    ) -> None:
        """With `wait`, `several` is certain, however long a pipe takes to tell."""
        self.sources, self._json = sources, json
        self._has_pipe = any(map(_is_pipe, sources))
        self._estimate: Callable[[], int | None] = lambda: None
        self.failures = 0
        unread = _without_blocking(entries) if self._has_pipe else entries
        first: list[Entry | BoardError] = []
        self.several, last_came = False, time.monotonic()
        for entry in unread:
            if entry is not None:
                first.append(entry)
                last_came = time.monotonic()
            is_slow = first and not wait and time.monotonic() - last_came > PATIENCE
            if len(first) > 1 or is_slow:
                self.several = True
                break
        self._entries = itertools.chain(first, unread)

    def each(
        self,
        work: Work[Entry, Value],
        report: Callable[[int, Entry, Value], None],
        settings: Settings,
        jobs: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        """Reports each board's value in order, and each error in its place, until a signal."""
        jobs_here, executor = checked_jobs(jobs, settings.threads), None
        with contextlib.ExitStack() as stack:
            if scheduler is not None:
                from flood._solving.cluster import connected

                executor, slots = stack.enter_context(connected(scheduler))
                jobs_here = jobs or slots
            batch = Batch(work, settings, jobs_here, executor)
            stack.enter_context(stopped_gently(batch.cancel))
            progress = stack.enter_context(
                Progress("boards", self._total, lambda: _bounds(batch.progress()))
            )
            answers = stack.enter_context(contextlib.closing(batch.map(self._entries)))
            for number, entry, value in answers:
                with progress.hidden():
                    if isinstance(value, FloodError) or not isinstance(entry, Entry):
                        self._report_error(number, entry, value)
                    else:
                        report(number, entry, value)
                        self._estimate = functools.partial(self._estimated_from, number, entry)
                progress.advance()

    def fail(self, message: object) -> None:
        self.failures += 1
        print(f"error: {message}", file=sys.stderr)

    def _report_error(self, number: int, entry: Entry | FloodError, error: object) -> None:
        message = entry.place.before(error) if isinstance(entry, Entry) else str(error)
        self.fail(message)
        if self._json:
            say_json({"index": number, "source": getattr(entry, "source", None), "error": message})

    def _total(self) -> int | None:
        return self._estimate() if self.several else 1

    def _estimated_from(self, number: int, entry: Entry) -> int | None:
        """The boards in all, judged from how far through the only file the run has got."""
        file, line = entry.place
        if self._has_pipe or self.sources != [file] or not line:
            return None
        return number * _count_lines(file) // line


def _bounds(progress: tuple[int, int, int] | None) -> str:
    moves, lower_bound, _ = progress or (0, 0, 0)
    return f"{moves} possible, at least {lower_bound} needed" if moves else ""


@functools.cache
def _count_lines(path: str) -> int:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return sum(1 for _ in file)
    return 0


def _is_pipe(source: str) -> bool:
    try:
        mode = os.stat(sys.stdin.fileno() if source == "-" else source).st_mode
    except (OSError, ValueError, AttributeError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _without_blocking(entries: Read) -> Iterator[Entry | BoardError | None]:
    """The entries, read on a thread. None comes whenever that has kept us waiting."""
    import queue

    ready: queue.Queue[Entry | BoardError | None] = queue.Queue(64)
    failures: list[BaseException] = []

    def read() -> None:
        try:
            for entry in entries:
                ready.put(entry)
        except BaseException as error:
            failures.append(error)
        finally:
            ready.put(None)

    start_thread(read)
    while True:
        try:
            entry = ready.get(timeout=POLL)
        except queue.Empty:
            yield None
            continue
        if entry is None:
            break
        yield entry
    if failures:
        raise failures[0]
