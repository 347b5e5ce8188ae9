"""Searches that run while a person plays."""

import dataclasses
import functools
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from flood._base.threads import start_thread
from flood._board import Board
from flood._engine import Control
from flood._solving.result import Result
from flood._solving.search import Search
from flood._solving.settings import BEAM_40, Settings

Value = TypeVar("Value")

MEMORY = 256 * 2**20


class Job(Generic[Value]):
    """Work on a thread of its own. The searches release the interpreter, so keys never wait.

    It begins at the first `wait`, so that the key which asked for it can be answered first.
    """

    def __init__(self, work: Callable[[Control], Value]) -> None:
        self.is_done = False
        self._work: Callable[[Control], Value] | None = work
        self._value: Value | None = None
        self._error: Exception | None = None
        self._control = Control()
        self._thread: threading.Thread | None = None

    @property
    def value(self) -> Value | None:
        """None until the work is done. An error in the work is raised here."""
        if self._error:
            raise self._error
        return self._value

    def wait(self, seconds: float | None = None) -> None:
        if work := self._work:
            self._work = None
            self._begin(work)
        if self._thread:
            self._thread.join(seconds)

    def cancel(self) -> None:
        self._control.cancel()

    def _begin(self, work: Callable[[Control], Value]) -> None:
        self._thread = start_thread(functools.partial(self._run, work))
        if self._thread is None:
            # A cancelled search still gives a route at once, and claims no more than it proved.
            self.cancel()
            self._run(work)

    def _run(self, work: Callable[[Control], Value]) -> None:
        try:
            self._value = work(self._control)
        except Exception as error:
            self._error = error
        self.is_done = True


class Jobs:
    """Keeps track of jobs, so that each begins and none outlives the game."""

    def __init__(self) -> None:
        self._jobs: list[Job[Any]] = []

    def add(self, work: Callable[[Control], Value]) -> Job[Value]:
        job = Job(work)
        self._jobs = [*(earlier for earlier in self._jobs if not earlier.is_done), job]
        return job

    def begin(self) -> None:
        for job in self._jobs:
            job.wait(0)

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        self.cancel()
        for job in self._jobs:
            job.wait()


class BestKnown:
    """A board's best route and bound: from a beam at once, and from the prover as it gets on."""

    # Each stage publishes its result, and the next goes on from its cores. After the last, a board
    # that will not be proven stops costing battery.
    STAGE_SECONDS = (0.5, 1.5, 8, 50, 240)
    BEAM = BEAM_40._replace(seconds=0.25)

    def __init__(self, board: Board, jobs: Jobs, earlier: Result | None = None) -> None:
        self._search = Search(board)
        self.so_far = earlier
        """None until the beam is done."""
        self._beam = jobs.add(self._find_route)
        self.proof = jobs.add(self._prove)

    @property
    def result(self) -> Result:
        """It waits for the beam, if that is not done yet."""
        self._beam.wait()
        result = self.so_far or self._beam.value
        assert result is not None
        return result

    def _find_route(self, control: Control) -> Result:
        self.so_far = self.so_far or self._search.solve((), self.BEAM, control).result
        return self.so_far

    def _prove(self, control: Control) -> None:
        for seconds in self.STAGE_SECONDS:
            known = self.result
            found = self._search.solve((), Settings(seconds, MEMORY), control).result
            shortest = min(found, known, key=lambda result: result.moves)
            bound = max(found.lower_bound, known.lower_bound)
            self.so_far = dataclasses.replace(
                shortest, lower_bound=bound, optimal=bound == shortest.moves
            )
            if self.so_far.optimal or found.stopped_by != "time":
                return
