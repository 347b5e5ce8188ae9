"""Routes as people write them."""

import re
from collections.abc import Iterable

from flood._base.checks import whole_number
from flood._base.errors import MoveError
from flood._base.wording import quoted
from flood._grid.grid import Grid
from flood._grid.names import color_names

Route = str | Iterable[int | str]


def named_route(grid: Grid, route: Iterable[int]) -> str:
    names = color_names(grid)
    return ", ".join(names.get(color, str(color)) for color in route)


def route_labels(grid: Grid, route: Iterable[int]) -> list[str]:
    labels = dict(zip(*grid.legend, strict=True))
    return [labels.get(color, str(color)) for color in route]


def parse_route(grid: Grid, route: Route) -> tuple[int, ...]:
    """The colors of a route given as text, or as a sequence of colors, labels or names."""
    colors, labels = grid.legend
    known = {name.casefold(): color for color, name in color_names(grid).items()}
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
                    f"but this board's colors are {_listing(grid)}"
                )
            moves.append(known[part])
    return tuple(moves)


def _listing(grid: Grid) -> str:
    pairs = zip(grid.legend.labels, color_names(grid).values(), strict=True)
    return ", ".join(
        label if label.casefold() == name.casefold() else f"{label} ({name})"
        for label, name in pairs
    )
