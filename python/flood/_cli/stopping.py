"""How every command stops: Ctrl-C, SIGTERM and SIGHUP all raise KeyboardInterrupt.

So a `finally` keeps what is finished, whichever came. The exit status is 128 plus its number.
"""

import atexit
import contextlib
import signal
import time
from collections.abc import Callable, Iterator

# `timeout` and a closing terminal send their signal twice. Within these seconds, that is one.
ECHO = 1.0

_received: list[tuple[int, float]] = []
_cancels: list[Callable[[], object]] = []


def listen_for_signals() -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _on_signal)
            atexit.register(_ignore_echo, number)


def stopped_status() -> int | None:
    """The exit status, if a signal has come."""
    return 128 + _received[0][0] if _received else None


@contextlib.contextmanager
def stopped_gently(cancel: Callable[[], object]) -> Iterator[None]:
    """Meanwhile, the first signal only calls `cancel`. A second one raises."""
    _cancels.append(cancel)
    try:
        yield
    finally:
        _cancels.pop()


def _on_signal(number: int, _: object) -> None:
    now = time.monotonic()
    if _received and number != signal.SIGINT and now - _received[0][1] < ECHO:
        return
    _received.append((number, now))
    if len(_received) > 1 or not _cancels:
        raise KeyboardInterrupt
    _cancels[-1]()


def _ignore_echo(number: int) -> None:
    """As it exits, Python drops our handler, and an echo would then replace the exit status."""
    if _received:
        signal.signal(number, signal.SIG_IGN)
