"""How a game came out, and the words for that."""

from typing import NamedTuple

from flood._base.wording import counted
from flood._games.state import PlayedOn, State
from flood._play.searches import Known


class Ending(NamedTuple):
    moves: int
    best: int
    """The fewest possible if `is_proven`, and otherwise the length of the solver's route."""
    is_proven: bool
    is_won: bool = True
    points: int | None = None
    """Only the challenge has them."""
    hints: int = 0
    played_on: PlayedOn | None = None

    @property
    def is_perfect(self) -> bool:
        return self.is_won and self.is_proven and self.moves == self.best

    @property
    def beats_solver(self) -> bool:
        return self.is_won and self.moves < self.best

    @property
    def is_celebrated(self) -> bool:
        return self.is_perfect or self.beats_solver

    @property
    def is_aided(self) -> bool:
        return self.hints > 0 or self.played_on is not None


def ending_of(state: State, known: Known) -> Ending | None:
    if not state.is_over:
        return None
    best, is_proven = known.best.moves, known.best.optimal
    if known.grades:  # The review may be the first to finish the proof.
        review = known.grades.review
        if min(best, review.fewest) == max(known.best.lower_bound, review.lower_bound):
            best, is_proven = min(best, review.fewest), True
    ending = Ending(len(state.moves), best, is_proven, hints=state.hints, played_on=state.played_on)
    if state.is_challenge:
        return ending._replace(is_won=state.is_won, points=state.points)
    return ending


def losses(lost: int, undecided: int) -> str:
    if undecided:
        return f"{counted(lost, 'move')} lost, {undecided:,} left open"
    return f"{counted(lost, 'move')} lost" if lost else "No move was lost"


def origin(played_on: PlayedOn) -> str:
    return f"move {played_on.number} of the {'solution' if played_on.from_solution else 'review'}"


def _effort(ending: Ending) -> str:
    parts = [counted(ending.moves, "move")]
    if ending.hints:
        parts.append(f"with {counted(ending.hints, 'hint')}")
    if ending.played_on:
        parts.append(f"playing on from {origin(ending.played_on)}")
    return ", ".join(parts)


def comparison(ending: Ending) -> str:
    """The three wordings differ, since only one of them is a proof."""
    if ending.is_proven:
        return f"The fewest possible was {ending.best}." + " Perfect!" * ending.is_perfect
    if ending.beats_solver:
        return f"You beat the solver's route of {ending.best}!"
    return f"It was possible to finish in {ending.best}; that is not proven to be the least."


def verdict(ending: Ending) -> str:
    if not ending.is_won:
        return "Second mistake: the run is locked until you restart."
    if ending.points is None:
        return f"You finished in {_effort(ending)}. {comparison(ending)}"
    return f"Solved in {_effort(ending)}. You score {ending.points:,} points! {comparison(ending)}"


def share_text(ending: Ending) -> str:
    if not ending.is_won:
        return "This board locked me out."
    if ending.is_proven:
        beside = "perfect" if ending.is_perfect else f"fewest: {ending.best}"
    else:
        beside = f"solver: {ending.best}"
    return f"I took {_effort(ending)} ({beside})."
