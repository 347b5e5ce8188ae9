"""`flood audit`."""

from flood._analysis.audit import audit as take_census
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions, refuse_anywhere
from flood._cli.output import as_json, given_fields, say, say_json
from flood._cli.text import show_if_picture
from flood._games.challenge import FIXED_BOARD
from flood._render.reports.analysis import audit_lines
from flood._render.reports.result import given_numbers


def audit(
    *, board: options.OneBoard = None, source: BoardOptions, json: options.Json = False
) -> None:
    """Count all that a small board can become, and list its shortest routes.

    The default board is the challenge's fixed 5x5. The limits are 256 cells, 100,000 colorings and
    10,000 shortest routes.

    Example: flood audit --size 5 --colors 4 --seed 1
    """
    entry = source.one(board, FIXED_BOARD)
    refuse_anywhere(entry)
    if not json:
        show_if_picture(entry)
    census = take_census(board_of(entry.grid))
    if json:
        say_json(as_json(census) | given_fields(entry))
    else:
        given = given_numbers(entry.limit, entry.claimed, census.moves, census.moves)
        say(*audit_lines(census), *filter(None, [given]))
