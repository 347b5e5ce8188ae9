"""What a solve comes to, and how that is put in words."""

import dataclasses
from typing import Literal, NamedTuple, Protocol

from flood._base import public
from flood._base.wording import bounds, sentence
from flood._board import Board, grid_of

_STOPS = {
    "time": "stopped by the time limit",
    "memory": "stopped by the memory limit",
    "nodes": "stopped by the node limit",
    "interrupt": "interrupted",
}


@public
@dataclasses.dataclass(frozen=True)
class Result:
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

    board: Board
    route: tuple[int, ...]
    moves: int
    lower_bound: int
    optimal: bool
    stopped_by: Literal["time", "memory", "nodes", "interrupt"] | None
    nodes: int
    seconds: float
    best_moves: tuple[int, ...] | None = None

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


class Bounded(Protocol):
    """A result under either rule."""

    @property
    def moves(self) -> int: ...
    @property
    def lower_bound(self) -> int: ...
    @property
    def stopped_by(self) -> str | None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def seconds(self) -> float: ...


def verdict(result: Bounded) -> str:
    if result.moves == result.lower_bound:
        ending = "move" if result.moves == 1 else "moves"
    else:
        ending = f"({_STOPS[result.stopped_by or 'time']})"
    return sentence(f"{bounds(result.moves, result.lower_bound)} {ending}")
