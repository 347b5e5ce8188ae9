"""A board as it is printed with a result. The games draw theirs in `squares`."""

from flood._board import Board, grid_of
from flood._grid.grid import Grid
from flood._grid.paints import paints
from flood._render.style import Display, Line, Span

LONGEST_LABEL = 3


def marks_of(grid: Grid) -> list[str]:
    """What a cell of each color shows."""
    labels = grid.legend.labels
    if max(map(len, labels)) > LONGEST_LABEL:
        return [str(number) for number in range(1, len(labels) + 1)]
    return list(labels)


def board_lines(board: Board, display: Display) -> list[Line]:
    """Every cell shows its label, or its color's number from 1 where labels are long.

    The flood is hatched and the start is marked, so that color alone never has to tell them.
    """
    grid = grid_of(board)
    marks = marks_of(grid)
    width = max(map(len, marks)) + 1
    hatch, start_mark = display.glyph("░", "#"), display.glyph("◉", "@")
    colors, depths = paints(grid), grid.position.depths()

    lines: list[Line] = [[] for _ in range(board.height)]
    for cell, index in enumerate(grid.cells()):
        mark = marks[index] + start_mark * (cell == grid.position.start)
        text = mark.ljust(width, " " if depths[cell] else hatch)
        lines[cell // board.width].append(Span(text, colors[index]))
    return lines
