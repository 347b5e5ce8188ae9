"""The terminal itself: its modes, its keys and mouse, and drawing without flicker."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

import blessed
from blessed.keyboard import Keystroke, KittyModifierBits

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # The other screen, no cursor, no wrapping.
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_MOUSE_MODES = (1000, 1006)
# The kitty keyboard protocol, with every key's repeats and its text.
_KITTY_ON, _KITTY_OFF = "\x1b[>31u", "\x1b[<u"
# Only a terminal that has it answers. The answer comes among the keys, however late.
_KITTY_QUESTION, _KITTY_ANSWER = "\x1b[?u", r"\?\d+u"
_CURSOR_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
# These have values too: Enter is Ctrl-M, and Escape is Ctrl-[.
_NAMED_KEYS = ("CTRL", "ALT", "ENTER", "BACKSPACE", "TAB", "ESCAPE")
# A key with one of these, such as Cmd-R, is meant for the system. blessed gives it the plain value.
_SYSTEM_MODIFIERS = KittyModifierBits.super | KittyModifierBits.hyper | KittyModifierBits.meta


class Key(NamedTuple):
    name: str
    """A lower-case character, or a name such as "enter", "left" or "ctrl_c"."""
    repeated: bool = False


class Click(NamedTuple):
    line: int
    column: int


class Device:
    def __init__(self) -> None:
        self._terminal = _unstyled_terminal()
        self._terminal._keyboard_decoder.errors = "ignore"  # noqa: SLF001
        self._drawn: list[str] = []
        self._drawn_size = (0, 0)
        self.reports_repeats = False

    @property
    def size(self) -> tuple[int, int]:
        return self._terminal.width or 80, self._terminal.height or 24

    @contextlib.contextmanager
    def taken_over(self) -> Iterator[None]:
        """However the block ends, the terminal is left as it was found."""
        with self._terminal.cbreak(), self._mouse():
            self._drawn_size = (0, 0)
            try:
                _write(_ENTER + _KITTY_QUESTION)
                yield
            finally:
                with contextlib.suppress(OSError, EOFError):
                    _write(_KITTY_OFF * self.reports_repeats + _LEAVE)
                    # An answer or a key's release may be on its way, and is not for the shell.
                    self._terminal.flushinp(0.05)
                self.reports_repeats = False

    @contextlib.contextmanager
    def _mouse(self) -> Iterator[None]:
        confirmed_modes = self._terminal._dec_mode_cache  # noqa: SLF001
        # A Windows console keeps clicks for selecting text. blessed turns that off only if no
        # mouse mode is confirmed.
        confirmed_modes.clear()
        console = self._terminal.mouse_enabled() if os.name == "nt" else contextlib.nullcontext()
        try:
            with console:
                # It reads clicks only in confirmed modes, and tmux confirms none.
                confirmed_modes.update(dict.fromkeys(_MOUSE_MODES, 1))
                _write("".join(f"\x1b[?{mode}h" for mode in _MOUSE_MODES))
                yield
        finally:
            with contextlib.suppress(OSError):
                _write("".join(f"\x1b[?{mode}l" for mode in _MOUSE_MODES))

    def draw(self, lines: list[str]) -> None:
        """Rewrites the lines that changed, in one write."""
        pieces = []
        if self.size != self._drawn_size:
            pieces.append("\x1b[2J")
            self._drawn, self._drawn_size = [], self.size
        for number, line in enumerate(lines + [""] * (len(self._drawn) - len(lines))):
            if self._drawn[number : number + 1] != [line]:
                pieces.append(f"\x1b[{number + 1};1H\x1b[K{line}")
        self._drawn = lines
        if pieces:
            _write(f"\x1b[?2026h{''.join(pieces)}\x1b[?2026l")

    def read(self, timeout: float) -> Key | Click | None:
        stroke = self._terminal.inkey(timeout, esc_delay=0.05)
        try:
            return self._event(stroke)
        except (ValueError, OverflowError):  # Its code is past the last character.
            return None

    def _event(self, stroke: Keystroke) -> Key | Click | None:
        name = stroke.key_name or ""
        if not stroke or stroke.released or stroke.modifiers_bits & _SYSTEM_MODIFIERS:
            return None
        if name.startswith("MOUSE_"):
            return Click(*stroke.mouse_yx) if name == "MOUSE_LEFT" else None
        if name == "CSI":
            # A sequence that blessed does not know: its digits are not moves.
            rest = self._rest_of_sequence()
            if re.fullmatch(_KITTY_ANSWER, rest) and not self.reports_repeats:
                self.reports_repeats = True
                _write(_KITTY_ON)
            return Key("shift_tab") if rest == "Z" else None
        if name == "KEY_ALT_SHIFT_O":
            # So begins an arrow key, in a terminal that an earlier program left in keypad mode.
            return Key(_CURSOR_KEYS.get(str(self._terminal.inkey(0.05)), ""))
        is_named = any(part in name for part in _NAMED_KEYS)
        if len(stroke.value) == 1 and stroke.value.isprintable() and not is_named:
            return Key(stroke.value.lower(), stroke.repeated)
        return Key(name.removeprefix("KEY_").removeprefix("KP_").lower(), stroke.repeated)

    def _rest_of_sequence(self) -> str:
        rest = ""
        while part := self._terminal.inkey(0.05):
            rest += part
            if "@" <= part[-1] <= "~":
                break
        return rest


def _unstyled_terminal() -> blessed.Terminal:
    """With styling on, blessed questions the terminal, and waits seconds for one that is silent.

    These variables would turn it on, whatever is asked for.
    """
    forcing = ("FORCE_COLOR", "CLICOLOR_FORCE")
    hidden = {name: os.environ.pop(name) for name in forcing if name in os.environ}
    try:
        return blessed.Terminal(force_styling=None)
    finally:
        os.environ.update(hidden)


def _write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()
