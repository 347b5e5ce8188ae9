"""A state as a few short fields of text, for the page's address. Anyone may have edited them."""

import re
from collections.abc import Mapping

from flood._base.errors import OptionError
from flood._board import Board
from flood._games import state as rules
from flood._games.state import STRIKES, Check, PlayedOn, Replay, State, color_keys
from flood._play.grades import can_grade

MAX_MOVES = 10_000


def to_fields(state: State) -> dict[str, str]:
    """Colors are written as their keys, and what is as a game begins is left out."""
    keys = color_keys(state.first)
    fields: dict[str, str | int | None] = {
        "board": state.first.id,
        "moves": "".join(keys[color] for color in state.moves) or None,
        "mistakes": state.mistakes or None,
        "won": 1 if state.is_won else None,
        "hints": state.hints or None,
        "hint": 1 if state.shows_hint else None,
        "layers": 1 if state.shows_layers else None,
        "spare": state.spare or None,
        "limit": state.given_limit,
        "within": state.limit,
        "cursor": None if state.cursor is None else keys[state.cursor],
    }
    if played_on := state.played_on:
        fields["from-solution" if played_on.from_solution else "from-review"] = played_on.number
    if replay := state.replay:
        fields["at"] = "lost" if replay.played is None else replay.played
        if replay.solution is not None:
            fields["solution"] = "".join(keys[color] for color in replay.solution) or None
    return {name: str(value) for name, value in fields.items() if value is not None}


def from_fields(board: Board, fields: Mapping[str, str], *, is_challenge: bool) -> State:
    """A state that no game could reach raises a `FloodError`."""
    state = _challenge(board, fields) if is_challenge else _free_play(board, fields)
    if "at" not in fields:
        return state
    solution = _colors(board, fields, "solution") or None
    if solution:
        _require(not state.is_challenge, "the challenge shows no solution")
        _require(rules.with_moves(state, solution).board.solved, "its solution does not finish")
    else:
        _require(can_grade(board, state.moves), "the game is too large to review")
    played = None if fields["at"] == "lost" else _number(fields, "at")
    state = state._replace(replay=Replay(played, solution))
    _require(state.is_over, "it reviews a game that is not over")
    _require((played or 0) <= len(state.shown_route), "it reviews a move that was not made")
    return state


def _free_play(board: Board, fields: Mapping[str, str]) -> State:
    state = rules.with_moves(rules.free_play_on(board), _colors(board, fields, "moves"))
    for name in ("from-review", "from-solution"):
        if number := _number(fields, name):
            state = state._replace(played_on=PlayedOn(number, name == "from-solution"))
    shows_hint = "hint" in fields and not state.is_over
    hints = max(_number(fields, "hints") or 0, int(shows_hint))
    return state._replace(hints=hints, shows_hint=shows_hint, shows_layers="layers" in fields)


def _challenge(board: Board, fields: Mapping[str, str]) -> State:
    """`limit` is the one that was asked for, and `within` the one that holds on this board."""
    state = rules.challenge_on(board, _number(fields, "spare") or 0, _number(fields, "limit"))
    state = rules.with_moves(state, _colors(board, fields, "moves"))
    state = state._replace(mistakes=_number(fields, "mistakes") or 0, is_won="won" in fields)
    if cursor := _colors(board, fields, "cursor"):
        state = state._replace(cursor=cursor[0])
    if "within" in fields:
        state = state._replace(limit=_number(fields, "within"))
    _require(state.mistakes <= STRIKES, f"it has over {STRIKES} mistakes")
    if state.is_over:
        _require(state.limit is not None, "it is over, and has no limit")
        _require(not state.is_won or rules.outcome(state) is Check.WON, "its moves do not win")
    return state


def _colors(board: Board, fields: Mapping[str, str], name: str) -> tuple[int, ...]:
    colors = {key: color for color, key in color_keys(board).items()}
    keys = fields.get(name, "")
    _require(len(keys) <= MAX_MOVES, f"it has over {MAX_MOVES:,} moves")
    _require(set(keys) <= colors.keys(), f"{name} has a key that is no color of this board")
    return tuple(colors[key] for key in keys)


def _number(fields: Mapping[str, str], name: str) -> int | None:
    if name not in fields:
        return None
    _require(bool(re.fullmatch("[0-9]{1,9}", fields[name])), f"{name} is not a whole number")
    return int(fields[name])


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise OptionError(f"this address is not a game's: {fault}")
