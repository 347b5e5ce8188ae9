"""What each color is called."""

import functools
from collections.abc import Iterable

from flood._grid.grid import Grid
from flood._grid.picture_colors import PICTURE_COLORS
from flood._grid.symbols import hex_parts

KEY_NAMES = ("Blue", "Coral", "Gold", "Teal", "Pink", "White", "Sky", "Orange", "Violet", "Lime")
OTHER_NAMES = (
    *("Red", "Green", "Yellow", "Purple", "Cyan", "Magenta", "Brown", "Black", "Gray", "Grey"),
    *("Navy", "Maroon", "Olive", "Silver", "Aqua", "Indigo", "Turquoise", "Beige", "Tan"),
)
INITIALS = {
    "b": "Blue",
    "c": "Cyan",
    "g": "Green",
    "i": "Indigo",
    "k": "Black",
    "l": "Lime",
    "m": "Magenta",
    "o": "Orange",
    "p": "Purple",
    "r": "Red",
    "t": "Teal",
    "v": "Violet",
    "w": "White",
    "y": "Yellow",
}

_PLAIN_NAMES = frozenset((*KEY_NAMES, *OTHER_NAMES))


def is_color_name(label: str) -> bool:
    return label.capitalize() in _PLAIN_NAMES or label.lower() in PICTURE_COLORS


def is_slip(word: str, name: str) -> bool:
    """Whether the word is the name with one letter added, dropped, changed or moved."""

    def shortened(text: str) -> set[str]:
        return {text[:at] + text[at + 1 :] for at in range(len(text) + 1)}

    return word != name and not shortened(word).isdisjoint(shortened(name))


def is_initials(grid: Grid) -> bool:
    """Whether the board was typed as color initials, and so is best shown by its labels."""
    return are_initials(grid.legend.labels)


def color_names(grid: Grid) -> dict[int, str]:
    """Each color's name, in key order. Past ten colors the names run out, and labels serve."""
    return dict(zip(grid.legend.colors, _names(grid.legend.labels), strict=True))


def spoken_names(grid: Grid) -> dict[str, int]:
    """Every name that a move may give, in lower case. The board's own win over those by key."""
    colors, labels = grid.legend
    by_key = dict(zip(_names_by_key(labels), colors, strict=True))
    own = dict(zip(_names(labels), colors, strict=True))
    return {name.casefold(): color for name, color in (by_key | own).items()}


def are_initials(labels: Iterable[str]) -> bool:
    return all(label.lower() in INITIALS for label in labels)


def _said(labels: tuple[str, ...]) -> list[str | None]:
    """The color that each label names. Initials may have a final color's name after them."""
    said = [label.capitalize() if is_color_name(label) else None for label in labels]
    count = len(labels) - bool(said[-1])
    if not are_initials(labels[:count]):
        return said
    letters = [label.lower() for label in labels[:count]]
    # Beside a violet, a p is the pink.
    names = INITIALS | {"p": "Pink"} if "v" in letters else INITIALS
    spelled: list[str | None] = [names[letter] for letter in letters]
    return said if said[-1] in spelled else spelled + said[count:]


@functools.lru_cache(maxsize=64)
def _names(labels: tuple[str, ...]) -> tuple[str, ...]:
    """The color that each label names, or else the name of its key."""
    pairs = zip(_said(labels), _names_by_key(labels), strict=True)
    return tuple(said or by_key for said, by_key in pairs)


@functools.lru_cache(maxsize=64)
def _names_by_key(labels: tuple[str, ...]) -> tuple[str, ...]:
    """Stored routes use these names, so what they mean must never change."""
    own = [_own_name(label, labels) for label in labels]
    if len(labels) > len(KEY_NAMES):
        return tuple(name or label for name, label in zip(own, labels, strict=True))
    by_key = [
        name or (None if key in own else key) for name, key in zip(own, KEY_NAMES, strict=False)
    ]
    spare = (name for name in KEY_NAMES if name not in by_key)
    return tuple(name or next(spare) for name in by_key)


def _own_name(label: str, labels: tuple[str, ...]) -> str | None:
    if parts := hex_parts(label):
        alike = [other for other in labels if other.lower().partition("_")[0] == parts[0]]
        return parts[0].capitalize() if len(alike) == 1 else label
    return label.capitalize() if label.capitalize() in _PLAIN_NAMES else None


def color_letters(grid: Grid) -> dict[int, str]:
    """Each name's initial, or more where two share one, as Green and Gray do."""
    names = color_names(grid)

    def start_of(name: str) -> str:
        starts = (name[:length] for length in range(1, len(name)))
        others = [other for other in names.values() if other != name]
        return next((s for s in starts if not any(other.startswith(s) for other in others)), name)

    return {color: start_of(name) for color, name in names.items()}
