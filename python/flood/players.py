"""Three simple players. A player is any function from an unsolved board to a color."""

from collections.abc import Callable as _Callable
from random import Random as _Random

from flood._base.errors import MoveError
from flood._base.wording import quoted
from flood._board import Board, BoardLike, as_board, grid_of

__all__ = ["biggest_grab", "fewest_layers", "play_out", "random"]

_Player = _Callable[[Board], int]


def random(board: BoardLike) -> int:
    """Any color that takes something. The position seeds the draw, so a game can be repeated."""
    board = as_board(board)
    moves, grid = _choices(board), grid_of(board)
    numbers = bytes((color - 1) % 256 for color in grid.legend.colors)
    position = grid.cells().translate(numbers.ljust(256))
    return moves[int(_Random(position).random() * len(moves))]


def biggest_grab(board: BoardLike) -> int:
    """The color that takes the most cells."""
    board = as_board(board)
    return max(_choices(board), key=lambda color: board.play(color).flood_size)


def fewest_layers(board: BoardLike) -> int:
    """The color that leaves the fewest layers. Ties go to the bigger grab."""
    board = as_board(board)

    def layers_then_grab(color: int) -> tuple[int, int]:
        after = board.play(color)
        return max(grid_of(after).position.depths()), -after.flood_size

    return min(_choices(board), key=layers_then_grab)


def play_out(board: BoardLike, player: _Player) -> tuple[int, ...]:
    """The route that a player takes. A move that takes nothing raises `MoveError`.

    >>> play_out("123/132/223", biggest_grab)
    (2, 3, 2)
    """
    board = as_board(board)
    grid_of(board).require_floodable()
    route = []
    while not board.solved:
        color, moves = player(board), board.legal_moves()
        if color not in moves:
            raise MoveError(f"the player chose {quoted(color)}, but only {moves} take something")
        route.append(int(color))
        board = board.play(int(color))
    return tuple(route)


def _choices(board: Board) -> tuple[int, ...]:
    if moves := board.legal_moves():
        return moves
    grid_of(board).require_floodable()
    raise MoveError("the board is already one color")
