"""Asks the formats what the next lines are, and hands those lines to the one that fits best."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._base.notes import note
from flood._base.wording import quoted
from flood._formats import table
from flood._formats.format import Claim, Fit, Format, Piece, Request, Unrecognized, refusal
from flood._formats.text import Entry, Fatal, Line, LineError, Lines, Read
from flood._formats.titles import Titles, end_at_numbered_comment
from flood._grid.names import is_color_name


class _Found(NamedTuple):
    number: int
    item: Entry | BoardError
    is_unrecognized: bool = False


def read_lines(lines: Lines, format: str | None) -> Read:
    """Every board of an input. A bad one comes as an error in its place."""
    try:
        if not lines.next_content():
            raise Fatal(1, _why_empty(lines))
        format = format or lines.directive
        if format not in (None, *table.FORMATS):
            raise Fatal(1, f"the format {quoted(format)} is not one of {', '.join(table.FORMATS)}")
        yield from _with_one_error_for_unrecognized(lines, _found(lines, format))
    except Fatal as fatal:
        yield lines.error(fatal.number, fatal)


def _why_empty(lines: Lines) -> str:
    problem = "there is no board: the input is empty, or all comments"
    has_cells = any(text[1:4].isalnum() and text.count("#") > 1 for text in lines.comments.values())
    return problem + " (a hex color has six digits)" * has_cells


def _with_one_error_for_unrecognized(lines: Lines, found: Iterator[_Found]) -> Read:
    """After text in no known form, nothing more is reported until there is plainly a board."""
    lost_at = None
    skipped = False
    for number, item, is_unrecognized in found:
        if lost_at is not None:
            if not _is_plainly_a_board(item):
                lines.drop_notes()
                skipped = True
                continue
            if skipped:
                note(lines.placed(number, f"skipped all from line {lost_at} to this board"))
            lost_at, skipped = None, False
        if is_unrecognized:
            lost_at = number
            lines.drop_notes()
        lines.send_notes()
        yield item


def _is_plainly_a_board(item: Entry | BoardError) -> bool:
    """Any two lines of two words each are a grid, but a real board repeats its colors."""
    if isinstance(item, BoardError):
        return False
    grid, labels = item.grid, item.grid.legend.labels
    is_plain = all(label.isdecimal() or is_color_name(label) for label in labels)
    return is_plain or grid.width * grid.height >= 3 * len(labels)


def _found(lines: Lines, name: str | None) -> Iterator[_Found]:
    """Each turn of the loop takes at least one line, before any reader runs."""
    formats = table.formats_named(name)
    titles = Titles(lines)
    is_first = True
    while opening := lines.next_content():
        titles.skip()
        if name is None:
            end_at_numbered_comment(lines)
        request = Request(name is not None, is_first, titles.in_set, table.parser_of)
        format, claim = _best_claim(formats, lines, request)
        for index, piece in enumerate(itertools.chain([claim.first], claim.more)):
            taken = lines.take(piece.length)
            if piece.spoils_block:
                lines.skip_block()
            for item in _read(piece, taken):
                if isinstance(item, Unrecognized) and index == 0 and name is None:
                    yield _unrecognized(lines, opening, format, item)
                else:
                    yield _placed(lines, taken[0].number, item)
        is_first = False


def _best_claim(formats: list[Format], lines: Lines, request: Request) -> tuple[Format, Claim]:
    claims = []
    for format in formats:
        if claim := format.claim(lines, request):
            if claim.fit is Fit.CERTAIN:
                return format, claim
            claims.append((format, claim))
    if not claims:
        problem = BoardError(f"this is text, and not in the {formats[0].name} format")
        return formats[0], Claim(Fit.CERTAIN, refusal(lines.count_rest(), problem))

    format, best = max(claims, key=lambda pair: pair[1].fit)
    whole = [pair for pair in claims if pair[1].fit is Fit.WHOLE]
    if len(whole) > 1:
        return format, best._replace(first=_refusal_of_both(whole), more=())
    passed_over = [pair for pair in claims if pair[1].if_passed_over and pair[1] is not best]

    def read_with_notes(taken: list[Line]) -> Read:
        for item in best.first.read(taken):
            for other, claim in passed_over if isinstance(item, Entry) else ():
                lines.note(taken[0].number, other.name, claim.if_passed_over)
            yield item

    return format, best._replace(first=best.first._replace(read=read_with_notes))


def _refusal_of_both(claims: list[tuple[Format, Claim]]) -> Piece:
    claims = sorted(claims, key=lambda pair: bool(pair[1].more))  # One board before many.
    readings = " or ".join(claim.what for _, claim in claims)
    options = " or ".join(f"--format {format.name}" for format, _ in claims)
    length = max(claim.first.length for _, claim in claims)
    return refusal(length, BoardError(f"this could be {readings}: give {options}"))


def _read(piece: Piece, taken: list[Line]) -> Read:
    try:
        yield from piece.read(taken)
    except BoardError as error:
        yield error


def _placed(lines: Lines, number: int, item: Entry | BoardError) -> _Found:
    if isinstance(item, Entry):
        if not item.place.line:
            item = item._replace(place=Place(lines.name, number))
        return _Found(number, item)
    number = item.number if isinstance(item, LineError) else number
    return _Found(number, lines.error(number, item))


def _unrecognized(lines: Lines, opening: Line, nearest: Format, problem: Unrecognized) -> _Found:
    message = (
        f"the form of this text was not recognized: it begins {quoted(opening.text)}, "
        f"and the nearest format is {nearest.name}, but {problem}"
    )
    return _Found(opening.number, lines.error(opening.number, message), is_unrecognized=True)
