"""How each named color is drawn: in true color, in 256 colors and in 16."""

import colorsys
import functools
import math
from typing import NamedTuple

from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.picture_colors import PICTURE_COLORS
from flood._grid.symbols import hex_parts

Rgb = tuple[int, int, int]

# The levels of red, green and blue that a terminal of 256 colors has.
_CUBE_STEPS = (0, 95, 135, 175, 215, 255)


class Paint(NamedTuple):
    rgb: Rgb
    of_256: int
    of_16: int

    @property
    def is_light(self) -> bool:
        """Whether black text reads better on it than white."""
        red, green, blue = (math.pow(part / 255, 2.2) for part in self.rgb)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18

    @property
    def hex(self) -> str:
        return "#" + bytes(self.rgb).hex()


def _rgb(digits: str) -> Rgb:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _paint(rgb: str, of_256: int, of_16: int) -> Paint:
    return Paint(_rgb(rgb), of_256, of_16)


# The first eight are Masataka Okabe and Kei Ito's palette, with white for its black.
PAINTS = {
    "Blue": _paint("0072b2", 25, 4),
    "Coral": _paint("d55e00", 166, 9),
    "Gold": _paint("f0e442", 220, 11),
    "Teal": _paint("009e73", 35, 6),
    "Pink": _paint("cc79a7", 175, 13),
    "White": _paint("ffffff", 231, 15),
    "Sky": _paint("56b4e9", 75, 14),
    "Orange": _paint("e69f00", 208, 3),
    "Violet": _paint("4b1d91", 54, 5),
    "Lime": _paint("b8f5a0", 157, 2),
    "Red": _paint("cc2a1e", 160, 1),
    "Green": _paint("2e9e4f", 34, 2),
    "Yellow": _paint("fff04d", 227, 11),
    "Purple": _paint("7b3294", 91, 5),
    "Cyan": _paint("5fe0e8", 87, 14),
    "Magenta": _paint("e040c0", 201, 13),
    "Brown": _paint("7a4a21", 94, 3),
    "Black": _paint("1c1c1c", 234, 0),
    "Gray": _paint("8a8a8a", 245, 8),
    "Grey": _paint("8a8a8a", 245, 8),
    "Navy": _paint("14286e", 18, 4),
    "Maroon": _paint("7d1128", 88, 1),
    "Olive": _paint("808000", 100, 3),
    "Silver": _paint("c6c6c6", 251, 7),
    "Aqua": _paint("7fffd4", 122, 14),
    "Indigo": _paint("5c6bc0", 61, 12),
    "Turquoise": _paint("30d5c8", 44, 6),
    "Beige": _paint("f0e6c8", 230, 7),
    "Tan": _paint("d2b48c", 180, 3),
}


@functools.cache
def _unnamed(index: int) -> Paint:
    """Past the names, hues a golden angle apart. The labels tell such colors apart."""
    parts = colorsys.hls_to_rgb(index * 0.382 % 1, (0.35, 0.55, 0.75)[index % 3], 0.7)
    red, green, blue = (round(part * 5) for part in parts)
    return Paint(
        (red * 51, green * 51, blue * 51), 16 + 36 * red + 6 * green + blue, index % 15 + 1
    )


@functools.lru_cache(maxsize=256)
def _nearest(rgb: Rgb) -> Paint:
    """This very color, and for a terminal with fewer, the nearest that it has."""
    red, green, blue = (
        min(range(6), key=lambda step: abs(_CUBE_STEPS[step] - part)) for part in rgb
    )
    named = min(PAINTS.values(), key=lambda paint: math.dist(paint.rgb, rgb))
    return Paint(rgb, 16 + 36 * red + 6 * green + blue, named.of_16)


def _paint_of(label: str, name: str, index: int) -> Paint:
    if parts := hex_parts(label):
        return _nearest(_rgb(parts[1]))
    if name in PAINTS:
        return PAINTS[name]
    seen = PICTURE_COLORS.get(name.lower())
    return _nearest(seen) if seen else _unnamed(index)


def paints(grid: Grid) -> list[Paint]:
    """By key, from 0."""
    pairs = zip(grid.legend.labels, color_names(grid).values(), strict=True)
    return [_paint_of(label, name, index) for index, (label, name) in enumerate(pairs)]


def paints_by_color(grid: Grid) -> dict[int, Paint]:
    return dict(zip(grid.legend.colors, paints(grid), strict=True))
