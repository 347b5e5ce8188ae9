"""`colorfill`: the game IDs of ColorFill."""

import re

from flood._base.errors import BoardError
from flood._formats.cells import sized_grid
from flood._formats.text import Entry
from flood._grid.grid import Grid

ID = re.compile(r";\s*ColorFill\s*;", re.IGNORECASE)
SEMICOLONS = 9

_FIELDS = re.compile(
    r";ColorFill;([0-9]{1,9});([0-9]{1,9});([0-9]{1,9});(-?[0-9]{1,9});([1-9]+);([0-9]{1,9});([1-9]*);",
    re.IGNORECASE,
)
_STARTS = {-1: "top-left", -2: "top-right", -3: "bottom-left", -4: "bottom-right", -5: "center"}


def parse_line(text: str) -> Entry:
    match = _FIELDS.fullmatch(re.sub(r"\s+", "", text))
    if not match:
        raise BoardError(
            "a ColorFill ID is ;ColorFill;width;height;colors;start;cells;current;steps;"
        )
    width, height, colors, start = map(int, match.groups()[:4])
    cells, current, steps = match[5], int(match[6]), match[7]
    board = sized_grid(cells, width, height)
    if int(max(cells + steps)) > colors:
        raise BoardError(f"the ID says {colors} colors, but it uses color {max(cells + steps)}")
    if start not in _STARTS and not 0 <= start < len(cells):
        raise BoardError(f"the ID's start, {start}, is not -1 to -5 or a cell's index")
    board = board.starting_at(_STARTS.get(start) or divmod(start, width))
    if steps and int(steps[0]) != board.color:
        raise BoardError(f"the ID's steps must begin with the starting color, {board.color}")
    if current > len(steps[1:]):
        raise BoardError(f"the ID has {current} moves in effect, but lists {len(steps[1:])}")
    return Entry(board, moves=tuple(map(int, steps[1 : current + 1])))


def write(board: Grid) -> str:
    ranks = {index: rank for rank, index in enumerate(sorted(set(board.cells())), 1)}
    if len(ranks) > 9:
        raise BoardError("the colorfill format holds only boards of up to 9 colors")
    cells = "".join(str(ranks[index]) for index in board.cells())
    size = f"{board.width};{board.height};{len(ranks)}"
    return (
        f";ColorFill;{size};{board.position.start or -1};{cells};0;{cells[board.position.start]};"
    )
