"""Grades each move of a route against the fewest moves still needed."""

import dataclasses
import itertools
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from flood._base import public
from flood._base.errors import MoveError
from flood._base.wording import bounds, counted
from flood._board import Board, BoardLike, as_board, grid_of
from flood._engine import Control
from flood._grid.routes import Route, parse_route
from flood._solving.search import Grading, Search
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, Settings, checked_settings
from flood.players import biggest_grab

# Every position is kept and looked over, whatever the limits leave for the searches.
MAX_CELL_MOVES = 10_000_000
MAX_MOVES = 100_000

PASSED_OVER_FINISH = "passed_over_finish"
BIGGEST_GRAB = "biggest_grab"


@public
@dataclasses.dataclass(frozen=True)
class ReviewedMove:
    """One move of a review.

    number: its place in the route, from 1.
    color: the color played.
    before, after: the fewest moves found to finish from before it and from after it.
    before_lower_bound, after_lower_bound: the moves proven to be needed there. They equal `before`
        and `after` unless a limit stopped a proof.
    lost: whether the move made the game longer; None if a limit left that open.
    best: the colors that finish in `before` moves.
    finishable: the colors that could have been finished.
    causes: for a lost move, the lessons that apply: "passed_over_finish" and "biggest_grab".
    """

    number: int
    color: int
    before: int
    before_lower_bound: int
    after: int
    after_lower_bound: int
    lost: bool | None
    best: tuple[int, ...]
    finishable: tuple[int, ...]
    causes: tuple[str, ...]


@public
@dataclasses.dataclass(frozen=True)
class Review:
    """A route, graded.

    moves: the route's length.
    finishes: whether it floods the board.
    fewest, lower_bound: the fewest moves found for the board, and those proven to be needed.
    lost: how many of its moves are proven to have lost one.
    exact: whether every figure is proven.
    steps: a `ReviewedMove` for each move.
    """

    board: Board
    route: tuple[int, ...]
    moves: int
    finishes: bool
    fewest: int
    lower_bound: int
    lost: int
    exact: bool
    steps: tuple[ReviewedMove, ...] = dataclasses.field(repr=False)

    def _repr_svg_(self) -> str:
        from flood._drawing.review import review_svg

        moves = [(step.color, step.lost) for step in self.steps]
        finishes = [most for _, most in best_finishes(self)]
        caption = f"{outcome(self)} {losses(self)}"
        return review_svg(grid_of(self.board), moves, finishes, caption)


def outcome(review: Review) -> str:
    ending = "finishes" if review.finishes else "does not finish"
    fewest = bounds(review.fewest, review.lower_bound)
    return f"The route has {counted(review.moves, 'move')} and {ending}; {fewest}."


def losses(review: Review) -> str:
    if any(step.lost is None for step in review.steps):
        return f"At least {counted(review.lost, 'move')} lost."
    return f"{counted(review.lost, 'move')} lost." if review.lost else "No move was lost."


class Grades(NamedTuple):
    review: Review
    settled: frozenset[int]
    """The numbers of the moves before which every color is proven best or not."""


def best_finishes(review: Review) -> list[tuple[int, int]]:
    """Bounds on the shortest whole game that is still possible: at first, and after each move."""
    later = [
        (step.number + step.after_lower_bound, step.number + step.after) for step in review.steps
    ]
    return [(review.lower_bound, review.fewest), *later]


@dataclasses.dataclass
class _Position:
    """A flood that the route reaches. Moves that take nothing stay in the same one."""

    board: Board
    least: int = 0
    most: int = 0
    grading: Grading | None = None


@public
def review(
    board: BoardLike,
    route: Route,
    *,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
) -> Review:
    """Grade each move of a route, finished or not.

    `time_limit` is for the whole review, and `node_limit` for each position. A game of over
    100,000 moves, or whose cells times moves are over 10,000,000, raises `MoveError`.

    >>> [step.lost for step in review("123/132/223", "2 1 3 2").steps]
    [False, True, False, False]
    """
    settings = checked_settings(time_limit, memory_limit, node_limit)
    board = as_board(board)
    moves = parse_route(grid_of(board), route)
    return grade_route(Search(board), moves, settings, Control()).review


def is_too_large(board: Board, route: tuple[int, ...]) -> bool:
    return len(route) > min(MAX_MOVES, MAX_CELL_MOVES // len(grid_of(board).cells()))


def grade_route(
    search: Search,
    route: tuple[int, ...],
    settings: Settings,
    control: Control,
    advance: Callable[[], object] = lambda: None,
) -> Grades:
    """`advance` is called as each move is done."""
    if is_too_large(search.board, route):
        raise MoveError(
            f"the game is too large to review: the limits are {MAX_MOVES:,} moves, "
            f"and {MAX_CELL_MOVES:,} for cells times moves"
        )
    grid_of(search.board).require_floodable()
    deadline = time.monotonic() + settings.seconds
    positions, taking = [_Position(search.board)], []
    visited = positions[:]
    for color in route:
        board = positions[-1].board
        if color in board.legal_moves():
            positions.append(_Position(board.play(color)))
            taking.append(color)
        else:
            advance()
        visited.append(positions[-1])

    # The end comes first: its proofs are quick, and their cores serve the positions before it.
    for count in reversed(range(len(positions))):
        left, is_last = max(0.0, deadline - time.monotonic()), count == len(taking)
        if left or is_last:
            limited = settings._replace(seconds=left / (count + 1))
            positions[count].grading = search.grade(tuple(taking[:count]), limited, control)
        if not is_last:
            advance()
    _settle_bounds(positions, taking)

    steps = tuple(
        _graded(index + 1, color, visited[index], visited[index + 1])
        for index, color in enumerate(route)
    )
    first, last = positions[0], positions[-1]
    settled = frozenset(step.number for step in steps if _is_exact(visited[step.number - 1]))
    reviewed = Review(
        board=search.board,
        route=route,
        moves=len(route),
        finishes=last.board.solved,
        fewest=first.most,
        lower_bound=first.least,
        lost=sum(step.lost is True for step in steps),
        exact=last.least == last.most and len(settled) == len(steps),
        steps=steps,
    )
    return Grades(reviewed, settled)


def _is_exact(position: _Position) -> bool:
    return position.grading is not None and position.grading.exact


def _settle_bounds(positions: list[_Position], moves: list[int]) -> None:
    """Each position bounds its neighbors: a move saves one at most, and never adds one."""
    least, most = 0, sys.maxsize
    for position in reversed(positions):
        if grading := position.grading:
            least, most = max(least, grading.lower_bound), min(most, grading.moves)
        else:
            least = max(least, position.board.floor())
        position.least, position.most = least, most
        most += 1

    for color, (before, after) in zip(moves, itertools.pairwise(positions), strict=True):
        known = before.grading
        is_best = color in _known_best(before)
        is_proven_lost = known is not None and color not in (*known.best, *known.open)
        after.most = min(after.most, before.most - 1 if is_best else before.most)
        after.least = max(after.least, before.least if is_proven_lost else before.least - 1)


def _known_best(position: _Position) -> tuple[int, ...]:
    """The colors known to finish within `position.most` moves."""
    if position.grading and position.grading.moves == position.most:
        return position.grading.best
    return position.board.finishable()


def _graded(number: int, color: int, before: _Position, after: _Position) -> ReviewedMove:
    finishable, is_idle = before.board.finishable(), after is before
    lost: bool | None = None
    if is_idle or after.least >= before.most:
        lost = True
    elif color in finishable or after.most < before.least:
        lost = False

    causes = []
    if lost and finishable:
        causes.append(PASSED_OVER_FINISH)
    if lost and not is_idle:
        grabbed = before.board.play(biggest_grab(before.board))
        if after.board.flood_size == grabbed.flood_size:
            causes.append(BIGGEST_GRAB)
    best = set(_known_best(before))
    if after.most < before.most:
        best.add(color)
    return ReviewedMove(
        number=number,
        color=color,
        before=before.most,
        before_lower_bound=before.least,
        after=after.most,
        after_lower_bound=after.least,
        lost=lost,
        best=tuple(sorted(best)),
        finishable=finishable,
        causes=tuple(causes),
    )
