"""A game's view as a whole screen, with the places that can be clicked.

╭ Flood ─────╮  Moves: 3
│ the board  │  the swatches
│            │  the actions
╰────────────╯
the message
the board's ID
"""

import itertools
import textwrap
from typing import NamedTuple

from flood._board import grid_of
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._play.controller import Command, View
from flood._render.board import KEYS, board_lines
from flood._render.reports.review import review_lines
from flood._render.style import Display, Span

COLUMN = 20
PANEL_WIDTH = 2 * COLUMN
PANEL_HEIGHT = 16
GAP = 2
MESSAGE_LINES = 2
LARGEST_SCALE = 3

# A piece of a line, and what a click on it does.
_Piece = tuple[list[Span], Command | None]


class Screen(NamedTuple):
    lines: list[list[Span]]
    targets: dict[tuple[int, int], Command]
    """By (line, column)."""
    fits: bool = True


def render(view: View, display: Display, columns: int, rows: int) -> Screen:
    if view.review:
        return _review_page(view, display, columns, rows)
    board = view.board

    def needs(scale: int) -> tuple[int, int]:
        framed = 2 * scale * board.width + 2, scale * board.height + 2
        return framed[0] + GAP + PANEL_WIDTH, max(framed[1], PANEL_HEIGHT) + MESSAGE_LINES + 1

    scales = (
        s for s in range(LARGEST_SCALE, 0, -1) if needs(s)[0] <= columns and needs(s)[1] <= rows
    )
    scale = next(scales, 0)
    if not scale:
        text = (
            "This {}x{} board does not fit: it needs a terminal of {}x{}, and this one is {}x{}. "
            "Enlarge it, or press Q and play with --plain."
        ).format(board.width, board.height, *needs(1), columns, rows)
        return Screen(
            [[Span(line)] for line in textwrap.wrap(text, max(columns, 1))][:rows], {}, False
        )

    framed, targets = _framed_board(view, display, scale)
    indent = 2 * scale * board.width + 2
    lines = []
    for number, (left, pieces) in enumerate(itertools.zip_longest(framed, _panel(view, display))):
        line = [*(left or [Span(" " * indent)]), Span(" " * GAP)]
        for place, (spans, command) in enumerate(pieces or []):
            length = sum(len(span.text) for span in spans)
            line += [*spans, Span(" " * (COLUMN - length) * (place + 1 < len(pieces)))]
            if command is not None:
                first = indent + GAP + place * COLUMN
                targets |= {(number, column): command for column in range(first, first + length)}
        lines.append(line)

    if len(framed) <= PANEL_HEIGHT and len(lines) <= rows - MESSAGE_LINES - 5:
        lines.append([])
    message = textwrap.wrap(view.message, columns, max_lines=MESSAGE_LINES, placeholder="...")
    lines += [[Span(text, bold=True)] for text in [*message, "", ""][:MESSAGE_LINES]]
    identity, room = f"ID {view.board_id}", (rows - len(lines)) * columns - 1
    identity = identity if len(identity) <= room else identity[: room - 3] + "..."
    lines += [
        [Span(identity[at : at + columns], dim=True)] for at in range(0, len(identity), columns)
    ]
    return Screen(lines, targets)


def _framed_board(
    view: View, display: Display, scale: int
) -> tuple[list[list[Span]], dict[tuple[int, int], Command]]:
    board, inner = view.board, 2 * scale * view.board.width
    top_left, top_right, bottom_left, bottom_right, across, side = list(
        display.glyph("╭╮╰╯─│", "++++-|")
    )
    title = f" {view.title} " if len(view.title) + 2 <= inner else ""
    edge = Span(side, dim=True)
    top = [Span(top_left, dim=True), Span(title, bold=True)]
    lines = [
        [*top, Span(across * (inner - len(title)) + top_right, dim=True)],
        *(
            [edge, *line, edge]
            for line in board_lines(board, display, scale=scale, layers=view.show_layers)
        ),
        [Span(bottom_left + across * inner + bottom_right, dim=True)],
    ]
    rows = board.rows
    targets: dict[tuple[int, int], Command] = {
        (line + 1, column + 1): rows[line // scale][column // (2 * scale)]
        for line in range(scale * board.height)
        for column in range(inner)
    }
    return lines, targets


def _panel(view: View, display: Display) -> list[list[_Piece]]:
    facts: list[list[_Piece]] = [
        [([Span(fact, bold=not at)], None)] for at, fact in enumerate(view.facts)
    ]
    if view.history is not None:
        history = view.history if len(view.history) <= 31 else "..." + view.history[-28:]
        facts.append([([Span(f"History: {history}")], None)])
    facts += [[]] * (4 - len(facts))

    board = view.board
    names, present = color_names(grid_of(board)), board.colors
    swatches: list[_Piece] = []
    for key, (color, name), paint in zip(KEYS, names.items(), paints(grid_of(board)), strict=False):
        gone, current = color not in present, color == board.color
        cursor = Span(display.glyph("▸", ">") if color == view.cursor else " ", bold=True)
        chip = Span(f"({key})", dim=True) if gone else Span(f" {key} ", paint)
        state = f" {display.glyph('✓', '*')}" if current else " gone" if gone else ""
        swatches.append(([cursor, chip, Span(f" {name}{state}", bold=current, dim=gone)], color))
    actions: list[_Piece] = [
        ([Span(f" {action.key}", bold=True), Span(f" {action.caption}")], action.command)
        for action in view.actions
    ]
    help_line: _Piece = ([Span(" Press a color's key, or click.", dim=True)], None)
    return [*facts, [], *_in_columns(swatches), [], *_in_columns(actions), [help_line]]


def _in_columns(pieces: list[_Piece]) -> list[list[_Piece]]:
    height = (len(pieces) + 1) // 2
    return [pieces[line::height] for line in range(height)]


def _review_page(view: View, display: Display, columns: int, rows: int) -> Screen:
    assert view.review
    texts = review_lines(view.review, only_faults=True)
    wrapped = [
        part
        for text in texts
        for part in textwrap.wrap(text, columns, subsequent_indent=" " * 6) or [""]
    ]
    height = max(1, rows - 3)
    pages = -(-len(wrapped) // height)
    page = view.page % pages
    more = f"V next page ({page + 1}/{pages})   " if pages > 1 else ""
    footer = f"{more}Esc back   R play again   W watch   N new game   Q quit"
    lines = [[Span(text)] for text in wrapped[page * height :][:height]]
    ending = [
        [],
        [Span(footer[:columns], bold=True)],
        [Span(f"ID {view.board_id}"[: columns - 1], dim=True)],
    ]
    return Screen([*lines, *ending][:rows], {})
