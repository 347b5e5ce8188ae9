"""The memory and the cores that this process really has: under its limits, and in a container."""

import functools
import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator

_PROC = "/proc"
_CGROUPS = "/sys/fs/cgroup"
# What a thread reserves on Linux: a stack, and a heap of its own.
THREAD_ADDRESSES = (8 + 64) * 2**20


def start_thread(work: Callable[[], object]) -> threading.Thread:
    """A running daemon thread. If the system refuses one, that is an OSError like its others."""
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
    except RuntimeError as refusal:
        raise OSError(str(refusal)) from None
    return thread


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = []
    for group in _control_groups("cpu"):
        words = _words(f"{group}/cpu.max") or [
            *_words(f"{group}/cpu.cfs_quota_us"),
            *_words(f"{group}/cpu.cfs_period_us"),
        ]
        if len(words) == 2 and words[0].isdecimal():
            quotas.append(math.ceil(int(words[0]) / int(words[1])))
    return max(1, min([cores or 1, *quotas]))


def free_memory() -> float:
    """The bytes that the process can still fill; infinite if nothing is known."""
    return min(free_addresses(), _free_in_second(int(time.monotonic())))


def free_addresses() -> float:
    """The bytes that `ulimit -v` and `ulimit -d` let it reserve, whether it fills them or not."""
    free = math.inf
    if sys.platform != "win32":
        import resource

        for kind, field in ((resource.RLIMIT_AS, "VmSize:"), (resource.RLIMIT_DATA, "VmData:")):
            limit, _ = resource.getrlimit(kind)
            if limit != resource.RLIM_INFINITY:
                kilobytes = _field(f"{_PROC}/self/status", field) or 0
                free = min(free, limit - kilobytes * 1024)
    return free


@functools.lru_cache(maxsize=1)
def _free_in_second(_second: int) -> float:
    """Kept for a second, since looking takes as long as solving a small board."""
    free = _free_on_machine()
    for group in _control_groups("memory"):
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            limit = "".join(_words(f"{group}/{name}"))
            # Version 1 writes "no limit" as a number near 2**63.
            if limit.isdecimal() and int(limit) < 2**62:
                # Cached files give way. Shared memory is listed among them, and does not.
                held = _field(f"{group}/memory.stat", "anon", "total_rss") or 0
                held += _field(f"{group}/memory.stat", "total_shmem", "shmem") or 0
                free = min(free, int(limit) - held)
    return free


def _free_on_machine() -> float:
    if sys.platform == "win32":
        import ctypes

        # MEMORYSTATUSEX in 64-bit words: its size, then the memory in all, then what is free.
        status = (ctypes.c_uint64 * 8)(64)
        return status[2] if ctypes.windll.kernel32.GlobalMemoryStatusEx(status) else math.inf
    if (kilobytes := _field(f"{_PROC}/meminfo", "MemAvailable:")) is not None:
        return kilobytes * 1024
    try:
        pages = os.sysconf("SC_PHYS_PAGES")
    except (OSError, ValueError):
        return math.inf
    return pages * os.sysconf("SC_PAGE_SIZE") if pages > 0 else math.inf


def _control_groups(controller: str) -> Iterator[str]:
    """The folders of this process's Linux control group and those above it, in either version."""
    for line in _text(f"{_PROC}/self/cgroup").splitlines():
        controllers, _, path = line.partition(":")[2].partition(":")
        if not controllers or controller in controllers.split(","):
            folder = f"{_CGROUPS}/{controller}" if controllers else _CGROUPS
            yield folder
            for name in filter(None, path.split("/")):
                folder += f"/{name}"
                yield folder


def _field(path: str, *names: str) -> int | None:
    """The number after the first of these names that the file has."""
    words = _words(path)
    return next((int(words[words.index(name) + 1]) for name in names if name in words), None)


def _words(path: str) -> list[str]:
    return _text(path).split()


def _text(path: str) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""
