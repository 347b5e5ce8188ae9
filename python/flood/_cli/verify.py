"""`flood verify`."""

import sys
from typing import Annotated

import typer

from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._cli.output import say, say_json
from flood._cli.progress import Progress
from flood._cli.records import as_json, given_fields
from flood._proof.verify import verify as check
from flood._render.reports.given import given_numbers
from flood._render.reports.verification import verification_lines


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
    """Check a route, a proof of its minimality, or both. Exit status 1 means rejected."""
    entry = BoardOptions(size, colors, seed, start, format).required(board)
    saved = entry.moves if entry.moves and proof is None else None
    with Progress("proofs", lambda: 1, lambda: "checking"):
        verification = check(board_of(entry.grid), saved if route is None else route, proof)
    if json:
        say_json(as_json(verification) | given_fields(entry))
    else:
        most = verification.moves if verification.finishes else None
        given = given_numbers(
            entry.limit,
            entry.claimed,
            verification.lower_bound or 0,
            sys.maxsize if most is None else most,
        )
        say(*verification_lines(verification), *filter(None, [given]))
    return 0 if verification.accepted else 1
