"""`grid` on one line: rows joined by `/`, which is a board's ID. And lists of any format's IDs."""

import re

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats import square
from flood._formats.cells import looks_like_cells
from flood._formats.format import Claim, Format, Parser, Request, Unrecognized, line_by_line
from flood._formats.one_line import read_id
from flood._formats.text import Entry, Line, Lines


class JoinedRows(Format):
    name = "grid"

    def parser_of(self, text: str) -> Parser | None:
        return parse_joined if "/" in text else None

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        if not _begins_list(lines, request):
            return None
        if request.chosen:
            return line_by_line(lines, lambda line: parse_joined(line.bare))
        return claim_list(lines, request)


def claim_list(lines: Lines, request: Request) -> Claim:
    """A claim on a block of IDs, which need not all be of one format."""

    def parse_listed(line: Line) -> Entry:
        parser = request.parser_of(line.text)
        if parser and parser is not parse_joined:
            return parser(line.text)
        # Among IDs, bare cells are more likely a stray row than a square board.
        if "/" not in line.bare and len(line.bare) < square.BOARD_LINE:
            is_damaged = line.text[0].isdecimal() or looks_like_cells([line.bare])
            kind = BoardError if is_damaged else Unrecognized
            raise kind(f"{quoted(line.text)} is not a board's ID, as the lines around it are")
        return parse(line.bare, request)

    return line_by_line(lines, parse_listed)


def parse(text: str, request: Request) -> Entry:
    """A whole board on one line, in any format."""
    if parser := request.parser_of(text):
        return parser(text)
    if text.isalnum():
        return square.parse_line(text)
    raise BoardError(f"{quoted(text)} is not a board's ID")


def parse_joined(text: str) -> Entry:
    return read_id(text)


def is_joined(text: str) -> bool:
    try:
        return "/" in text and bool(parse_joined(text))
    except BoardError:
        return False


def _begins_list(lines: Lines, request: Request) -> bool:
    first = lines.first.bare

    def is_other_id(line: Line) -> bool:
        return request.parser_of(line.text) not in (None, parse_joined)

    if "/" not in first:
        # A broken ID may open the list.
        return any(map(is_other_id, lines.peek_block(1, skip=1)))
    if first.endswith("/") and "/" not in first[:-1]:
        # Rows that each end in a slash but for the last are one grid, broken over lines.
        if "/" not in lines.peek_block(MAX_SIDE + 1)[-1].bare:
            return False
    elif re.search(r"[,;\s]", first) and not first.endswith("/"):
        # A stray slash in a grid's first row, as in N/A or 1/2, must not make that row a board.
        below = lines.peek_block(2, skip=1)
        if below and not any("/" in line.bare or is_other_id(line) for line in below):
            return False
    if request.chosen or first[:8].isdecimal() or looks_like_cells([first]) or is_joined(first):
        return True
    # Prose, code and markup have slashes too.
    return any(is_joined(line.bare) or is_other_id(line) for line in lines.peek_block(2, skip=1))
