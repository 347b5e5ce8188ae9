"""Threads that the system may refuse."""

import threading
from collections.abc import Callable

from flood._base.machine import free_addresses

# What a thread reserves on Linux: a stack, and a heap of its own.
THREAD_ADDRESSES = (8 + 64) * 2**20


def start_thread(work: Callable[[], object]) -> threading.Thread | None:
    """A running daemon thread, or None if there is no room for one."""
    # A thread that runs out of memory as it begins leaves `start` waiting for ever.
    if free_addresses() < 2 * THREAD_ADDRESSES:
        return None
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        return None
    return thread
