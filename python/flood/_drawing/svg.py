"""Boards and solutions as SVG."""

import itertools
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from flood._engine import HOLE
from flood._grid.grid import Grid
from flood._grid.names import color_names
from flood._grid.paints import paints, paints_by_color
from flood._grid.plane import Plane, Point, flood_outline

CELL = 28
LINE = 22
MARGIN = 8
LARGEST = 1400
# A notebook is sent no more labelled cells than this, or four times as many plain ones.
MOST_CELLS = 16_384

_FRAME = 'fill="none" stroke="#888" stroke-width=".04"'
_WRAPPED_FRAME = 'fill="none" stroke="#444" stroke-width=".08" stroke-dasharray=".2"'
_OUTLINE = 'stroke="#000" stroke-width=".13" stroke-linecap="round"'


class Frame(NamedTuple):
    """One small picture of a strip."""

    title: str
    grid: Grid
    marks: Sequence[str] = ()


def board_svg(grid: Grid) -> str:
    """The board with its labels, the flood outlined and the start ringed."""
    cells, labels = grid.cells(), grid.legend.labels
    marks = []
    if len(cells) <= MOST_CELLS:
        marks = ["" if index == HOLE else labels[index][:3] for index in cells]
    return document(*picture_size(grid), picture(grid, marks))


def solution_svg(grid: Grid, route: Sequence[int], caption: str) -> str:
    """The board with each cell numbered by the move that takes it, and the route below."""
    board_width, board_height = picture_size(grid)
    width = max(board_width, 560)
    taken_by = grid.position.taken_by(grid.legend.indexes_of(route))
    parts = picture(grid, [str(move or "") for move in taken_by])
    y = board_height + LINE
    parts.append(text(0, y, caption))
    names, colors = color_names(grid), paints_by_color(grid)
    per_line = width // 112
    for index, color in enumerate(route):
        x, top = index % per_line * 112, y + (index // per_line + 1) * LINE
        fill = colors[color].hex
        parts.append(
            f'<rect x="{x}" y="{top - 12}" width="14" height="14" fill="{fill}" stroke="#888"/>'
        )
        parts.append(text(x + 20, top, f"{index + 1}. {names[color][:9]}"))
    return document(width, y + -(-len(route) // per_line) * LINE + 4, parts)


def strip_svg(grid: Grid, route: Sequence[int], caption: str) -> str:
    """The position after each move. A board too large for that gets the numbered picture."""
    if not fits_strip(grid, len(route) + 1):
        return solution_svg(grid, route, caption)
    names = color_names(grid)
    frames = [Frame("Start", grid)]
    for number, color in enumerate(route, 1):
        frames.append(Frame(f"{number}. {names[color][:9]}", frames[-1].grid.after([color])))
    return frames_svg(caption, frames)


def fits_strip(grid: Grid, frames: int) -> bool:
    return grid.position.shape.places * frames <= 4 * MOST_CELLS


def frames_svg(
    caption: str, frames: Sequence[Frame], side: int = 96, shows_flood: bool = True
) -> str:
    """Positions of one board in lines, each at most `side` pixels either way."""
    width, height = picture_size(frames[0].grid)
    scale = side / max(width, height)
    step_x, step_y = side + 12, round(height * scale) + LINE + 8
    per_line = max(1, 864 // step_x)
    parts = [text(0, 14, caption)]
    for index, (title, grid, marks) in enumerate(frames):
        x, y = index % per_line * step_x, index // per_line * step_y + 2 * LINE
        parts += [text(x, y - 5, title), f'<g transform="translate({x} {y}) scale({scale:.4f})">']
        parts += [*picture(grid, marks, shows_flood), "</g>"]
    lines = -(-len(frames) // per_line)
    return document(max(min(len(frames), per_line) * step_x, 560), lines * step_y + LINE, parts)


def picture_size(grid: Grid) -> tuple[int, int]:
    plane = Plane(grid)
    return round(plane.width * CELL), round(plane.height * CELL)


def picture(grid: Grid, marks: Sequence[str], shows_flood: bool = True) -> list[str]:
    """The cells, each with its mark if there are any."""
    plane, cells, colors = Plane(grid), grid.cells(), paints(grid)
    parts = [f'<g transform="scale({CELL})">', *_fills(grid, plane), *_shape_marks(grid, plane)]
    if shows_flood:
        parts.append(f'<path d="{_path(flood_outline(grid))}" {_OUTLINE}/>')
    parts.append("</g>")
    start = grid.position.start
    if shows_flood and cells[start] != HOLE:
        x, y = plane.center(start)
        ink = "#000" if colors[cells[start]].is_light else "#fff"
        ring = f'cx="{x * CELL:g}" cy="{y * CELL:g}" r="{CELL * 0.4:g}"'
        parts.append(f'<circle {ring} fill="none" stroke="{ink}" stroke-width="1.5"/>')
    if marks:
        size = 13 if max(map(len, marks)) < 4 else 10
        parts.append(f'<g text-anchor="middle" font-size="{size}">')
        for index, mark in enumerate(marks):
            if mark:
                x, y = plane.center(index)
                light = "" if colors[cells[index]].is_light else ' fill="#fff"'
                parts.append(text(round(x * CELL), round(y * CELL) + 5, mark, light))
        parts.append("</g>")
    return parts


def _fills(grid: Grid, plane: Plane) -> list[str]:
    """One path for each color, so that no seam shows within a patch."""
    shapes: list[list[list[Point]]] = [[] for _ in grid.legend.colors]
    for index, color in enumerate(grid.cells()):
        if color != HOLE:
            shapes[color].append(plane.corners(index))
    pairs = zip(shapes, paints(grid), strict=True)
    return [f'<path d="{_path(cells)}" fill="{paint.hex}"/>' for cells, paint in pairs if cells]


def _shape_marks(grid: Grid, plane: Plane) -> list[str]:
    """The rim, dashed if edges wrap, and a cross wherever corners join."""
    cells = grid.cells()
    frame = _WRAPPED_FRAME if grid.wrap else _FRAME
    parts = [f'<path d="{_path(plane.outline(range(len(cells))))}" {frame}/>']
    if grid.has_holes:
        holes = [index for index, color in enumerate(cells) if color == HOLE]
        parts.append(f'<path d="{_path(map(plane.corners, holes))}" fill="url(#hole)"/>')
    if grid.tiling == "diagonal" and len(cells) <= MOST_CELLS:
        corners = itertools.product(range(1, grid.width), range(1, grid.height))
        crosses = "".join(f"M{x} {y}m-.1-.1l.2 .2m0-.2l-.2 .2" for x, y in corners)
        parts.append(f'<path d="{crosses}" stroke="#222" stroke-width=".04"/>')
    return parts


def _path(lines: Iterable[Sequence[Point]]) -> str:
    return "".join("M" + " ".join(f"{x:g} {y:g}" for x, y in points) for points in lines)


def text(x: int, y: int, words: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}"{attributes}>{escape(words)}</text>' if words else ""


def document(width: int, height: int, parts: list[str]) -> str:
    """Its class is how an output knows that it may replace the file."""
    width, height = width + 2 * MARGIN, height + 2 * MARGIN
    shrink = min(1, LARGEST / width)
    box = f'x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}"'
    # Stripes tell a hole from a white cell.
    hole = (
        '<pattern id="hole" width=".2" height=".2" patternUnits="userSpaceOnUse" '
        'patternTransform="rotate(45)"><rect width=".05" height=".2" fill="#ccc"/></pattern>'
    )
    return (
        f'<svg class="flood" xmlns="http://www.w3.org/2000/svg" width="{width * shrink:.0f}" '
        f'height="{height * shrink:.0f}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" '
        f'font-family="sans-serif" font-size="14">{hole}<rect {box} fill="#fff"/>'
        f"{''.join(parts)}</svg>\n"
    )
