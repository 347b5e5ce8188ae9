"""A Dask cluster as an executor. Dask is an optional extra, so it is imported only here."""

import contextlib
import importlib
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from typing import Any

from flood._base.errors import OptionError
from flood._base.notes import note
from flood._base.wording import printable, quoted

CONNECT_SECONDS = 10


@contextlib.contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many boards its workers can run at once."""
    try:
        distributed: Any = importlib.import_module("distributed")
    except ImportError:
        raise OptionError("--scheduler needs Dask: install flood with its [dask] extra") from None
    if not address.strip():
        raise OptionError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise OptionError(
            f"cannot reach a scheduler at {quoted(address)}: {printable(str(error))}"
        ) from None
    with client:
        slots = sum(client.nthreads().values())
        if not slots:
            note("the cluster has no workers yet; waiting for one")
        try:
            # Not pure: the same board given twice is two tasks.
            yield client.get_executor(pure=False), max(1, slots)
        except (distributed.KilledWorker, CancelledError, ImportError) as error:
            problem = printable(str(error) or "the scheduler went away")
            raise OptionError(f"the cluster could not finish the run: {problem}") from None
