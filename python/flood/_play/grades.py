"""A route's review, with what the review screen needs to tell proven from open."""

import enum

from flood._analysis import review
from flood._board import Board
from flood._engine import Control
from flood._games.state import color_keys
from flood._solving.search import Search
from flood._solving.settings import Settings

MEMORY = 256 * 2**20
REVIEW = Settings(8, MEMORY)
MAX_MOVES = 1000


class Rating(enum.StrEnum):
    """What is known of playing a color in some position."""

    BEST = "best"
    BEST_FOUND = "best found"
    LOSES = "+1"
    OPEN = "open"
    FLOOD = "the flood"
    GONE = "gone"
    TAKES_NOTHING = "takes nothing"
    NOT_YET = "..."


class Grades(review.Grades):
    @property
    def lost(self) -> frozenset[int]:
        return frozenset(step.number for step in self.review.steps if step.lost)

    @property
    def open(self) -> frozenset[int]:
        return frozenset(step.number for step in self.review.steps if step.lost is None)


def can_grade(board: Board, route: tuple[int, ...]) -> bool:
    return len(route) <= MAX_MOVES and not review.is_too_large(board, route)


def grade(search: Search, route: tuple[int, ...], control: Control) -> Grades:
    return Grades(*review.grade_route(search, route, REVIEW, control))


def ratings_of(position: Board, number: int, grades: Grades | None) -> dict[int, Rating]:
    """Of each color, in the position before move `number`."""
    return {color: _rating(color, position, number, grades) for color in color_keys(position)}


def _rating(color: int, position: Board, number: int, grades: Grades | None) -> Rating:
    if color == position.color:
        return Rating.FLOOD
    if color not in position.colors:
        return Rating.GONE
    if color not in position.legal_moves():
        return Rating.TAKES_NOTHING
    if grades is None or number > grades.review.moves:  # An unfinished route has no move there.
        return Rating.NOT_YET
    step = grades.review.steps[number - 1]
    if color in step.finishable or (color == step.color and step.lost is False):
        return Rating.BEST
    if color in step.best:
        return Rating.BEST if step.before == step.before_lower_bound else Rating.BEST_FOUND
    if number in grades.settled or (color == step.color and step.lost):
        return Rating.LOSES
    return Rating.OPEN
