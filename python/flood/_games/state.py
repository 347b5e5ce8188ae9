"""A game at one moment, and the rules of both games as pure functions of it."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from flood._base import public
from flood._base.errors import BoardError, MoveError, whole_number
from flood._base.wording import quoted
from flood._board import Board, board_of, grid_of
from flood._grid.names import color_names

# They play a board's colors, in the order of those colors.
KEYS = "1234567890"
POINTS = 1000
STRIKES = 2


@public
class Check(enum.StrEnum):
    """What checking the board came to."""

    INCOMPLETE = "incomplete"
    MISTAKE = "mistake"
    LOCKED = "locked"
    WON = "won"


class Replay(NamedTuple):
    """A place in the review of the game, or in the solver's solution."""

    played: int | None = None
    """How many of its moves are made. None is at the first lost move, once that is known."""
    solution: tuple[int, ...] | None = None


class PlayedOn(NamedTuple):
    """The move of a replay from which a game went on."""

    number: int
    from_solution: bool


class State(NamedTuple):
    first: Board
    board: Board
    """Always `first` after `moves`. It is kept so that a move need not replay the game."""
    moves: tuple[int, ...] = ()

    is_challenge: bool = False
    spare: int = 0
    given_limit: int | None = None
    limit: int | None = None
    """The one given, or the minimum plus the spare moves, which is found before the first move."""
    mistakes: int = 0
    is_won: bool = False
    cursor: int | None = None

    hints: int = 0
    shows_hint: bool = False
    shows_layers: bool = False
    played_on: PlayedOn | None = None
    replay: Replay | None = None

    @property
    def is_over(self) -> bool:
        return self.is_won or self.mistakes == STRIKES if self.is_challenge else self.board.solved

    @property
    def points(self) -> int:
        return POINTS if self.is_won else 0

    @property
    def shown_route(self) -> tuple[int, ...]:
        """The solution while it is watched, and otherwise the game's own moves."""
        return self.replay.solution if self.replay and self.replay.solution else self.moves


def color_keys(board: Board) -> dict[int, str]:
    return dict(zip(grid_of(board).legend.colors, KEYS, strict=False))


def color_name(board: Board, color: int) -> str:
    return color_names(grid_of(board))[color]


def free_play_on(board: Board) -> State:
    grid = grid_of(board)
    grid.require_rows("a game")
    grid.require_floodable()
    colors = len(grid.legend.colors)
    if colors > len(KEYS):
        raise BoardError(f"the games take up to {len(KEYS)} colors, and this board has {colors}")
    return State(board, board)


def challenge_on(board: Board, spare: int = 0, limit: int | None = None) -> State:
    others = (color for color in color_keys(board) if color != board.color)
    state = free_play_on(board)._replace(is_challenge=True, cursor=next(others, board.color))
    limit = None if limit is None else whole_number(limit, "the limit", 0)
    spare = whole_number(spare, "the spare moves", 0)
    return state._replace(spare=spare, given_limit=limit, limit=limit)


def with_moves(state: State, moves: Sequence[int]) -> State:
    """With these moves in place of its own. As in a review, one that takes nothing counts."""
    for color in set(moves):
        _require_color(state.first, color)
    board = board_of(grid_of(state.first).after(moves)) if moves else state.first
    return state._replace(board=board, moves=tuple(moves))


def with_saved_moves(state: State, saved: Sequence[int]) -> State:
    """A save may play a color that its board lacks. That move counts, and changes nothing."""
    moves, last, colors = [], state.first.color, color_keys(state.first)
    for color in saved:
        last = color if color in colors else last
        moves.append(last)
    return with_moves(state, moves)


def _require_color(board: Board, color: int) -> None:
    if color not in grid_of(board).legend.colors:
        raise MoveError(f"{quoted(color)} is not a color of this board")


def refusal(state: State, color: int) -> str | None:
    """Why this color of the board is no move now."""
    board = state.board
    if state.is_over:
        if state.is_challenge:
            return f"the run is {outcome(state)}; only a restart changes it"
        return "the board is already one color"
    if color == board.color:
        return f"{color_name(board, color)} is already the flood's color"
    if state.is_challenge or color in board.legal_moves():
        return None
    fault = "does not touch the flood" if color in board.colors else "is gone from the board"
    return f"{color_name(board, color)} {fault}"


def play(state: State, color: int) -> State:
    _require_color(state.first, color)
    if reason := refusal(state, color):
        raise MoveError(reason)
    color = whole_number(color, "a color", 0, error=MoveError)
    return state._replace(board=state.board.play(color), moves=(*state.moves, color))


def undo(state: State) -> State:
    return state if state.is_challenge and state.is_over else with_moves(state, state.moves[:-1])


def restart(state: State) -> State:
    """The hints stay counted, since they were for this board."""
    return with_moves(state, ())._replace(mistakes=0, is_won=False, played_on=None)


def outcome(state: State) -> Check:
    """What checking the challenge would come to, or came to once the run is over."""
    assert state.limit is not None
    if state.mistakes == STRIKES:
        return Check.LOCKED
    if state.board.solved and len(state.moves) <= state.limit:
        return Check.WON
    if len(state.moves) < state.limit:
        return Check.INCOMPLETE
    return Check.LOCKED if state.mistakes + 1 == STRIKES else Check.MISTAKE


def check(state: State) -> State:
    if state.is_over or outcome(state) is Check.INCOMPLETE:
        return state
    if outcome(state) is Check.WON:
        return state._replace(is_won=True)
    return state._replace(mistakes=state.mistakes + 1)
