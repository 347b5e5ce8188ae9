"""The answer of `solve`."""

from flood._base.wording import counted
from flood._board import grid_of
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._render.board import board_lines
from flood._render.reports.routes import route_text
from flood._render.style import Display, Span
from flood._solving.result import Result, verdict


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def result_lines(result: Result, display: Display, columns: int) -> list[str]:
    board = result.board
    names = color_names(grid_of(board))
    labels = grid_of(board).legend.labels
    lines = [f"Board {board.id if len(board.id) <= 600 else f'of {board.width}x{board.height}'}"]
    drawn = board_lines(board, display, labels=True) if 2 * board.width <= columns else []
    if drawn and sum(len(span.text) for span in drawn[0]) <= columns:
        lines += [display.text(line) for line in drawn]
    else:
        lines.append(f"(It is too wide to draw in {columns} columns; --svg draws it.)")
    long_labels = max(map(len, labels)) > 3
    if long_labels or any(
        label != name for label, name in zip(labels, names.values(), strict=True)
    ):
        legend = []
        for key, (label, name, paint) in enumerate(
            zip(labels, names.values(), paints(grid_of(board)), strict=True), 1
        ):
            mark = str(key) if long_labels else label
            called = (
                name
                if not long_labels or name.casefold() == label.casefold()
                else f"{label} ({name})"
            )
            legend += [Span(f" {mark} " if display.colors else mark, paint), Span(f" {called}  ")]
        lines.append(display.text(legend).rstrip())
    if result.route:
        lines.append(f"Route: {route_text(result.board, result.route)}")
    style = Span(verdict(result), bold=True)
    work = Span(f" Time: {duration(result.seconds)}, {counted(result.nodes, 'node')}.", dim=True)
    return [*lines, display.text([style, work])]
