"""The boards that the games deal."""

import time

from flood._board import Board, grid_of
from flood._grid.dealing import LEVELS
from flood._grid.start import Start

SIZES = (8, 12, 16)
COLORS = tuple(LEVELS.values())
USUAL_SIZE, USUAL_COLORS = 12, 6


def daily_seed() -> str:
    return time.strftime("%Y-%m-%d")


def another(board: Board) -> Board:
    """Of the same size, colors and start."""
    size = (board.width, board.height)
    return _dealt(board, USUAL_SIZE if size == (1, 1) else size, _colors(board), board.start)


def next_size(board: Board) -> Board:
    colors = _colors(board) if _colors(board) in COLORS else USUAL_COLORS
    return _dealt(board, _next(SIZES, board.width), colors)


def next_colors(board: Board) -> Board:
    is_preset = board.width == board.height and board.width in SIZES
    return _dealt(board, board.width if is_preset else USUAL_SIZE, _next(COLORS, _colors(board)))


def _dealt(like: Board, size: int | tuple[int, int], colors: int, start: Start = (0, 0)) -> Board:
    return Board.random(size, colors, start=start, tiling=like.tiling, wrap=like.wrap)


def _colors(board: Board) -> int:
    return max(2, len(grid_of(board).legend.colors))


def _next(presets: tuple[int, ...], current: int) -> int:
    return next((preset for preset in presets if preset > current), presets[0])
