"""Boards on their way to and from the page."""

from collections.abc import Mapping
from typing import Any

from flood._base.errors import BoardError
from flood._board import Board, grid_of
from flood._engine import HOLE
from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._grid.plane import Plane, flood_outline

MAX_CELLS = 4096

Fields = Mapping[str, str]
Answer = dict[str, Any]


def board_in(fields: Fields) -> Board:
    """The text is parsed, and never looked for as a file."""
    board = Board.parse(fields.get("board", ""))
    require_small(grid_of(board))
    return board


def require_small(grid: Grid) -> None:
    cells = grid.position.shape.places
    if cells > MAX_CELLS:
        raise BoardError(
            f"the page takes up to {MAX_CELLS:,} cells, and this board has {cells:,}: "
            "flood solve takes it"
        )


def colors_of(grid: Grid) -> list[Answer]:
    parts = zip(color_names(grid).items(), grid.legend.labels, paints(grid), strict=True)
    return [
        {"color": color, "name": name, "label": label, "paint": paint.hex, "light": paint.is_light}
        for (color, name), label, paint in parts
    ]


def drawing_of(grid: Grid) -> Answer:
    """What the page needs to draw a board without knowing its tiling. A graph has no plane."""
    drawing = {
        "tiling": grid.tiling,
        "wrap": grid.wrap,
        "colors": colors_of(grid),
        "cells": [-1 if index == HOLE else index for index in grid.cells()],
        "start": grid.position.start,
        "flooded": [cell for cell, depth in enumerate(grid.position.depths()) if depth == 0],
    }
    if grid.nodes:
        return drawing | {"nodes": grid.nodes.texts}
    plane = Plane(grid)
    return drawing | {
        "width": grid.width,
        "height": grid.height,
        "extent": (plane.width, plane.height),
        "corners": [plane.corners(cell) for cell in range(grid.width * grid.height)],
        "outline": flood_outline(grid),
    }
