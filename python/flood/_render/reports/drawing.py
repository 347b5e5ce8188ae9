"""A board in a report: what it is, its cells and its legend."""

from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._games.keys import KEYS
from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._render.board import board_lines, marks_of
from flood._render.reports.routes import wrapped
from flood._render.style import Display, Span

LONGEST_ID = 600


def drawing_lines(board: Board, display: Display, columns: int, always: bool = False) -> list[str]:
    """`always` draws a board that is too wide too, with one column a cell."""
    grid = grid_of(board)
    shape = f"of {board.width}x{board.height} with {counted(len(board.colors), 'color')}"
    identity = "" if always else board.id
    heading = f"Board {identity if 0 < len(identity) <= LONGEST_ID else shape}"

    marks = marks_of(grid)
    cells = board_lines(board, display) if 2 * board.width <= columns else []
    if not cells or sum(len(span.text) for span in cells[0]) > columns:
        if always:
            marks, colors = list(KEYS[: len(marks)]), paints(grid)
            cells = [[Span(marks[at], colors[at]) for at in row] for row in grid.index_rows()]
        else:
            cells = [[Span(f"(It is too wide to draw in {columns} columns; --svg draws it.)")]]
    return [heading, *map(display.text, [*cells, *_legend(grid, marks, display, columns)])]


def _legend(grid: Grid, marks: list[str], display: Display, columns: int) -> list[list[Span]]:
    labels, names = list(grid.legend.labels), list(color_names(grid).values())
    if marks == labels == names:
        return []
    entries = []
    for mark, label, name, paint in zip(marks, labels, names, paints(grid), strict=True):
        is_hidden = label != mark and label.casefold() != name.casefold()
        called = f"{label} ({name})" if is_hidden else name
        entries.append(Span(f" {mark} {called} " if display.colors else f"{mark} {called}", paint))
    return wrapped(entries, " " if display.colors else "  ", columns)
