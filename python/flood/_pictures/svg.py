"""Boards and solutions as SVG."""

import itertools
from collections.abc import Iterable, Sequence
from html import escape

from flood._board import Board
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._render.reports import verdict
from flood._solving.solver import Result

CELL = 28
LINE = 22
MARGIN = 8
LARGEST = 1400
# A notebook is sent no more labelled cells than this, or four times as many plain ones.
MOST_CELLS = 16_384

_FRAME = 'fill="none" stroke="#888" stroke-width=".04"'
_OUTLINE = 'stroke="#000" stroke-width=".13" stroke-linecap="square"'


def board_svg(board: Board) -> str:
    """The board with its labels, the flood outlined and the start ringed."""
    labels = board._legend.labels
    marks = [labels[index][:3] for index in board._cells] if len(board._cells) <= MOST_CELLS else []
    return _document(board.width * CELL, board.height * CELL, _picture(board, marks))


def solution_svg(result: Result) -> str:
    """The board with each cell numbered by the move that takes it, and the route below."""
    board = result.board
    width = max(board.width * CELL, 560)
    parts = _picture(board, [str(move or "") for move in _taken_by(board, result.route)])
    y = board.height * CELL + LINE
    parts.append(_text(0, y, verdict(result)))
    names, colors = color_names(board), dict(zip(board._legend.colors, paints(board), strict=True))
    per_line = width // 112
    for index, color in enumerate(result.route):
        x, top = index % per_line * 112, y + (index // per_line + 1) * LINE
        fill = colors[color].hex
        parts.append(
            f'<rect x="{x}" y="{top - 12}" width="14" height="14" fill="{fill}" stroke="#888"/>'
        )
        parts.append(_text(x + 20, top, f"{index + 1}. {names[color][:9]}"))
    return _document(width, y + -(-len(result.route) // per_line) * LINE + 4, parts)


def strip_svg(result: Result) -> str:
    """The position after each move. A board too large for that gets the numbered picture."""
    board = result.board
    if len(board._cells) * (result.moves + 1) > 4 * MOST_CELLS:
        return solution_svg(result)
    scale = 96 / (max(board.width, board.height) * CELL)
    step_x, step_y, per_line = 108, round(board.height * CELL * scale) + LINE + 8, 8
    names = color_names(board)
    captions = ["Start", *(f"{n}. {names[color][:9]}" for n, color in enumerate(result.route, 1))]
    positions = itertools.accumulate(result.route, Board.play, initial=board)
    parts = [_text(0, 14, verdict(result))]
    for index, (position, caption) in enumerate(zip(positions, captions, strict=True)):
        x, y = index % per_line * step_x, index // per_line * step_y + 2 * LINE
        parts += [
            _text(x, y - 5, caption),
            f'<g transform="translate({x} {y}) scale({scale:.4f})">',
        ]
        parts += [*_picture(position, []), "</g>"]
    lines = -(-len(captions) // per_line)
    return _document(max(min(len(captions), per_line) * step_x, 560), lines * step_y + LINE, parts)


def _taken_by(board: Board, route: Sequence[int]) -> list[int]:
    """Each cell's move, 0 in the starting flood. It takes one pass, however long the route."""
    width, cells = board.width, board._cells
    moves = [-1] * len(cells)
    waiting: list[list[int]] = [[] for _ in board._legend.colors]
    waiting[cells[board._start]].append(board._start)
    for move, color in enumerate([board.color, *route]):
        queue = waiting[board._legend.colors.index(color)]
        while queue:
            cell = queue.pop()
            if moves[cell] < 0:
                moves[cell] = move
                sideways = (
                    other for other in (cell - 1, cell + 1) if other // width == cell // width
                )
                for other in (cell - width, cell + width, *sideways):
                    if 0 <= other < len(cells) and moves[other] < 0:
                        waiting[cells[other]].append(other)
    return moves


def _picture(board: Board, marks: Sequence[str]) -> list[str]:
    colors = paints(board)
    runs: list[list[str]] = [[] for _ in colors]
    for y, row in enumerate(board._index_rows()):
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
        f'<rect width="{board.width}" height="{board.height}" {_FRAME}/>',
        f'<path d="{"".join(_outline(board))}" {_OUTLINE}/>',
        "</g>",
    ]
    row_index, column = board.start
    ink = "#000" if colors[board._cells[board._start]].is_light else "#fff"
    center = f'cx="{(column + 0.5) * CELL:g}" cy="{(row_index + 0.5) * CELL:g}"'
    parts.append(
        f'<circle {center} r="{CELL * 0.42:.1f}" fill="none" stroke="{ink}" stroke-width="1.5"/>'
    )
    if marks:
        parts.append(
            f'<g text-anchor="middle" font-size="{13 if max(map(len, marks)) < 4 else 10}">'
        )
        for cell, mark in enumerate(marks):
            y, x = divmod(cell, board.width)
            light = "" if colors[board._cells[cell]].is_light else ' fill="#fff"'
            parts.append(_text(x * CELL + CELL // 2, y * CELL + CELL // 2 + 5, mark, light))
        parts.append("</g>")
    return parts


def _outline(board: Board) -> Iterable[str]:
    flood = board.flooded
    for y, x in sorted(flood):
        edges = {(y - 1, x): f"M{x} {y}h1", (y + 1, x): f"M{x} {y + 1}h1"}
        edges |= {(y, x - 1): f"M{x} {y}v1", (y, x + 1): f"M{x + 1} {y}v1"}
        yield from (edge for beside, edge in edges.items() if beside not in flood)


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
