"""`flood verify`."""

import collections
import dataclasses
import functools
import os
import sys
from typing import Annotated

import typer

from flood._base.errors import OptionError
from flood._board import board_of, grid_of
from flood._cli import options
from flood._cli.anywhere import RuleOptions, rule_fields, verify_entry
from flood._cli.batches import Run
from flood._cli.boards import refuse_anywhere, route_of
from flood._cli.output import as_json, say, say_json
from flood._cli.progress import Progress
from flood._cli.text import show_if_picture
from flood._engine import Control
from flood._formats.entry import Entry
from flood._proof.checker import Rejected
from flood._proof.verify import Verification, proves_nothing, verify_own_board
from flood._proof.verify import verify as check
from flood._render.reports.analysis import verification_caveat, verification_lines
from flood._render.reports.result import given_numbers
from flood._solving.settings import Settings


def verify(
    *,
    board: options.OneBoard = None,
    route: options.Route = None,
    proof: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", help="A proof, or a folder of them, that solve --proof wrote."
        ),
    ] = None,
    source: RuleOptions,
    jobs: options.Jobs = None,
    json: options.Json = False,
) -> int:
    """Check a route, a proof of its minimality, or both. Exit status 1 means rejected.

    It takes many boards too, each with its own route. With only a proof, it checks the board that
    the proof holds, and shows its ID.

    Example: flood verify 123/132/223 --route 2-3-2
    """
    is_one_proof = proof is not None and not os.path.isdir(proof)
    source.check_rule(None if proof is None else "--proof")
    if proof is not None and is_one_proof and board is None and source.seed is None:
        if source != RuleOptions():
            raise OptionError("a proof holds its own board: give a board for the other options")
        return _verify_own_board(proof, route, json)
    sources = source.given_or_piped(board)
    run = Run(source.ruled_entries(sources), sources, json=json, wait=is_one_proof)
    if is_one_proof and run.several:
        raise OptionError("there are several boards, so --proof is a folder: 1.json, 2.json...")
    counts: collections.Counter[str] = collections.Counter()

    def report(entry: Entry, found: Verification) -> None:
        counts.update(finished=found.finishes, optimal=found.optimal, rejected=not found.accepted)
        if json:
            run.say_record(entry, as_json(found) | (rule_fields(entry) if entry.anywhere else {}))
        elif run.several:
            run.say_line(entry, *verification_lines(found), _given(entry, found))
        else:
            _describe(entry, found)

    work = functools.partial(_verify_entry, route, proof)
    run.each_in_processes(work, report, jobs)
    optimal = f"{counts['optimal']:,} proven optimal, " if proof else ""
    run.summarize(f"{counts['finished']:,} finished, {optimal}{counts['rejected']:,} rejected")
    if run.failures:
        return 2
    return 1 if counts["rejected"] else 0


def _verify_entry(
    route: str | None, proof: str | None, entry: Entry, _settings: Settings, _control: Control
) -> Verification:
    if entry.anywhere:
        return verify_entry(entry, route, proof)
    refuse_anywhere(entry)
    if proof is not None and os.path.isdir(proof):
        proof = os.path.join(proof, f"{entry.number}.json")
    return check(board_of(entry.grid), route_of(entry, route), proof)


def _verify_own_board(proof: str, route: str | None, json: bool) -> int:
    try:
        with Progress("proofs", lambda: 1, lambda: "checking"):
            found = verify_own_board(proof, route)
    except Rejected as rejection:
        problem = proves_nothing(proof, rejection)
        if json:
            unknown = dict.fromkeys(field.name for field in dataclasses.fields(Verification))
            denied = dict.fromkeys(("accepted", "finishes", "optimal"), False)
            say_json(unknown | denied | {"problem": problem})
        else:
            say(f"Rejected: {problem}.")
        return 1
    if json:
        say_json(as_json(found))
    else:
        say(f"Board {found.board.id}")
        _describe(Entry(grid_of(found.board)), found)
    return 0 if found.accepted else 1


def _describe(entry: Entry, found: Verification) -> None:
    show_if_picture(entry)
    remarks = [verification_caveat(found), _given(entry, found)]
    say(*verification_lines(found), *filter(None, remarks))


def _given(entry: Entry, found: Verification) -> str:
    most = found.moves if found.finishes and found.moves is not None else sys.maxsize
    given = given_numbers(entry.limit, entry.claimed, found.lower_bound or 0, most)
    is_over = entry.limit is not None and (found.moves or 0) > entry.limit
    return f"{given} This route is over the limit." if is_over else given
