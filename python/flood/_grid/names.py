"""What each color is called."""

import functools

from flood._grid.grid import Grid

KEY_NAMES = ("Blue", "Coral", "Gold", "Teal", "Pink", "White", "Sky", "Orange", "Violet", "Lime")
OTHER_NAMES = (
    *("Red", "Green", "Yellow", "Purple", "Cyan", "Magenta", "Brown", "Black", "Gray", "Grey"),
    *("Navy", "Maroon", "Olive", "Silver", "Aqua", "Indigo", "Turquoise", "Beige", "Tan"),
)


def is_color_name(label: str) -> bool:
    return label.capitalize() in KEY_NAMES or label.capitalize() in OTHER_NAMES


@functools.lru_cache(maxsize=64)
def _names(labels: tuple[str, ...]) -> tuple[str, ...]:
    own = [label.capitalize() if is_color_name(label) else None for label in labels]
    if len(labels) > len(KEY_NAMES):
        return tuple(name or label for name, label in zip(own, labels, strict=True))
    by_key = [
        name or (None if key in own else key) for name, key in zip(own, KEY_NAMES, strict=False)
    ]
    spare = (name for name in KEY_NAMES if name not in by_key)
    return tuple(name or next(spare) for name in by_key)


def color_names(grid: Grid) -> dict[int, str]:
    """Each color's name, in key order. Past ten colors the names run out, and labels serve."""
    return dict(zip(grid.legend.colors, _names(grid.legend.labels), strict=True))


def color_letters(grid: Grid) -> dict[int, str]:
    """Each name's initial, or more where two share one, as Green and Gray do."""
    names = color_names(grid)

    def start_of(name: str) -> str:
        starts = (name[:length] for length in range(1, len(name)))
        others = [other for other in names.values() if other != name]
        return next((s for s in starts if not any(other.startswith(s) for other in others)), name)

    return {color: start_of(name) for color, name in names.items()}
