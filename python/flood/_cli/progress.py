"""Progress on a terminal."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator

from flood._base.machine import start_thread

DELAY, REFRESH = 0.4, 0.1


class Progress:
    """One line on standard error, if that is a terminal and the work turns out to be long."""

    def __init__(
        self, noun: str, total: Callable[[], int | None], detail: Callable[[], str] = lambda: ""
    ) -> None:
        self._noun, self._total, self._detail = noun, total, detail
        self._done = 0
        self._began = time.monotonic()
        self._erase: Callable[[], None] = lambda: None
        self._screen = threading.RLock()
        self._ended = threading.Event()

    def __enter__(self) -> "Progress":
        if sys.stderr.isatty():
            start_thread(self._show)
        return self

    def __exit__(self, *_: object) -> None:
        with self.hidden():
            self._ended.set()

    def advance(self) -> None:
        self._done += 1

    @contextlib.contextmanager
    def hidden(self) -> Iterator[None]:
        """Clears the line while something else is printed."""
        with self._screen:
            self._erase()
            yield

    def _show(self) -> None:
        if self._ended.wait(DELAY):
            return
        from rich import console, live, progress  # Slow to import.

        table = progress.Progress(
            progress.BarColumn(12),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.description}", markup=False),
            progress.TimeRemainingColumn(),
            get_time=time.monotonic,
        )
        task = table.add_task("")
        table.tasks[0].start_time = self._began
        errors = console.Console(file=sys.stderr)
        line = live.Live(
            table, console=errors, transient=True, auto_refresh=False, redirect_stdout=False
        )
        while errors.is_interactive and not self._ended.wait(REFRESH):
            total = self._total()
            # A single piece of work has no count, and no share that is done.
            of_all = f" of about {total:,}" if total else ""
            count = "" if total == 1 else f"{self._done:,}{of_all} {self._noun}"
            words = "; ".join(filter(None, [count, self._detail()]))
            table.update(task, completed=self._done, description=words)
            table.tasks[0].total = None if total == 1 else total
            with self._screen:
                if not self._ended.is_set():
                    self._erase = line.stop
                    line.start()
                    line.refresh()
