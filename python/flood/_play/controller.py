"""What the screen and the line mode need of either game: commands in, a view out."""

import abc
import dataclasses
from typing import NamedTuple

from flood._analysis.review import Review
from flood._base.errors import MoveError
from flood._board import Board, grid_of
from flood._games.game import Played
from flood._grid.names import color_names

# A color, or a word such as "undo".
Command = int | str


class Action(NamedTuple):
    """Something that can be done now: its key, its caption and its command."""

    key: str
    caption: str
    command: str


@dataclasses.dataclass(frozen=True)
class View:
    title: str
    board: Board
    board_id: str
    facts: tuple[str, ...]
    message: str
    actions: tuple[Action, ...]
    history: str | None = None
    cursor: int | None = None
    show_layers: bool = False
    review: Review | None = None
    page: int = 0


class Controller(abc.ABC):
    """One person at one of the games."""

    game: Played
    message: str = ""
    words: tuple[str, ...]
    """The commands that the line mode takes."""
    keys: dict[str, str]
    """The commands for keys, by the key's name."""
    held_keys_count_once = False

    @abc.abstractmethod
    def view(self) -> View: ...

    @abc.abstractmethod
    def do(self, command: Command) -> None: ...

    @abc.abstractmethod
    def summary(self) -> str:
        """How the game ended; empty until it has."""

    @abc.abstractmethod
    def resume_arguments(self) -> list[str] | None:
        """The command that carries on from here, less its route; None once the game is over."""

    def tick(self, *, wait: bool = False) -> bool:
        """Takes in what background work has found, and says whether there is news.

        A caller that cannot redraw later passes `wait`, to wait for what the last command began.
        """
        return False

    def close(self) -> None:  # noqa: B027 - only a game with background work has anything to stop
        """Stops background work."""

    def name(self, color: int) -> str:
        return color_names(grid_of(self.game.board))[color]

    def try_color(self, color: int) -> None:
        before = self.game.board.flood_size
        try:
            self.game.play(color)
        except MoveError as refusal:
            self.message = f"Not a move: {refusal}."
            return
        taken = self.game.board.flood_size - before
        self.message = f"{self.name(color)} took {taken or 'no'} square{'' if taken == 1 else 's'}."

    def try_undo(self) -> None:
        history = self.game.history
        self.game.undo()
        self.message = f"Took back {self.name(history[-1])}." if history else "Nothing to undo."
