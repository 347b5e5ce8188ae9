"""The line mode of both games: words in, sentences out."""

import sys
from collections.abc import Iterator

from flood._base.wording import quoted
from flood._board import grid_of
from flood._games.keys import color_keys
from flood._grid.names import is_initials, spoken_names
from flood._grid.routes import named_route
from flood._play import replay
from flood._play.controller import Controller
from flood._play.view import Command, Label, View
from flood._render import words
from flood._render.reports.review import review_lines

LONGEST_WORD = 4096


def run(controller: Controller) -> int:
    """Plays until `quit` or the end of input, and returns the exit status."""
    try:
        view = _describe(controller, None)
        for word in _words():
            if word == "quit":
                break
            view = _answer(controller, word, view)
    except KeyboardInterrupt:
        return 130
    return 0


def _answer(controller: Controller, word: str, view: View) -> View:
    if word == "board":
        _say(*words.board_rows(view), words.status(view))
    elif word == "help":
        _say(*words.introduction(view, controller.words), *words.offers(view))
    elif (command := _command(controller, word)) is None:
        _say(f"Not a move: {quoted(word)} is no color or command here. Type help for the list.")
    else:
        controller.do(command)
        return _describe(controller, view, opens_replay=command in ("review", "watch"))
    return view


def _command(controller: Controller, word: str) -> Command | None:
    board, grid = controller.game.board, grid_of(controller.game.board)
    colors = spoken_names(grid) | {key: color for color, key in color_keys(board).items()}
    if is_initials(grid):
        colors |= {label.lower(): color for color, label in zip(*grid.legend, strict=True)}
    if word in colors:
        return colors[word]
    is_known = word in (*controller.words, "hint", "play", "back") or replay.is_step(word)
    return word if is_known else None


def _describe(controller: Controller, before: View | None, *, opens_replay: bool = False) -> View:
    controller.tick(wait=True)
    view, shown = controller.view(), controller.replay
    lines = []
    if before is None or before.board_id != view.board_id:
        lines += [*words.introduction(view, controller.words), *words.board_rows(view)]
    elif view.label is Label.LAYER and before.label is not Label.LAYER:
        lines += words.board_rows(view)
    if shown and opens_replay and shown.by_solver:
        lines.append(f"The solver's route: {named_route(grid_of(view.board), shown.route)}.")
    elif shown and opens_replay and shown.grades:
        lines += review_lines(shown.grades.review)

    if shown:
        is_new = opens_replay or not (before and before.choice)
        lines += [words.status(view), view.message, *(words.offers(view) if is_new else [])]
    else:
        lines += [view.message, words.status(view), *words.result(view), *words.offers(view)]
    _say(*lines)
    return view


def _words() -> Iterator[str]:
    rest = ""
    while sys.stdin and (text := sys.stdin.readline(LONGEST_WORD)):
        found = (rest + text).lower().replace("\ufeff", "").split()
        rest = found.pop()[:LONGEST_WORD] if found and not text[-1].isspace() else ""
        yield from found
    yield from rest.split()


def _say(*lines: str) -> None:
    print(*filter(None, lines), sep="\n", flush=True)
