"""Switches a Windows console to escape sequences, which it otherwise prints as text."""

import atexit
import sys
from typing import TextIO

ENABLE_PROCESSED_OUTPUT = 0x1
ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4


def enable_escapes(stream: TextIO) -> bool:
    """Whether this terminal now takes escape sequences. Its mode is put back at exit."""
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
