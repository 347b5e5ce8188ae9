"""`flood challenge`."""

from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import Daily, LevelNumber, Request, run_game
from flood._formats.entry import Entry
from flood._games.challenge import FIXED_BOARD
from flood._games.state import State, challenge_on


def challenge(
    *,
    board: options.OneBoard = None,
    given: BoardOptions,
    daily: Daily = False,
    spare: Annotated[
        int | None, typer.Option(metavar="N", help="Moves allowed beyond the minimum.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="Moves allowed in all, in place of --spare.")
    ] = None,
    level: LevelNumber = 1,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play against a move limit, for 1,000 points. The default board is the fixed 5x5.

    Example: flood challenge --size 14 --colors 6 --seed 1 --limit 25
    """
    if spare and limit is not None:
        raise OptionError("give --limit or --spare, but not both")

    def begin(entry: Entry) -> State:
        allowed = entry.limit if spare is None and limit is None else limit
        return challenge_on(board_of(entry.grid), spare or 0, allowed)

    request = Request(board, given, daily, level, route, plain, spare, limit)
    return run_game(request, begin, FIXED_BOARD)
