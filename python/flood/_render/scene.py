"""A view with what the terminal adds to it, and the words that both of its modes use."""

import enum
from typing import NamedTuple

from flood._base.wording import counted, printable
from flood._board import grid_of
from flood._games.state import STRIKES, color_keys
from flood._grid.names import color_letters
from flood._play.commands import DEALING, Action
from flood._play.lessons import needed
from flood._play.view import Mode, View

HISTORY_LETTERS = 40


class Switch(enum.StrEnum):
    """A command that changes nothing in the game."""

    DIGITS = "digits"
    PAUSE = "pause"
    QUIT = "quit"


class PackPlace(NamedTuple):
    name: str | None
    number: int
    levels: int

    def __str__(self) -> str:
        place = f"level {self.number:,} of {self.levels:,}"
        return f"{place}: {printable(self.name)}" if self.name else place


class Scene(NamedTuple):
    view: View
    place: PackPlace | None = None
    tally: str = ""
    shows_keys: bool = True
    is_running: bool = False
    """Whether a replay moves on by itself."""

    @property
    def title(self) -> str:
        return "Flood" if self.view.mode is Mode.PLAY else self.view.mode.capitalize()

    @property
    def actions(self) -> list[Action]:
        """In a pack, the only new board is the next level."""
        if self.place is None or self.view.current:
            return list(self.view.actions)
        actions = [action for action in self.view.actions if action not in DEALING]
        return [*actions, Action.NEW] if self.place.number < self.place.levels else actions


def message(view: View) -> str:
    if view.hint is not None:
        return f"{view.message} Press {color_keys(view.board)[view.hint]}."
    return view.message


def facts(view: View) -> list[str]:
    moves = len(view.moves)
    if view.current:
        return _replay_facts(view, view.current - 1)
    if view.mode is Mode.CHALLENGE:
        return [
            f"Moves: {moves} of {view.limit}",
            f"Mistakes: {view.mistakes} of {STRIKES}",
            f"Score: {view.points:,}",
        ]
    lines = [f"Moves: {moves}", f"Flooded: {view.board.flood_size} of {view.cells}"]
    if view.layers:
        lines.append(f"Layers: {view.layers.deepest}, floor: {view.layers.floor} more")
    return lines


def _replay_facts(view: View, played: int) -> list[str]:
    if played == len(view.moves):
        state = "The board is one color" if view.board.solved else "The board is not finished"
        return [f"After {counted(played, 'move')}", state]
    place = f"Move {played + 1} of {len(view.moves)}"
    if not view.line:
        return [place]
    least, most = (finish - played for finish in view.line[played])
    verb = "would finish" if least == most else "are needed"
    return [place, f"{needed(least, most)} more {verb} from here"]


def history(view: View) -> str:
    """The challenge's last moves, as letters."""
    letters = color_letters(grid_of(view.board))
    last = " ".join(letters[color] for color in view.moves[-HISTORY_LETTERS:])
    return f"... {last}" if len(view.moves) > HISTORY_LETTERS else last
