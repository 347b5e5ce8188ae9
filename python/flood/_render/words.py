"""A game's view in plain sentences, for screen readers and pipes."""

from flood._board import grid_of
from flood._grid.names import color_names
from flood._grid.routes import named_route
from flood._play.controller import View
from flood._render.board import KEYS


def introduction(view: View, words: tuple[str, ...]) -> list[str]:
    board = view.board
    keys = ", ".join(
        f"{key} {name}"
        for key, name in zip(KEYS, color_names(grid_of(board)).values(), strict=False)
    )
    row, column = board.start
    return [
        f"{view.title}, on board {view.board_id}",
        f"It is {board.width} wide and {board.height} high, "
        f"and the flood starts at row {row + 1}, column {column + 1}.",
        f"Colors: {keys}.",
        f"Type a color's key or name, or one of: {', '.join(words)}, board, help, quit.",
    ]


def board_rows(view: View) -> list[str]:
    """Runs of flooded squares are counted, since a listener needs the others by name."""
    board = view.board
    names = list(color_names(grid_of(board)).values())
    depths = grid_of(board).position.depths()
    lines = []
    for number, row in enumerate(grid_of(board).index_rows()):
        parts: list[str] = []
        flooded = 0
        for index, depth in zip(row, depths[number * board.width :], strict=False):
            if depth:
                parts.append(
                    f"{names[index]} in layer {depth}" if view.show_layers else names[index]
                )
                flooded = 0
            else:
                flooded += 1
                parts[len(parts) - (flooded > 1) :] = [f"{flooded} flooded"]
        lines.append(f"Row {number + 1}: {', '.join(parts)}.")
    return lines


def status(view: View) -> str:
    board = view.board
    sentences = [*view.facts, f"The flood is {color_names(grid_of(board))[board.color]}"]
    if view.history:
        sentences.append(f"History: {view.history}")
    if not board.solved:
        sentences.append(f"Touching: {named_route(grid_of(board), board.legal_moves())}")
        if gone := [color for color in grid_of(board).legend.colors if color not in board.colors]:
            sentences.append(f"Gone: {named_route(grid_of(board), gone)}")
    return ". ".join(sentences) + "."
