"""Drives the games' controllers as the screen does, and reads what they would show."""

import contextlib

from flood import Board
from flood._play.free_play import FreePlay
from flood._render.screen import render
from flood._render.style import Display
from support import FIXED

TEXT = Display(colors=0, styled=False)
# Its text is what a terminal with color is sent, less the escape sequences.
COLORED = Display(styled=False)

SHORTEST = (1, 0, 2, 3, 1, 0, 2, 3)
# On the fixed board. Its second move loses one.
ONE_LOST = (1, 2, 0, 2, 3, 1, 0, 2, 3)


def view_after(controller, *commands):
    for command in commands:
        controller.do(command)
        controller.tick(wait=True)
    return controller.view()


def view_of(board, *commands, game=FreePlay, **options):
    board = board if isinstance(board, Board) else Board.parse(board)
    with contextlib.closing(game(board, **options)) as controller:
        return view_after(controller, *commands)


def fixed_game(game=FreePlay, **options):
    return contextlib.closing(game(Board.parse(FIXED), **options))


def drawn(view, display=TEXT, size=(80, 24)):
    return [display.text(line) for line in render(view, display, *size).lines]


def screen_text(view, display=TEXT, size=(80, 24)):
    return "\n".join(drawn(view, display, size))
