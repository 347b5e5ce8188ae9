"""Moving anywhere, as in KAMI: a move recolors any patch, and the start plays no part.

>>> import flood
>>> result = flood.anywhere.solve("12321/")
>>> result.route[0], result.moves, result.optimal
(Move(cell=(0, 2), color=2), 2, True)
>>> flood.anywhere.play(result.board, *result.route[0])
Board.parse('12221/')
"""

import dataclasses
import time
from typing import Any, NamedTuple

from flood import _engine
from flood._base.errors import FloodError
from flood._board import Board, BoardLike, as_board, board_of, grid_of
from flood._grid.anywhere_routes import known_color, played, with_color
from flood._solving.result import Solution, verdict
from flood._solving.search import hears_signals
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, Settings, checked_settings

__all__ = ["Move", "Result", "play", "solve"]


class Move(NamedTuple):
    """A cell, as `(row, column)` or a graph's node, and its patch's new color."""

    cell: Any
    color: int


@dataclasses.dataclass(frozen=True)
class Result(Solution[Move]):
    """The best route found, and how much is proven about it. The fields are `flood.Result`'s.

    board: the position that was solved. It knows the label of a final color that it lacks.
    route: the moves. They have been replayed, and they finish the board.
    nodes: the items that were built and tested.
    best_moves: always None.
    """

    def _repr_svg_(self) -> str | None:
        from flood._drawing.anywhere import steps_svg

        grid = grid_of(self.board)
        return None if grid.nodes else steps_svg(grid, self.route, verdict(self))


def solve(
    board: BoardLike,
    *,
    final: int | str | None = None,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
) -> Result:
    """Find the fewest moves, and prove it. A reached limit is a result, not an error.

    board: whatever `flood.solve` takes. It may have islands, which must all end in one color.
    final: the color that the board must end in, as its number or label. It need not be on it.
    The limits are those of `flood.solve`.

    >>> from flood import anywhere
    >>> anywhere.solve("12321/", final=3).moves
    3
    """
    settings = checked_settings(time_limit, memory_limit, node_limit)
    return solve_with(as_board(board), final, settings)


def play(board: BoardLike, cell: Any, color: int | str) -> Board:
    """The board after this cell's patch is recolored.

    `color` is any number, as in `Board.play`, or the label or name of one of the board's colors.
    """
    grid = grid_of(as_board(board))
    given = known_color(grid, color) if isinstance(color, str) else color
    grid, number = with_color(grid, given, "a color")
    return board_of(played(grid, [(cell, number)])[0])


def solve_with(
    board: Board,
    final: int | str | None,
    settings: Settings,
    control: _engine.Control | None = None,
) -> Result:
    """`solve`, as the rest of the package runs it. It is not public."""
    began, grid, ending = time.perf_counter(), grid_of(board), None
    if final is not None:
        labelled, color = with_color(grid, final, "the final color")
        if labelled is not grid:
            board, grid = board_of(labelled), labelled
        ending = grid.legend.colors.index(color)
    answer = _engine.solve_anywhere(
        grid.position, ending, settings.fitted(), control or _engine.Control(), hears_signals()
    )
    if answer is None:
        asked = "" if final is None else f" with the final color {final}"
        raise FloodError(
            "a fault in flood: the moves that it found do not finish the board. "
            f"Please report the board {grid.id}{asked}"
        )
    colors = grid.legend.colors
    route = tuple(Move(grid.cell_at(cell), colors[index]) for cell, index in answer["route"])
    return Result(
        board=board,
        route=route,
        moves=len(route),
        lower_bound=answer["lower_bound"],
        optimal=answer["lower_bound"] == len(route),
        stopped_by=answer["stopped_by"],
        nodes=answer["nodes"],
        seconds=time.perf_counter() - began,
    )
