"""`flood play`."""

from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import Daily, opening, run_game
from flood._play.free_play import FreePlay


def play(
    board: options.OneBoard = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    daily: Daily = False,
    start: options.Start = None,
    format: options.Format = None,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play with no move limit, and learn the fewest moves at the end.

    Example: flood play --size 8 --colors easy
    """
    opened = opening(BoardOptions(size, colors, seed, start, format), board, daily)
    return run_game(FreePlay(board_of(opened.entry.grid)), opened, route, plain)
