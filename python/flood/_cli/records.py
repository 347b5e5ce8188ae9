"""Records as JSON objects."""

from typing import Any

from flood._board import Board, grid_of
from flood._formats.text import Entry
from flood._grid.routes import route_labels

# The fields that hold colors. JSON spells them as the input did.
_COLOR_LISTS = ("route", "best", "finishable")


def as_json(record: Any, board: Board | None = None) -> dict[str, Any]:
    """A record's fields under their own names, with its board as an ID and its colors as labels."""
    board = getattr(record, "board", board)
    fields = dict(vars(record))
    if board is None:
        return fields
    for name, value in fields.items():
        if name == "board":
            fields[name] = board.id
        elif name in _COLOR_LISTS:
            fields[name] = route_labels(grid_of(board), value)
        elif name == "color":
            fields[name] = route_labels(grid_of(board), [value])[0]
        elif name == "routes":
            fields[name] = [route_labels(grid_of(board), route) for route in value]
        elif name == "tiles":
            fields[name] = {board.label(color): count for color, count in value.items()}
        elif name == "steps":
            fields[name] = [as_json(step, board) for step in value]
    return fields


def given_fields(entry: Entry) -> dict[str, int | str]:
    """The name, the limit and the claimed optimum that came with a board."""
    given = {"name": entry.name, "limit": entry.limit, "claimed": entry.claimed}
    return {field: value for field, value in given.items() if value is not None}
