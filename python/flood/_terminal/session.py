"""One person's sitting: the game under way, the games before it, and the levels to come."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from flood._base.wording import counted, sentence
from flood._games.state import State
from flood._play.commands import DEALING, Action, Command
from flood._play.ending import Ending, ending_of
from flood._play.searches import Searches
from flood._play.step import step
from flood._play.view import View
from flood._render.scene import PackPlace, Scene, Switch

STEP_SECONDS = 0.7


class Level(NamedTuple):
    """A game as it begins. Its place is None unless it is one of a pack."""

    state: State
    place: PackPlace | None = None


class Session:
    def __init__(self, level: Level, remark: str = "", pack: Sequence[Level] = ()) -> None:
        self.state, self.place = level
        self.last_finished: tuple[State, Ending] | None = None
        self._pack = pack
        self._shows_keys = True
        self._next_step: float | None = None
        # A game is the same through undo, so that the tally counts it once.
        self._game = object()
        self._endings: dict[object, Ending] = {}
        self._left: list[tuple[State, PackPlace | None, object]] = []
        self._turn_to(level.state, remark)

    def close(self) -> None:
        self.searches.stop()

    def do(self, command: Command | Switch, *, is_held: bool = False) -> None:
        if command is Switch.DIGITS:
            self._shows_keys = not self._shows_keys
            self.state, self.remark = self.state._replace(shows_layers=False), ""
        elif isinstance(command, Switch):
            self._pause_or_run()
        elif self.place and command in DEALING:
            self._next_level(self.place, command)
        elif command is Action.UNDO and not is_held and self._left and not self.state.moves:
            dealt_id = self.state.first.id
            state, self.place, self._game = self._left.pop()
            state = state._replace(replay=None, shows_layers=self.state.shows_layers)
            self.close()
            self._turn_to(state, f"Back to the game before {dealt_id}.")
        else:
            self._step(command)

    def tick(self, *, wait: bool = False) -> None:
        """Takes in what the searches have found, and moves a running replay on.

        A caller that cannot redraw later passes `wait`, to wait for them and run nothing.
        """
        self._take_in(wait=wait)
        if wait:
            self._next_step = None
        elif self._next_step is not None and time.monotonic() >= self._next_step:
            self._step(Action.NEXT, runs_on=True)

    def scene(self) -> Scene:
        view = View(self.state, self.known, self.remark)
        return Scene(view, self.place, self._tally(), self._shows_keys, self._next_step is not None)

    def _take_in(self, *, wait: bool = False) -> None:
        self.known = self.searches.known(self.state, wait=wait)
        if ending := ending_of(self.state, self.known):
            self._endings[self._game] = ending
            self.last_finished = self.state, ending

    def _step(self, command: Command, *, runs_on: bool = False) -> None:
        before = self.state
        state, remark = step(before, command, self.searches.known(before))
        if state.first is not before.first:
            self._leave_for(Level(state), remark)
            return
        if command is Action.RESTART:
            self._game = object()
        if state.moves != before.moves:
            self.searches.stop(keep_proof=True)
        self.state, self.remark = state, remark
        runs = (runs_on or command is Action.WATCH) and state.replay and not self._is_at_end
        self._next_step = time.monotonic() + STEP_SECONDS if runs else None
        self._take_in()

    @property
    def _is_at_end(self) -> bool:
        replay = self.state.replay
        return replay is not None and replay.played == len(self.state.shown_route)

    def _pause_or_run(self) -> None:
        if self._next_step is not None:
            self._next_step = None
        elif self._is_at_end:
            self._step(Action.FIRST, runs_on=True)
        elif self.state.replay:
            self._next_step = time.monotonic() + STEP_SECONDS

    def _next_level(self, place: PackPlace, command: Command) -> None:
        if command is not Action.NEW:
            self.remark = "A pack has its own boards, and deals no others."
        elif place.number == place.levels:
            self.remark = "This is the last level of the pack."
        else:
            level = self._pack[place.number]
            self._leave_for(level, sentence(str(level.place)))

    def _leave_for(self, level: Level, remark: str) -> None:
        self._left.append((self.state, self.place, self._game))
        self.place, self._game = level.place, object()
        self.close()
        self._turn_to(level.state, f"{remark} Undo brings back the game before.".lstrip())

    def _turn_to(self, state: State, remark: str) -> None:
        self.searches = Searches(state.first)
        self.state, self.remark, self._next_step = self.searches.with_limit(state), remark, None
        self._take_in()

    def _tally(self) -> str:
        endings = self._endings.values()
        if self.state.is_challenge:
            return f"{counted(len(endings), 'run')}, {sum(one.is_won for one in endings)} won"
        perfect = [ending for ending in endings if ending.is_perfect]
        aided = sum(ending.is_aided for ending in perfect)
        text = f"{counted(len(endings), 'game')}, {len(perfect)} perfect"
        return f"{text} ({aided} aided)" if aided else text
