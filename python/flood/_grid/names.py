"""What each color is called, and routes as people write them."""

import functools
import re
from collections.abc import Iterable

from flood._base.errors import MoveError, quoted, whole_number
from flood._board import Board

KEY_NAMES = ("Blue", "Coral", "Gold", "Teal", "Pink", "White", "Sky", "Orange", "Violet", "Lime")
OTHER_NAMES = (
    *("Red", "Green", "Yellow", "Purple", "Cyan", "Magenta", "Brown", "Black", "Gray", "Grey"),
    *("Navy", "Maroon", "Olive", "Silver", "Aqua", "Indigo", "Turquoise", "Beige", "Tan"),
)

Route = str | Iterable[int | str]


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


def color_names(board: Board) -> dict[int, str]:
    """Each color's name, in key order. Past ten colors the names run out, and labels serve."""
    return dict(zip(board._legend.colors, _names(board._legend.labels), strict=True))


def color_letters(board: Board) -> dict[int, str]:
    """Each name's initial, or more where two share one, as Green and Gray do."""
    names = color_names(board)

    def start_of(name: str) -> str:
        starts = (name[:length] for length in range(1, len(name)))
        others = [other for other in names.values() if other != name]
        return next((s for s in starts if not any(other.startswith(s) for other in others)), name)

    return {color: start_of(name) for color, name in names.items()}


def named_route(board: Board, route: Iterable[int]) -> str:
    names = color_names(board)
    return ", ".join(names.get(color, str(color)) for color in route)


def route_labels(board: Board, route: Iterable[int]) -> list[str]:
    labels = dict(zip(*board._legend, strict=True))
    return [labels.get(color, str(color)) for color in route]


def parse_route(board: Board, route: Route) -> tuple[int, ...]:
    """The colors of a route given as text, or as a sequence of colors, labels or names."""
    colors, labels = board._legend
    known = {name.casefold(): color for color, name in color_names(board).items()}
    known |= {label.casefold(): color for color, label in zip(colors, labels, strict=True)}
    packable = all(len(label) == 1 for label in labels)
    if isinstance(route, str):
        route = re.findall(r"[^\s,-]+", route)
    elif not isinstance(route, Iterable):
        raise MoveError(f"a route is text or a sequence of colors, not {quoted(route)}")

    moves: list[int] = []
    for move in route:
        if not isinstance(move, str):
            moves.append(whole_number(move, "a color", 0, error=MoveError))
            continue
        word = move.casefold()
        packed = packable and word not in known and (word.isdecimal() or set(word) <= set(known))
        for part in word if packed else [word]:
            if part not in known:
                raise MoveError(
                    f"move {len(moves) + 1} of the route is {quoted(part if packed else move)}, "
                    f"but this board's colors are {_listing(board)}"
                )
            moves.append(known[part])
    return tuple(moves)


def _listing(board: Board) -> str:
    pairs = zip(board._legend.labels, color_names(board).values(), strict=True)
    return ", ".join(
        label if label.casefold() == name.casefold() else f"{label} ({name})"
        for label, name in pairs
    )
