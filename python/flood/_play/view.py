"""Everything that a front end shows of a game, as data. Its message never speaks of keys."""

import dataclasses
import enum
from typing import NamedTuple

from flood._analysis.review import best_finishes
from flood._base.wording import bounds, counted, sentence
from flood._board import Board, board_of, grid_of
from flood._games.state import Check, State, color_keys, color_name, outcome, refusal
from flood._play.commands import DEALING, Action
from flood._play.ending import Ending, ending_of, losses, verdict
from flood._play.grades import Grades, Rating, can_grade, rating
from flood._play.lessons import example_move, lesson
from flood._play.presets import was_dealt
from flood._play.searches import Known
from flood._play.step import moves_played
from flood._solving.result import Result


class Mode(enum.StrEnum):
    PLAY = "play"
    CHALLENGE = "challenge"
    REVIEW = "review"
    SOLUTION = "solution"


class NextStep(enum.StrEnum):
    """What a game under way is waiting for."""

    COLOR = "color"
    CHECK = "check"
    UNDO = "undo"


class Swatch(NamedTuple):
    color: int
    key: str
    name: str
    is_flood: bool
    is_gone: bool
    is_playable: bool
    rating: Rating | None
    """Only a replay has one."""


class Hint(NamedTuple):
    color: int
    moves: int
    """Those that finish the board, with this one."""
    is_proven: bool


class Layers(NamedTuple):
    depths: list[int]
    """Of each cell, row by row. The flood's is 0."""
    deepest: int
    floor: int


@dataclasses.dataclass(frozen=True)
class View:
    """Moves are numbered from 1, and cells from 0, row by row."""

    mode: Mode
    first: Board
    board: Board
    cells: int
    moves: tuple[int, ...]
    """The game's colors, or those of the route that is replayed."""
    swatches: tuple[Swatch, ...]
    actions: tuple[Action, ...]
    message: str
    next_step: NextStep | None
    is_waiting: bool

    limit: int | None
    mistakes: int
    points: int
    cursor: int | None

    hint: Hint | None
    layers: Layers | None
    marked: int | None
    """The color of a hint, of the cursor, or of a best move in a replay."""
    marked_cells: frozenset[int]
    """Those that it would take."""

    ending: Ending | None
    is_reviewable: bool
    current: int | None
    """The move before which a replay stands: one past the last, at its end."""
    lost: frozenset[int]
    open: frozenset[int]
    line: tuple[tuple[int, int], ...]
    """Bounds on the best finish still possible, at first and after each move, once graded."""


def view_of(state: State, known: Known, remark: str = "") -> View:
    route, grades = state.shown_route, known.grades
    found = known.hint
    hint = Hint(found.route[0], found.moves, found.optimal) if found else None
    ratings: dict[int, Rating] = {}
    current = ending = cursor = None
    if state.replay:
        current = moves_played(state.replay, grades) + 1
        board = board_of(grid_of(state.first).after(route[: current - 1]))
        # At the end of an unfinished route no move was made, so none was graded.
        graded = grades if current <= len(route) else None
        ratings = {color: rating(color, board, current, graded) for color in color_keys(board)}
        marked, explanation = _explained(state, board, current, ratings, grades)
        message = remark or explanation
    else:
        board, ending = state.board, ending_of(state, known)
        cursor = None if ending else state.cursor
        marked = hint.color if hint else cursor
        parts = [verdict(ending), remark] if ending else [remark, _advice(state, known, remark)]
        message = " ".join(filter(None, parts))
    return View(
        mode=_mode(state),
        first=state.first,
        board=board,
        cells=grid_of(board).position.cell_count,
        moves=route,
        swatches=_swatches(state, board, ratings),
        actions=_actions(state, current, grades),
        message=message,
        next_step=_next_step(state),
        is_waiting=known.is_waiting,
        limit=state.limit,
        mistakes=state.mistakes,
        points=state.points,
        cursor=cursor,
        hint=hint,
        layers=_layers(board) if state.shows_layers else None,
        marked=marked,
        marked_cells=frozenset() if marked is None else cells_taken(board, marked),
        ending=ending,
        is_reviewable=state.is_over and can_grade(state.first, route),
        current=current,
        lost=grades.lost if grades else frozenset(),
        open=grades.open if grades else frozenset(),
        line=tuple(best_finishes(grades.review)) if grades else (),
    )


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


def _next_step(state: State) -> NextStep | None:
    if state.is_over:
        return None
    if not state.is_challenge or outcome(state) is Check.INCOMPLETE:
        return NextStep.COLOR
    return NextStep.CHECK if outcome(state) is Check.WON else NextStep.UNDO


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
