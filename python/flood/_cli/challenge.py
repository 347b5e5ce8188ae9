"""`flood challenge`."""

from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import Daily, opening, run_game
from flood._games.challenge import FIXED_BOARD
from flood._play.challenge_run import ChallengeRun


def challenge(
    board: options.OneBoard = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    daily: Daily = False,
    start: options.Start = None,
    format: options.Format = None,
    spare: Annotated[int, typer.Option(metavar="N", help="Moves allowed beyond the minimum.")] = 0,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="Moves allowed in all, in place of --spare.")
    ] = None,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play against a move limit, for 1,000 points. The default board is the fixed 5x5.

    Example: flood challenge --size 14 --colors 6 --seed 1 --limit 25
    """
    if spare and limit is not None:
        raise OptionError("give --limit or --spare, but not both")
    opened = opening(BoardOptions(size, colors, seed, start, format), board, daily, FIXED_BOARD)
    return run_game(ChallengeRun(board_of(opened.entry.grid), spare, limit), opened, route, plain)
