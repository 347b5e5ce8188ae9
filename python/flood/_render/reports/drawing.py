"""A board in a report: what it is, its cells and its legend."""

from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._engine import HOLE
from flood._games.state import KEYS
from flood._grid.grid import Grid
from flood._grid.labels import HOLE_TEXT
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._render.reports.routes import wrapped
from flood._render.style import START_MARK, Display, Line, Span, length
from flood._render.tilings import pointer, shape_words

LONGEST_ID = 600
LONGEST_LABEL = 3


def drawing_lines(
    board: Board,
    display: Display,
    columns: int,
    always: bool = False,
    numbers: dict[int, str] | None = None,
) -> list[str]:
    """`always` draws a board that is too wide too, with one column a cell.

    `numbers` are those of moves anywhere, by cell. They stand in for the flood and the start.
    """
    grid = grid_of(board)
    size = counted(grid.position.cell_count, "node") if grid.nodes else "{}x{}".format(*grid.size)
    shape = f"of {size} with {counted(len(board.colors), 'color')}"
    identity = "" if always else board.id
    heading = f"Board {identity if 0 < len(identity) <= LONGEST_ID else shape}"
    if grid.nodes:
        return [heading]
    if words := shape_words(grid):
        heading += f" ({words})"

    marks = _marks(grid)
    cells = board_lines(board, numbers) if 2 * board.width <= columns else []
    if not cells or max(map(length, cells)) > columns:
        if numbers and (narrow := _numbers_alone(grid, numbers, columns)):
            cells = narrow
        elif always:
            marks, colors = list(KEYS[: len(marks)]), paints(grid)
            spans = dict(enumerate(map(Span, marks, colors))) | {HOLE: Span(HOLE_TEXT)}
            cells = [[spans[index] for index in row] for row in grid.index_rows()]
        else:
            cells = [[Span(f"(It is too wide to draw in {columns} columns; --svg draws it.)")]]
    return [heading, *map(display.text, [*cells, *_legend(grid, marks, display, columns)])]


def _numbers_alone(grid: Grid, numbers: dict[int, str], columns: int) -> list[Line]:
    """For a board too wide for its labels: a dash for each other cell, and no margin of holes.

    It is empty if even that is too wide.
    """
    cells, colors = grid.cells(), paints(grid)
    used = {cell % grid.width for cell, index in enumerate(cells) if index != HOLE}
    shown, digits = range(min(used), max(used) + 1), max(map(len, numbers.values()))
    width = min(digits + 1, columns // len(shown))

    def span(cell: int) -> Span:
        if cells[cell] == HOLE:
            return Span(" " * width)
        return Span(numbers.get(cell, "-").rjust(width), colors[cells[cell]], bold=cell in numbers)

    rows = range(0, len(cells), grid.width) if width >= digits else []
    return [[span(first + column) for column in shown] for first in rows]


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


def _marks(grid: Grid) -> list[str]:
    """What a cell of each color shows."""
    labels = grid.legend.labels
    if max(map(len, labels)) > LONGEST_LABEL:
        return [str(number) for number in range(1, len(labels) + 1)]
    return list(labels)


def board_lines(board: Board, numbers: dict[int, str] | None = None) -> list[Line]:
    """Every cell shows its label, or its color's number from 1 where labels are long.

    The flood is hatched and the start is marked, so that color alone never has to tell them.
    """
    grid = grid_of(board)
    marks = _marks(grid)
    numbered = {cell: f"[{number}]" for cell, number in (numbers or {}).items()}
    width = max([len(mark) + 1 for mark in marks] + list(map(len, numbered.values())))
    if grid.tiling == "hex":
        width += width % 2  # So that a row can be shifted by half.
    colors, depths = paints(grid), grid.position.depths()

    shift = width // 2 if grid.tiling == "hex" else 0
    lines: list[Line] = [[Span(" " * shift * (row % 2))] for row in range(board.height)]
    for cell, index in enumerate(grid.cells()):
        mark = HOLE_TEXT if index == HOLE else marks[index]
        if numbers is None:
            mark += START_MARK * (cell == grid.position.start)
            text = mark.ljust(width, " " if depths[cell] else "░")
        else:
            text = f"{numbered.get(cell, mark):^{width}}"
        if grid.tiling == "triangle":
            text = (" " if index == HOLE else pointer(grid, cell)) + text
        lines[cell // board.width].append(Span(text, None if index == HOLE else colors[index]))
    return lines
