"""The forms in which a single line is a whole board."""

from collections.abc import Callable

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats import colorfill, grid, square, tatham
from flood._formats.cells import unquoted
from flood._formats.text import Entry

Parser = Callable[[str], Entry]


def parser_of(text: str) -> Parser | None:
    """The parser that the line's punctuation calls for."""
    if tatham.ID.match(unquoted(text)):
        return tatham.parse_line
    if colorfill.ID.match(text):
        return colorfill.parse_line
    return grid.parse_joined if "/" in text else None


def parse(text: str) -> Entry:
    if parser := parser_of(text):
        return parser(text)
    if text.isalnum():
        return square.parse_line(text)
    raise BoardError(f"{quoted(text)} is not a board's ID")


def parse_marked(text: str) -> Entry:
    """For a line among IDs, where bare cells are more likely a stray row than a square board."""
    if parser_of(text) is None and len(text) < square.BOARD_LINE:
        raise BoardError(f"{quoted(text)} is not a board's ID, as the lines around it are")
    return parse(text)
