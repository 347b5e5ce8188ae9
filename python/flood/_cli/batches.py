"""A command's run over its boards, from files or from a pipe that may be slow."""

import contextlib
import functools
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from flood._base.errors import BoardError, FloodError
from flood._base.machine import start_thread
from flood._base.wording import counted, duration, printable
from flood._cli.output import given_fields, say, say_json
from flood._cli.progress import Progress
from flood._cli.stopping import stopped_gently
from flood._formats.entry import Entry, Read
from flood._solving.batch import Batch, Work, checked_jobs
from flood._solving.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Executor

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
        self.failures, self._answers, self._began = 0, 0, time.monotonic()
        entries = _numbered(entries)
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
        report: Callable[[Entry, Value], None],
        settings: Settings,
        jobs: int | None = None,
        executor: "Executor | None" = None,
        detail: Callable[[], str] | None = None,
    ) -> None:
        """Reports each board's value in order, and each error in its place, until a signal."""
        batch = Batch(work, settings, checked_jobs(jobs, settings.threads), executor)
        with stopped_gently(batch.cancel):
            self._report_all(batch, report, detail or (lambda: _bounds(batch.progress())))

    def each_in_processes(
        self, work: Work[Entry, Value], report: Callable[[Entry, Value], None], jobs: int | None
    ) -> None:
        """For work in Python, which threads would not speed up and only a signal can stop."""
        jobs = checked_jobs(jobs, 1)
        with _processes(jobs) if self.several and jobs > 1 else contextlib.nullcontext() as pool:
            batch = Batch(work, Settings(), jobs if pool else 1, pool)
            self._report_all(batch, report, lambda: "checking")

    def _report_all(
        self,
        batch: Batch[Entry, Value],
        report: Callable[[Entry, Value], None],
        detail: Callable[[], str],
    ) -> None:
        with (
            Progress("boards", self._total, detail) as progress,
            contextlib.closing(batch.map(self._entries)) as answers,
        ):
            for number, entry, value in answers:
                with progress.hidden():
                    if isinstance(value, FloodError) or not isinstance(entry, Entry):
                        self._report_error(number, entry, value)
                    else:
                        self._answers += 1
                        report(entry, value)
                        self._estimate = functools.partial(self._estimated_from, entry)
                progress.advance()

    def say_record(self, entry: Entry, fields: dict[str, Any]) -> None:
        say_json(fields | {"index": entry.number, "source": entry.source} | given_fields(entry))

    def say_line(self, entry: Entry, *sentences: str) -> None:
        """One board's answer among several."""
        name = (entry.source or entry.grid.id[:60]) if entry.name is None else str(entry.name)
        say(f"{entry.number}. {printable(name)}: {' '.join(filter(None, sentences))}")

    def summarize(self, findings: str) -> None:
        if self._answers + self.failures > 1 and self.several:
            took = duration(time.monotonic() - self._began)
            errors = f"; {counted(self.failures, 'error')}" if self.failures else ""
            boards = counted(self._answers, "board")
            print(f"{boards}, {findings}, in {took}{errors}.", file=sys.stderr)

    def fail(self, message: object) -> None:
        self.failures += 1
        print(f"error: {message}", file=sys.stderr)

    def _report_error(self, number: int, entry: Entry | FloodError, error: object) -> None:
        message = entry.place.before(error) if isinstance(entry, Entry) else str(error)
        self.fail(message)
        if self._json:
            source, reading = getattr(entry, "source", None), getattr(error, "reading", None)
            fields = {"error": message, "reading": reading.id if reading else None}
            given = given_fields(entry) if isinstance(entry, Entry) else {}
            say_json({"index": number, "source": source} | fields | given)

    def _total(self) -> int | None:
        return self._estimate() if self.several else 1

    def _estimated_from(self, entry: Entry) -> int | None:
        """The boards in all, judged from how far through the only file the run has got."""
        file, line = entry.place
        if self._has_pipe or self.sources != [file] or not line:
            return None
        return entry.number * _count_lines(file) // line


def _numbered(entries: Read) -> Read:
    for number, entry in enumerate(entries, 1):
        yield entry._replace(number=number) if isinstance(entry, Entry) else entry


@contextlib.contextmanager
def _processes(count: int) -> Iterator["Executor"]:
    import multiprocessing
    import signal
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Spawned, since a fork would copy the reading thread's locks.
    context = multiprocessing.get_context("spawn")
    leave_ctrl_c_to_us = functools.partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(count, context, leave_ctrl_c_to_us) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise OSError("a worker process was ended") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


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
