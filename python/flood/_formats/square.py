"""`lines`: one square board per line, a character per cell."""

import math

from flood._base.errors import BoardError
from flood._base.wording import counted
from flood._formats.cells import sized_grid, unquoted
from flood._formats.text import Entry
from flood._grid.grid import Grid

# A packed line this long, if it is a square, is taken for a board sooner than for a row.
BOARD_LINE = 64


def is_board_line(text: str) -> bool:
    return len(text) >= BOARD_LINE and text.isalnum()


def is_square(length: int) -> bool:
    return math.isqrt(length) ** 2 == length


def parse_line(text: str) -> Entry:
    text = unquoted(text)
    if not is_square(len(text)):
        raise BoardError(
            f"a line of {counted(len(text), 'character')} is not a square board "
            "(for other shapes, put / after each row)"
        )
    side = math.isqrt(len(text))
    return Entry(sized_grid(text, side, side))


def write(board: Grid) -> str:
    symbols = "123456789abcdefghijklmnopqrstuvwxyz0"
    if board.width != board.height or len(board.legend.colors) > len(symbols):
        raise BoardError(
            f"the lines format holds only square boards of up to {len(symbols)} colors"
        )
    return "".join(symbols[index] for index in board.cells())
