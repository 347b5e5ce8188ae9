"""The screen loop of both games."""

import contextlib
import signal
import sys
import time
from collections.abc import Iterator

from flood._play.commands import Command, key_commands
from flood._render.scene import Switch
from flood._render.screen import Screen, render
from flood._render.squares import STILL, wave_frame
from flood._terminal.device import Click, Device, Key
from flood._terminal.display import display_of
from flood._terminal.held import REPEAT_GAP, HeldKeys
from flood._terminal.session import Session

# How often resizing, signals and background work are noticed. A key ends the wait at once.
TICK = 0.03
WAVE_TICK = 0.016

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP")
_SUSPEND, _QUIT = getattr(signal, "SIGTSTP", None), getattr(signal, "SIGQUIT", None)
_HANG_UP = getattr(signal, "SIGHUP", signal.SIGTERM)
# Under the kitty protocol these come as keys.
_SIGNAL_KEYS = {"ctrl_c": signal.SIGINT, "ctrl_z": _SUSPEND}
_SWITCH_KEYS = {"d": Switch.DIGITS, "q": Switch.QUIT}


def run(session: Session) -> int:
    """Plays until the person quits, and returns the exit status."""
    loop = _Loop(session)
    while True:
        try:
            with _noted(loop.signals), loop.device.taken_over():
                loop.run()
        except Exception:
            if sys.stdout.isatty():
                raise
            loop.signals.append(_HANG_UP)  # A closed terminal fails each call in its own way.
        if not loop.signals:
            return 0
        received = loop.signals.pop()
        if received != _QUIT:  # That one would end the process with no way to resume.
            signal.raise_signal(received)
        if received != _SUSPEND:
            return 128 + received


@contextlib.contextmanager
def _noted(received: list[int]) -> Iterator[None]:
    """Signals are only noted, so that none can cut into the restoring of the terminal."""
    numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
    before = [
        signal.signal(number, lambda number, _: received.append(number)) for number in numbers
    ]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


class _Loop:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.device = Device()
        self.signals: list[int] = []
        self._has_quit = False
        self._display = display_of(sys.stdout)
        self._held = HeldKeys(never_twice="enter")
        self._last_key, self._last_time = "", 0.0
        self._scene = session.scene()
        self._board_before, self._changed = self._scene.view.board, 0.0
        self._frame = STILL
        self._size = (0, 0)
        self._screen = Screen([])

    def run(self) -> None:
        self._size = (0, 0)
        self._refresh()
        while self._goes_on:
            # All the events that wait are taken first, so that the screen never falls behind.
            event = self.device.read(TICK if self._frame == STILL else WAVE_TICK)
            # They count as having come together, so that a slow step cannot break up a held key.
            now = time.monotonic()
            self._take(event, now)
            while event and self._goes_on and (event := self.device.read(0)):
                self._take(event, now)
            self.session.tick()
            self._refresh()

    @property
    def _goes_on(self) -> bool:
        return not (self.signals or self._has_quit)

    def _refresh(self) -> None:
        """Draws, if there is anything new. A wave is only drawn: the game is already past it."""
        scene, size, now = self.session.scene(), self.device.size, time.monotonic()
        before, after = self._scene.view, scene.view
        if after.board != before.board:
            self._board_before = before.board if after.first is before.first else after.board
            self._changed = now
        frame = wave_frame(self._board_before, after.board, now - self._changed)
        if (scene, size, frame) != (self._scene, self._size, self._frame):
            self._scene, self._size, self._frame = scene, size, frame
            self._screen = render(scene, self._display, *size, frame)
            self.device.draw([self._display.text(line) for line in self._screen.lines])

    def _take(self, event: Key | Click | None, now: float) -> None:
        state = self.session.state
        if isinstance(event, Click):
            self._press(*self._held.press("", now))
            self._do(self._screen.command_at(*event))
        elif event is None:
            self._press(*self._held.due(now))
        elif number := _SIGNAL_KEYS.get(event.name):
            self.signals.append(number)
        elif state.replay or not state.is_challenge:
            is_quick = event.name == self._last_key and now - self._last_time < REPEAT_GAP
            self._last_key, self._last_time = event.name, now
            self._press(event.name, is_held=is_quick or event.repeated)
        elif not self.device.reports_repeats:
            self._press(*self._held.press(event.name, now))
        elif not event.repeated:
            self._press(event.name)

    def _press(self, *keys: str, is_held: bool = False) -> None:
        """Each key is looked up only as its turn comes, since the one before may change its use."""
        for key in keys:
            state = self.session.state
            if key == " " and state.replay:
                self._do(Switch.PAUSE)
            else:
                self._do(_SWITCH_KEYS.get(key) or key_commands(state).get(key), is_held=is_held)

    def _do(self, command: Command | Switch | None, *, is_held: bool = False) -> None:
        if command is Switch.QUIT:
            self._has_quit = True
        elif command is Switch.DIGITS and not self._display.colors:
            self.session.remark = "Without color, the digits are all that tells the squares apart."
        elif command is not None and self._screen.fits:
            self.session.do(command, is_held=is_held)
