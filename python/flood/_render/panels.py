"""The panel beside the board: of a game under way, of a replay, and of an ending."""

import itertools

from flood._board import grid_of
from flood._grid.paints import Paint, paints
from flood._play.commands import Action
from flood._play.ending import Ending, losses
from flood._play.grades import Rating
from flood._play.view import Mode, Swatch, View
from flood._render.scene import Scene, Switch, facts, history
from flood._render.style import (
    GREEN,
    LOST_MARK,
    MOVE_MARK,
    RED,
    Display,
    Line,
    Span,
    length,
    lengthened,
    padded,
)

COLUMN = 20
WIDTH = 2 * COLUMN
# At most, and with six colors. Shorter panels are padded, so that what is below them stays put.
HEIGHT, USUAL_HEIGHT = 16, 14
RATING_WIDTH = 6

_PROMPTS = {
    None: "Press a color's key, or click.",
    Action.CHECK: "Press Enter to check the board.",
    Action.UNDO: "No move is left: undo, or restart.",
}
_KEYS_AND_CAPTIONS: dict[Action | Switch, tuple[str, str]] = {
    Action.UNDO: ("Z", "undo"),
    Action.HINT: ("H", "hint"),
    Action.LAYERS: ("L", "layers"),
    Action.RESTART: ("R", "restart"),
    Action.REVIEW: ("V", "review"),
    Action.WATCH: ("W", "watch solution"),
    Action.NEW: ("N", "new board"),
    Action.SIZE: ("S", "size 8/12/16"),
    Action.COLORS: ("C", "colors 4/6/8"),
    Action.CURSOR_RIGHT: ("Arrows", "cursor"),
    Action.CONFIRM: ("Space", "confirm"),
    Action.CHECK: ("Enter", "check"),
    Action.PREVIOUS: ("Left", "previous"),
    Action.NEXT: ("Right", "next"),
    Action.NEXT_LOST: ("Tab", "next lost move"),
    Action.PLAY_ON: ("Enter", "play from here"),
    Action.BACK: ("Esc", "back"),
    Switch.DIGITS: ("D", "hide digits"),
    Switch.PAUSE: ("Space", "run"),
    Switch.QUIT: ("Q", "quit"),
}
_ARROWS = {"Left": "←", "Right": "→", "Arrows": "← →"}
_NUMERALS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
)
_NUMERAL_WIDTH = 4


def panel_lines(scene: Scene, display: Display) -> list[Line]:
    view = scene.view
    if view.current:
        lines = [*lengthened(_fact_lines(view), 3), *_ratings(view, view.current)]
    elif view.ending:
        lines = _ending(scene, view.ending, display)
    else:
        prompt = [Span(_PROMPTS[view.next_step], dim=True)]
        swatches = [_swatch(view, *pair) for pair in _painted_swatches(view)]
        lines = [*lengthened(_fact_lines(view), 3), [], prompt, *_in_columns(swatches)]
    actions = _action_lines(scene, display)
    gap: list[Line] = [[]] if len(lines) + len(actions) < HEIGHT else []
    return [*lines, *gap, *actions]


def _fact_lines(view: View) -> list[Line]:
    lines = [[Span(fact, bold=not at)] for at, fact in enumerate(facts(view))]
    if view.mode is Mode.CHALLENGE:
        letters, room = history(view), WIDTH - len("History: ")
        shown = letters if len(letters) <= room else "..." + letters[3 - room :]
        lines.append([Span(f"History: {shown}")])
    return lines


def _action_lines(scene: Scene, display: Display) -> list[Line]:
    commands: list[Action | Switch] = [*scene.actions]
    if scene.view.current:
        commands.insert(-1, Switch.PAUSE)
    elif scene.view.ending or not display.colors:
        commands.append(Switch.QUIT)
    else:
        commands += [Switch.DIGITS, Switch.QUIT]
    items = []
    for command in commands:
        key, caption = _key_and_caption(scene, command)
        shown = Span(display.glyph(_ARROWS.get(key, key), key), bold=True, click=command)
        items.append([shown, Span(f" {caption}", click=command)])
    return _in_columns(items)


def _key_and_caption(scene: Scene, command: Action | Switch) -> tuple[str, str]:
    key, caption = _KEYS_AND_CAPTIONS[command]
    match command:
        case Action.UNDO if scene.view.mode is Mode.CHALLENGE:
            key = "Del"
        case Action.NEW if scene.place:
            caption = "next level"
        case Switch.DIGITS if not scene.shows_keys:
            caption = "show digits"
        case Switch.PAUSE if scene.is_running:
            caption = "pause"
    return key, caption


def _in_columns(items: list[Line]) -> list[Line]:
    height = (len(items) + 1) // 2
    left, right = items[:height], [*items[height:], []]
    width = max(COLUMN, *(length(item) + 1 for item in left))
    return [[*padded(first, width), *second] for first, second in zip(left, right, strict=False)]


def _painted_swatches(view: View) -> list[tuple[Swatch, Paint]]:
    return list(zip(view.swatches, paints(grid_of(view.board)), strict=True))


def _chip(swatch: Swatch, paint: Paint) -> Span:
    return Span(f"({swatch.key})", dim=True) if swatch.is_gone else Span(f" {swatch.key} ", paint)


def _swatch(view: View, swatch: Swatch, paint: Paint) -> Line:
    is_chosen, note = swatch.color == view.marked, ""
    if swatch.is_flood:
        note = "✓"
    elif is_chosen and view.marked_cells:
        note = MOVE_MARK
    elif swatch.is_gone and len(f"> 1  {swatch.name} gone") < COLUMN:
        note = "gone"
    name = Span(f" {swatch.name} {note}".rstrip(), bold=is_chosen, dim=swatch.is_gone)
    line = [_chip(swatch, paint), name]
    if view.cursor is not None:
        line.insert(0, Span("▸" if is_chosen else " ", bold=True))
    return [span._replace(click=swatch.color) for span in line]


def _ratings(view: View, number: int) -> list[Line]:
    """How good each color was before this move."""
    name_width = max(len(swatch.name) for swatch in view.swatches) + 2
    played = view.moves[number - 1] if number <= len(view.moves) else None
    lines = []
    for swatch, paint in _painted_swatches(view):
        rating = swatch.rating
        is_best, is_played = rating in (Rating.BEST, Rating.BEST_FOUND), swatch.color == played
        is_no_move = rating in (Rating.FLOOD, Rating.GONE, Rating.TAKES_NOTHING) and not is_played
        text = "" if rating is Rating.NOT_YET else str(rating)
        if swatch.color == view.marked:
            text += f" {MOVE_MARK}"
        tone = GREEN if is_best else RED if is_played and rating is Rating.LOSES else None
        line = [
            _chip(swatch, paint),
            Span(f" {swatch.name.ljust(name_width)}", bold=is_best, dim=is_no_move),
            *padded([Span(text, bold=is_best, dim=is_no_move, tone=tone)], RATING_WIDTH),
        ]
        if is_played:
            line.append(Span(" ◂ played", bold=True))
        lines.append(line)
    return lines


def _ending(scene: Scene, ending: Ending, display: Display) -> list[Line]:
    view = scene.view
    return [
        _headline(view, ending),
        [],
        *(_side_by_side(ending, display) if ending.is_won else []),
        *(_fact_lines(view) if view.mode is Mode.CHALLENGE else []),
        _losses(view),
        [Span(f"So far: {scene.tally}", dim=True)],
    ]


def _headline(view: View, ending: Ending) -> Line:
    if not ending.is_won:
        return [Span("Locked out", bold=True, tone=RED)]
    if not ending.is_celebrated:
        return [Span("Flooded!", bold=True)]
    letters = "★PERFECT★" if ending.is_perfect else "★YOU BEAT IT★"
    colors = itertools.cycle(paints(grid_of(view.board)))
    return [Span(f" {letter} ", next(colors), bold=True) for letter in letters]


def _side_by_side(ending: Ending, display: Display) -> list[Line]:
    tone = GREEN if ending.is_celebrated else None
    yours, best = _large(ending.moves, display), _large(ending.best, display)
    numbers = [
        [Span(left.ljust(COLUMN), tone=tone), Span(right)]
        for left, right in itertools.zip_longest(yours, best, fillvalue="")
    ]
    caption = "fewest possible" if ending.is_proven else "solver's, unproven"
    return [*numbers, [Span("your moves".ljust(COLUMN) + caption)], []]


def _large(number: int, display: Display) -> list[str]:
    if not display.unicode or number >= 10_000:
        return [f"{number:,}"]
    starts = [int(digit) * _NUMERAL_WIDTH for digit in str(number)]
    return ["".join(row[start : start + _NUMERAL_WIDTH] for start in starts) for row in _NUMERALS]


def _losses(view: View) -> Line:
    if not view.line:
        return [Span("Grading the moves...", dim=True)] if view.is_reviewable else []
    mark = [Span(f"{LOST_MARK} ", bold=True, tone=RED)] if view.lost else []
    return [*mark, Span(losses(len(view.lost), len(view.open)))]
