"""The searches that run while a person plays. They release the interpreter, so no key waits."""

import contextlib
import dataclasses
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, NamedTuple, TypeVar

from flood._board import Board
from flood._engine import Control
from flood._games.challenge import PROOF_SECONDS
from flood._games.state import State
from flood._play.grades import MEMORY, Grades, can_grade, grade
from flood._solving.result import Result
from flood._solving.search import Search
from flood._solving.settings import BEAM_40, Settings

BEAM = BEAM_40._replace(seconds=0.25)
# Each stage of the proof goes on from the cores of the one before. After the last, a board that
# will not be proven stops costing battery.
STAGE_SECONDS = (PROOF_SECONDS, 8, 50, 240)
HINT = Settings(2, MEMORY)
# The hints and reviews that are kept, done or not.
MAX_JOBS = 16


class Known(NamedTuple):
    """What the searches have found for one state."""

    best: Result
    """The board's best route and bound so far."""
    hint: Result | None
    grades: Grades | None
    """Of the route that is shown, once the game is over."""
    is_waiting: bool
    """Whether a search may still change what the state shows."""
    is_proving: bool


class Job:
    """One search, on one of these threads. If it is stopped, its result is what it had found."""

    def __init__(self, threads: ThreadPoolExecutor, work: Callable[..., Any], *given: Any) -> None:
        self.control, self._is_stopped = Control(), False
        try:
            self._future = threads.submit(work, *given, self.control)
        except RuntimeError as refusal:  # The system has no thread to give.
            raise OSError(str(refusal)) from None

    @property
    def is_running(self) -> bool:
        return not (self._is_stopped or self._future.done())

    def stop(self) -> None:
        self._is_stopped = True
        self.control.cancel()

    def result(self, wait: float | None = 0) -> Any:
        """None if it has not ended within these seconds. An error in the search is raised here."""
        with contextlib.suppress(TimeoutError):
            return self._future.result(wait)
        return None


class Searches:
    """For the games on one board, from any thread. A search starts only when a state needs it."""

    def __init__(self, board: Board) -> None:
        # Hints and reviews share their cores, and never wait for the proof.
        self._for_proof, self._for_questions = Search(board), Search(board)
        self._best = self._for_proof.solve((), BEAM).result
        self._stages_done = 0
        self._proof: Job | None = None
        self._jobs: dict[tuple[Callable[..., Any], tuple[int, ...]], Job] = {}
        self._threads = ThreadPoolExecutor(2)
        self._lock = threading.Lock()

    def best(self, *, wait: bool = False) -> Result:
        """It may wait for the proof's first stage, and for no later one."""
        self._advance_proof()
        while wait and (proof := self._proof) and not self._stages_done:
            proof.result(None)
            self._advance_proof()
        return self._best

    def with_limit(self, state: State) -> State:
        """A limit that was given for one board may be too low for the next."""
        if not state.is_challenge or state.limit is not None:
            return state
        limit = self.best(wait=True).moves + state.spare
        return state._replace(limit=max(limit, state.given_limit or 0))

    def known(self, state: State, *, wait: bool = False) -> Known:
        """Starts what the state needs."""
        route, seconds = state.shown_route, None if wait else 0
        is_graded = state.is_over and can_grade(state.first, route)
        hint = self._job(_hint, state.moves).result(seconds) if state.shows_hint else None
        grades = self._job(grade, route).result(seconds) if is_graded else None
        best, is_proving = self.best(wait=wait and state.is_over), self._proof is not None
        lacks_answer = (state.shows_hint and not hint) or (is_graded and not grades)
        return Known(best, hint, grades, lacks_answer or (state.is_over and is_proving), is_proving)

    def stop(self, *, keep_proof: bool = False) -> None:
        """Cancels what is under way, without waiting for it. What has been found is kept."""
        with self._lock:
            for question, job in list(self._jobs.items()):
                if job.is_running:
                    self._jobs.pop(question).stop()
            if self._proof and not keep_proof and self._proof.is_running:
                self._proof.stop()
                self._proof = None

    def _job(self, work: Callable[..., Any], route: tuple[int, ...]) -> Job:
        with self._lock:
            if (work, route) not in self._jobs:
                if len(self._jobs) == MAX_JOBS:
                    self._jobs.pop(next(iter(self._jobs))).stop()
                self._jobs[work, route] = Job(self._threads, work, self._for_questions, route)
            return self._jobs[work, route]

    def _advance_proof(self) -> None:
        """Takes in a stage that has ended, and starts the next if one is of use."""
        with self._lock:
            if self._proof and (outcome := self._proof.result()):
                self._best = _better(outcome.result, self._best)
                can_go_on = outcome.result.stopped_by == "time"
                self._stages_done = self._stages_done + 1 if can_go_on else len(STAGE_SECONDS)
                self._proof = None
            if not (self._proof or self._best.optimal) and self._stages_done < len(STAGE_SECONDS):
                settings = Settings(STAGE_SECONDS[self._stages_done], MEMORY)
                self._proof = Job(self._threads, self._for_proof.solve, (), settings)


def _better(one: Result, other: Result) -> Result:
    """The shorter route, with the higher bound."""
    shortest = min(one, other, key=lambda result: result.moves)
    bound = max(one.lower_bound, other.lower_bound)
    return dataclasses.replace(shortest, lower_bound=bound, optimal=bound == shortest.moves)


def _hint(search: Search, moves: tuple[int, ...], control: Control) -> Result:
    return search.solve(moves, HINT, control).result


Kept = TypeVar("Kept", Searches, Job)


class Cache(Generic[Kept]):
    """The few searches that a server holds. Any can be made again from a page's address."""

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
