"""Styled text, and its escape sequences for what a terminal can show."""

import dataclasses
import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from flood._grid.paints import Paint, Rgb

if TYPE_CHECKING:  # The reports use this module too, and need no game.
    from flood._play.commands import Command
    from flood._render.scene import Switch

TRUE_COLOR = 2**24
# Tones are among the terminal's own sixteen colors, so that they suit its background.
RED, GREEN = 1, 2
# How far quiet text goes from its background toward black or white.
QUIET = 0.6

START_MARK, MOVE_MARK, LOST_MARK = "◉", "◆", "✗"

# What stands for each character that is drawn, where the terminal has no Unicode.
_ASCII = str.maketrans(
    "◉◆✗✓▲▸◂▵▿★✦•·…░▒╭╮╰╯─│╌╎┏┓┗┛━┃╱╲▁▔",  # noqa: RUF001
    "@*x=^><^v*+..~#~++++-|.:++++-|/\\_-",
)
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class Span(NamedTuple):
    text: str
    on: Paint | None = None
    bold: bool = False
    dim: bool = False
    quiet: bool = False
    """Text on a paint that is drawn softer than other text, where it can be."""
    ink: Paint | None = None
    """The color of text on a paint, in place of black or white."""
    tone: int | None = None
    """The color of text that is on no paint."""
    click: "Command | Switch | None" = None
    """The command that a click on it gives."""


Line = list[Span]


def length(spans: Iterable[Span]) -> int:
    return sum(len(span.text) for span in spans)


def padded(spans: Line, width: int) -> Line:
    return [*spans, Span(" " * (width - length(spans)))]


def lengthened(lines: list[Line], height: int) -> list[Line]:
    """With blank lines after them, to at least this height."""
    return lines + [[] for _ in range(height - len(lines))]


@dataclasses.dataclass(frozen=True)
class Display:
    """What the terminal can show."""

    colors: int = TRUE_COLOR
    """0, 16, 256 or `TRUE_COLOR`."""
    unicode: bool = True
    styled: bool = True
    """Whether it takes escape sequences at all."""

    def glyph(self, unicode: str, ascii: str) -> str:
        return unicode if self.unicode else ascii

    def text(self, spans: Iterable[Span]) -> str:
        if not self.unicode:
            spans = [span._replace(text=span.text.translate(_ASCII)) for span in spans]
        if not self.styled:
            return "".join(span.text for span in spans)
        pieces, current = [], ""
        for span in filter(lambda span: span.text, spans):
            codes = _codes(span[1:-1], self.colors)
            if codes != current:
                pieces.append(f"\x1b[0{codes}m")
                current = codes
            pieces.append(span.text)
        return "".join(pieces) + ("\x1b[0m" if current else "")


@functools.cache
def _codes(fields: tuple[Any, ...], colors: int) -> str:
    """`fields` are a span's without its text and its command, so there are few to keep."""
    style = Span("", *fields)
    codes, paint = ";1" * style.bold + ";2" * style.dim, style.on
    if not colors:
        return codes
    if paint is None:
        return codes if style.tone is None else f"{codes};{30 + style.tone}"
    if colors == 16:
        # Bold would turn black to gray here.
        black_or_white = 15 if paint.of_16 in (0, 1, 4, 5, 8) else 0
        ink = style.ink.of_16 if style.ink else black_or_white
        return f";{_code_of_16(ink)};{_code_of_16(paint.of_16) + 10}"
    rgb = style.ink.rgb if style.ink else ink_on(paint, quiet=style.quiet)
    if colors == 256:
        return f"{codes};38;5;{_nearest_of_256(rgb)};48;5;{paint.of_256}"
    return codes + ";38;2;{};{};{};48;2;{};{};{}".format(*rgb, *paint.rgb)


def _code_of_16(color: int) -> int:
    return 30 + color if color < 8 else 82 + color


def ink_on(paint: Paint, *, quiet: bool) -> Rgb:
    """Black or white, whichever reads better. Quiet text goes only part of the way there."""
    full, share = 0 if paint.is_light else 255, QUIET if quiet else 1
    red, green, blue = (round(part + (full - part) * share) for part in paint.rgb)
    return red, green, blue


def _nearest_of_256(rgb: Rgb) -> int:
    red, green, blue = (
        min(range(6), key=lambda level: abs(_CUBE_LEVELS[level] - part)) for part in rgb
    )
    return 16 + 36 * red + 6 * green + blue
