"""A game's board: squares of `scale` lines by twice as many columns."""

import functools
import string
from typing import NamedTuple

from flood._board import grid_of
from flood._games.keys import KEYS
from flood._grid.paints import PAINTS, Paint, paints
from flood._play.view import Label, View
from flood._render.outline import outlines
from flood._render.style import Display, Line, Span
from flood._render.wave import WaveFrame

_LAYER_MARKS = string.digits + string.ascii_lowercase


def move_mark(display: Display) -> str:
    return display.glyph("◆", "*")


class _Square(NamedTuple):
    ground: tuple[str, ...]
    """Its lines, before the text is written near their middle."""
    text: str = ""
    is_quiet: bool = False
    ink: Paint | None = None


def square_lines(view: View, display: Display, scale: int, wave: WaveFrame) -> list[Line]:
    board, grid = view.board, grid_of(view.board)
    depths, colors, marked = grid.position.depths(), paints(grid), _marked_squares(view)
    edges = outlines(board, display, scale) if scale > 1 and not board.solved else {}
    blank, foam = _filled(" ", scale), _filled(display.glyph("▒", "~"), scale)
    foam_ink = PAINTS["Sky" if min(colors[grid.position.color].rgb) > 200 else "White"]

    def square(cell: int, index: int) -> _Square:
        key = KEYS[index]
        if cell in wave.crest:
            return _Square(foam, ink=foam_ink)
        if cell in marked:
            return _Square(blank, _marked_text(view, key, display, scale))
        if depths[cell] or cell in wave.ahead:
            text = _outside_text(view, key, depths[cell] or 1, display, scale)
            # In the flood's own color, the text alone says that a square is outside.
            is_quiet = view.label is not Label.LAYER and index != grid.position.color
            return _Square(blank, text, is_quiet)
        ground = edges.get(divmod(cell, board.width), blank)
        if not display.colors:
            # Without color, only a texture can make the flood one shape.
            ground = tuple(line.replace(" ", display.glyph("░", "#")) for line in ground)
        return _Square(ground, display.glyph("◉", "@") * (cell == grid.position.start))

    lines: list[Line] = [[] for _ in range(board.height * scale)]
    for cell, index in enumerate(grid.cells()):
        spans = _spans(square(cell, index), colors[index], grid.legend.colors[index])
        for line, span in enumerate(spans, cell // board.width * scale):
            lines[line].append(span)
    return lines


def _outside_text(view: View, key: str, layer: int, display: Display, scale: int) -> str:
    if view.label is Label.LAYER:
        return _LAYER_MARKS[layer] if layer < len(_LAYER_MARKS) else "+"
    if view.label is Label.KEY:
        return key
    # Where there is no room for an outline, a dot says that a square is outside.
    return display.glyph("·", ".") if scale == 1 else ""


def _marked_text(view: View, key: str, display: Display, scale: int) -> str:
    """A small square is clearer with the mark alone, where color can stand in for the key."""
    has_key = view.label is Label.KEY and (scale > 1 or not display.colors)
    return key * has_key + move_mark(display)


def _marked_squares(view: View) -> set[int]:
    if view.marked is None or view.label is Label.LAYER:
        return set()
    grid = grid_of(view.board)
    taken = grid.position.taken_by(grid.legend.indexes_of([view.marked]))
    return {cell for cell, move in enumerate(taken) if move}


def _filled(glyph: str, scale: int) -> tuple[str, ...]:
    return (glyph * 2 * scale,) * scale


@functools.lru_cache(maxsize=4096)
def _spans(square: _Square, paint: Paint, color: int) -> Line:
    """One for each line of the square."""
    lines = list(square.ground)
    middle, left = (len(lines) - 1) // 2, len(lines) - 1
    if len(lines) == 2 and lines[0][left] in "━-":
        middle = 1  # The outline runs along the first line.
    lines[middle] = lines[middle][:left] + square.text + lines[middle][left + len(square.text) :]
    return [Span(line, paint, quiet=square.is_quiet, ink=square.ink, click=color) for line in lines]
