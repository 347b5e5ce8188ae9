"""The line mode of both games: words in, sentences out."""

import sys
from collections.abc import Iterator

from flood._base.wording import quoted
from flood._board import grid_of
from flood._grid.names import color_names
from flood._play.controller import Command, Controller
from flood._render import words
from flood._render.board import KEYS
from flood._render.reports.review import review_lines

LONGEST_WORD = 4096


def run(controller: Controller) -> int:
    """Plays until `quit` or the end of input, and returns the exit status."""
    try:
        _describe(controller, whole=True)
        for word in _words():
            if word == "quit":
                break
            _answer(controller, word)
    except KeyboardInterrupt:
        return 130
    return 0


def _answer(controller: Controller, word: str) -> None:
    before = controller.view()
    names = color_names(grid_of(before.board))
    commands: dict[str, Command] = {word: word for word in (*controller.words, "hint")}
    commands |= dict(zip(KEYS, names, strict=False))
    commands |= {name.lower(): color for color, name in names.items()}
    if word == "board":
        _say(*words.board_rows(before), words.status(before))
    elif word == "help":
        _say(*words.introduction(before, controller.words))
    elif word not in commands:
        _say(f"Not a move: {quoted(word)} is no color or command here. Type help for the list.")
    else:
        controller.do(commands[word])
        after = controller.view()
        changed_board = after.board_id != before.board_id
        _describe(controller, whole=changed_board or after.show_layers > before.show_layers)


def _describe(controller: Controller, *, whole: bool) -> None:
    controller.tick(wait=True)
    view = controller.view()
    if view.review:
        _say(*review_lines(view.review))
        return
    if whole:
        _say(*words.introduction(view, controller.words), *words.board_rows(view))
    _say(view.message, words.status(view))
    if view.board.solved and "watch" in controller.words:
        _say("Type restart to play this board again, new, watch for the solution, review, or quit.")


def _words() -> Iterator[str]:
    rest = ""
    while sys.stdin and (text := sys.stdin.readline(LONGEST_WORD)):
        found = (rest + text).lower().replace("\ufeff", "").split()
        rest = found.pop()[:LONGEST_WORD] if found and not text[-1].isspace() else ""
        yield from found
    yield from rest.split()


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)
