"""A Dask cluster as an executor. Dask is an optional extra, so it is imported only here."""

import asyncio
import contextlib
import dataclasses
import importlib
import logging
import pickle
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from typing import Any

from flood._base.errors import OptionError
from flood._base.notes import note
from flood._base.wording import printable, quoted
from flood._engine import VERSION
from flood._solving.pool import Pool
from flood._solving.result import Outcome

# How long a scheduler may be silent, and how often it is asked.
SILENT_SECONDS = 10
ASKING_SECONDS = 0.5

_LOST = "the connection to the scheduler was lost"


@contextlib.contextmanager
def connected(address: str) -> Iterator["Cluster"]:
    """If the cluster fails, the error is raised as the block ends, after the finished results."""
    try:
        distributed: Any = importlib.import_module("distributed")
    except ImportError:
        raise OptionError("--scheduler needs Dask: install flood with its [dask] extra") from None
    if not address.strip():
        raise OptionError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    # Dask's own account of a failure is pages of tracebacks.
    logging.disable()
    warnings.filterwarnings("ignore", module="distributed")

    def connect() -> Cluster:
        client = distributed.Client(address, timeout=SILENT_SECONDS, set_as_default=False)
        return Cluster(client)

    try:
        # Dask's own timeout does not cover an address that accepts and then says nothing.
        cluster = Pool(1).submit(connect).result(SILENT_SECONDS + 1)
    except (OSError, ValueError, RuntimeError) as error:
        problem = printable(str(error) or "it does not answer")
        raise OptionError(f"cannot reach a scheduler at {quoted(address)}: {problem}") from None
    try:
        yield cluster
    finally:
        failure = cluster.failure
        cluster.shutdown()
    if failure:
        raise OptionError(f"the cluster could not finish the run: {printable(failure)}")


class Cluster(Executor):
    """Runs solves. A board that is lost has the result None, and `on_failure` is called.

    slots: how many boards its workers could run at once, when the run began.
    """

    def __init__(self, client: Any) -> None:
        self.slots = max(1, sum(client.nthreads().values()))
        self.failure: str | None = None
        self.on_failure: Callable[[], object] = lambda: None
        self._client = client
        # Not pure: the same board given twice is two tasks.
        self._executor = client.get_executor(pure=False)
        self._watch = asyncio.run_coroutine_threadsafe(self._watch_over(), client.loop.asyncio_loop)

    def submit(self, solve: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        answer: Future[Any] = Future()
        # Dask drops, in silence, a worker that cannot unpickle a task. So a task is plain bytes
        # until it runs, and then a missing flood is its error.
        task = pickle.dumps(_WorkerCall(pickle.dumps((solve, *arguments))))
        try:
            sent = self._executor.submit(pickle.loads, task)
        except Exception:  # Dask has no one class for "not connected".
            self._fail(_LOST)
            answer.set_result(None)
        else:
            sent.add_done_callback(lambda done: self._pass_on(done, answer))
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The scheduler forgets a client's tasks once it has gone."""
        self._watch.cancel()
        with contextlib.suppress(OSError):
            self._client.close(timeout=1 if self.failure else SILENT_SECONDS)

    def _pass_on(self, done: Future[Any], answer: Future[Any]) -> None:
        outcome = None
        if done.cancelled():
            self._fail(_LOST)
        elif isinstance(error := done.exception(), ImportError | AttributeError):
            self._fail(f"a worker does not have flood {VERSION}: {error}")
        elif error:
            self._fail(f"{type(error).__name__}: {error}")
        else:
            outcome = done.result()
        with contextlib.suppress(InvalidStateError):  # The run has stopped waiting for it.
            answer.set_result(outcome)

    async def _watch_over(self) -> None:
        """When the scheduler dies or falls silent, Dask leaves some tasks waiting for ever."""
        had_workers, connection = True, self._client.scheduler_comm
        while not self.failure:
            # Even if Dask connects again, the tasks of the first connection are gone.
            if self._client.scheduler_comm is not connection:
                self._fail(_LOST)
                return
            try:
                workers = await asyncio.wait_for(self._client.scheduler.ncores(), SILENT_SECONDS)
            except TimeoutError:
                self._fail(f"the scheduler has not answered for {SILENT_SECONDS} seconds")
            except Exception:
                self._fail(_LOST)
            else:
                if had_workers and not workers:
                    note("the cluster has no workers; waiting for one")
                had_workers = bool(workers)
                await asyncio.sleep(ASKING_SECONDS)

    def _fail(self, reason: str) -> None:
        self.failure = self.failure or reason
        self.on_failure()


@dataclasses.dataclass
class _WorkerCall:
    """Unpickling this solves a board."""

    packed: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return solve_on_worker, (VERSION, self.packed)


def solve_on_worker(version: str, packed: bytes) -> Outcome:
    """Later versions call this one, so its name and its first parameter stay."""
    if version != VERSION:
        raise ImportError(f"it has {VERSION}")
    solve, board, settings = pickle.loads(packed)
    # Dask ends a worker that passes its own memory limit.
    worker = importlib.import_module("distributed").get_worker()
    if limit := worker.memory_manager.memory_limit:
        share = settings.memory_within(limit / worker.state.nthreads)
        settings = settings._replace(memory_limit=share)
    outcome: Outcome = solve(board, settings)
    return outcome
