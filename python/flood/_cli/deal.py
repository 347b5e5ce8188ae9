"""`flood deal`."""

import collections
import itertools
import re
import time
from collections.abc import Iterator
from typing import Annotated

import typer

from flood._base.errors import OptionError, whole_number
from flood._base.wording import counted, note, quoted
from flood._board import board_of
from flood._cli.boards import DealOptions
from flood._cli.output import say
from flood._cli.progress import Progress
from flood._formats import check_format
from flood._formats.writing import write_boards
from flood._grid.grid import Grid
from flood._solving.search import solve_with
from flood._solving.settings import TIME_LIMIT, Settings, checked_settings

# How many boards had each number of fewest moves. None counts those that were not proven.
_Seen = collections.Counter[int | None]


def deal(
    *,
    count: Annotated[
        int, typer.Option(metavar="N", help="Boards, with the seeds S, S-2, S-3...")
    ] = 1,
    source: DealOptions,
    moves: Annotated[
        str | None,
        typer.Option(metavar="N|A-B", help="Only boards whose fewest moves are proven to be so."),
    ] = None,
    time_limit: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="With --moves: give up after so long without a find."),
    ] = TIME_LIMIT,
) -> int:
    """Print new boards' IDs, or their cells with --format.

    Example: flood deal --size 12 --colors 6 --moves 18 --count 10
    """
    format = source.format
    check_format(format)
    settings = checked_settings(time_limit=time_limit)
    count = whole_number(count, "the count", 1, 2**62)
    series = source.dealt()
    if moves is None:
        for text in write_boards(itertools.islice(series, count), format, _limit_of):
            print(text)
        return 0

    wanted, seen = _parse_moves(moves), _Seen()
    with Progress("boards tried", lambda: None) as progress:
        levels = itertools.islice(_levels(series, wanted, settings, seen, progress), count)
        for text in write_boards(levels, format, _limit_of):
            with progress.hidden():
                say(text)
    found = sum(boards for fewest, boards in seen.items() if fewest and fewest in wanted)
    if found == count:
        return 0
    so_far = f"at {found:,} of {count:,}"
    note(f"gave up after {time_limit:g} s without a find, {so_far}. {_seen_text(seen)}")
    return 1


def _levels(
    series: Iterator[Grid], wanted: range, settings: Settings, seen: _Seen, progress: Progress
) -> Iterator[Grid]:
    """The boards whose fewest moves are as wanted, until the time limit passes without a find."""
    deadline = time.monotonic() + settings.seconds
    for grid in series:
        limited = settings._replace(seconds=deadline - time.monotonic())
        result = solve_with(board_of(grid), limited).result
        seen[result.moves if result.optimal else None] += 1
        progress.advance()
        if result.optimal and result.moves in wanted:
            yield grid
            deadline = time.monotonic() + settings.seconds
        elif time.monotonic() >= deadline:
            return


def _parse_moves(text: str) -> range:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?", text)
    wanted = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
    if not wanted:
        raise OptionError(
            f"--moves is N, or A-B with A at most B, such as 18-20, not {quoted(text)}"
        )
    return wanted


def _seen_text(seen: _Seen) -> str:
    proven = sorted(fewest for fewest in seen if fewest is not None)
    counts = [f"{fewest} ({counted(seen[fewest], 'board')})" for fewest in proven]
    if unproven := seen[None]:
        counts.append(f"not proven ({counted(unproven, 'board')})")
    return f"The fewest moves seen: {', '.join(counts)}."


def _limit_of(grid: Grid) -> int:
    """A move limit that can be met. The node limit keeps it the same on every run."""
    nodes = min(20_000, 20_000_000 // len(grid.cells()))  # A larger board's nodes take longer.
    return solve_with(board_of(grid), Settings(nodes=nodes)).result.moves
