"""What an output stream can show.

rich can tell much of this, but it is slow to import, and it leaves a Windows console as it finds
it: printing escape sequences as text.
"""

import atexit
import os
import sys
from typing import TextIO

from flood._render.style import TRUE_COLOR, Display

ENABLE_PROCESSED_OUTPUT = 0x1
ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4


def display_of(stream: TextIO) -> Display:
    term = os.environ.get("TERM", "")
    styled = takes_escapes(stream) or bool(os.environ.get("FORCE_COLOR"))
    if not styled or os.environ.get("NO_COLOR"):
        colors = 0
    elif os.environ.get("COLORTERM") in ("truecolor", "24bit") or os.name == "nt":
        colors = TRUE_COLOR
    else:
        colors = (
            256 if "256" in term or term.endswith(("kitty", "ghostty", "alacritty", "foot")) else 16
        )
    # Python writes UTF-8 in the C locale too, but a terminal set up that way may not show it.
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE")
    unicode = (stream.encoding or "").lower().startswith("utf") and locale not in ("C", "POSIX")
    return Display(colors, unicode and term != "linux", styled)


def takes_escapes(stream: TextIO) -> bool:
    """A Windows console is switched to them, and its mode is put back at exit."""
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt
    from ctypes import wintypes

    kernel = ctypes.WinDLL("kernel32")
    console, mode = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno())), wintypes.DWORD()
    if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
        return False
    wanted = mode.value | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING
    if wanted == mode.value:
        return True
    atexit.register(kernel.SetConsoleMode, console, mode)
    atexit.register(stream.flush)  # Registered later, so it runs first.
    return bool(kernel.SetConsoleMode(console, wanted))
