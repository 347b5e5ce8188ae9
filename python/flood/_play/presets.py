"""The boards that the games deal."""

from flood._board import Board, grid_of
from flood._grid.dealing import LEVELS
from flood._play.commands import Action

SIZES = (8, 12, 16)
COLORS = tuple(LEVELS.values())
USUAL_SIZE, USUAL_COLORS = 12, 6


def dealt_after(board: Board, action: Action) -> Board:
    """Another of the same tiling and wrap: alike, or of the next size or number of colors."""
    size, colors, start = (board.width, board.height), len(grid_of(board).legend.colors), (0, 0)
    if action is Action.SIZE:
        side = _next(SIZES, board.width)
        size, colors = (side, side), colors if colors in COLORS else USUAL_COLORS
    elif action is Action.COLORS:
        side = board.width if board.width == board.height and board.width in SIZES else USUAL_SIZE
        size, colors = (side, side), _next(COLORS, colors)
    else:
        size, start = (USUAL_SIZE, USUAL_SIZE) if size == (1, 1) else size, board.start
    return Board.random(size, max(2, colors), start=start, tiling=board.tiling, wrap=board.wrap)


def was_dealt(board: Board) -> bool:
    return grid_of(board).seed_id is not None


def _next(presets: tuple[int, ...], current: int) -> int:
    return next((preset for preset in presets if preset > current), presets[0])
