"""`flood review`."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Annotated

import typer

from flood._analysis.review import Review, grade_route, losses, outcome
from flood._base.errors import OptionError
from flood._base.wording import counted
from flood._board import board_of
from flood._cli import options
from flood._cli.batches import Run
from flood._cli.boards import BoardOptions, refuse_anywhere, route_of
from flood._cli.output import as_json, say
from flood._cli.text import show_if_picture
from flood._engine import Control
from flood._formats.entry import Entry
from flood._render.reports.result import given_numbers
from flood._render.reports.review import review_lines
from flood._solving.search import Search
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, Settings, checked_settings


def review(
    *,
    board: options.OneBoard = None,
    route: options.Route = None,
    source: BoardOptions,
    time_limit: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", help="For one whole review; inf lifts it.", rich_help_panel="Limits"
        ),
    ] = TIME_LIMIT,
    memory_limit: options.MemoryLimit = MEMORY_LIMIT,
    node_limit: options.NodeLimit = None,
    jobs: options.Jobs = None,
    json: options.Json = False,
) -> int:
    """Grade each move of a route, of a saved game, or of many boards with their own routes.

    Example: flood review 123/132/223 --route 2-1-3-2
    """
    settings = checked_settings(time_limit, memory_limit, node_limit)
    sources = source.given_or_piped(board)
    run, tally = Run(source.entries(sources), sources, json=json), _Tally()

    def report(entry: Entry, graded: Review) -> None:
        tally.add(graded)
        given = given_numbers(entry.limit, entry.claimed, graded.lower_bound, graded.fewest)
        if json:
            run.say_record(entry, as_json(graded))
        elif run.several:
            run.say_line(entry, outcome(graded), losses(graded), given)
        else:
            show_if_picture(entry)
            say(*review_lines(graded), *filter(None, [given]))

    work = functools.partial(_review_entry, route, tally.count_move)
    run.each(work, report, settings, jobs, detail=tally.progress)
    run.summarize(tally.summary())
    return 2 if run.failures else 0


def _review_entry(
    route: str | None,
    advance: Callable[[], object],
    entry: Entry,
    settings: Settings,
    control: Control,
) -> Review:
    refuse_anywhere(entry)
    moves = route_of(entry, route)
    if moves is None:
        raise OptionError("there are no moves to review: give --route, or a JSON object's route")
    return grade_route(Search(board_of(entry.grid)), moves, settings, control, advance).review


@dataclasses.dataclass
class _Tally:
    moves: int = 0
    routes: int = 0
    finished: int = 0
    optimal: int = 0
    lost: int = 0
    inexact: int = 0

    def count_move(self) -> None:
        self.moves += 1

    def progress(self) -> str:
        return f"{counted(self.moves, 'move')} graded"

    def add(self, graded: Review) -> None:
        self.routes += 1
        self.finished += graded.finishes
        self.optimal += graded.finishes and graded.moves == graded.lower_bound
        self.lost += graded.lost
        self.inexact += any(step.lost is None for step in graded.steps)

    def summary(self) -> str:
        mean = self.lost / max(1, self.routes)
        counts = f"{self.finished:,} finished, {self.optimal:,} optimal"
        caveat = f" (or more: a limit stopped {self.inexact:,})" if self.inexact else ""
        return f"{counts}, {mean:.2f} moves lost on average{caveat}"
