"""Drives a session as the screen does, and reads what it would show."""

import contextlib

from flood._board import as_board
from flood._games.state import free_play_on
from flood._play.commands import parse_command
from flood._render.scene import Switch
from flood._render.screen import render
from flood._render.style import Display
from flood._terminal.session import Level, Session
from support import FIXED

TEXT = Display(colors=0, styled=False)
# Its text is what a terminal with color is sent, less the escape sequences.
COLORED = Display(styled=False)

SHORTEST = (1, 0, 2, 3, 1, 0, 2, 3)
# On the fixed board. Its second move loses one.
ONE_LOST = (1, 2, 0, 2, 3, 1, 0, 2, 3)


def session_on(board=FIXED, game=free_play_on, **options):
    return contextlib.closing(Session(Level(game(as_board(board), **options))))


def scene_after(session, *commands):
    """A command may be given by its name."""
    session.tick(wait=True)
    for command in commands:
        if isinstance(command, str):
            command = parse_command(command) or Switch(command)
        session.do(command)
        session.tick(wait=True)
    return session.scene()


def view_after(session, *commands):
    return scene_after(session, *commands).view


def scene_of(board, *commands, **options):
    with session_on(board, **options) as session:
        return scene_after(session, *commands)


def view_of(board, *commands, **options):
    return scene_of(board, *commands, **options).view


def drawn(scene, display=TEXT, size=(80, 24)):
    return [display.text(line) for line in render(scene, display, *size).lines]


def screen_text(scene, display=TEXT, size=(80, 24)):
    return "\n".join(drawn(scene, display, size))
