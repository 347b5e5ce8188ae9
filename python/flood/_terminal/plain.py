"""The line mode of both games: words in, sentences out."""

import sys
from collections.abc import Iterator

from flood._base.wording import quoted
from flood._board import Board, grid_of
from flood._games.state import color_keys
from flood._grid.names import is_initials, spoken_names
from flood._grid.routes import named_route
from flood._play.commands import Action, Command, parse_command
from flood._play.view import Mode, View
from flood._render import words
from flood._render.reports.review import review_lines
from flood._render.scene import message
from flood._terminal.session import Session

LONGEST_WORD = 4096


def run(session: Session) -> None:
    """Plays until `quit` or the end of input."""
    _describe(session, None)
    for word in _words():
        scene = session.scene()
        if word == "quit":
            return
        if word == "board":
            _say(*words.board_rows(scene.view), words.status(scene.view))
        elif word == "help":
            _say(*words.introduction(scene), *words.offers(scene))
        elif (command := _command(session.state.first, word)) is None:
            _say(f"Not a move: {quoted(word)} is no color or command here. Type help for the list.")
        else:
            session.do(command)
            _describe(session, scene.view, opens_replay=command in (Action.REVIEW, Action.WATCH))


def _command(board: Board, word: str) -> Command | None:
    grid = grid_of(board)
    colors = spoken_names(grid) | {key: color for color, key in color_keys(board).items()}
    if is_initials(grid):
        colors |= {label.lower(): color for color, label in zip(*grid.legend, strict=True)}
    return colors[word] if word in colors else parse_command(word)


def _describe(session: Session, before: View | None, *, opens_replay: bool = False) -> None:
    session.tick(wait=True)
    scene = session.scene()
    view, lines = scene.view, []
    if before is None or before.first is not view.first:
        lines += [*words.introduction(scene), *words.board_rows(view)]
    elif view.layers and not before.layers:
        lines += words.board_rows(view)
    if opens_replay and view.mode is Mode.SOLUTION:
        lines.append(f"The solver's route: {named_route(grid_of(view.board), view.moves)}.")
    elif opens_replay and view.mode is Mode.REVIEW and session.known.grades:
        lines += review_lines(session.known.grades.review)

    if view.current:
        is_new = opens_replay or not (before and before.current)
        lines += [words.status(view), view.message, *(words.offers(scene) if is_new else [])]
    else:
        lines += [message(view), words.status(view), *words.result(scene), *words.offers(scene)]
    _say(*lines)


def _words() -> Iterator[str]:
    rest = ""
    while sys.stdin and (text := sys.stdin.readline(LONGEST_WORD)):
        found = (rest + text).lower().replace("\ufeff", "").split()
        rest = found.pop()[:LONGEST_WORD] if found and not text[-1].isspace() else ""
        yield from found
    yield from rest.split()


def _say(*lines: str) -> None:
    print(*filter(None, lines), sep="\n", flush=True)
