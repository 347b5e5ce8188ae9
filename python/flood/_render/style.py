"""Styled text, and its escape sequences for what a terminal can show."""

import dataclasses
import functools
from collections.abc import Iterable
from typing import NamedTuple

from flood._grid.paints import Paint

TRUE_COLOR = 2**24


class Span(NamedTuple):
    text: str
    on: Paint | None = None
    bold: bool = False
    dim: bool = False
    pattern: bool = False
    """Part of the flood's texture, which is drawn softer than other text where it can be."""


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
        if not self.styled:
            return "".join(span.text for span in spans)
        pieces, current = [], ""
        for span in filter(lambda span: span.text, spans):
            codes = _codes(span[1:], self.colors)
            if codes != current:
                pieces.append(f"\x1b[0{codes}m")
                current = codes
            pieces.append(span.text)
        return "".join(pieces) + ("\x1b[0m" if current else "")


@functools.cache
def _codes(style: tuple[Paint | None, bool, bool, bool], colors: int) -> str:
    paint, bold, dim, pattern = style
    codes = ";1" * bold + ";2" * dim
    if paint is None or not colors:
        return codes
    if colors == 16:
        # Bold would turn black to gray here.
        ink = 97 if paint.of_16 in (0, 1, 4, 5, 8) else 30
        return f";{ink};{40 + paint.of_16 if paint.of_16 < 8 else 92 + paint.of_16}"
    if colors == 256:
        return f"{codes};38;5;{16 if paint.is_light else 231};48;5;{paint.of_256}"
    return codes + ";38;2;{};{};{};48;2;{};{};{}".format(
        *ink_on(paint, pattern=pattern), *paint.rgb
    )


def ink_on(paint: Paint, *, pattern: bool) -> list[int]:
    """Black or white, whichever reads better. A pattern is only halfway there."""
    full = 0 if paint.is_light else 255
    return [(part + full) // 2 if pattern else full for part in paint.rgb]
