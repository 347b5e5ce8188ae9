"""The rules of free play, and the history that both games share."""

import functools
from typing import Any

from flood._base.checks import whole_number
from flood._base.errors import BoardError, MoveError
from flood._base.public import public
from flood._base.wording import quoted
from flood._board import Board, grid_of, require_board
from flood._grid.names import KEY_NAMES, color_names

# A position is kept this often, so that an undo replays few moves however long the game is.
KEPT_EVERY = 32


class Played:
    """A starting board and the colors played on it. The position is always their replay."""

    def __init__(self, board: Board) -> None:
        colors = len(grid_of(require_board(board)).legend.colors)
        if colors > len(KEY_NAMES):
            raise BoardError(
                f"the games take up to {len(KEY_NAMES)} colors, and this board has {colors}"
            )
        self._first = board
        self._start_over()

    def _start_over(self) -> None:
        self._board = self._first
        self._history: list[int] = []
        self._kept = [self._first]

    def _advance(self, color: int) -> None:
        self._board = self._board.play(color)
        self._history.append(color)
        if len(self._history) % KEPT_EVERY == 0:
            self._kept.append(self._board)

    def __getstate__(self) -> dict[str, Any]:
        stored = vars(self) | {"_history": self.history}
        del stored["_kept"]
        return stored

    def __setstate__(self, stored: dict[str, Any]) -> None:
        vars(self).update(stored)
        self._start_over()
        for color in stored["_history"]:
            self._advance(color)

    @property
    def board(self) -> Board:
        """The position now."""
        return self._board

    @property
    def history(self) -> tuple[int, ...]:
        """The colors played."""
        return tuple(self._history)

    def play(self, color: int) -> None:
        """Play a color. A refused move raises `MoveError` with the reason, and changes nothing."""
        names = color_names(grid_of(self._first))
        if not any(color == known for known in names):
            raise MoveError(f"{quoted(color)} is not a color of this board")
        if refusal := self._refusal(color, names[color]):
            raise MoveError(refusal)
        self._advance(whole_number(color, "a color", 0, error=MoveError))

    def undo(self) -> None:
        """Take back the last move, if there is one."""
        del self._history[-1:]
        last_kept = len(self._history) // KEPT_EVERY
        del self._kept[last_kept + 1 :]
        since = self._history[last_kept * KEPT_EVERY :]
        self._board = functools.reduce(Board.play, since, self._kept[-1])

    def restart(self) -> None:
        """Go back to the starting board."""
        self._start_over()

    def _refusal(self, color: int, name: str) -> str | None:
        return f"{name} is already the flood's color" if color == self._board.color else None


def moves_made(game: Played) -> int:
    """`len(game.history)`, without building the history."""
    return len(game._history)


def last_moves(game: Played, count: int) -> tuple[int, ...]:
    """`game.history[-count:]`, without building the history."""
    return tuple(game._history[-count:])


def first_board(game: Played) -> Board:
    return game._first


@public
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
