"""`flood solve`."""

import contextlib
import itertools
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._base.wording import quoted
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.progress import Progress
from flood._cli.solve_input import Estimate, Item, numbered
from flood._cli.solve_output import Reporter
from flood._solving.batch import Batch, checked_jobs
from flood._solving.settings import MEMORY_LIMIT, METHODS, TIME_LIMIT, checked_settings


def solve(
    boards: Annotated[
        list[str] | None,
        typer.Argument(metavar="[BOARD]...", help=options.BOARD_HELP, show_default=False),
    ] = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
    time_limit: options.TimeLimit = TIME_LIMIT,
    memory_limit: options.MemoryLimit = MEMORY_LIMIT,
    node_limit: options.NodeLimit = None,
    method: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="learning, or astar for the plain A*.",
            autocompletion=lambda: list(METHODS),
        ),
    ] = "learning",
    jobs: options.Jobs = None,
    threads: Annotated[
        str,
        typer.Option(
            metavar="N|auto", help="Threads on one board. auto is all cores for one slow board."
        ),
    ] = "auto",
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
) -> int:
    """Find the fewest moves for every board given, and prove it.

    Example: flood solve '16x16c8#1' --proof proof.json
    """
    settings = checked_settings(
        time_limit=time_limit,
        memory_limit=memory_limit,
        node_limit=node_limit,
        method=method,
        threads=1 if threads == "auto" else _parse_threads(threads),
    ).with_proof(proof is not None)
    settings = settings._replace(count_routes=count_routes)
    jobs_here = checked_jobs(jobs, settings.threads)
    source = BoardOptions(size, colors, seed, start, format)
    sources = boards or ([] if source.deals else ["-"])
    if not boards and sources and (sys.stdin is None or sys.stdin.isatty()):
        raise OptionError("give a board, pipe some in, or deal one with --size 16 --colors 8")
    entries = source.entries(sources)
    # Only JSON without files is the same for one board as for several, and need not wait to know.
    first = [] if json and proof is None and svg is None else list(itertools.islice(entries, 2))
    reporter = Reporter(
        sources, json=json, proof=proof, svg=svg, several=len(first) != 1, counts=count_routes
    )
    items, estimate = numbered(first, entries, sources), Estimate(sources)

    with contextlib.ExitStack() as stack:
        if scheduler is None:
            when_alone = settings.on_every_core() if threads == "auto" else None
            batch = Batch[Item](settings, jobs_here, when_alone=when_alone)
        else:
            from flood._solving.cluster import connected

            cluster = stack.enter_context(connected(scheduler))
            batch = Batch[Item](settings, jobs or cluster.slots, cluster)
            cluster.on_failure = batch.cancel
        interrupted = stack.enter_context(_on_interrupt(batch.cancel))
        progress = stack.enter_context(Progress("boards", estimate.total, lambda: _bounds(batch)))
        for item, outcome in stack.enter_context(contextlib.closing(batch.run(items))):
            with progress.hidden():
                reporter.report(item, outcome)
            estimate.saw(item)
            progress.advance()
    reporter.summarize()
    return 130 if interrupted.is_set() else 2 if reporter.failures else 0


def _parse_threads(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"--threads is a number or auto, not {quoted(text)}") from None


def _bounds(batch: Batch[Item]) -> str:
    moves, lower_bound, _ = batch.progress() or (0, 0, 0)
    return f"{moves} possible, at least {lower_bound} needed" if moves else ""


@contextlib.contextmanager
def _on_interrupt(cancel: Callable[[], None]) -> Iterator[threading.Event]:
    """The first Ctrl-C only cancels, so that no finished result is lost. A second one raises."""
    interrupted = threading.Event()

    def first(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        cancel()

    before = signal.signal(signal.SIGINT, first)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
