"""`flood play`."""

from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import run_game
from flood._play.free_play import FreePlay


def play(
    board: options.OneBoard = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play with no move limit, and learn the fewest moves at the end."""
    entry = BoardOptions(size, colors, seed, start, format).one(board)
    return run_game(FreePlay(board_of(entry.grid)), entry, route, plain)
