"""How boards that are solved at once share the memory that there is."""

from flood._base.machine import free_addresses, free_memory
from flood._base.threads import THREAD_ADDRESSES
from flood._solving.settings import DEFAULT_MEMORY, Settings

# Rather than give a board less than this, fewer boards run at once.
LEAST_SHARE = 128 * 2**20


def share_memory(settings: Settings, jobs: int, *, fixed: bool = False) -> tuple[int, Settings]:
    """How many of the jobs fit, unless their number is fixed, and the settings for each."""
    memory, addresses = free_memory(), free_addresses()
    least, threads = min(settings.memory_limit, LEAST_SHARE), settings.threads * THREAD_ADDRESSES
    if not fixed:
        jobs = max(1, int(min(jobs, memory / least, addresses / (least + threads))))
    # Whoever raises the limit expects few boards to need it, and those to get it.
    if settings.memory_limit > DEFAULT_MEMORY:
        return jobs, settings
    # The engine does without the threads that it cannot have, so they never take over half.
    unreserved = max(addresses - jobs * threads, addresses / 2)
    share = settings.memory_within(min(memory, unreserved) / jobs)
    return jobs, settings._replace(memory_limit=share)
