"""`colorfill`: the game IDs of ColorFill."""

import re

from flood._base.errors import BoardError
from flood._engine import MAX_SIDE
from flood._formats.cells import sized_grid
from flood._formats.format import Claim, Fit, Format, Parser, Piece, Request
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid

_SEMICOLONS = 9
_MOST_COLORS_IN_COLORFILL = 6

_FIELDS = (
    r"(?i);ColorFill;([0-9]{1,9});([0-9]{1,9});([0-9]{1,9});(-?[0-9]{1,9});"
    r"([1-9]+);([0-9]{1,9});([1-9]*);"
)
_STARTS = {-1: "top-left", -2: "top-right", -3: "bottom-left", -4: "bottom-right", -5: "center"}


class ColorFill(Format):
    name = "colorfill"

    def marks(self, text: str) -> bool:
        return text.startswith(";") and bool(re.match(r"(?i);\s*ColorFill\s*;", text))

    def parser_of(self, text: str) -> Parser | None:
        return parse_line if self.marks(text) else None

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first.text
        if not (request.chosen or self.marks(first)):
            return None
        # An ID may be broken over lines.
        length, semicolons = 1, first.count(";")
        while semicolons < _SEMICOLONS and length <= 4 * MAX_SIDE:
            line = lines.filled(length)
            if line is None or self.marks(line.text):
                break
            length, semicolons = length + 1, semicolons + line.text.count(";")
        return Claim(Fit.CERTAIN, Piece(length, _read))


def _read(taken: list[Line]) -> list[Entry]:
    return [parse_line("".join(line.text for line in taken))]


def parse_line(text: str) -> Entry:
    match = re.fullmatch(_FIELDS, "".join(text.split()))
    if not match:
        raise BoardError(
            "a ColorFill ID is ;ColorFill;width;height;colors;start;cells;current;steps;"
        )
    width, height, colors, start = map(int, match.groups()[:4])
    cells, current, steps = match[5], int(match[6]), match[7]
    board = sized_grid(cells, width, height)
    if max(*board.legend.colors, *map(int, set(steps)), 0) > colors:
        raise BoardError(f"the ID says {colors} colors, but it uses color {max(cells + steps)}")
    if start not in _STARTS and not 0 <= start < len(cells):
        raise BoardError(f"the ID's start, {start}, is not -1 to -5 or a cell's index")
    if start != -1:
        board = board.starting_at(_STARTS.get(start) or divmod(start, width))
    moves = _moves(board, [int(step) for step in steps])
    if current > len(moves):
        raise BoardError(f"the ID has {current} moves in effect, but lists {len(moves)}")
    return Entry(board, moves=tuple(moves[:current]))


def _moves(board: Grid, steps: list[int]) -> list[int]:
    """Steps are ranks among the colors on the board, and the first is the starting color's."""
    colors = board.legend.colors
    first = colors.index(board.color) + 1
    if not steps or (steps[0] == first and max(steps) <= len(colors)):
        return [colors[rank - 1] for rank in steps[1:]]
    # Steps that cannot be ranks may be the cells' own digits, as a person would write them.
    if steps[0] == board.color:
        return steps[1:]
    if steps[0] == first:
        raise BoardError(f"the ID has the step {max(steps)}, but {len(colors)} colors on its board")
    raise BoardError(f"the ID's steps must begin with the starting color, {first}")
