"""Routes as people write them."""

import re
from collections.abc import Iterable, Mapping

from flood._base.errors import MoveError, whole_number
from flood._base.wording import quoted
from flood._grid.grid import Grid
from flood._grid.labels import label_of
from flood._grid.names import color_names, spoken_names
from flood._grid.symbols import EMOJI, without_selectors

Route = str | Iterable[int | str]


def named_route(grid: Grid, route: Iterable[int]) -> str:
    names = color_names(grid)
    return ", ".join(names.get(color, str(color)) for color in route)


def route_labels(grid: Grid, route: Iterable[int]) -> list[str]:
    labels = dict(zip(*grid.legend, strict=True))
    return [labels.get(color, str(color)) for color in route]


def parse_route(grid: Grid, route: Route) -> tuple[int, ...]:
    """The colors of a route given as text, or as a sequence of colors, labels or names."""
    if isinstance(route, str):
        is_list = route.lstrip().startswith("[")
        return _moves(grid, json_list(route) if is_list else _words_without_length(grid, route))
    if not isinstance(route, Iterable) or isinstance(route, Mapping):
        raise MoveError(f"a route is text or a sequence of colors, not {quoted(route)}")
    return _moves(grid, route)


def json_list(text: str) -> list[int | str]:
    import json  # Slow to import.

    try:
        moves: list[int | str] = json.loads(text)
    except (ValueError, RecursionError):
        raise MoveError(f"the route {quoted(text)} begins with [, but is no JSON list") from None
    return moves


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,-]+", text)


def _words_without_length(grid: Grid, text: str) -> list[str]:
    """A first line that counts the moves below it is left out, or refused if it may be a move."""
    first, _, rest = text.strip().partition("\n")
    first, words = first.strip(), _words(rest)
    if not words or not re.fullmatch("[1-9][0-9]{0,8}", first):
        return _words(text)
    try:
        agrees = len(_moves(grid, words)) == int(first)
    except MoveError:
        agrees = len(words) == int(first)
    if not agrees:
        return [first, *words]
    try:
        as_moves = _moves(grid, [first])
    except MoveError:
        return words
    # Nobody packs the first moves and splits the others.
    if len(as_moves) > 1 and len(words) == int(first):
        return words
    raise MoveError(
        f"the route's first line, {first}, may be its length or a move: "
        "remove it if it is the length, or else join it to the next line"
    )


def _moves(grid: Grid, route: Iterable[int | str]) -> tuple[int, ...]:
    known = _spellings(grid, spoken_names(grid))
    can_pack = all(len(label) == 1 or label[0] == "0" for label in grid.legend.labels)
    moves: list[int] = []
    for move in route:
        if not isinstance(move, str):
            moves.append(whole_number(move, "a color", 0, error=MoveError))
            continue
        parts = [move] if move.casefold() in known else _parts(move, known, can_pack)
        for part in parts:
            if part.casefold() not in known:
                raise MoveError(
                    f"move {len(moves) + 1} of the route is {quoted(part)}, "
                    f"but this board's colors are {color_listing(grid)}"
                )
            moves.append(known[part.casefold()])
    return tuple(moves)


def color_named(grid: Grid, word: str) -> int | None:
    """The color with this label, or shown under this name. A hidden name by key means none."""
    known = _spellings(grid, {name.casefold(): color for color, name in color_names(grid).items()})
    parts = [word] if word.casefold() in known else _parts(word, known, can_pack=False)
    return known.get(parts[0].casefold()) if len(parts) == 1 else None


def _spellings(grid: Grid, names: dict[str, int]) -> dict[str, int]:
    known = dict(names)
    for color, label in zip(*grid.legend, strict=True):
        known[label.casefold()] = color
        if label.isdecimal():
            known[str(color)] = color
    return known


def _parts(move: str, known: dict[str, int], can_pack: bool) -> list[str]:
    """The moves in a word that is no label or name: packed ones, or one spelled another way."""
    word = without_selectors(move).casefold()
    if can_pack and set(word) <= known.keys():
        return list(word)
    if re.fullmatch("0[0-9]", word) and word[1] in known:
        return [word[1]]
    if word and set(word) <= EMOJI.keys():
        return [EMOJI[emoji] for emoji in word]
    if can_pack and word.isdecimal():
        return list(word)
    return [label_of(move) or move]


def color_listing(grid: Grid) -> str:
    pairs = zip(grid.legend.labels, color_names(grid).values(), strict=True)
    return ", ".join(
        label if label.casefold() == name.casefold() else f"{label} ({name})"
        for label, name in pairs
    )
