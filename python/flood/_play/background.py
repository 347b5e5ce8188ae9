"""Searches that run while a person plays."""

import dataclasses
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from flood._board import Board
from flood._engine import Control
from flood._solving.search import Search
from flood._solving.settings import BEAM_40, Settings

Value = TypeVar("Value")

MEMORY = 256 * 2**20


class Job(Generic[Value]):
    """Work on a thread of its own. The searches release the interpreter, so keys never wait."""

    def __init__(self, work: Callable[[Control], Value]) -> None:
        self.value: Value | None = None
        self._control = Control()
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[Control], Value]) -> None:
        self.value = work(self._control)

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def cancel(self) -> None:
        self._control.cancel()


class BestKnown:
    """A board's best route and bound: from a beam at once, and from the prover as it gets on."""

    # Each stage publishes its result, and the next goes on from its cores. After the last, a board
    # that will not be proven stops costing battery.
    STAGE_SECONDS = (0.5, 1.5, 8, 50, 240)

    def __init__(self, board: Board) -> None:
        self._solver = Search(board)
        first = dataclasses.replace(BEAM_40, seconds=0.25)
        self.result = self._solver.solve((), first, Control()).result
        self.proof = Job(self._prove)

    def _prove(self, control: Control) -> None:
        for seconds in self.STAGE_SECONDS:
            result = self._solver.solve((), Settings(seconds, MEMORY), control).result
            if result.lower_bound >= self.result.lower_bound:
                self.result = result
            if result.stopped_by != "time":
                return
