"""A review as SVG: the line of the best finish still possible, above the marked strip of moves."""

from collections.abc import Sequence

from flood._drawing.svg import document, text
from flood._grid.grid import Grid
from flood._grid.paints import paints_by_color

CHIP = 24
LEFT = 40
LINE_TOP, LINE_HEIGHT = 56, 60
STRIP_TOP = LINE_TOP + LINE_HEIGHT + 16
MOST_MOVES = 200

_MARKS = {True: "✗", False: "", None: "?"}
_CENTERED = ' text-anchor="middle"'


def review_svg(
    grid: Grid, moves: Sequence[tuple[int, bool | None]], finishes: Sequence[int], caption: str
) -> str:
    """`moves` has each color and whether it lost. `finishes` has one more, for the opening."""
    heading = "The best finish still possible, move by move:"
    if len(moves) > MOST_MOVES:
        heading = f"The best finish still possible, over the first {MOST_MOVES} moves:"
        moves, finishes = moves[:MOST_MOVES], finishes[: MOST_MOVES + 1]
    parts = [text(0, 14, caption), text(0, 36, heading)]

    best, worst = min(finishes), max(finishes)
    y_of = {n: LINE_TOP + LINE_HEIGHT * (n - best) // max(1, worst - best) for n in finishes}
    points = " ".join(f"{LEFT + CHIP * at},{y_of[finish]}" for at, finish in enumerate(finishes))
    parts.append(f'<polyline points="{points}" fill="none" stroke="#333" stroke-width="2"/>')
    parts += [text(LEFT - 8, y_of[n] + 5, str(n), ' text-anchor="end"') for n in {best, worst}]

    paint_of = paints_by_color(grid)
    for at, (color, lost) in enumerate(moves):
        x, fill = LEFT + CHIP * at, paint_of[color].hex if color in paint_of else "none"
        size = f'width="{CHIP - 2}" height="{CHIP - 2}"'
        parts.append(f'<rect x="{x}" y="{STRIP_TOP}" {size} fill="{fill}" stroke="#888"/>')
        parts.append(text(x + CHIP // 2 - 1, STRIP_TOP + CHIP + 14, _MARKS[lost], _CENTERED))
    return document(max(640, LEFT + CHIP * len(moves)), STRIP_TOP + CHIP + 18, parts)
