"""The answers of `flood solve`, for a person."""

import sys

from flood._base.wording import printable
from flood._cli.output import say
from flood._cli.text import say_styled, show_board, show_if_picture, wrapping_width
from flood._formats.text import Entry
from flood._render.reports.given import given_numbers
from flood._render.reports.result import count_sentence, result_lines, result_sentences
from flood._solving.result import Outcome
from flood._terminal.display import display_of


def describe_alone(entry: Entry, outcome: Outcome, counts: bool, proof: str | None) -> None:
    show_board(entry)
    lines = result_lines(outcome.result, display_of(sys.stdout), wrapping_width())
    written = [f"Proof written to {printable(proof)}."] if proof else []
    say_styled(*lines, *_remarks(entry, outcome, counts), *written)


def describe_in_turn(number: int, entry: Entry, outcome: Outcome, counts: bool) -> None:
    show_if_picture(entry)
    given = "" if entry.name is None else str(entry.name)
    name = printable(given or entry.source or entry.grid.id[:60])
    sentences = result_sentences(outcome.result, _remarks(entry, outcome, counts))
    say(f"{number}. {name}: {sentences}")


def _remarks(entry: Entry, outcome: Outcome, counts: bool) -> list[str]:
    result = outcome.result
    count = count_sentence(outcome.shortest_routes) if counts else ""
    given = given_numbers(entry.limit, entry.claimed, result.lower_bound, result.moves)
    return [remark for remark in (count, given) if remark]
