"""Draws docs/play.svg and docs/review.svg with the game's own renderer.

.venv/bin/python scripts/screenshot.py
"""

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

import flood
from flood._games.state import free_play_on
from flood._play.commands import Action, Command
from flood._render.scene import Scene
from flood._render.screen import render
from flood._render.style import GREEN, RED, Display, Line, Span, ink_on
from flood._terminal.session import Level, Session

DOCS = Path(__file__).parent.parent / "docs"
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT, MARGIN = 9, 18, 14
TONES = {RED: "#f2635f", GREEN: "#4cc38a", None: "#ddd"}

# A viewer's font may leave gaps between box characters, so they are drawn as lines from the middle.
LEFT, RIGHT, UP, DOWN = (0, HEIGHT / 2), (WIDTH, HEIGHT / 2), (WIDTH / 2, 0), (WIDTH / 2, HEIGHT)
ENDS = ((LEFT, RIGHT), (UP, DOWN), (RIGHT, DOWN), (LEFT, DOWN), (UP, RIGHT), (UP, LEFT))
THIN, THICK = "─│╭╮╰╯", "━┃┏┓┗┛"


def ink(span: Span) -> str:
    if span.on:
        return "#" + bytes(ink_on(span.on, quiet=span.quiet)).hex()
    return "#888" if span.dim else TONES[span.tone]


def stroke(char: str, x: int, y: int, color: str) -> str:
    first, last = ENDS[(THIN + THICK).index(char) % len(ENDS)]
    points = " ".join(f"{x + dx:g},{y + dy:g}" for dx, dy in (first, (UP[0], LEFT[1]), last))
    width = 2.5 if char in THICK else 1
    return f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def elements(span: Span, x: int, y: int) -> Iterator[str]:
    if span.on:
        size = f'width="{len(span.text) * WIDTH}" height="{HEIGHT}"'
        yield f'<rect x="{x}" y="{y}" {size} fill="{span.on.hex}"/>'
    # Each character is placed, since a viewer's font may have any width.
    letters = {}
    for place, char in zip(itertools.count(x, WIDTH), span.text):
        if char in THIN + THICK:
            yield stroke(char, place, y, ink(span))
        elif char != " ":
            letters[place] = char
    if letters:
        style = f'fill="{ink(span)}"' + ' font-weight="bold"' * span.bold
        places, text = " ".join(map(str, letters)), escape("".join(letters.values()))
        yield f'<text x="{places}" y="{y + 14}" {style}>{text}</text>'


def row(spans: Line, y: int) -> str:
    parts: list[str] = []
    x = 0
    for span in filter(lambda span: span.text, spans):
        parts += elements(span, x, y)
        x += len(span.text) * WIDTH
    return "".join(parts)


def picture(scene: Scene) -> str:
    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'
    lines = render(scene, Display(), COLUMNS, ROWS).lines
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" {font}>',
        f'<rect width="{width}" height="{height}" rx="8" fill="#16181d"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
        *filter(None, (row(spans, number * HEIGHT) for number, spans in enumerate(lines))),
        "</g></svg>\n",
    ]
    return "\n".join(parts)


def scene_after(board: flood.Board, commands: Sequence[Command]) -> Scene:
    with contextlib.closing(Session(Level(free_play_on(board)))) as session:
        for command in commands:
            session.do(command)
            session.tick(wait=True)
        return session.scene()


def greedy_route(board: flood.Board) -> list[int]:
    route = []
    while not board.solved:
        route.append(flood.players.biggest_grab(board))
        board = board.play(route[-1])
    return route


def main() -> None:
    small, large = flood.Board.random(8, 6, 1), flood.Board.random(16, 6, 1)
    scenes = {
        "play": scene_after(small, [*greedy_route(small)[:6], Action.HINT]),
        "review": scene_after(large, [*greedy_route(large), Action.NEXT_LOST, Action.NEXT_LOST]),
    }
    for name, scene in scenes.items():
        (DOCS / f"{name}.svg").write_text(picture(scene), encoding="utf-8")


if __name__ == "__main__":
    main()
