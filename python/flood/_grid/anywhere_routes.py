"""Moves that recolor any patch: how they are written, checked and played."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from flood._base.errors import BoardError, MoveError, whole_number
from flood._base.wording import quoted
from flood._engine import HOLE, MAX_COLORS, play_anywhere
from flood._grid.graphs import node_from_text
from flood._grid.grid import Grid
from flood._grid.labels import MAX_NUMBER, label_of, why_no_color
from flood._grid.names import is_color_name, is_slip
from flood._grid.routes import color_listing, color_named, json_list, route_labels

Step = tuple[Any, int]
"""A cell, and its patch's new color."""


def with_color(grid: Grid, color: object, what: str) -> tuple[Grid, int]:
    """A color's number, and the board with a label for it. The board need not have the color."""
    if isinstance(color, str):
        label = label_of(color)
        known = color_named(grid, color)
        if known is not None:
            return grid, known
        if label is None:
            raise MoveError(f"{what} {why_no_color(color)}")
        if not label.isdecimal():
            if len(grid.legend.colors) == MAX_COLORS:
                raise MoveError(f"{what} would be one more than the {MAX_COLORS} allowed")
            _refuse_slip(grid, label, what)
            legend = grid.legend.with_word(label)
            return grid.with_legend(legend), legend.colors[-1]
        color = int(label)
    number = whole_number(color, what, 0, MAX_NUMBER + MAX_COLORS, MoveError)
    return grid.with_legend(grid.legend.with_colors([number])), number


def _refuse_slip(grid: Grid, label: str, what: str) -> None:
    """Taken for a new color, it would cost a move."""
    word = label.casefold()
    for name in map(str.casefold, filter(is_color_name, grid.legend.labels)):
        if is_slip(word, name) or word == name[0]:
            raise MoveError(
                f"{what} {quoted(label)} could be {quoted(name)} or a new color: "
                "spell it as the board does, or give a new color another name"
            )


def played(grid: Grid, route: Sequence[Step]) -> tuple[Grid, int]:
    """The position after these moves, and how many of them changed nothing."""
    moves = [(index_of_cell(grid, cell), grid.legend.colors.index(color)) for cell, color in route]
    cells, idle_moves = play_anywhere(grid.position, moves)
    return grid.with_cells(cells, grid.legend), idle_moves


def index_of_cell(grid: Grid, cell: object) -> int:
    try:
        index = grid.index_of(cell)
    except BoardError as error:
        raise MoveError(*error.args) from None
    if grid.position.cell(index) == HOLE:
        raise MoveError(f"the cell {grid.cell_text(index)} is a hole")
    return index


def parse_steps(grid: Grid, route: object) -> list[Step]:
    """From text such as `2,3=red 0,0=blue`, or from a JSON list as `steps_json` writes it."""
    if isinstance(route, str):
        is_list = route.lstrip().startswith("[")
        route = json_list(route) if is_list else re.sub(r" ?([,=]) ?", r"\1", route).split()
    if not isinstance(route, Iterable) or isinstance(route, Mapping):
        raise MoveError(f"a route is text or a list of moves, not {quoted(route)}")
    steps, colors = [], dict[str, int]()
    for number, move in enumerate(route, 1):
        try:
            cell, label = _cell_and_label(grid, move)
            if label not in colors:
                colors[label] = known_color(grid, label)
            steps.append((grid.cell_at(index_of_cell(grid, cell)), colors[label]))
        except (MoveError, BoardError) as error:
            raise MoveError(f"move {number} of the route: {error}") from None
    return steps


def known_color(grid: Grid, label: str) -> int:
    color = color_named(grid, label)
    if color is None:
        raise MoveError(f"{quoted(label)} is not one of this board's colors, {color_listing(grid)}")
    return color


def _cell_and_label(grid: Grid, move: object) -> tuple[object, str]:
    if isinstance(move, Mapping) and move.keys() >= {"cell", "color"}:
        return move["cell"], str(move["color"])
    if isinstance(move, str) and grid.nodes and (match := re.fullmatch("(.+)=(.+)", move)):
        return node_from_text(match[1]), match[2]
    if isinstance(move, str) and (match := re.fullmatch(r"(-?\d{1,9}),(-?\d{1,9})=(.+)", move)):
        return (int(match[1]), int(match[2])), match[3]
    form = "NODE=COLOR" if grid.nodes else "ROW,COL=COLOR"
    raise MoveError(f'{quoted(move)} is neither {form} nor {{"cell": ..., "color": ...}}')


def step_texts(grid: Grid, route: Sequence[Step]) -> list[str]:
    labels = route_labels(grid, [color for _, color in route])
    cells = (grid.cell_text(grid.index_of(cell)) for cell, _ in route)
    return [f"{cell}={label}" for cell, label in zip(cells, labels, strict=True)]


def steps_json(grid: Grid, route: Sequence[Step]) -> list[dict[str, Any]]:
    """A node that is neither a number nor text is given by its text, as in an ID."""
    labels = route_labels(grid, [color for _, color in route])
    cells = (cell if not grid.nodes or type(cell) is int else str(cell) for cell, _ in route)
    return [{"cell": cell, "color": label} for cell, label in zip(cells, labels, strict=True)]


def move_numbers(grid: Grid, route: Sequence[Step]) -> dict[int, str]:
    """By a cell's index, the numbers of the moves on it."""
    numbers: dict[int, list[str]] = {}
    for number, (cell, _) in enumerate(route, 1):
        numbers.setdefault(grid.index_of(cell), []).append(str(number))
    return {index: ",".join(listed) for index, listed in numbers.items()}
