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
from flood._base.machine import start_thread
from flood._base.wording import note, printable, quoted
from flood._engine import VERSION

# How long a scheduler may be silent, and how often it is asked.
SILENT_SECONDS = 10
ASKING_SECONDS = 0.5

_LOST = "the connection to the scheduler was lost"


@contextlib.contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The scheduler's executor, and how many boards its workers can run at once."""
    try:
        distributed: Any = importlib.import_module("distributed")
    except ImportError:
        raise OptionError("--scheduler needs Dask: install flood with its [dask] extra") from None
    if not address.strip():
        raise OptionError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    # Dask's own account of a failure is pages of tracebacks.
    logging.disable()
    warnings.filterwarnings("ignore", module="distributed")
    connecting: Future[tuple[Any, int]] = Future()

    def connect() -> None:
        try:
            client = distributed.Client(address, timeout=SILENT_SECONDS, set_as_default=False)
            connecting.set_result((client, sum(client.nthreads().values())))
        except Exception as error:
            connecting.set_exception(error)

    # Dask's own timeout does not cover an address that accepts and then says nothing.
    start_thread(connect)
    try:
        client, slots = connecting.result(SILENT_SECONDS + 1)
    except (OSError, ValueError, RuntimeError) as error:
        problem = printable(str(error) or "it does not answer")
        raise OptionError(f"cannot reach a scheduler at {quoted(address)}: {problem}") from None
    try:
        # Not pure: the same board given twice is two tasks.
        yield client.get_executor(pure=False), max(1, slots)
    finally:
        with contextlib.suppress(OSError):
            client.close(timeout=1)  # The scheduler forgets a client's tasks once it has gone.


class Cluster(Executor):
    """Watches over a Dask client's executor.

    If the cluster fails, `on_failure` is called and lost tasks have the result None. The error is
    raised as the `with` block ends, after the finished results.
    """

    def __init__(self, executor: Any, on_failure: Callable[[], object]) -> None:
        self._executor, self._on_failure = executor, on_failure
        self._client = vars(executor)["_client"]  # Dask has no public way back to it.
        self._failure: str | None = None
        loop = self._client.loop.asyncio_loop
        self._watch = asyncio.run_coroutine_threadsafe(self._watch_over(), loop)

    def submit(self, call: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        """The last argument is the settings, which the worker fits to its memory."""
        answer: Future[Any] = Future()
        # Dask drops, in silence, a worker that cannot unpickle a task. So a task is plain bytes
        # until it runs, and then a missing flood is its error.
        task = pickle.dumps(_WorkerCall(pickle.dumps((call, *arguments))))
        try:
            sent = self._executor.submit(pickle.loads, task)
        except Exception:  # Dask has no one class for "not connected".
            self._fail(_LOST)
            answer.set_result(None)
        else:
            sent.add_done_callback(lambda done: self._pass_on(done, answer))
            answer.add_done_callback(lambda _: sent.cancel())
        return answer

    def __exit__(self, kind: object, *_: object) -> None:
        self._watch.cancel()
        if self._failure and kind is None:
            raise OptionError(f"the cluster could not finish the run: {printable(self._failure)}")

    def _pass_on(self, done: Future[Any], answer: Future[Any]) -> None:
        if answer.cancelled():
            return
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
        while not self._failure:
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
        self._failure = self._failure or reason
        self._on_failure()


@dataclasses.dataclass
class _WorkerCall:
    """Unpickling this does the work."""

    packed: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return solve_on_worker, (VERSION, self.packed)


def solve_on_worker(version: str, packed: bytes) -> Any:
    """Later versions call this one, so its name and its first parameter stay."""
    if version != VERSION:
        raise ImportError(f"it has {VERSION}")
    call, *arguments, settings = pickle.loads(packed)
    # Dask ends a worker that passes its own memory limit.
    worker = importlib.import_module("distributed").get_worker()
    if limit := worker.memory_manager.memory_limit:
        share = settings.memory_within(limit / worker.state.nthreads)
        settings = settings._replace(memory_limit=share)
    return call(*arguments, settings)
