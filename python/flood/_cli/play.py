"""`flood play`."""

from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.games import Daily, LevelNumber, Request, run_game
from flood._games.state import free_play_on


def play(
    *,
    board: options.OneBoard = None,
    given: BoardOptions,
    daily: Daily = False,
    level: LevelNumber = 1,
    route: options.Route = None,
    plain: options.Plain = False,
) -> int:
    """Play with no move limit, and learn the fewest moves at the end.

    Example: flood play --size 8 --colors easy
    """
    request = Request(board, given, daily, level, route, plain)
    return run_game(request, lambda entry: free_play_on(board_of(entry.grid)), default=None)
