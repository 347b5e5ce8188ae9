"""A report's way to standard output, and the board that goes above it."""

import os
import shutil
import sys

import typer

from flood._board import board_of
from flood._formats.entry import Entry
from flood._render.reports.drawing import drawing_lines
from flood._terminal.display import display_of


def say_styled(*lines: str) -> None:
    """Unlike print, this shows color in every Windows console."""
    typer.echo("\n".join(lines), color=True)


def wrapping_width() -> int:
    """A pipe gets whole lines, for whatever reads them."""
    is_wrapped = sys.stdout.isatty() or "COLUMNS" in os.environ
    return shutil.get_terminal_size().columns if is_wrapped else sys.maxsize


def show_board(entry: Entry, numbers: dict[int, str] | None = None) -> None:
    board, columns = board_of(entry.grid), shutil.get_terminal_size().columns
    say_styled(*drawing_lines(board, display_of(sys.stdout), columns, entry.from_picture, numbers))


def show_if_picture(entry: Entry) -> None:
    """So that a person can compare what was read with the picture."""
    if entry.from_picture:
        show_board(entry)
