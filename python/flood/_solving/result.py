"""What a solve comes to, and how that is put in words."""

import dataclasses
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from flood._base import public
from flood._base.wording import bounds, sentence
from flood._board import Board, grid_of

Move = TypeVar("Move")

_STOPS = {
    "time": "stopped by the time limit",
    "memory": "stopped by the memory limit",
    "nodes": "stopped by the node limit",
    "interrupt": "interrupted",
}


@dataclasses.dataclass(frozen=True)
class Solution(Generic[Move]):
    """The fields of a result, under either rule."""

    board: Board
    route: tuple[Move, ...]
    moves: int
    lower_bound: int
    optimal: bool
    stopped_by: Literal["time", "memory", "nodes", "interrupt"] | None
    nodes: int
    seconds: float
    best_moves: tuple[int, ...] | None = None


@public
@dataclasses.dataclass(frozen=True)
class Result(Solution[int]):
    """The best route found, and how much is proven about it.

    board: the position that was solved.
    route: the colors to play. It finishes the board, and every move takes something.
    moves: the route's length.
    lower_bound: no route is shorter than this.
    optimal: whether `lower_bound == moves`.
    stopped_by: None after a proof, or else "time", "memory", "nodes" or "interrupt".
    nodes: the positions expanded.
    seconds: the whole solve, with its set-up.
    best_moves: the colors that begin a shortest route, if they were asked for and no limit stopped
        the search for them. Otherwise None.
    """

    def _repr_svg_(self) -> str | None:
        from flood._drawing.svg import strip_svg

        grid = grid_of(self.board)
        return None if grid.nodes else strip_svg(grid, self.route, verdict(self))


class Outcome(NamedTuple):
    result: Result
    proof: str | None
    """The proof file's text, if one was asked for and the memory limit allowed it."""
    shortest_routes: int | None
    """Their number, if it was asked for and no limit stopped the count."""


PROOF_LOST = "the proof outgrew the memory limit or the largest proof file, so none was written"


def verdict(result: Solution[Any]) -> str:
    if result.moves == result.lower_bound:
        ending = "move" if result.moves == 1 else "moves"
    else:
        ending = f"({_STOPS[result.stopped_by or 'time']})"
    return sentence(f"{bounds(result.moves, result.lower_bound)} {ending}")
