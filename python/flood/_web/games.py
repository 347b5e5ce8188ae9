"""Both games for the page: from an address and a command to the next address, with its view."""

from typing import Any

from flood._board import Board, grid_of
from flood._games.challenge import FIXED_BOARD
from flood._games.state import STRIKES, State
from flood._play.address import from_fields, to_fields
from flood._play.commands import Command, key_commands, parse_command
from flood._play.ending import comparison, ending_of, losses, share_text
from flood._play.searches import Cache, Known, Searches
from flood._play.step import USUAL_COLORS, USUAL_SIZE, step
from flood._play.view import View
from flood._web.boards import Answer, Fields, board_in, drawing_of

MAX_BOARDS = 6


class Games:
    def __init__(self) -> None:
        self.cache: Cache[Searches] = Cache(MAX_BOARDS)

    def answer(self, fields: Fields, *, is_challenge: bool) -> Answer:
        if "board" in fields:
            board = board_in(fields)
        else:
            board = FIXED_BOARD if is_challenge else Board.random(USUAL_SIZE, USUAL_COLORS)
        state, remark = from_fields(board, fields, is_challenge=is_challenge), ""
        searches = self._searches(state)
        state = before = searches.with_limit(state)
        if (command := _command(before, fields)) is not None:
            state, remark = step(before, command, searches.known(before))
        if state.first is not before.first:
            searches.stop()
            searches = self._searches(state)
            state = searches.with_limit(state)
        elif state.moves != before.moves:
            searches.stop(keep_proof=True)
        known = searches.known(state)
        view = View(state, known, remark)
        return {name: _plain(value) for name, value in vars(view).items()} | {
            "first": state.first.id,
            "board": drawing_of(grid_of(view.board)),
            "fields": to_fields(state),
            "keys": list(key_commands(state)),
            "remark": remark,
            "strikes": STRIKES,
            "is_proving": known.is_proving,
            "result": _result(state, known, view),
        }

    def _searches(self, state: State) -> Searches:
        board = state.first
        return self.cache.get(board.id) or self.cache.put(board.id, Searches(board))


def _command(state: State, fields: Fields) -> Command | None:
    if "key" in fields:
        return key_commands(state).get(fields["key"])
    return parse_command(fields.get("command", ""))


def _plain(value: Any) -> Any:
    """Records become JSON's objects, and sets its arrays."""
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, frozenset):
        return sorted(value)
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


def _result(state: State, known: Known, view: View) -> Answer | None:
    """Unlike the view's ending, this stays while the game is reviewed."""
    ending = ending_of(state, known)
    if ending is None:
        return None
    title = "Flood challenge" if state.is_challenge else "Flood"
    shared = [f"{title}, board {state.first.id}", share_text(ending)]
    if view.line and view.moves == state.moves:  # Which moves were lost gives no color away.
        marks = dict.fromkeys(view.lost, "🟥") | dict.fromkeys(view.open, "⬜")
        shared.append("".join(marks.get(at + 1, "🟩") for at in range(ending.moves)))
    return {
        **_plain(ending),
        "is_aided": ending.is_aided,
        "is_celebrated": ending.is_celebrated,
        "comparison": comparison(ending),
        "losses": losses(len(view.lost), len(view.open)) if view.line else None,
        "share": "\n".join(shared),
    }
