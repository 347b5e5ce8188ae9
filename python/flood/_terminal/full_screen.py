"""The screen loop of both games."""

import contextlib
import itertools
import signal
import sys
import time
from collections.abc import Iterator

from flood._games.keys import color_keys
from flood._play.controller import Controller
from flood._play.view import Command
from flood._render.screen import Screen, render
from flood._render.wave import STILL, Wave
from flood._terminal.device import Click, Device, Key
from flood._terminal.display import display_of
from flood._terminal.held import HeldKeys, Streams

# How often resizing, signals and background work are noticed. A key ends the wait at once.
TICK = 0.03
WAVE_TICK = 0.016

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP")
_SUSPEND = getattr(signal, "SIGTSTP", None)
# Under the kitty protocol these come as keys.
_SIGNAL_KEYS = {"ctrl_c": signal.SIGINT, "ctrl_z": _SUSPEND}


def run(controller: Controller) -> int:
    """Plays until the person quits, and returns the exit status."""
    loop = _Loop(controller)
    while True:
        with _noted(loop.signals), contextlib.suppress(EOFError), loop.device.taken_over():
            loop.run()
        if not loop.signals:
            return 0
        received = loop.signals.pop()
        if received != _SUSPEND:
            return 128 + received
        signal.raise_signal(received)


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
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.device = Device()
        self.signals: list[int] = []
        self._display = display_of(sys.stdout)
        self._held = HeldKeys(never_twice="enter")
        self._streams = Streams()
        controller.can_hide_keys = self._display.colors > 0
        self._view = controller.view()
        self._wave: Wave | None = None
        self._frame = STILL
        self._size = (0, 0)
        self._screen = Screen([])

    def run(self) -> None:
        self._size = (0, 0)
        self._refresh()
        self.device.ask_for_repeats()
        while not self.signals:
            has_acted = False
            for command in itertools.chain.from_iterable(map(self._commands, self._events())):
                if command == "quit":
                    return
                if command is not None and self._screen.fits:
                    self.controller.do(command)
                    has_acted = True
            if has_acted:
                self._refresh()  # Before the tick, which may begin a search.
            self.controller.tick()
            self._refresh()

    def _events(self) -> Iterator[Key | Click | None]:
        """The next event and all that wait behind it, so that the screen never falls behind."""
        event = self.device.read(TICK if self._frame == STILL else WAVE_TICK)
        yield event
        while event and not self.signals and (event := self.device.read(0)):
            yield event

    def _refresh(self) -> None:
        """Draws, if there is anything new. A wave is only drawn: the game is already past it."""
        view, size, now = self.controller.view(), self.device.size, time.monotonic()
        if view.board != self._view.board:
            is_same_game = view.board_id == self._view.board_id
            self._wave = Wave(self._view.board, view.board, now) if is_same_game else None
        frame = self._wave.frame(now) if self._wave else STILL
        if (view, size, frame) != (self._view, self._size, self._frame):
            self._view, self._size, self._frame = view, size, frame
            self._screen = render(view, self._display, *size, frame)
            self.device.draw([self._display.text(line) for line in self._screen.lines])

    def _commands(self, event: Key | Click | None) -> Iterator[Command | None]:
        """Each key is looked up only as its turn comes, since the one before may change its use."""
        now = time.monotonic()
        if isinstance(event, Click):
            yield from map(self._command, self._held.press("", now))
            yield self._screen.command_at(*event)
        elif event is None:
            yield from map(self._command, self._held.due(now))
        elif number := _SIGNAL_KEYS.get(event.name):
            self.signals.append(number)
        elif not self.controller.held_keys_count_once:
            is_held = self._streams.is_held(event.name, now) or event.repeated
            command = self._command(event.name)
            yield "held undo" if is_held and command == "undo" else command
        elif not self.device.reports_repeats:
            yield from map(self._command, self._held.press(event.name, now))
        elif not event.repeated:
            yield self._command(event.name)

    def _command(self, key: str) -> Command | None:
        colors = {key: color for color, key in color_keys(self.controller.game.board).items()}
        return colors[key] if key in colors else self.controller.keys.get(key)
