"""The screen loop of both games."""

import contextlib
import signal
import sys
import time
from collections.abc import Iterator

from flood._board import grid_of
from flood._play.controller import Command, Controller
from flood._render.board import KEYS
from flood._render.screen import Screen, render
from flood._terminal.device import Click, Device, Key
from flood._terminal.display import display_of
from flood._terminal.held import HeldKeys

# How often resizing, signals and background work are noticed. A key ends the wait at once.
TICK = 0.03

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

    def run(self) -> None:
        screen, size = self._draw(), self.device.size
        self.device.ask_for_repeats()
        while not self.signals:
            commands = self._commands(self.device.read(TICK), screen)
            for command in commands:
                if command == "quit":
                    return
                if screen.fits:
                    self.controller.do(command)
            if self.controller.tick() or commands or size != self.device.size:
                screen, size = self._draw(), self.device.size

    def _draw(self) -> Screen:
        screen = render(self.controller.view(), self._display, *self.device.size)
        self.device.draw([self._display.text(line) for line in screen.lines])
        return screen

    def _commands(self, event: Key | Click | None, screen: Screen) -> list[Command]:
        now = time.monotonic()
        if isinstance(event, Click):
            waiting = [self._command(key) for key in self._held.press("", now)]
            commands = [*waiting, screen.targets.get(event)]
        elif event is None:
            commands = [self._command(key) for key in self._held.due(now)]
        elif number := _SIGNAL_KEYS.get(event.name):
            self.signals.append(number)
            commands = []
        elif not self.controller.held_keys_count_once:
            commands = [self._command(event.name)]
        elif self.device.reports_repeats:
            commands = [] if event.repeated else [self._command(event.name)]
        else:
            commands = [self._command(key) for key in self._held.press(event.name, now)]
        return [command for command in commands if command is not None]

    def _command(self, key: str) -> Command | None:
        colors = dict(zip(KEYS, grid_of(self.controller.game.board).legend.colors, strict=False))
        return colors[key] if key in colors else self.controller.keys.get(key)
