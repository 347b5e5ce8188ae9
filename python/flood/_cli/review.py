"""`flood review`."""

from typing import Annotated

import typer

from flood._analysis.review import grade_route
from flood._base.errors import OptionError
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions, moves_of
from flood._cli.output import say, say_json
from flood._cli.progress import Progress
from flood._cli.records import as_json, given_fields
from flood._cli.text import show_if_picture
from flood._engine import Control
from flood._render.reports.given import given_numbers
from flood._render.reports.review import review_lines
from flood._solving.search import Search
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, checked_settings


def review(
    board: options.OneBoard = None,
    route: options.Route = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
    time_limit: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", help="For the whole review; inf lifts it.", rich_help_panel="Limits"
        ),
    ] = TIME_LIMIT,
    memory_limit: options.MemoryLimit = MEMORY_LIMIT,
    node_limit: options.NodeLimit = None,
    json: options.Json = False,
) -> None:
    """Grade each move of a route, or of a saved game.

    Example: flood review 123/132/223 --route 2-1-3-2
    """
    settings = checked_settings(
        time_limit=time_limit, memory_limit=memory_limit, node_limit=node_limit
    )
    entry = BoardOptions(size, colors, seed, start, format).required(board)
    moves = moves_of(entry, route)
    if route is None and not moves:
        raise OptionError("there are no moves to review: give --route")
    with Progress("moves", lambda: len(moves)) as progress:
        graded, _ = grade_route(
            Search(board_of(entry.grid)), moves, settings, Control(), progress.advance
        )
    if json:
        say_json(as_json(graded) | given_fields(entry))
    else:
        show_if_picture(entry)
        given = given_numbers(entry.limit, entry.claimed, graded.lower_bound, graded.fewest)
        say(*review_lines(graded), *filter(None, [given]))
