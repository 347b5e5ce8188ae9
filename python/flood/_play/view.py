"""Everything that a screen or the line mode shows of a game at one moment."""

import dataclasses
import enum
from typing import NamedTuple

from flood._board import Board
from flood._play.ending import Ending

# A color, a word such as "undo", or "#12" for move 12 of a replay.
Command = int | str


class Action(NamedTuple):
    """Something that can be done now: its key, its caption and its command."""

    key: str
    caption: str
    command: str


class Label(enum.Enum):
    """What the squares outside the flood carry."""

    KEY = enum.auto()
    LAYER = enum.auto()
    NOTHING = enum.auto()


class Rating(enum.StrEnum):
    """What is known of playing a color in some position."""

    BEST = "best"
    BEST_FOUND = "best found"
    LOSES = "+1"
    OPEN = "open"
    FLOOD = "the flood"
    GONE = "gone"
    TAKES_NOTHING = "takes nothing"
    NOT_YET = "..."


@dataclasses.dataclass(frozen=True)
class Strip:
    """A route, or its end. Moves are numbered from 1."""

    colors: tuple[int, ...]
    first: int = 1
    lost: frozenset[int] = frozenset()
    open: frozenset[int] = frozenset()
    current: int | None = None
    limit: int | None = None
    is_reviewable: bool = False


class Choice(NamedTuple):
    """A position of a replay: how good each color was, and the one that came next."""

    ratings: dict[int, Rating]
    played: int | None
    by_solver: bool


@dataclasses.dataclass(frozen=True)
class View:
    title: str
    board: Board
    board_id: str
    facts: tuple[str, ...]
    message: str
    prompt: str
    """What to do next, by keys."""
    actions: tuple[Action, ...]
    strip: Strip
    label: Label = Label.KEY
    history: str | None = None
    cursor: int | None = None
    marked: int | None = None
    """The color whose move is marked on the board."""
    ending: Ending | None = None
    tally: str = ""
    choice: Choice | None = None
