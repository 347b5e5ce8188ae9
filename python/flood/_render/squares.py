"""A game's board: its cells and their labels, the flood's outline, and the wave of a move."""

import math
import random
import string
from collections.abc import Iterator
from typing import NamedTuple

from flood._board import Board, grid_of
from flood._engine import HOLE
from flood._grid.grid import Grid
from flood._grid.labels import HOLE_TEXT
from flood._grid.paints import PAINTS, paints
from flood._play.view import cells_taken
from flood._render.scene import Scene
from flood._render.style import MOVE_MARK, START_MARK, Display, Line, Span
from flood._render.tilings import Run, pointer, points_up, runs_of

WAVE_SECONDS = 0.24
# The part of that time for which each square is under the crest.
CREST = 0.35
# The share of a won board's characters that are not blank.
CONFETTI, RIPPLES = 0.11, 0.05

_LAYER_MARKS = string.digits + string.ascii_lowercase
# By whether the line goes left, right, up and down.
_OUTLINE = {
    (True, True, False, False): "━",
    (False, False, True, True): "┃",
    (False, True, False, True): "┏",
    (True, False, False, True): "┓",
    (False, True, True, False): "┗",
    (True, False, True, False): "┛",
}


class WaveFrame(NamedTuple):
    """Squares are numbered row by row."""

    ahead: frozenset[int] = frozenset()
    """Taken, but still drawn as they were."""
    crest: frozenset[int] = frozenset()


STILL = WaveFrame()


def wave_frame(before: Board, after: Board, seconds: float) -> WaveFrame:
    """So long after a change. There is no wave unless one move leads from `before` to `after`."""
    part = seconds / WAVE_SECONDS
    if part >= 1 or after.flood_size <= before.flood_size or before.play(after.color) != after:
        return STILL
    distances = {
        cell: math.dist(divmod(cell, before.width), before.start)
        for cell in cells_taken(before, after.color)
    }
    nearest, farthest = min(distances.values()), max(distances.values())
    pace = (1 - CREST) / (farthest - nearest or 1)
    arrivals = [(cell, (far - nearest) * pace) for cell, far in distances.items()]
    return WaveFrame(
        ahead=frozenset(cell for cell, arrival in arrivals if part < arrival),
        crest=frozenset(cell for cell, arrival in arrivals if 0 <= part - arrival < CREST),
    )


def square_lines(scene: Scene, display: Display, scale: int, wave: WaveFrame) -> list[Line]:
    view, grid = scene.view, grid_of(scene.view.board)
    cells, runs = grid.cells(), list(runs_of(grid, scale))
    filled = [run for run in runs if cells[run.cell] != HOLE]
    if view.ending and view.ending.is_won and wave == STILL:
        spans = _won(scene, filled)
    else:
        spans = _in_play(scene, filled, display, scale, wave)
    holes = [(run, _hole(grid, run, scale)) for run in runs if cells[run.cell] == HOLE]
    lines: list[Line] = [[] for _ in range(grid.height * scale)]
    for run, span in sorted([*spans, *holes], key=lambda pair: pair[0].cell):
        if not lines[run.line]:
            lines[run.line].append(Span(" " * run.columns.start))
        lines[run.line].append(span)
    return lines


def _hole(grid: Grid, run: Run, scale: int) -> Span:
    blank = " " * len(run.columns)
    has_dot = run.line % scale == _label_line(grid, run.cell, scale)
    return Span(_written(HOLE_TEXT, blank) if has_dot else blank, dim=True)


def _in_play(
    scene: Scene, runs: list[Run], display: Display, scale: int, wave: WaveFrame
) -> Iterator[tuple[Run, Span]]:
    view, grid = scene.view, grid_of(scene.view.board)
    cells, depths, colors = grid.cells(), grid.position.depths(), paints(grid)
    flood = [run for run in runs if not depths[run.cell]]
    is_triangles, outline = grid.tiling == "triangle", {}
    if scale > 1 and not view.board.solved:
        outline = _slopes(grid, flood, scale) if is_triangles else _outline(flood)
    # Without color, only a texture can make the flood one shape.
    water = " " if display.colors else "░"
    start_line = _label_line(grid, grid.position.start, scale) if is_triangles else scale // 2
    flood_index = grid.position.color
    foam_ink = PAINTS["Sky" if min(colors[flood_index].rgb) > 200 else "White"]

    for run in runs:
        cell, line, columns = run
        index, ink, is_quiet = cells[cell], None, False
        if cell in wave.crest:
            text, ink = "▒" * len(columns), foam_ink
        elif depths[cell] or cell in wave.ahead:
            text = " " * len(columns)
            if line % scale == _label_line(grid, cell, scale):
                label = _label(scene, cell, view.swatches[index].key, display, scale)
                if is_triangles and scale < 3 and len(label) == 1:
                    label += pointer(grid, cell)
                text = _written(label, text)
            # In the flood's own color, the text alone says that a cell is outside.
            is_quiet = not view.layers and index != flood_index and cell not in view.marked_cells
        else:
            text = "".join(outline.get((line, column), water) for column in columns)
            if cell == grid.position.start and line % scale == start_line:
                text = _written(START_MARK, text)
        color = grid.legend.colors[index]
        yield run, Span(text, colors[index], quiet=is_quiet, ink=ink, click=color)


def _label_line(grid: Grid, cell: int, scale: int) -> int:
    if grid.tiling != "triangle":
        return (scale - 1) // 2
    from_base = scale // 3
    return scale - 1 - from_base if points_up(grid, cell) else from_base


def _written(label: str, ground: str) -> str:
    left = len(ground) // 2 - 1
    return ground[:left] + label + ground[left + len(label) :]


def _label(scene: Scene, cell: int, key: str, display: Display, scale: int) -> str:
    """Of a cell outside the flood."""
    if layers := scene.view.layers:
        layer = layers.depths[cell] or 1
        return _LAYER_MARKS[layer] if layer < len(_LAYER_MARKS) else "+"
    if cell in scene.view.marked_cells:
        # A small cell is clearer with the mark alone, where color can stand in for the key.
        has_key = scene.shows_keys and (scale > 1 or not display.colors)
        return key + MOVE_MARK if has_key else MOVE_MARK
    if scene.shows_keys:
        return key
    # Where there is no room for an outline, a dot says that a cell is outside.
    return "·" if scale == 1 else ""


def _outline(flood: list[Run]) -> dict[tuple[int, int], str]:
    """A line just inside the flood's edge, by line and column.

    It joins the middles of characters, and so bounds the blocks of 2x2 that are all in the flood.
    """
    inside = {(run.line, column) for run in flood for column in run.columns}
    blocks = {(y, x) for y, x in inside if {(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= inside}
    glyphs = {}
    for y, x in inside:
        north_west, north_east = (y - 1, x - 1) in blocks, (y - 1, x) in blocks
        south_west, south_east = (y, x - 1) in blocks, (y, x) in blocks
        left, right = north_west != south_west, north_east != south_east
        up, down = north_west != north_east, south_west != south_east
        if glyph := _OUTLINE.get((left, right, up, down)):
            glyphs[y, x] = glyph
    return glyphs


def _slopes(grid: Grid, flood: list[Run], scale: int) -> dict[tuple[int, int], str]:
    """The sides of the flood's triangles that face another cell or the rim."""
    inside = {(run.line, column) for run in flood for column in run.columns}
    rising, falling = "╱", "╲"  # noqa: RUF001
    glyphs: dict[tuple[int, int], str] = {}
    for cell, line, columns in flood:
        is_up = points_up(grid, cell)
        beyond = line + 1 if is_up else line - 1
        if len(columns) == 2 * scale and (beyond, columns[0]) not in inside:
            base = "▁" if is_up else "▔"
            glyphs |= {(line, column): base for column in columns}
        if (line, columns[0] - 1) not in inside:
            glyphs[line, columns[0]] = rising if is_up else falling
        if (line, columns[-1] + 1) not in inside:
            glyphs[line, columns[-1]] = falling if is_up else rising
    return glyphs


def _won(scene: Scene, runs: list[Run]) -> Iterator[tuple[Run, Span]]:
    """Ripples, or confetti in the colors that the flood took. They are the same at each redraw."""
    view, grid = scene.view, grid_of(scene.view.board)
    others = paints(grid)
    flood = others.pop(grid.position.color)
    dice, shapes = random.Random(view.first.id), "★★✦✦•"
    has_confetti = view.ending and view.ending.is_celebrated and others
    for run in runs:
        for _ in run.columns:
            if dice.random() > (CONFETTI if has_confetti else RIPPLES):
                yield run, Span(" ", flood)
            elif has_confetti:
                yield run, Span(dice.choice(shapes), flood, bold=True, ink=dice.choice(others))
            else:
                yield run, Span("~", flood, quiet=True)
