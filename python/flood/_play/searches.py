"""The searches that run while a person plays. They release the interpreter, so no key waits."""

import concurrent.futures
import dataclasses
import functools
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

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
    is_best_settled: bool = True
    """Whether the proof has had its first seconds, after which a challenge takes its limit."""
    hint: Result | None = None
    grades: Grades | None = None
    """Of the route that is shown, once the game is over."""
    is_waiting: bool = False
    """Whether a search may still change what the state shows."""
    is_proving: bool = False


class _Job(NamedTuple):
    future: concurrent.futures.Future[Any]
    control: Control

    def cancel(self) -> None:
        self.future.cancel()
        self.control.cancel()


class Searches:
    """For the games on one board, from any thread. A search starts only when a state needs it."""

    def __init__(self, board: Board) -> None:
        # Hints and reviews share their cores, and never wait for the proof.
        self._for_proof, self._for_questions = Search(board), Search(board)
        self._best = self._for_proof.solve((), BEAM).result
        self._stages_done = 0
        self._proof: _Job | None = None
        self._jobs: dict[tuple[Callable[..., Any], tuple[int, ...]], _Job] = {}
        self._threads = concurrent.futures.ThreadPoolExecutor(2)
        self._lock = threading.Lock()

    def known(self, state: State, wait: float | None = 0) -> Known:
        """Starts what the state needs, and waits for it for so many seconds at most."""
        needs_best = state.is_over or (state.is_challenge and state.limit is None)
        route = state.shown_route
        with self._lock:
            self._advance_proof()
            proof = self._proof if needs_best and not self._stages_done else None
            hint = self._job(_hint, state.moves) if state.shows_hint else None
            is_graded = state.is_over and can_grade(state.first, route)
            grading = self._job(grade, route) if is_graded else None
        futures = [job.future for job in (proof, hint, grading) if job]
        _, unfinished = concurrent.futures.wait(futures, wait)
        with self._lock:
            self._advance_proof()
            is_proving = self._proof is not None
            return Known(
                self._best,
                is_best_settled=self._stages_done > 0 or not is_proving,
                hint=_value(hint, unfinished),
                grades=_value(grading, unfinished),
                is_waiting=bool(unfinished) or (needs_best and is_proving),
                is_proving=is_proving,
            )

    def stop(self, *, keep_proof: bool = False) -> None:
        """Cancels what is under way, without waiting for it. What has been found is kept."""
        with self._lock:
            for question, job in list(self._jobs.items()):
                if not job.future.done():
                    self._jobs.pop(question).cancel()
            if self._proof and not keep_proof and not self._proof.future.done():
                self._proof.cancel()
                self._proof = None

    def _started(self, work: Callable[[Control], object]) -> _Job:
        control = Control()
        try:
            return _Job(self._threads.submit(work, control), control)
        except RuntimeError as refusal:  # The system has no thread to give.
            raise OSError(str(refusal)) from None

    def _job(self, work: Callable[..., Any], route: tuple[int, ...]) -> _Job:
        if (work, route) not in self._jobs:
            if len(self._jobs) == MAX_JOBS:
                self._jobs.pop(next(iter(self._jobs))).cancel()
            question = functools.partial(work, self._for_questions, route)
            self._jobs[work, route] = self._started(question)
        return self._jobs[work, route]

    def _advance_proof(self) -> None:
        """Takes in a stage that has ended, and starts the next if one is of use."""
        if self._proof and self._proof.future.done():
            found = self._proof.future.result().result
            shortest = min(found, self._best, key=lambda result: result.moves)
            bound = max(found.lower_bound, self._best.lower_bound)
            optimal = bound == shortest.moves
            self._best = dataclasses.replace(shortest, lower_bound=bound, optimal=optimal)
            can_go_on = found.stopped_by == "time"
            self._stages_done = self._stages_done + 1 if can_go_on else len(STAGE_SECONDS)
            self._proof = None
        if not self._proof and not self._best.optimal and self._stages_done < len(STAGE_SECONDS):
            settings = Settings(STAGE_SECONDS[self._stages_done], MEMORY)
            self._proof = self._started(functools.partial(self._for_proof.solve, (), settings))


def _hint(search: Search, moves: tuple[int, ...], control: Control) -> Result:
    return search.solve(moves, HINT, control).result


def _value(job: _Job | None, unfinished: set[concurrent.futures.Future[Any]]) -> Any:
    """An error in the search is raised here."""
    if job is None or job.future in unfinished or job.future.cancelled():
        return None
    return job.future.result()
