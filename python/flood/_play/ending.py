"""How a game came out, and the words for that."""

import dataclasses
from collections.abc import Collection

from flood._analysis.review import Review
from flood._base.wording import counted
from flood._solving.result import Result


@dataclasses.dataclass(frozen=True)
class Ending:
    arguments: tuple[str, ...]
    """Those of the command that starts this game."""
    moves: int
    best: int
    """The fewest possible if `is_proven`, and otherwise the length of the solver's route."""
    is_proven: bool
    is_won: bool = True
    points: int | None = None
    """Only the challenge has them."""
    aids: tuple[str, ...] = ()
    """Phrases such as "with 2 hints"."""
    losses: str = ""

    @property
    def is_perfect(self) -> bool:
        return self.is_won and self.is_proven and self.moves == self.best

    @property
    def beats_solver(self) -> bool:
        return self.is_won and self.moves < self.best

    @property
    def is_celebrated(self) -> bool:
        return self.is_perfect or self.beats_solver


def best_known(result: Result, review: Review | None) -> tuple[int, bool]:
    """An ending's `best` and `is_proven`. A review may be the first to finish the proof."""
    if review and min(result.moves, review.fewest) == max(result.lower_bound, review.lower_bound):
        return min(result.moves, review.fewest), True
    return result.moves, result.optimal


def losses(review: Review) -> str:
    undecided = sum(step.lost is None for step in review.steps)
    if undecided:
        return f"{counted(review.lost, 'move')} lost, {undecided:,} left open"
    return f"{counted(review.lost, 'move')} lost" if review.lost else "No move was lost"


def _effort(ending: Ending) -> str:
    return ", ".join([counted(ending.moves, "move"), *ending.aids])


def comparison(ending: Ending) -> str:
    """The three wordings differ, since only one of them is a proof."""
    if ending.is_proven:
        return f"The fewest possible was {ending.best}." + " Perfect!" * ending.is_perfect
    if ending.beats_solver:
        return f"You beat the solver's route of {ending.best}!"
    return f"It was possible to finish in {ending.best}; that is not proven to be the least."


def verdict(ending: Ending) -> str:
    return f"You finished in {_effort(ending)}. {comparison(ending)}"


def share_text(ending: Ending) -> str:
    if not ending.is_won:
        return "This board locked me out."
    if ending.is_proven:
        beside = "perfect" if ending.is_perfect else f"fewest: {ending.best}"
    else:
        beside = f"solver: {ending.best}"
    return f"I took {_effort(ending)} ({beside})."


def tally(endings: Collection[Ending]) -> str:
    if any(ending.points is not None for ending in endings):
        return f"{counted(len(endings), 'run')}, {sum(ending.is_won for ending in endings)} won"
    perfect = [ending for ending in endings if ending.is_perfect]
    aided = sum(bool(ending.aids) for ending in perfect)
    text = f"{counted(len(endings), 'game')}, {len(perfect)} perfect"
    return f"{text} ({aided} aided)" if aided else text
