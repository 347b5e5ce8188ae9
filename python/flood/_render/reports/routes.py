"""Routes for a person to follow."""

from flood._board import Board, grid_of
from flood._grid.routes import named_route, route_labels


def route_text(board: Board, route: tuple[int, ...]) -> str:
    """The input's labels, and the names that the games use for them."""
    labels, names = route_labels(grid_of(board), route), named_route(grid_of(board), route)
    same = ", ".join(labels).casefold() == names.casefold()
    return " ".join(labels) if same else f"{' '.join(labels)} ({names})"
