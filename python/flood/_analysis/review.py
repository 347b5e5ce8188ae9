"""Grades each move of a route against the fewest moves still needed."""

import dataclasses
import itertools
import time
from collections.abc import Callable
from typing import NamedTuple, Unpack

from flood._base.errors import MoveError
from flood._base.public import public
from flood._board import Board, grid_of, require_board
from flood._engine import Control
from flood._grid.routes import Route, parse_route
from flood._solving.search import Search
from flood._solving.settings import (
    Limits,
    Settings,
    checked_settings,
    takes_limits,
)

# Every position is kept and looked over, whatever the limits leave for the searches.
MAX_CELL_MOVES = 10_000_000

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
    steps: tuple[ReviewedMove, ...]


class _Range(NamedTuple):
    least: int
    most: int


@public
@takes_limits
def review(board: Board, route: Route, **limits: Unpack[Limits]) -> Review:
    """Grade each move of a route, finished or not.

    `time_limit` is for all the searches together, and `node_limit` for each. A game whose cells
    times moves are over 10,000,000 raises `MoveError`.

    >>> [step.lost for step in review(Board.parse("123/132/223"), "2 1 3 2").steps]
    [False, True, False, False]
    """
    settings = checked_settings(**limits)
    return review_with(
        Search(board), parse_route(grid_of(require_board(board)), route), settings, Control()
    )


def is_too_large(board: Board, route: tuple[int, ...]) -> bool:
    return len(route) * board.width * board.height > MAX_CELL_MOVES


def review_with(
    solver: Search,
    route: tuple[int, ...],
    settings: Settings,
    control: Control,
    advance: Callable[[], object] = lambda: None,
) -> Review:
    """`advance` is called as each move is done."""
    if is_too_large(solver.board, route):
        raise MoveError(
            f"the game is too large to review: cells times moves are over {MAX_CELL_MOVES:,}"
        )
    positions = list(itertools.accumulate(route, Board.play, initial=solver.board))
    first, choices = _search_backward(solver, route, positions, settings, control, advance)

    # What is known of a position also bounds those after it: a move saves one at most, and never
    # makes more of them necessary.
    steps, before, exact = [], first, first.least == first.most
    for index, (played, found) in enumerate(zip(route, choices, strict=True)):
        legal = positions[index].legal_moves()
        options = {
            color: _Range(max(least, before.least - (color in legal)), min(most, before.most))
            for color, (least, most) in found.items()
        }
        exact &= all(least == most for least, most in options.values())
        steps.append(_graded(index + 1, played, positions[index], before, options))
        before = options[played]
    return Review(
        board=solver.board,
        route=route,
        moves=len(route),
        finishes=positions[-1].solved,
        fewest=first.most,
        lower_bound=first.least,
        lost=sum(step.lost is True for step in steps),
        exact=exact,
        steps=tuple(steps),
    )


def _search_backward(
    solver: Search,
    route: tuple[int, ...],
    positions: list[Board],
    settings: Settings,
    control: Control,
    advance: Callable[[], object],
) -> tuple[_Range, list[dict[int, _Range]]]:
    """The moves needed at the start, and for each move, those needed after each color there.

    The end comes first: its proofs are quick, and their cores serve the positions before it.
    """
    deadline = time.monotonic() + settings.seconds

    def solved(played: tuple[int, ...], position: Board, share: float) -> _Range:
        seconds = max(0.0, deadline - time.monotonic()) * share
        limited = dataclasses.replace(settings, seconds=seconds)
        result = solver.solve(played, limited, control).result
        return _Range(result.lower_bound, result.moves)

    needed = solved(route, positions[-1], 1 / (len(route) + 1))
    choices = []
    for index, played in reversed(list(enumerate(route))):
        position, options = positions[index], {played: needed}
        legal = position.legal_moves()
        others = [color for color in legal if color != played]
        cost = int(played in legal)
        unsearched = _Range(max(needed.least, position.floor()) - 1, needed.most + cost)
        for done, color in enumerate(others):
            if time.monotonic() < deadline:
                share = 1 / ((index + 1) * len(others) - done)
                options[color] = solved((*route[:index], color), position.play(color), share)
            else:
                options[color] = unsearched
        needed = _Range(
            max(needed.least, min((options[color].least + 1 for color in legal), default=0)),
            min([needed.most + cost, *(options[color].most + 1 for color in legal)]),
        )
        choices.append(options)
        advance()
    return needed, choices[::-1]


def _graded(
    number: int, color: int, position: Board, before: _Range, options: dict[int, _Range]
) -> ReviewedMove:
    after, legal, finishable = options[color], position.legal_moves(), position.finishable()
    lost: bool | None = None
    if color not in legal or after.least >= before.most:
        lost = True
    elif color in finishable or after.most < before.least:
        lost = False

    causes = []
    if lost and finishable:
        causes.append(PASSED_OVER_FINISH)
    if lost and color in legal:
        grabs = {option: position.play(option).flood_size for option in legal}
        if grabs[color] == max(grabs.values()):
            causes.append(BIGGEST_GRAB)
    return ReviewedMove(
        number=number,
        color=color,
        before=before.most,
        before_lower_bound=before.least,
        after=after.most,
        after_lower_bound=after.least,
        lost=lost,
        best=tuple(option for option in legal if options[option].most < before.most),
        finishable=finishable,
        causes=tuple(causes),
    )
