"""Draws the README's picture with the game's own renderer.

.venv/bin/python scripts/screenshot.py > docs/play.svg
"""

from html import escape

import flood
from flood._play.free_play import FreePlay
from flood._render.screen import render
from flood._render.style import Display, Span, ink_on

COLUMNS, ROWS = 80, 22
WIDTH, HEIGHT = 9, 18
CRISP = 'shape-rendering="crispEdges"'


def drawn(span: Span, column: int, line: int) -> str:
    x, y = column * WIDTH, line * HEIGHT
    parts, fill = [], "#888" if span.dim else "#ddd"
    if span.on:
        fill = "#" + bytes(ink_on(span.on, pattern=span.pattern)).hex()
        size = f'width="{len(span.text) * WIDTH}" height="{HEIGHT}"'
        parts.append(f'<rect x="{x}" y="{y}" {size} fill="{span.on.hex}" {CRISP}/>')
    # Each character is placed, since a viewer's font may have any width.
    marks = {x + at * WIDTH: char for at, char in enumerate(span.text) if char != " "}
    if marks:
        style = f'fill="{fill}"' + ' font-weight="bold"' * span.bold
        places, text = " ".join(map(str, marks)), escape("".join(marks.values()))
        parts.append(f'<text x="{places}" y="{y + 14}" {style}>{text}</text>')
    return "".join(parts)


def main() -> None:
    board = flood.Board.random(16, 8, 1)
    controller = FreePlay(board)
    for color in flood.solve(board).route[:11]:
        controller.do(color)
    controller.do("hint")
    controller.tick(wait=True)
    controller.close()

    box = f"-12 -12 {COLUMNS * WIDTH + 24} {ROWS * HEIGHT + 12}"
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="744" {font}>')
    print('<rect x="-12" y="-12" width="100%" height="100%" fill="#16181d"/>')
    for line, spans in enumerate(render(controller.view(), Display(), COLUMNS, ROWS).lines):
        column = 0
        for span in filter(lambda span: span.text, spans):
            print(drawn(span, column, line), end="")
            column += len(span.text)
        print()
    print("</svg>")


if __name__ == "__main__":
    main()
