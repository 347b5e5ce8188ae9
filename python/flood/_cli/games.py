"""Runs either game: on the screen or in lines, from a save or a pack, and with a way to resume."""

import contextlib
import dataclasses
import itertools
import os
import sys
import time
from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

import typer

from flood._base.errors import BoardError, OptionError
from flood._base.wording import bounds, counted, note, send_notes_to, sentence
from flood._board import Board, grid_of
from flood._cli.boards import BoardOptions, refuse_anywhere
from flood._cli.output import say
from flood._cli.pictures import settling_options
from flood._cli.quoting import command_line
from flood._formats.entry import Entry
from flood._games.challenge import FIXED_BOARD
from flood._games.state import State, with_moves, with_saved_moves
from flood._grid.routes import parse_route, route_labels
from flood._play.ending import share_text
from flood._render.scene import PackPlace
from flood._terminal import plain as line_mode
from flood._terminal.display import takes_escapes
from flood._terminal.session import Level, Session

MAX_LEVELS = 100_000

Daily = Annotated[
    bool,
    typer.Option(
        "--daily", help="Deal today's board: the seed is the local date.", rich_help_panel="Board"
    ),
]
LevelNumber = Annotated[
    int,
    typer.Option(metavar="N", help="Begin at this level of a pack.", rich_help_panel="Board"),
]


class Request(NamedTuple):
    """What the command line asks of either game."""

    source: str | None
    options: BoardOptions
    daily: bool
    level: int
    route: str | None
    plain: bool
    spare: int | None = None
    limit: int | None = None


def run_game(request: Request, begin: Callable[[Entry], State], default: Board | None) -> int:
    notes: list[str] = []

    def print_and_keep(message: str) -> None:
        notes.append(message)
        print(f"note: {message}", file=sys.stderr)

    send_notes_to(print_and_keep)
    entries = _entries(request, default)
    pack = [_level(entries, number, begin) for number in range(1, len(entries) + 1)]
    if not 1 <= request.level <= len(pack):
        boards = counted(len(pack), "board")
        raise OptionError(f"there is no level {request.level}: the input has {boards}")
    entry, level = entries[request.level - 1], pack[request.level - 1]
    if request.route is None:
        state = with_saved_moves(level.state, entry.moves)
    else:
        state = with_moves(level.state, parse_route(entry.grid, request.route))
    remarks = _opening_remarks(state, entry, level.place)

    with contextlib.closing(Session(Level(state, level.place), " ".join(remarks), pack)) as session:
        _require_fair_limit(session)
        session.tick()
        try:
            return _play(session, entry, notes, request.plain)
        finally:  # Whatever ends the game, its moves are not lost.
            say(*_parting_lines(session, request, entry, state.first))


def _entries(request: Request, default: Board | None) -> list[Entry]:
    options, source = request.options, request.source
    if request.daily:
        if source is not None or options.seed is not None:
            raise OptionError("--daily deals today's board, so give no board and no --seed with it")
        options = dataclasses.replace(options, seed=time.strftime("%Y-%m-%d"))
    if source is None:
        return [options.one(None, default)]
    entries = []
    for entry in itertools.islice(options.entries([source]), MAX_LEVELS + 1):
        if isinstance(entry, BoardError):
            raise entry
        entries.append(entry)
    if len(entries) > MAX_LEVELS:
        raise BoardError(f"a pack has up to {MAX_LEVELS:,} levels, and this one has more")
    return entries


def _level(entries: list[Entry], number: int, begin: Callable[[Entry], State]) -> Level:
    entry = entries[number - 1]
    try:
        refuse_anywhere(entry)
        state = begin(entry)
    except BoardError as error:
        raise error.at(entry.place) from None
    name = None if entry.name is None else str(entry.name)
    return Level(state, PackPlace(name, number, len(entries)) if len(entries) > 1 else None)


def _opening_remarks(state: State, entry: Entry, place: PackPlace | None) -> list[str]:
    remarks = [sentence(str(place))] if place else []
    if state.moves:
        remarks.append(f"Resumed after {counted(len(state.moves), 'move')}.")
    if entry.limit not in (None, state.limit):
        remarks.append(f"The input's limit is {entry.limit}.")
    if entry.claimed is not None and not place:
        remarks.append(f"The input's claimed optimum is {entry.claimed}.")
    return remarks


def _require_fair_limit(session: Session) -> None:
    """Waits for the proof's first seconds, and refuses a limit that they show to be too low."""
    limit = session.state.limit
    if limit is not None and limit < (best := session.searches.best(wait=True)).lower_bound:
        fewest = bounds(best.moves, best.lower_bound)
        raise OptionError(f"the limit of {limit} cannot be met: {fewest}")


def _play(session: Session, entry: Entry, notes: list[str], plain: bool) -> int:
    on_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    if entry.place.file == "<stdin>" and not on_terminal:
        note("standard input held the board, so no moves can follow it there")
    if plain or not on_terminal or not takes_escapes(sys.stdout):
        line_mode.run(session)
        return 0
    from flood._terminal import full_screen  # Slow to import, and only this needs it.

    # The screen covers what was printed before it.
    covered = [sentence(text.removeprefix(f"{entry.source}: ")) for text in notes]
    session.remark = " ".join([*covered, session.remark]).strip()
    return full_screen.run(session)


def _parting_lines(session: Session, request: Request, entry: Entry, first: Board) -> list[str]:
    """`entry` and `first` are the board with which the command began."""
    state, lines = session.state, []
    command = "challenge" if state.is_challenge else "play"
    if session.last_finished:
        finished, ending = session.last_finished
        shared = [command, finished.first.id, *_limit_options(finished)]
        lines.append(f"{share_text(ending)} Try: {command_line(shared)}")
    if state.is_over:
        return lines

    has_file = request.source is not None and os.path.isfile(request.source)
    is_picture = has_file and entry.from_picture and state.first is first
    if has_file and session.place:
        arguments = _file_arguments(request, {"level": session.place.number})
    elif is_picture and (settling := settling_options(str(request.source), entry)) is not None:
        arguments = _file_arguments(request, settling)
    elif state.is_challenge and state.first.id == FIXED_BOARD.id:
        arguments = _limit_options(state)
    else:
        arguments = [state.first.id, *_limit_options(state)]
    if state.moves:
        arguments += ["--route", "-".join(route_labels(grid_of(state.first), state.moves))]
    if request.plain:
        arguments.append("--plain")
    return [*lines, f"To resume: {command_line([command, *arguments])}"]


def _file_arguments(request: Request, more: Mapping[str, object]) -> list[str]:
    """The file, with the options that were given for it and `more`."""
    arguments = [str(request.source)]
    given = vars(request.options) | {"spare": request.spare, "limit": request.limit}
    for name, value in {**given, **more}.items():
        if isinstance(value, bool):
            arguments.append(f"--{name}" if value else f"--no-{name}")
        elif value is not None:
            arguments += [f"--{name}", str(value)]
    return arguments


def _limit_options(state: State) -> list[str]:
    if state.given_limit is not None:
        return ["--limit", str(state.limit)]
    return ["--spare", str(state.spare)] if state.spare else []
