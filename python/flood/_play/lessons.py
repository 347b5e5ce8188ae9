"""A sentence on one move of a review."""

from flood._analysis.review import BIGGEST_GRAB, ReviewedMove
from flood._board import Board, grid_of
from flood._games.state import color_name
from flood._play.grades import Rating


def needed(least: int, most: int) -> str:
    return str(most) if least == most else f"{least} to {most}"


def example_move(step: ReviewedMove) -> int | None:
    """The best move that the board marks and the lesson speaks of."""
    if step.lost is False:
        return step.color
    return next(iter(step.finishable or step.best), None)


def lesson(position: Board, step: ReviewedMove, ratings: dict[int, Rating]) -> str:
    played = color_name(position, step.color)
    if step.lost is None:
        after = needed(step.after_lower_bound, step.after)
        return f"The time limit left open whether {played} lost a move. It leaves {after} more."
    if step.lost:
        return f"{_cause(position, step)} {_advice(position, step, ratings)}".strip()
    if step.color in step.finishable:
        return f"{played} took the last of its color, which never costs a move."
    others = [rating for color, rating in ratings.items() if color != step.color]
    if {Rating.BEST, Rating.BEST_FOUND, Rating.OPEN}.isdisjoint(others):
        return f"{played} was the only best move."
    return f"{played} was a best move."


def _cause(position: Board, step: ReviewedMove) -> str:
    played = color_name(position, step.color)
    if step.color not in position.legal_moves():
        return f"{played} took nothing and lost a move."
    if BIGGEST_GRAB in step.causes:
        return f"{played} took the most squares and lost a move."
    if step.finishable:
        return f"{played} lost a move."
    return f"{played} lost a move: as many were needed after it as before."


def _advice(position: Board, step: ReviewedMove, ratings: dict[int, Rating]) -> str:
    better = example_move(step)
    if better is None:
        return ""
    name = color_name(position, better)
    if better in step.finishable:
        return f"{name} could have been finished, which never costs a move."
    if ratings[better] != Rating.BEST:
        return f"{name} was the best found."
    if _layers(position.play(better)) < _layers(position.play(step.color)):
        return f"{name} was best: it brings the farthest squares a layer nearer."
    if position.play(better).finishable() and not position.play(step.color).finishable():
        return f"{name} was best: it lets the next move finish a color."
    return f"{name} was best."


def _layers(position: Board) -> int:
    return max(grid_of(position).position.depths())
