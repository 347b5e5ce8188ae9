"""Boards and solutions as SVG."""

import itertools
from collections.abc import Iterable, Sequence
from html import escape

from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.paints import paints

CELL = 28
LINE = 22
MARGIN = 8
LARGEST = 1400
# A notebook is sent no more labelled cells than this, or four times as many plain ones.
MOST_CELLS = 16_384

# Where each side of a cell begins, and how it is drawn.
_SIDES = {"top": (0, 0, "h1"), "bottom": (0, 1, "h1"), "left": (0, 0, "v1"), "right": (1, 0, "v1")}
_FRAME = 'fill="none" stroke="#888" stroke-width=".04"'
_OUTLINE = 'stroke="#000" stroke-width=".13" stroke-linecap="square"'


def board_svg(grid: Grid) -> str:
    """The board with its labels, the flood outlined and the start ringed."""
    labels = grid.legend.labels
    marks = [labels[index][:3] for index in grid.cells()] if len(grid.cells()) <= MOST_CELLS else []
    return _document(grid.width * CELL, grid.height * CELL, _picture(grid, marks))


def solution_svg(grid: Grid, route: Sequence[int], caption: str) -> str:
    """The board with each cell numbered by the move that takes it, and the route below."""
    width = max(grid.width * CELL, 560)
    taken_by = grid.position.taken_by(grid.legend.indexes_of(route))
    parts = _picture(grid, [str(move or "") for move in taken_by])
    y = grid.height * CELL + LINE
    parts.append(_text(0, y, caption))
    names, colors = color_names(grid), dict(zip(grid.legend.colors, paints(grid), strict=True))
    per_line = width // 112
    for index, color in enumerate(route):
        x, top = index % per_line * 112, y + (index // per_line + 1) * LINE
        fill = colors[color].hex
        parts.append(
            f'<rect x="{x}" y="{top - 12}" width="14" height="14" fill="{fill}" stroke="#888"/>'
        )
        parts.append(_text(x + 20, top, f"{index + 1}. {names[color][:9]}"))
    return _document(width, y + -(-len(route) // per_line) * LINE + 4, parts)


def strip_svg(grid: Grid, route: Sequence[int], caption: str) -> str:
    """The position after each move. A board too large for that gets the numbered picture."""
    if len(grid.cells()) * (len(route) + 1) > 4 * MOST_CELLS:
        return solution_svg(grid, route, caption)
    scale = 96 / (max(grid.width, grid.height) * CELL)
    step_x, step_y, per_line = 108, round(grid.height * CELL * scale) + LINE + 8, 8
    names = color_names(grid)
    titles = ["Start", *(f"{n}. {names[color][:9]}" for n, color in enumerate(route, 1))]
    positions = (grid.after(route[:played]) for played in range(len(route) + 1))
    parts = [_text(0, 14, caption)]
    for index, (position, title) in enumerate(zip(positions, titles, strict=True)):
        x, y = index % per_line * step_x, index // per_line * step_y + 2 * LINE
        parts += [
            _text(x, y - 5, title),
            f'<g transform="translate({x} {y}) scale({scale:.4f})">',
        ]
        parts += [*_picture(position, []), "</g>"]
    lines = -(-len(titles) // per_line)
    return _document(max(min(len(titles), per_line) * step_x, 560), lines * step_y + LINE, parts)


def _picture(grid: Grid, marks: Sequence[str]) -> list[str]:
    colors, cells = paints(grid), grid.cells()
    runs: list[list[str]] = [[] for _ in colors]
    for y, row in enumerate(grid.index_rows()):
        x = 0
        for index, run in itertools.groupby(row):
            length = len(list(run))
            runs[index].append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    parts = [
        f'<g transform="scale({CELL})" shape-rendering="crispEdges">',
        *(
            f'<path d="{"".join(d)}" fill="{paint.hex}"/>'
            for d, paint in zip(runs, colors, strict=True)
            if d
        ),
        f'<rect width="{grid.width}" height="{grid.height}" {_FRAME}/>',
        f'<path d="{"".join(_outline(grid))}" {_OUTLINE}/>',
        "</g>",
    ]
    row_index, column = grid.start
    ink = "#000" if colors[cells[grid.position.start]].is_light else "#fff"
    center = f'cx="{(column + 0.5) * CELL:g}" cy="{(row_index + 0.5) * CELL:g}"'
    parts.append(
        f'<circle {center} r="{CELL * 0.42:.1f}" fill="none" stroke="{ink}" stroke-width="1.5"/>'
    )
    if marks:
        parts.append(
            f'<g text-anchor="middle" font-size="{13 if max(map(len, marks)) < 4 else 10}">'
        )
        for cell, mark in enumerate(marks):
            y, x = divmod(cell, grid.width)
            light = "" if colors[cells[cell]].is_light else ' fill="#fff"'
            parts.append(_text(x * CELL + CELL // 2, y * CELL + CELL // 2 + 5, mark, light))
        parts.append("</g>")
    return parts


def _outline(grid: Grid) -> Iterable[str]:
    for y, x, side in grid.position.outline():
        right, down, stroke = _SIDES[side]
        yield f"M{x + right} {y + down}{stroke}"


def _text(x: int, y: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}"{attributes}>{escape(text)}</text>' if text else ""


def _document(width: int, height: int, parts: list[str]) -> str:
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    shrink = min(1, LARGEST / width)
    box = f'x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * shrink:.0f}" '
        f'height="{height * shrink:.0f}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" '
        f'font-family="sans-serif" font-size="14"><rect {box} fill="#fff"/>{"".join(parts)}</svg>\n'
    )
