"""`flood deal`."""

import itertools
from typing import Annotated

import typer

from flood._base.checks import whole_number
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._formats import check_format
from flood._formats.writing import write_boards
from flood._grid.grid import Grid
from flood._solving.search import solve_with
from flood._solving.settings import Settings


def deal(
    count: Annotated[
        int, typer.Option(metavar="N", help="Boards, with the seeds S, S-2, S-3...")
    ] = 1,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
) -> None:
    """Print new boards' IDs, or their cells with --format."""
    check_format(format)
    series = BoardOptions(size, colors, seed, start, format).dealt()
    for text in write_boards(
        itertools.islice(series, whole_number(count, "the count", 1, 2**62)), format, _limit_of
    ):
        print(text)


def _limit_of(grid: Grid) -> int:
    """A move limit that can be met. The node limit keeps it the same on every run."""
    return solve_with(board_of(grid), Settings(nodes=20_000)).result.moves
