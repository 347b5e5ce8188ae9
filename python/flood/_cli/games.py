"""Runs either game: on the screen or in lines, from a save, and with a way to resume."""

import os
import sys

from flood._base.errors import MoveError
from flood._base.notes import note
from flood._base.wording import counted
from flood._board import grid_of
from flood._cli.boards import moves_of
from flood._cli.output import say
from flood._cli.quoting import command_line
from flood._formats.text import Entry
from flood._grid.routes import route_labels
from flood._play.controller import Controller
from flood._play.free_play import FreePlay
from flood._terminal import plain as line_mode


def run_game(controller: Controller, entry: Entry, route: str | None, plain: bool) -> int:
    try:
        _resume(controller, entry, route)
        on_screen = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
        if entry.source and entry.source.startswith("<stdin>") and not on_screen:
            note("standard input held the board, so no moves can follow it there")
        if plain or not on_screen or os.environ.get("TERM") == "dumb":
            status = line_mode.run(controller)
        else:
            from flood._terminal import full_screen  # Slow to import, and only this needs it.

            status = full_screen.run(controller)
            if controller.resume_arguments() is None:
                say(f"Board {controller.view().board_id}", controller.summary())
    finally:
        controller.close()
    if arguments := controller.resume_arguments():
        game = controller.game
        moves = (
            ["--route", "-".join(route_labels(grid_of(game.board), game.history))]
            if game.history
            else []
        )
        say(f"To resume: {command_line([*arguments, *moves, *['--plain'] * plain])}")
    return status


def _resume(controller: Controller, entry: Entry, route: str | None) -> None:
    for number, color in enumerate(moves_of(entry, route), 1):
        try:
            controller.game.play(color)
        except MoveError as refusal:
            if route is not None:
                raise MoveError(f"move {number} of the route is refused: {refusal}") from None
            # Other games let a move take nothing. Their saves still open.
            note(f"left out move {number} of the save: {refusal}")
    if controller.game.history and isinstance(controller, FreePlay):
        controller.message = f"Resumed after {counted(len(controller.game.history), 'move')}."
    given = {"limit": entry.limit, "claimed optimum": entry.claimed}
    for name, value in given.items():
        controller.message += "" if value is None else f" The input's {name} is {value}."
