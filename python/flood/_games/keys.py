"""The keys that play a board's colors, in the order of those colors."""

from flood._board import Board, grid_of

KEYS = "1234567890"


def color_keys(board: Board) -> dict[int, str]:
    return dict(zip(grid_of(board).legend.colors, KEYS, strict=False))
