"""Runs either game: on the screen or in lines, from a save, and with a way to resume."""

import os
import sys
import time
from typing import Annotated, NamedTuple

import typer

from flood._base.errors import MoveError, OptionError
from flood._base.notes import note, send_notes_to
from flood._base.wording import counted, sentence
from flood._board import Board, grid_of
from flood._cli.boards import BoardOptions, moves_of
from flood._cli.output import say
from flood._cli.quoting import command_line
from flood._formats.entry import Entry
from flood._games.game import moves_made
from flood._grid.routes import route_labels
from flood._play.controller import Controller
from flood._play.ending import share_text
from flood._terminal import plain as line_mode
from flood._terminal.windows import enable_escapes

Daily = Annotated[
    bool,
    typer.Option(
        "--daily", help="Deal today's board: the seed is the local date.", rich_help_panel="Board"
    ),
]


class Opening(NamedTuple):
    """A game's board, and the notes on how it was read."""

    entry: Entry
    notes: list[str]


def opening(
    options: BoardOptions, source: str | None, daily: bool, default: Board | None = None
) -> Opening:
    if daily:
        if source is not None or options.seed is not None:
            raise OptionError("--daily deals today's board, so give no board and no --seed with it")
        options = options._replace(seed=time.strftime("%Y-%m-%d"))
    notes: list[str] = []

    def print_and_keep(message: str) -> None:
        notes.append(message)
        print(f"note: {message}", file=sys.stderr)

    send_notes_to(print_and_keep)
    return Opening(options.one(source, default), notes)


def run_game(controller: Controller, opened: Opening, route: str | None, plain: bool) -> int:
    entry = opened.entry
    try:
        _resume(controller, entry, route)
        on_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
        if entry.source and entry.source.startswith("<stdin>") and not on_terminal:
            note("standard input held the board, so no moves can follow it there")
        is_dumb = os.environ.get("TERM") == "dumb"
        if plain or not on_terminal or is_dumb or not enable_escapes(sys.stdout):
            status = line_mode.run(controller)
        else:
            from flood._terminal import full_screen  # Slow to import, and only this needs it.

            # The screen covers what was printed before it.
            notes = [sentence(text.removeprefix(f"{entry.source}: ")) for text in opened.notes]
            controller.message = " ".join([*notes, controller.message])
            status = full_screen.run(controller)
        controller.tick()  # The line to share has the latest that is known.
    finally:
        controller.close()
    say(*_parting_lines(controller, plain))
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
    if moves := moves_made(controller.game):
        controller.message = f"Resumed after {counted(moves, 'move')}."
    given = {"limit": entry.limit, "claimed optimum": entry.claimed}
    for name, value in given.items():
        controller.message += "" if value is None else f" The input's {name} is {value}."
    controller.tick()


def _parting_lines(controller: Controller, plain: bool) -> list[str]:
    lines = []
    if ending := controller.last_ending:
        lines.append(f"{share_text(ending)} Try: {command_line(ending.arguments)}")
    if arguments := controller.resume_arguments():
        game = controller.game
        labels = route_labels(grid_of(game.board), game.history)
        moves = ["--route", "-".join(labels)] if labels else []
        lines.append(f"To resume: {command_line([*arguments, *moves, *['--plain'] * plain])}")
    return lines
