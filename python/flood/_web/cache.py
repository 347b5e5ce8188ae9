"""The searches that the server holds: a few, and at work only while some page asks for them."""

import threading
import time
from collections.abc import Hashable
from typing import Generic, TypeVar

from flood._play.searches import Job, Searches

Kept = TypeVar("Kept", Searches, Job)


class Cache(Generic[Kept]):
    """Whatever it drops can be made again from a page's address."""

    def __init__(self, size: int) -> None:
        self._size = size
        # Each with the time at which it was last asked for, the longest ago first.
        self._kept: dict[Hashable, tuple[Kept, float]] = {}
        self._lock = threading.RLock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            return self.put(key, self._kept.pop(key)[0]) if key in self._kept else None

    def put(self, key: Hashable, kept: Kept) -> Kept:
        with self._lock:
            if key in self._kept or len(self._kept) == self._size:
                dropped, _ = self._kept.pop(key if key in self._kept else next(iter(self._kept)))
                dropped.stop()
            self._kept[key] = kept, time.monotonic()
            return kept

    def values(self, idle_seconds: float = 0) -> list[Kept]:
        with self._lock:
            latest = time.monotonic() - idle_seconds
            return [kept for kept, asked in self._kept.values() if asked <= latest]
