"""The rules of free play, and the history that both games share."""

import functools

from flood._base.errors import BoardError, MoveError
from flood._base.wording import quoted
from flood._board import Board, require_board
from flood._grid.names import KEY_NAMES, color_names


class Played:
    """A starting board and the colors played on it. The position is always their replay."""

    def __init__(self, board: Board) -> None:
        colors = len(require_board(board)._legend.colors)
        if colors > len(KEY_NAMES):
            raise BoardError(
                f"the games take up to {len(KEY_NAMES)} colors, and this board has {colors}"
            )
        self._first = self._board = board
        self._history: tuple[int, ...] = ()

    @property
    def board(self) -> Board:
        """The position now."""
        return self._board

    @property
    def history(self) -> tuple[int, ...]:
        """The colors played."""
        return self._history

    def play(self, color: int) -> None:
        """Play a color. A refused move raises `MoveError` with the reason, and changes nothing."""
        names = color_names(self._first)
        if not any(color == known for known in names):
            raise MoveError(f"{quoted(color)} is not a color of this board")
        if refusal := self._refusal(color, names[color]):
            raise MoveError(refusal)
        self._board = self._board.play(color)
        self._history += (int(color),)

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        self._history = self._history[:-1]
        self._board = functools.reduce(Board.play, self._history, self._first)

    def restart(self) -> None:
        """Go back to the starting board."""
        self._board, self._history = self._first, ()

    def _refusal(self, color: int, name: str) -> str | None:
        return f"{name} is already the flood's color" if color == self._board.color else None


class Game(Played):
    """Free play: no move limit, and only a color that takes something is a move.

    >>> game = Game(Board.parse("123/223"))
    >>> game.play(3)
    Traceback (most recent call last):
    flood.MoveError: Gold does not touch the flood
    >>> game.play(2)
    >>> game.history, game.board
    ((2,), Board.parse('223/223'))
    """

    def _refusal(self, color: int, name: str) -> str | None:
        if self._board.solved:
            return "the board is already one color"
        if color not in self._board.colors:
            return f"{name} is gone from the board"
        if color != self._board.color and color not in self._board.legal_moves():
            return f"{name} does not touch the flood"
        return super()._refusal(color, name)
