"""Free play for scripts, and what both games share: a state, changed by the rules."""

from typing import Any

from flood._base import public
from flood._board import Board, BoardLike, as_board
from flood._games import state as rules
from flood._games.state import State


class Played:
    _state: State

    @property
    def board(self) -> Board:
        """The position now."""
        return self._state.board

    @property
    def history(self) -> tuple[int, ...]:
        """The colors played."""
        return self._state.moves

    def play(self, color: int) -> None:
        """Play a color. A refused move raises `MoveError` with the reason, and changes nothing."""
        self._state = rules.play(self._state, color)

    def undo(self) -> None:
        """Take back the last move, if there is one. A challenge that is won or locked keeps it."""
        self._state = rules.undo(self._state)

    def restart(self) -> None:
        """Go back to the starting board; in a challenge, with no mistakes and no score."""
        self._state = rules.restart(self._state)

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_()

    def __getstate__(self) -> dict[str, Any]:
        """Pickles hold these keys and not the state, whose fields are free to change."""
        stored = vars(self).copy()
        state = stored.pop("_state")
        stored |= {"_first": state.first, "_board": state.board, "_history": state.moves}
        if state.is_challenge:
            stored |= {"_limit": state.limit, "_mistakes": state.mistakes, "_won": state.is_won}
        return stored

    def __setstate__(self, stored: dict[str, Any]) -> None:
        rest = {key: value for key, value in stored.items() if key != "_board"}
        if "_limit" in rest:
            state = rules.challenge_on(rest.pop("_first"), limit=rest.pop("_limit"))
            state = state._replace(mistakes=rest.pop("_mistakes"), is_won=rest.pop("_won"))
        else:
            state = rules.free_play_on(rest.pop("_first"))
        self._state = rules.with_moves(state, rest.pop("_history"))
        vars(self).update(rest)


@public
class Game(Played):
    """Free play: no move limit, and only a color that takes something is a move.

    >>> game = Game("123/223")
    >>> game.play(3)
    Traceback (most recent call last):
    flood.MoveError: Gold does not touch the flood
    >>> game.play(2)
    >>> game.history, game.board
    ((2,), Board.parse('223/223'))
    """

    def __init__(self, board: BoardLike) -> None:
        self._state = rules.free_play_on(as_board(board))
