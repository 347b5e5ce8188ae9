"""What an output stream can show."""

import os
from typing import TextIO

from flood._render.style import TRUE_COLOR, Display
from flood._terminal.windows import enable_escapes


def display_of(stream: TextIO) -> Display:
    term = os.environ.get("TERM", "")
    takes_escapes = stream.isatty() and term != "dumb" and enable_escapes(stream)
    styled = takes_escapes or bool(os.environ.get("FORCE_COLOR"))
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
