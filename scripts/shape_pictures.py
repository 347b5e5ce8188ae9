"""Draws the pictures of docs/shapes.md: the same cells on each shape, two moves into a game."""

from pathlib import Path

import flood
from flood._board import grid_of
from flood._drawing.svg import board_svg

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "shapes"
HOLES = {(1, 3), (2, 1), (2, 3), (3, 3), (4, 1)}


def main() -> None:
    rows = flood.Board.random(6, 4, seed=3).rows
    with_holes = [
        [None if (row, column) in HOLES else color for column, color in enumerate(colors)]
        for row, colors in enumerate(rows)
    ]
    boards = {"holes": flood.Board(with_holes), "wrap": flood.Board(rows, wrap=True)}
    for tiling in ("square", "diagonal", "hex", "triangle"):
        boards[tiling] = flood.Board(rows, tiling=tiling)
    FOLDER.mkdir(exist_ok=True)
    for name, board in boards.items():
        first, second, *_ = flood.solve(board).route
        picture = board_svg(grid_of(board.play(first).play(second)))
        (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
