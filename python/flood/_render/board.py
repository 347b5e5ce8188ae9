"""A board as lines of styled text."""

import string

from flood._board import Board, grid_of
from flood._grid.paints import paints
from flood._render.style import TRUE_COLOR, Display, Span

KEYS = "1234567890"
_LAYER_MARKS = string.digits + string.ascii_lowercase


def board_lines(
    board: Board, display: Display, *, scale: int = 1, labels: bool = False, layers: bool = False
) -> list[list[Span]]:
    """Squares of `scale` lines by twice as many columns, each with its key, its label or its layer.

    The flood is hatched and the start is marked, so that color alone never has to tell them.
    """
    marks = grid_of(board).legend.labels if labels else KEYS
    if max(map(len, marks)) > 3:
        marks = tuple(str(key) for key in range(1, len(marks) + 1))
    width = max(2 * scale, max(map(len, marks)) + 1)
    hatch, start_mark = (
        display.glyph("▒" if scale == 1 and display.colors == TRUE_COLOR else "░", "#"),
        display.glyph("◉", "@"),
    )
    colors, depths = paints(grid_of(board)), grid_of(board).position.depths()

    lines: list[list[Span]] = [[] for _ in range(board.height * scale)]
    for cell, index in enumerate(grid_of(board).cells()):
        paint, depth = colors[index], depths[cell]
        mark = marks[index]
        if layers and depth:
            mark = _LAYER_MARKS[depth] if depth < len(_LAYER_MARKS) else "+"
        mark += start_mark * (cell == grid_of(board).position.start)
        fill = " " if depth else hatch
        left = scale - 1
        top = cell // board.width * scale
        for line in range(scale):
            if line != (scale - 1) // 2:
                lines[top + line].append(Span(fill * width, paint, pattern=True))
                continue
            lines[top + line] += [
                Span(fill * left, paint, pattern=not depth),
                Span(mark, paint, pattern=not depth and cell != grid_of(board).position.start),
                Span(fill * (width - left - len(mark)), paint, pattern=not depth),
            ]
    return lines
