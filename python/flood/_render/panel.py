"""The panel beside the board while a game is played, and the parts that every panel shares."""

from flood._board import grid_of
from flood._games.keys import KEYS
from flood._grid.names import color_names
from flood._grid.paints import Paint, paints
from flood._play.view import Action, View
from flood._render.squares import move_mark
from flood._render.style import Display, Line, Span, length, lengthened, padded

COLUMN = 20
WIDTH = 2 * COLUMN
# At most, and with six colors. Shorter panels are padded, so that what is below them stays put.
HEIGHT, USUAL_HEIGHT = 16, 14

_ARROWS = {"Left": "←", "Right": "→", "Arrows": "← →"}


def playing_panel(view: View, display: Display) -> list[Line]:
    facts = lengthened(fact_lines(view), 3)
    prompt = [Span(view.prompt, dim=True)]
    swatches = _in_columns(_swatches(view, display))
    return [*facts, [], prompt, *swatches, [], *action_lines(view.actions, display)]


def fact_lines(view: View) -> list[Line]:
    lines = [[Span(fact, bold=not at)] for at, fact in enumerate(view.facts)]
    if view.history is not None:
        room = WIDTH - len("History: ")
        history = view.history if len(view.history) <= room else "..." + view.history[3 - room :]
        lines.append([Span(f"History: {history}")])
    return lines


def keyed_colors(view: View) -> list[tuple[str, int, str, Paint]]:
    """Each color's key, number, name and paint."""
    grid = grid_of(view.board)
    names = color_names(grid)
    return list(zip(KEYS, names, names.values(), paints(grid), strict=False))


def chip(key: str, paint: Paint, *, is_gone: bool) -> Span:
    return Span(f"({key})", dim=True) if is_gone else Span(f" {key} ", paint)


def _swatches(view: View, display: Display) -> list[Line]:
    board, swatches = view.board, []
    present, legal = board.colors, board.legal_moves()
    for key, color, name, paint in keyed_colors(view):
        is_gone, note = color not in present, ""
        if color == board.color:
            note = display.glyph("✓", "=")
        elif color == view.marked and color in legal:
            note = move_mark(display)
        elif is_gone and len(f"> 1  {name} gone") < COLUMN:
            note = "gone"
        is_chosen = color in (view.cursor, view.marked)
        line = [
            chip(key, paint, is_gone=is_gone),
            Span(f" {name} {note}".rstrip(), bold=is_chosen, dim=is_gone),
        ]
        if view.cursor is not None:
            line.insert(0, Span(display.glyph("▸", ">") if is_chosen else " ", bold=True))
        swatches.append([span._replace(click=color) for span in line])
    return swatches


def action_lines(actions: tuple[Action, ...], display: Display) -> list[Line]:
    return _in_columns(
        [
            [
                Span(display.glyph(_ARROWS.get(key, key), key), bold=True, click=command),
                Span(f" {caption}", click=command),
            ]
            for key, caption, command in actions
        ]
    )


def _in_columns(items: list[Line]) -> list[Line]:
    height = (len(items) + 1) // 2
    left, right = items[:height], [*items[height:], []]
    width = max(COLUMN, *(length(item) + 1 for item in left))
    return [[*padded(first, width), *second] for first, second in zip(left, right, strict=False)]
