"""Everything that a front end shows of a game, as data. Its message never speaks of keys."""

import enum
from typing import NamedTuple

from flood._analysis.review import best_finishes
from flood._base.wording import bounds, counted, sentence
from flood._board import Board, board_of, grid_of
from flood._games.state import Check, State, color_keys, color_name, outcome, refusal
from flood._play.commands import DEALING, Action
from flood._play.ending import ending_of, losses, verdict
from flood._play.grades import Grades, Rating, can_grade, ratings_of
from flood._play.lessons import example_move, lesson
from flood._play.searches import Known
from flood._play.step import moves_played, was_dealt
from flood._solving.result import Result


class Mode(enum.StrEnum):
    PLAY = "play"
    CHALLENGE = "challenge"
    REVIEW = "review"
    SOLUTION = "solution"


class Swatch(NamedTuple):
    color: int
    key: str
    name: str
    is_flood: bool
    is_gone: bool
    is_playable: bool
    rating: Rating | None
    """Only a replay has one."""


class Layers(NamedTuple):
    depths: list[int]
    """Of each cell, row by row. The flood's is 0."""
    deepest: int
    floor: int


class View:
    """Moves are numbered from 1, and cells from 0, row by row."""

    def __init__(self, state: State, known: Known, remark: str = "") -> None:
        grades = known.grades
        self.mode = _mode(state)
        self.first, self.board = state.first, state.board
        self.cells = grid_of(state.first).position.cell_count
        self.moves = state.shown_route
        self.limit, self.mistakes, self.points = state.limit, state.mistakes, state.points
        self.cursor = None if state.is_over else state.cursor
        self.hint = known.hint.route[0] if known.hint else None
        self.next_step = _next_step(state)
        self.is_waiting = known.is_waiting

        self.ending = None if state.replay else ending_of(state, known)
        self.is_reviewable = state.is_over and can_grade(state.first, self.moves)
        self.lost, self.open = (grades.lost, grades.open) if grades else (frozenset(), frozenset())
        self.line = tuple(best_finishes(grades.review)) if grades else ()
        """Bounds on the best finish still possible, at first and after each move, once graded."""
        self.current = moves_played(state.replay, grades) + 1 if state.replay else None
        """The move before which a replay stands: one past the last, at its end."""
        self.actions = _actions(state, self.current, grades)

        self.marked = self.cursor if self.hint is None else self.hint
        """The color of a hint, of the cursor, or of a best move in a replay."""
        ratings: dict[int, Rating] = {}
        if self.current:
            self.board = board_of(grid_of(state.first).after(self.moves[: self.current - 1]))
            ratings = ratings_of(self.board, self.current, grades)
            self.marked, explanation = _explained(state, self.board, self.current, ratings, grades)
            self.message = remark or explanation
        elif self.ending:
            self.message = f"{verdict(self.ending)} {remark}".strip()
        else:
            self.message = f"{remark} {_advice(state, known, remark)}".strip()
        self.marked_cells = (
            frozenset() if self.marked is None else cells_taken(self.board, self.marked)
        )
        self.swatches = _swatches(state, self.board, ratings)
        self.layers = _layers(self.board) if state.shows_layers else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and vars(self) == vars(other)


def cells_taken(board: Board, color: int) -> frozenset[int]:
    grid = grid_of(board)
    taken = grid.position.taken_by(grid.legend.indexes_of([color]))
    return frozenset(cell for cell, move in enumerate(taken) if move)


def _mode(state: State) -> Mode:
    if state.replay:
        return Mode.REVIEW if state.replay.solution is None else Mode.SOLUTION
    return Mode.CHALLENGE if state.is_challenge else Mode.PLAY


def _layers(board: Board) -> Layers:
    depths = grid_of(board).position.depths()
    return Layers(depths, max(depths), board.floor())


def _swatches(state: State, board: Board, ratings: dict[int, Rating]) -> tuple[Swatch, ...]:
    present = board.colors
    return tuple(
        Swatch(
            color,
            key,
            color_name(board, color),
            is_flood=color == board.color,
            is_gone=color not in present,
            is_playable=refusal(state, color) is None,
            rating=ratings.get(color),
        )
        for color, key in color_keys(board).items()
    )


def _actions(state: State, current: int | None, grades: Grades | None) -> tuple[Action, ...]:
    if current is not None:
        actions = [Action.PREVIOUS, Action.NEXT]
        if grades and grades.lost:
            actions.append(Action.NEXT_LOST)
        if not state.is_challenge and current <= len(state.shown_route):
            actions.append(Action.PLAY_ON)
        return (*actions, Action.BACK)
    if not state.is_challenge:
        if state.is_over:
            return (Action.REVIEW, Action.WATCH, Action.RESTART, Action.UNDO, *DEALING)
        return (Action.UNDO, Action.HINT, Action.LAYERS, Action.RESTART, *DEALING)
    if not state.is_over:
        return (Action.CURSOR_RIGHT, Action.CONFIRM, Action.UNDO, Action.CHECK, Action.RESTART)
    if was_dealt(state.first):
        return (Action.REVIEW, Action.RESTART, Action.NEW)
    return (Action.REVIEW, Action.RESTART)


def _next_step(state: State) -> Action | None:
    """What a challenge under way calls for, if it is not a color."""
    if state.is_over or not state.is_challenge or outcome(state) is Check.INCOMPLETE:
        return None
    return Action.CHECK if outcome(state) is Check.WON else Action.UNDO


def _advice(state: State, known: Known, remark: str) -> str:
    """What a player should know of a game under way."""
    if state.shows_hint:
        return _hint_sentence(known.hint) if known.hint else "Thinking..."
    if state.limit is None:
        return "" if state.moves or remark else "Flood the board with one color, in few moves."
    if not state.moves:
        within = counted(state.limit, "move")
        return f"Flood the board within {within}, then check it. {_basis(state, known)}".strip()
    return _standing(state, state.limit)


def _hint_sentence(hint: Result) -> str:
    name, moves = color_name(hint.board, hint.route[0]), counted(hint.moves, "more move")
    if hint.optimal:
        return f"Hint: {name} is a best move, proven, and finishes in {moves}."
    return f"Hint: {name} can finish in {moves}; it is not proven best."


def _basis(state: State, known: Known) -> str:
    """Where the challenge's limit comes from, or whether it can be met."""
    assert state.limit is not None
    best, spare = known.best, state.spare
    if state.limit < best.moves:
        fault = "cannot be met" if state.limit < best.lower_bound else "may be too low"
        return f"The limit {fault}: {bounds(best.moves, best.lower_bound)}."
    if state.limit == state.given_limit or state.limit != best.moves + spare:
        return "The limit can be met."
    basis = "the proven minimum" if best.optimal else "the best route found, not proven shortest"
    return f"The limit is {basis}, plus {spare} spare." if spare else f"The limit is {basis}."


def _standing(state: State, limit: int) -> str:
    if outcome(state) is Check.INCOMPLETE:
        return ""
    if outcome(state) is Check.WON:
        return "The board is one color: check it."
    past = f"{counted(len(state.moves) - limit, 'move')} past the limit"
    if state.board.solved:
        standing = f"The board is one color, but {past}"
    elif len(state.moves) > limit:
        standing = f"You are {past}"
    else:
        standing = "You have reached the limit, and the board is not one color"
    cost = "lock the run" if outcome(state) is Check.LOCKED else "be a mistake"
    return f"{standing}: a check would {cost}. Undo, or restart."


def _explained(
    state: State, board: Board, number: int, ratings: dict[int, Rating], grades: Grades | None
) -> tuple[int | None, str]:
    """The color to mark before this move of a replay, and the sentence on it."""
    route, is_solution = state.shown_route, _mode(state) is Mode.SOLUTION
    if grades and number > len(route):
        fewest = sentence(bounds(grades.review.fewest, grades.review.lower_bound))
        return None, f"{losses(len(grades.lost), len(grades.open))}. {fewest}"
    if grades:
        move = grades.review.steps[number - 1]
        marked = move.color if is_solution and move.lost is None else example_move(move)
        return marked, lesson(board, move, ratings)
    if not is_solution:
        return None, "Grading the moves..."
    if number > len(route):
        return None, "That is the solver's route."
    return route[number - 1], f"The solver plays {color_name(board, route[number - 1])}."
