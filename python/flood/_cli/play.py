"""`flood play`, and how either game runs: from a save or a pack, and with a way to resume."""

import contextlib
import dataclasses
import itertools
import os
import sys
import time
from collections.abc import Mapping
from typing import Annotated

import typer

from flood._base.errors import BoardError, OptionError
from flood._base.wording import bounds, counted, note, send_notes_to, sentence
from flood._board import Board, board_of, grid_of
from flood._cli import options
from flood._cli.boards import BoardOptions, refuse_anywhere
from flood._cli.output import say
from flood._cli.pictures import settling_options
from flood._cli.quoting import command_line
from flood._formats.entry import Entry
from flood._games.challenge import FIXED_BOARD
from flood._games.state import State, free_play_on, with_moves, with_saved_moves
from flood._grid.routes import parse_route, route_labels
from flood._play.ending import share_text
from flood._render.scene import PackPlace
from flood._terminal import plain as line_mode
from flood._terminal.display import takes_escapes
from flood._terminal.session import Level, Session

MAX_LEVELS = 100_000
DAILY_HELP = "Deal today's board: the seed is the local date."
LEVEL_HELP = "Begin at this level of a pack."


@dataclasses.dataclass(frozen=True)
class GameOptions(BoardOptions):
    board: options.OneBoard = None
    daily: Annotated[bool, typer.Option("--daily", help=DAILY_HELP, rich_help_panel="Board")] = (
        False
    )
    level: Annotated[int, typer.Option(metavar="N", help=LEVEL_HELP, rich_help_panel="Board")] = 1
    route: options.Route = None
    plain: options.Plain = False

    def begin(self, entry: Entry) -> State:
        return free_play_on(board_of(entry.grid))


def play(given: GameOptions) -> int:
    """Play with no move limit, and learn the fewest moves at the end.

    Example: flood play --size 8 --colors easy
    """
    return run_game(given, default=None)


def run_game(given: GameOptions, default: Board | None) -> int:
    notes: list[str] = []

    def print_and_keep(message: str) -> None:
        notes.append(message)
        print(f"note: {message}", file=sys.stderr)

    send_notes_to(print_and_keep)
    entries = _entries(given, default)
    pack = [_level(entries, number, given) for number in range(1, len(entries) + 1)]
    if not 1 <= given.level <= len(pack):
        boards = counted(len(pack), "board")
        raise OptionError(f"there is no level {given.level}: the input has {boards}")
    entry, level = entries[given.level - 1], pack[given.level - 1]
    if given.route is None:
        state = with_saved_moves(level.state, entry.moves)
    else:
        state = with_moves(level.state, parse_route(entry.grid, given.route))
    remarks = _opening_remarks(state, entry, level.place)

    with contextlib.closing(Session(Level(state, level.place), " ".join(remarks), pack)) as session:
        _require_fair_limit(session)
        session.tick()
        try:
            return _play(session, entry, notes, given.plain)
        finally:  # Whatever ends the game, its moves are not lost.
            say(*_parting_lines(session, given, entry, state.first))


def _entries(given: GameOptions, default: Board | None) -> list[Entry]:
    if given.daily:
        if given.board is not None or given.seed is not None:
            raise OptionError("--daily deals today's board, so give no board and no --seed with it")
        given = dataclasses.replace(given, seed=time.strftime("%Y-%m-%d"))
    if given.board is None:
        return [given.one(None, default)]
    entries = []
    for entry in itertools.islice(given.entries([given.board]), MAX_LEVELS + 1):
        if isinstance(entry, BoardError):
            raise entry
        entries.append(entry)
    if len(entries) > MAX_LEVELS:
        raise BoardError(f"a pack has up to {MAX_LEVELS:,} levels, and this one has more")
    return entries


def _level(entries: list[Entry], number: int, given: GameOptions) -> Level:
    entry = entries[number - 1]
    try:
        refuse_anywhere(entry)
        state = given.begin(entry)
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


def _parting_lines(session: Session, given: GameOptions, entry: Entry, first: Board) -> list[str]:
    """`entry` and `first` are the board with which the command began."""
    state, lines = session.state, []
    command = "challenge" if state.is_challenge else "play"
    if session.last_finished:
        finished, ending = session.last_finished
        shared = [command, finished.first.id, *_limit_options(finished)]
        lines.append(f"{share_text(ending)} Try: {command_line(shared)}")
    has_file = given.board is not None and os.path.isfile(given.board)
    is_picture = has_file and entry.from_picture and state.first is first
    place = session.place if has_file else None
    if state.is_over and not (place and place.number < place.levels):
        return lines

    if place:
        level = place.number + 1 if state.is_over else place.number
        arguments = _file_arguments(given, {"level": level})
    elif is_picture and (settling := settling_options(str(given.board), entry)) is not None:
        arguments = _file_arguments(given, settling)
    elif state.is_challenge and state.first.id == FIXED_BOARD.id:
        arguments = _limit_options(state)
    else:
        arguments = [state.first.id, *_limit_options(state)]
    if state.moves and not state.is_over:
        arguments += ["--route", "-".join(route_labels(grid_of(state.first), state.moves))]
    if given.plain:
        arguments.append("--plain")
    return [*lines, f"To resume: {command_line([command, *arguments])}"]


def _file_arguments(given: GameOptions, more: Mapping[str, object]) -> list[str]:
    """The file, with the options that were given for it and `more`."""
    arguments = [str(given.board)]
    of_the_sitting = dict.fromkeys(("board", "daily", "level", "route", "plain"))
    for name, value in {**vars(given), **of_the_sitting, **more}.items():
        if isinstance(value, bool):
            arguments.append(f"--{name}" if value else f"--no-{name}")
        elif value is not None:
            arguments += [f"--{name}", str(value)]
    return arguments


def _limit_options(state: State) -> list[str]:
    if state.given_limit is not None:
        return ["--limit", str(state.limit)]
    return ["--spare", str(state.spare)] if state.spare else []
