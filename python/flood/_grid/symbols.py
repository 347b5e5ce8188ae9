"""Cells that show a color, as an emoji or in hex, and the labels that name it."""

import re

# Squares, circles and hearts. The code points keep this file the same in any editor.
_EMOJI_BY_NAME = {
    "red": "\U0001f7e5\U0001f534\u2764\u2665",
    "orange": "\U0001f7e7\U0001f7e0\U0001f9e1",
    "yellow": "\U0001f7e8\U0001f7e1\U0001f49b",
    "green": "\U0001f7e9\U0001f7e2\U0001f49a",
    "blue": "\U0001f7e6\U0001f535\U0001f499",
    "purple": "\U0001f7ea\U0001f7e3\U0001f49c",
    "brown": "\U0001f7eb\U0001f7e4\U0001f90e",
    "black": "\u2b1b\u26ab\U0001f5a4\u25fc\u25fe",
    "white": "\u2b1c\u26aa\U0001f90d\u25fb\u25fd",
    "pink": "\U0001fa77",
    "sky": "\U0001fa75",
    "gray": "\U0001fa76",
}
EMOJI = {emoji: name for name, group in _EMOJI_BY_NAME.items() for emoji in group}

# Each name holds up to this hue, in degrees.
_HUES = (
    (15, "red"),
    (42, "orange"),
    (70, "yellow"),
    (165, "green"),
    (195, "cyan"),
    (255, "blue"),
    (300, "purple"),
    (345, "pink"),
    (360, "red"),
)
_HEX_NAMES = "|".join(("black", "white", "gray", "brown", *(name for _, name in _HUES)))


def without_selectors(text: str) -> str:
    """An invisible character may follow an emoji, to choose how it is drawn."""
    return text if text.isascii() else text.replace("\ufe0f", "").replace("\ufe0e", "")


def symbol_label(cell: str) -> str | None:
    """`red` for a red emoji, and `red_e53935` for `#e53935`, since two reds must stay two."""
    if cell.startswith(("#", "0x", "0X")):
        match = re.fullmatch("(?:#|0x)([0-9a-f]{6})", cell.lower())
        return match and f"{_name_of(*bytes.fromhex(match[1]))}_{match[1]}"
    return EMOJI.get(without_selectors(cell))


def hex_parts(label: str) -> tuple[str, str] | None:
    """The name and the six digits in a hex color's label."""
    match = re.fullmatch(f"({_HEX_NAMES})_([0-9a-f]{{6}})", label) if "_" in label else None
    return (match[1], match[2]) if match else None


def _name_of(red: int, green: int, blue: int) -> str:
    import colorsys

    turn, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.18:
        return "black"
    if saturation < 0.15:
        return "white" if value > 0.88 else "gray"
    name = next(name for last, name in _HUES if 360 * turn <= last)
    if name == "orange" and value < 0.7:
        return "brown"
    return "pink" if name == "red" and saturation < 0.4 and value > 0.8 else name
