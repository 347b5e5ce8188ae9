"""The challenge's move limit: where it comes from, and how a run stands against it."""

from typing import NamedTuple

from flood._base.errors import OptionError
from flood._base.wording import bounds, counted
from flood._games.challenge import STRIKES, Challenge
from flood._games.game import moves_made
from flood._solving.result import Result


class LimitRule(NamedTuple):
    """A limit that was given, or else the minimum plus some spare moves."""

    spare: int = 0
    given: int | None = None

    def limit_for(self, best: Result) -> int:
        if self.given is None:
            return best.moves + self.spare
        if self.given < best.lower_bound:
            raise OptionError(
                f"the limit of {self.given} cannot be met: {bounds(best.moves, best.lower_bound)}"
            )
        return self.given

    def basis(self, best: Result) -> str:
        if self.given is None:
            spare = f", plus {self.spare} spare" if self.spare else ""
            unproven = "the best route found, not proven shortest"
            return f"The limit is {'the proven minimum' if best.optimal else unproven}{spare}."
        if self.given < best.moves:
            return f"The limit may be too low: {bounds(best.moves, best.lower_bound)}."
        return "The limit can be met."

    def arguments(self) -> list[str]:
        if self.given is not None:
            return ["--limit", str(self.given)]
        return ["--spare", str(self.spare)] if self.spare else []


def would_fail(game: Challenge) -> bool:
    """Whether a check now would count a mistake."""
    moves = moves_made(game)
    return moves > game.limit or (moves == game.limit and not game.board.solved)


def standing(game: Challenge) -> str:
    """What a player should know before checking; empty while the run is under way."""
    if not would_fail(game):
        return "The board is one color: check it." if game.board.solved else ""
    past = f"{counted(moves_made(game) - game.limit, 'move')} past the limit"
    if game.board.solved:
        state = f"The board is one color, but {past}"
    elif moves_made(game) > game.limit:
        state = f"You are {past}"
    else:
        state = "You have reached the limit, and the board is not one color"
    cost = "lock the run" if game.mistakes + 1 == STRIKES else "be a mistake"
    return f"{state}: a check would {cost}. Undo, or restart."
