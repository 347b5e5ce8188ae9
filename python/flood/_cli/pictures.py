"""What the command says about a picture: its reading, the question, and a route to tap."""

import contextlib
import shutil
import sys
from collections.abc import Mapping, Sequence

import typer

from flood._base.errors import BoardError
from flood._base.wording import note
from flood._formats.entry import Entry
from flood._games.state import KEYS
from flood._grid.grid import Grid
from flood._grid.paints import paints, paints_by_color
from flood._pictures import read_picture
from flood._pictures.hints import Hints
from flood._pictures.seen import PictureError, Reading
from flood._render.style import Display, Span
from flood._terminal.display import display_of

STEPS_IN_A_GROUP = 4


def confirmed(error: PictureError, *, piped: bool) -> Entry | BoardError:
    """Draws a doubt's best reading, and asks about it if someone is there to answer."""
    if error.best:
        columns = shutil.get_terminal_size().columns
        lines = _reading_lines(error.best, display_of(sys.stderr), columns)
        typer.echo("\n".join(lines), err=True, color=True)
        if _is_accepted(error, error.best):
            note(error.place.before(error.best.note))
            grid, box = error.best.grid, error.best.box
            return Entry(grid, error.place, from_picture=True, confirmed_box=box)
    advice = error.advice_with("--{}")
    if advice and piped:
        advice += ", and - as the board"  # Without it, those options deal a new board.
    error.args = (error.place.before(error.cause + advice),)
    return error


def settling_options(file: str, entry: Entry) -> Mapping[str, object] | None:
    """The options with which a picture gives this entry again unasked, or None if none do."""
    grid, box = entry.grid, entry.confirmed_box
    if box is None:
        return {}
    size = grid.width, grid.height
    for colors in (None, len(grid.legend.colors)):
        with contextlib.suppress(BoardError):
            again = read_picture(file, Hints(size, colors, box, grid.start)).grid
            if again.with_tiling(grid.tiling, grid.wrap).id == grid.id:
                options = {"box": _commas(box), "size": "{}x{}".format(*size)}
                return options | {"colors": colors, "start": _commas(grid.start)}
    return None


def _commas(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


def _is_accepted(error: PictureError, best: Reading) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    typer.echo(f"In doubt: {error.place.before(error.cause)}.", err=True)
    question = "Is this the board, and its start?" if best.has_start else "Is this the board?"
    typer.echo(f"{question} [y/N] ", err=True, nl=False)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _reading_lines(reading: Reading, display: Display, columns: int) -> list[str]:
    grid, doubtful = reading.grid, set(reading.doubtful)
    colors, start = paints(grid), grid.start if reading.has_start else None
    is_narrow = 2 * grid.width > columns
    box = _commas(reading.box)
    lines = [[Span(f"The best reading, {grid.width}x{grid.height} in the box {box}:")]]
    for row, indexes in enumerate(grid.index_rows()):
        line = []
        for column, index in enumerate(indexes):
            mark = "@" if (row, column) == start else "?" * ((row, column) in doubtful)
            text = mark or KEYS[index] if is_narrow else KEYS[index] + (mark or " ")
            line.append(Span(text, colors[index], bold=bool(mark)))
        lines.append(line)
    legend = zip(KEYS, grid.legend.labels, colors, strict=False)
    lines.append([Span(f" {key} {label} ", paint) for key, label, paint in legend])
    if start:
        lines.append([Span("@ is the start.")])
    if doubtful:
        lines.append([Span("? marks a cell in doubt.")])
    return [display.text(line) for line in lines]


def numbered_route(grid: Grid, route: Sequence[int], display: Display, played: int) -> list[str]:
    """For tapping on a phone: a few steps a line, numbered as the game counts its moves."""
    labels = dict(zip(grid.legend.colors, grid.legend.labels, strict=True))
    paint_of = paints_by_color(grid)
    digits, letters = len(str(played + len(route))), max(map(len, labels.values()))
    steps = [
        [Span(f"  {number:{digits}}."), Span(f" {labels[color]:{letters}} ", paint_of[color])]
        for number, color in enumerate(route, played + 1)
    ]
    lines = ["Route:"]
    for first in range(0, len(steps), STEPS_IN_A_GROUP):
        group = steps[first : first + STEPS_IN_A_GROUP]
        lines.append(display.text(span for step in group for span in step).rstrip())
    return lines
