"""Progress on a terminal."""

import contextlib
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator

from flood._base.threads import start_thread


class Progress:
    """One line on standard error, if that is a terminal and the work turns out to be long."""

    DELAY = 0.4
    REFRESH = 0.1

    def __init__(
        self,
        noun: str,
        total: Callable[[], int | None],
        detail: Callable[[], str] = lambda: "",
    ) -> None:
        self._noun, self._total, self._detail = noun, total, detail
        self._done = 0
        self._began = time.monotonic()
        self._shown = ""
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
            if self._shown:
                self._draw("")
            yield

    def _show(self) -> None:
        if self._ended.wait(self.DELAY):
            return
        while not self._ended.wait(self.REFRESH):
            line = progress_line(
                self._noun,
                self._done,
                self._total(),
                time.monotonic() - self._began,
                self._detail(),
            )
            with self._screen:
                if not self._ended.is_set():
                    self._draw(line)

    def _draw(self, line: str) -> None:
        """Without escape sequences, which a Windows console or a dumb terminal would print."""
        width = shutil.get_terminal_size().columns - 1
        covering = line.ljust(len(self._shown))[:width]
        self._shown = line
        # The cursor goes back, so that a note printed meanwhile covers the line.
        print(f"\r{covering}\r", end="", file=sys.stderr, flush=True)


def progress_line(noun: str, done: int, total: int | None, seconds: float, detail: str) -> str:
    parts = [f"{seconds:.0f} s"]
    if total is None:
        parts.append(f"{done:,} {noun}, {done / seconds:,.1f} a second")
    elif total > 1:
        filled = 12 * min(done, total) // total
        parts = [f"[{'#' * filled:-<12}] {done:,}/{total:,} {noun}"]
        if done:
            parts.append(f"about {seconds / done * max(0, total - done):.0f} s left")
    return "; ".join([*parts, detail] if detail else parts)
