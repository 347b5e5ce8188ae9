"""The limits and options of a solve, checked once."""

import math
import numbers
import re
from typing import NamedTuple

from flood._base.errors import OptionError, whole_number
from flood._base.machine import THREAD_ADDRESSES, available_cores, free_addresses, free_memory
from flood._base.wording import quoted

METHODS = ("learning", "astar")
MAX_THREADS = 256
# Seconds. A quicker solve would not repay the start of threads.
SLOW_SOLVE = 0.02
TIME_LIMIT = 60.0
MEMORY_LIMIT = "1G"
DEFAULT_MEMORY = 2**30
# However little seems to be free, a search may try for this much.
LEAST_MEMORY = 16 * 2**20
# Rather than give a board less than this, fewer boards run at once.
LEAST_SHARE = 128 * 2**20


class Settings(NamedTuple):
    seconds: float = TIME_LIMIT
    memory_limit: int = DEFAULT_MEMORY
    nodes: int | None = None
    method: str = "learning"
    threads: int = 1
    join_after: float = 0.0
    """The seconds for which one thread works alone."""
    proof: bool = False
    beam_width: int | None = None
    best_moves: bool = False
    count_routes: bool = False

    def fitted(self) -> "Settings":
        """As the engine takes them: with a memory limit that fits the process that searches."""
        return self._replace(memory_limit=self.memory_within(free_memory()))

    def memory_within(self, free: float) -> int:
        """The memory limit, lowered to leave some of `free` for all that is not the search."""
        # A proof is in memory again as Python's objects, and again as text.
        usable = max(LEAST_MEMORY, free / 3 if self.proof else free * 3 / 4)
        if usable >= self.memory_limit:
            return self.memory_limit
        # Rounded to three binary digits, so that a run can be repeated.
        step = 1 << int(usable).bit_length() - 3
        return int(usable) // step * step

    def on_every_core(self) -> "Settings":
        """The other cores join once the solve has proved slow. A node limit stays repeatable."""
        if self.nodes is not None:
            return self
        # Under `ulimit -v`, the threads leave half of the addresses to the search.
        fitting = max(1, free_addresses() / 2 / THREAD_ADDRESSES)
        threads = int(min(available_cores(), MAX_THREADS, fitting))
        return self._replace(threads=threads, join_after=SLOW_SOLVE)

    def with_proof(self, wanted: bool) -> "Settings":
        if wanted and self.method != "learning":
            raise OptionError("only the learning method writes proofs")
        return self._replace(proof=True) if wanted else self


# The quick first answer of the games and the study: one beam, and no attempt at a proof.
BEAM_40 = Settings(method="beam", beam_width=40)


def checked_settings(
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
    method: str = "learning",
    threads: int = 1,
) -> Settings:
    if method not in METHODS:
        raise OptionError(f"the method must be {' or '.join(METHODS)}, not {quoted(method)}")
    return Settings(
        _seconds(time_limit),
        _bytes(memory_limit),
        None if node_limit is None else whole_number(node_limit, "the node limit", 0),
        method,
        whole_number(threads, "the number of threads", 1, MAX_THREADS),
    )


def share_memory(settings: Settings, jobs: int, *, fixed: bool = False) -> tuple[int, Settings]:
    """How many of the jobs fit, unless their number is fixed, and the settings for each."""
    memory, addresses = free_memory(), free_addresses()
    least, threads = min(settings.memory_limit, LEAST_SHARE), settings.threads * THREAD_ADDRESSES
    if not fixed:
        jobs = max(1, int(min(jobs, memory / least, addresses / (least + threads))))
    # Whoever raises the limit expects few boards to need it, and those to get it.
    if settings.memory_limit > DEFAULT_MEMORY:
        return jobs, settings
    share = settings.memory_within(min(memory, addresses - jobs * threads) / jobs)
    return jobs, settings._replace(memory_limit=share)


def _seconds(limit: object) -> float:
    if limit is None:
        return math.inf
    if isinstance(limit, numbers.Real) and not isinstance(limit, bool):
        try:
            if (seconds := float(limit)) >= 0:
                return seconds
        except OverflowError:
            pass
    raise OptionError(f"the time limit must be 0 or more seconds, or inf, not {quoted(limit)}")


def _bytes(limit: object) -> int:
    if limit is MEMORY_LIMIT:
        return DEFAULT_MEMORY
    if isinstance(limit, str):
        size = r"([0-9]{1,20}(?:\.[0-9]{1,20})?) *(?:([KMGT])i?)?B?"
        match = re.fullmatch(size, limit.strip(), re.IGNORECASE)
        if not match:
            raise OptionError(
                f"the memory limit must be a size such as 256M or 2G, not {quoted(limit)}"
            )
        unit = 1024 ** " KMGT".index((match[2] or " ").upper())
        limit = min(int(float(match[1]) * unit), 2**63)
    elif isinstance(limit, float) and limit.is_integer():
        limit = int(limit)
    return whole_number(limit, "the memory limit in bytes", 1)
