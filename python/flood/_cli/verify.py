"""`flood verify`."""

import dataclasses
import sys
from typing import Annotated

import typer

from flood._board import board_of, grid_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.output import say, say_json
from flood._cli.progress import Progress
from flood._cli.records import as_json, given_fields
from flood._cli.text import show_if_picture
from flood._formats.entry import Entry
from flood._proof.checker import Rejected
from flood._proof.verify import Verification, proves_nothing, verify_own_board
from flood._proof.verify import verify as check
from flood._render.reports.analysis import verification_lines
from flood._render.reports.given import given_numbers


def verify(
    board: options.OneBoard = None,
    route: options.Route = None,
    proof: Annotated[
        str | None, typer.Option(metavar="FILE", help="A proof that solve --proof wrote.")
    ] = None,
    size: options.Size = None,
    colors: options.Colors = None,
    seed: options.Seed = None,
    start: options.Start = None,
    format: options.Format = None,
    json: options.Json = False,
) -> int:
    """Check a route, a proof of its minimality, or both. Exit status 1 means rejected.

    Without a board, it checks the board that the proof holds, and shows its ID.

    Example: flood verify 123/132/223 --route 2-3-2
    """
    source = BoardOptions(size, colors, seed, start, format)
    if proof is not None and board is None and all(option is None for option in source):
        return _verify_own_board(proof, route, json)
    entry = source.required(board)
    saved = entry.moves if entry.moves and proof is None else None
    with _checking():
        verification = check(board_of(entry.grid), saved if route is None else route, proof)
    return _report(verification, entry, json)


def _checking() -> Progress:
    return Progress("proofs", lambda: 1, lambda: "checking")


def _verify_own_board(proof: str, route: str | None, json: bool) -> int:
    try:
        with _checking():
            verification = verify_own_board(proof, route)
    except Rejected as rejection:
        problem = proves_nothing(proof, rejection)
        if json:
            unknown = dict.fromkeys(field.name for field in dataclasses.fields(Verification))
            denied = dict.fromkeys(("accepted", "finishes", "optimal"), False)
            say_json(unknown | denied | {"problem": problem})
        else:
            say(f"Rejected: {problem}.")
        return 1
    if not json:
        say(f"Board {verification.board.id}")
    return _report(verification, Entry(grid_of(verification.board)), json)


def _report(verification: Verification, entry: Entry, json: bool) -> int:
    if json:
        say_json(as_json(verification) | given_fields(entry))
    else:
        show_if_picture(entry)
        most = verification.moves if verification.finishes else None
        given = given_numbers(
            entry.limit,
            entry.claimed,
            verification.lower_bound or 0,
            sys.maxsize if most is None else most,
        )
        say(*verification_lines(verification), *filter(None, [given]))
    return 0 if verification.accepted else 1
