"""`flood challenge`."""

from typing import Annotated

import typer

from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import run_game
from flood._games.challenge import FIXED_BOARD
from flood._play.challenge_run import ChallengeRun


def challenge(
    board: options.OneBoard = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
    spare: Annotated[int, typer.Option(metavar="N", help="Moves allowed beyond the minimum.")] = 0,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play against a move limit, for 1,000 points. The default board is the fixed 5x5."""
    entry = BoardOptions(size, colors, seed, start, format).one(board, FIXED_BOARD)
    return run_game(ChallengeRun(board_of(entry.grid), spare), entry, route, plain)
