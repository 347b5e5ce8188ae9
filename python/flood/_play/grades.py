"""A route's review, with what the review screen needs to tell proven from open."""

import time
from typing import NamedTuple

from flood._analysis.review import Review, is_too_large, review_with
from flood._board import Board
from flood._engine import Control
from flood._play.background import MEMORY
from flood._play.view import Rating
from flood._solving.search import Search
from flood._solving.settings import Settings

REVIEW = Settings(8, MEMORY)
# For asking again about the positions of a review that is not exact throughout.
SECOND_LOOK_SECONDS = 1.0
MAX_MOVES = 1000


class Grades(NamedTuple):
    review: Review
    settled: frozenset[int]
    """The numbers of the moves before which every color is proven best or not."""

    @property
    def lost(self) -> frozenset[int]:
        return frozenset(step.number for step in self.review.steps if step.lost)

    @property
    def open(self) -> frozenset[int]:
        return frozenset(step.number for step in self.review.steps if step.lost is None)


def can_grade(board: Board, route: tuple[int, ...]) -> bool:
    return len(route) <= MAX_MOVES and not is_too_large(board, route)


def grade(search: Search, route: tuple[int, ...], control: Control) -> Grades:
    review = review_with(search, route, REVIEW, control)
    if review.exact:
        return Grades(review, frozenset(step.number for step in review.steps))
    settled, deadline = set(), time.monotonic() + SECOND_LOOK_SECONDS
    for step in reversed(review.steps):
        left = REVIEW._replace(seconds=max(0, deadline - time.monotonic()))
        if step.before != step.before_lower_bound:
            break
        if search.best_moves(route[: step.number - 1], left, control) != step.best:
            break
        settled.add(step.number)
    return Grades(review, frozenset(settled))


def rating(color: int, position: Board, number: int, grades: Grades | None) -> Rating:
    """Of a color in the position before move `number`."""
    if color == position.color:
        return Rating.FLOOD
    if color not in position.colors:
        return Rating.GONE
    if color not in position.legal_moves():
        return Rating.TAKES_NOTHING
    if grades is None:
        return Rating.NOT_YET
    step = grades.review.steps[number - 1]
    if color in step.finishable or (color == step.color and step.lost is False):
        return Rating.BEST
    if color in step.best:
        return Rating.BEST if step.before == step.before_lower_bound else Rating.BEST_FOUND
    if number in grades.settled or (color == step.color and step.lost):
        return Rating.LOSES
    return Rating.OPEN
