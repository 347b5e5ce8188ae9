"""The searches that the server holds: a few, and at work only while some page asks for them."""

import collections
import threading
import time
from collections.abc import Callable, Hashable
from typing import Generic, Protocol, TypeVar

IDLE_SECONDS = 5.0


class Stoppable(Protocol):
    def stop(self) -> None: ...


Kept = TypeVar("Kept", bound=Stoppable)


class Cache(Generic[Kept]):
    """Whatever it drops can be made again from a page's address."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: collections.OrderedDict[Hashable, Kept] = collections.OrderedDict()
        self._asked: dict[Hashable, float] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        """`make` runs outside the lock, so that it holds up no other page. It starts no search."""
        with self._lock:
            found = self._kept.get(key)
        made = found or make()
        with self._lock:
            kept = self._kept.setdefault(key, made)
            self._kept.move_to_end(key)
            self._asked[key] = time.monotonic()
            if len(self._kept) > self._size:
                oldest, dropped = self._kept.popitem(last=False)
                del self._asked[oldest]
                dropped.stop()
            return kept

    def stop_idle(self, seconds: float) -> None:
        with self._lock:
            for key, kept in self._kept.items():
                if time.monotonic() - self._asked[key] >= seconds:
                    kept.stop()
