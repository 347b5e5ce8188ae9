"""`flood solve`."""

import contextlib
import functools
import sys
import time
from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._base.wording import quoted
from flood._board import board_of
from flood._cli import options
from flood._cli.anywhere import RuleOptions, solve_entry
from flood._cli.batches import Run
from flood._cli.boards import refuse_anywhere
from flood._cli.solve_output import Reporter, Solved
from flood._engine import Control
from flood._formats.entry import Entry
from flood._grid.routes import parse_route
from flood._solving.batch import MAX_JOBS
from flood._solving.search import solve_with
from flood._solving.settings import MEMORY_LIMIT, METHODS, TIME_LIMIT, Settings, checked_settings


def solve(
    *,
    boards: options.Boards = None,
    source: RuleOptions,
    route: Annotated[
        str | None,
        typer.Option(metavar="R", help="Solve from after these moves: their text, a file, or -."),
    ] = None,
    time_limit: options.TimeLimit = TIME_LIMIT,
    memory_limit: options.MemoryLimit = MEMORY_LIMIT,
    node_limit: options.NodeLimit = None,
    method: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="learning (the default), or astar for the plain A*.",
            autocompletion=lambda: list(METHODS),
        ),
    ] = None,
    jobs: options.Jobs = None,
    threads: Annotated[
        str,
        typer.Option(
            metavar="N|auto", help="Threads on one board. auto is all cores for one slow board."
        ),
    ] = "auto",
    best_moves: Annotated[
        bool, typer.Option("--best-moves", help="Also find the colors that begin a shortest route.")
    ] = False,
    count_routes: Annotated[
        bool, typer.Option("--count-routes", help="Also count the shortest routes.")
    ] = False,
    proof: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", help="Write the proof; with several boards, a folder of them."
        ),
    ] = None,
    svg: Annotated[str | None, typer.Option(metavar="FILE", help="Draw the solution.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    json: options.Json = False,
    cells: Annotated[
        bool, typer.Option("--cells", help="With --json: also the board's rows.")
    ] = False,
) -> int:
    """Find the fewest moves for every board given, and prove it.

    Example: flood solve '16x16c8#1' --proof proof.json
    """
    settings = checked_settings(
        time_limit=time_limit,
        memory_limit=memory_limit,
        node_limit=node_limit,
        method="learning" if method is None else method,
        threads=1 if threads == "auto" else _parse_threads(threads),
    ).with_proof(proof is not None)
    settings = settings._replace(best_moves=best_moves, count_routes=count_routes)
    if cells and not json:
        raise OptionError("--cells adds to the JSON, so give --json too")
    sources = boards or ([] if source.deals else ["-"])
    if not boards and sources and (sys.stdin is None or sys.stdin.isatty()):
        raise OptionError("give a board, pipe some in, or deal one with --size 16 --colors 8")
    # What a file's name means depends on how many boards there are.
    has_files = proof is not None or svg is not None
    for_fixed_start = {
        "--proof": proof is not None,
        "--count-routes": count_routes,
        "--best-moves": best_moves,
        "--method": method is not None,
    }
    refused = next((name for name, is_given in for_fixed_start.items() if is_given), None)
    source.check_rule(refused)
    run = Run(source.ruled_entries(sources), sources, json=json, wait=has_files)
    if threads == "auto" and scheduler is None and not run.several:
        settings = settings.on_every_core()
    reporter = Reporter(run, settings, json=json, cells=cells, proof=proof, svg=svg)
    work = functools.partial(_solve_entry, route, cells or svg is not None, refused)
    with contextlib.ExitStack() as stack:
        executor = None
        if scheduler is not None:
            from flood._solving.cluster import connected

            executor, slots = stack.enter_context(connected(scheduler))
            jobs = min(slots, MAX_JOBS) if jobs is None else jobs
        run.each(work, reporter.report, settings, jobs, executor)
    reporter.summarize()
    return 2 if run.failures else 0


def _parse_threads(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"--threads is a number or auto, not {quoted(text)}") from None


def _solve_entry(
    route: str | None,
    needs_rows: bool,
    refused_anywhere: str | None,
    entry: Entry,
    settings: Settings,
    control: Control,
) -> Solved:
    grid = entry.grid
    if needs_rows:
        grid.require_rows("--svg or --cells")
    if entry.anywhere:
        result, count = solve_entry(entry, route, refused_anywhere, settings, control)
        return Solved(result, played=count)
    refuse_anywhere(entry)
    if route is not None:
        played = parse_route(grid, route)
        position = board_of(grid.after(played))
        return Solved(*solve_with(position, settings, control), played=len(played))
    if not entry.moves:
        return Solved(*solve_with(board_of(grid), settings, control))
    # The saved position is the easier, so it goes first and leaves the opening its unused time.
    began = time.monotonic()
    plain = settings._replace(proof=False, count_routes=False, best_moves=False)
    half = plain._replace(seconds=settings.seconds / 2)
    saved = solve_with(board_of(grid.after(entry.moves)), half, control).result
    rest = settings._replace(seconds=settings.seconds - (time.monotonic() - began))
    return Solved(*solve_with(board_of(grid), rest, control), saved=saved)
