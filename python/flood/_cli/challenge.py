"""`flood challenge`."""

import dataclasses
from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._board import board_of
from flood._cli.play import GameOptions, run_game
from flood._formats.entry import Entry
from flood._games.challenge import FIXED_BOARD
from flood._games.state import State, challenge_on


@dataclasses.dataclass(frozen=True)
class ChallengeOptions(GameOptions):
    spare: Annotated[
        int | None, typer.Option(metavar="N", help="Moves allowed beyond the minimum.")
    ] = None
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="Moves allowed in all, in place of --spare.")
    ] = None

    def begin(self, entry: Entry) -> State:
        limit = entry.limit if self.spare is None and self.limit is None else self.limit
        return challenge_on(board_of(entry.grid), self.spare or 0, limit)


def challenge(given: ChallengeOptions) -> int:
    """Play against a move limit, for 1,000 points. The default board is the fixed 5x5.

    Example: flood challenge --size 14 --colors 6 --seed 1 --limit 25
    """
    if given.spare and given.limit is not None:
        raise OptionError("give --limit or --spare, but not both")
    return run_game(given, FIXED_BOARD)
