"""What a player can ask for, and the keys that ask for it on the screen and in the page alike."""

import enum
import re
from typing import NamedTuple

from flood._games.state import State, color_keys


class Action(enum.StrEnum):
    UNDO = "undo"
    RESTART = "restart"
    NEW = "new"
    REVIEW = "review"

    HINT = "hint"
    LAYERS = "layers"
    SIZE = "size"
    COLORS = "colors"
    WATCH = "watch"

    CHECK = "check"
    CONFIRM = "confirm"
    CURSOR_LEFT = "cursor left"
    CURSOR_RIGHT = "cursor right"

    NEXT = "next"
    PREVIOUS = "previous"
    FIRST = "first"
    LAST = "last"
    NEXT_LOST = "lost"
    PREVIOUS_LOST = "previous lost"
    PLAY_ON = "play"
    BACK = "back"


class GoTo(NamedTuple):
    """To the position before this move of a replay, from 1."""

    number: int


DEALING = (Action.NEW, Action.SIZE, Action.COLORS)

# A number is a color to play.
Command = int | Action | GoTo

_SHARED_KEYS = {
    **dict.fromkeys(("z", "backspace", "delete"), Action.UNDO),
    "r": Action.RESTART,
    "n": Action.NEW,
    "v": Action.REVIEW,
    "h": Action.HINT,
}
FREE_PLAY_KEYS = _SHARED_KEYS | {
    "u": Action.UNDO,
    "l": Action.LAYERS,
    "s": Action.SIZE,
    "c": Action.COLORS,
    "w": Action.WATCH,
}
CHALLENGE_KEYS = _SHARED_KEYS | {
    **dict.fromkeys(("right", "down"), Action.CURSOR_RIGHT),
    **dict.fromkeys(("left", "up"), Action.CURSOR_LEFT),
    " ": Action.CONFIRM,
    "enter": Action.CHECK,
}
REPLAY_KEYS = {
    **dict.fromkeys(("right", "down"), Action.NEXT),
    **dict.fromkeys(("left", "up", "backspace", "delete", "z"), Action.PREVIOUS),
    "home": Action.FIRST,
    "end": Action.LAST,
    "tab": Action.NEXT_LOST,
    "shift_tab": Action.PREVIOUS_LOST,
    "enter": Action.PLAY_ON,
    "escape": Action.BACK,
}


def game_keys(state: State) -> dict[str, Action]:
    return CHALLENGE_KEYS if state.is_challenge else FREE_PLAY_KEYS


def key_commands(state: State) -> dict[str, Command]:
    colors = {key: color for color, key in color_keys(state.first).items()}
    return {**colors, **game_keys(state), **(REPLAY_KEYS if state.replay else {})}


def parse_command(text: str) -> Action | GoTo | None:
    """An action's name, or `#12` for move 12."""
    if number := re.fullmatch(r"#([0-9]{1,9})", text):
        return GoTo(int(number[1]))
    return Action(text) if text in tuple(Action) else None
