"""What a format is: it claims the lines that it recognizes, reads them, and writes its own form.

A format only peeks at the input. Its claim says how many lines it wants, and it is handed those
once they have been taken, so no format can fail and leave the input where it was.
"""

import enum
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._formats.entry import ReadOptions
from flood._formats.streams import Bytes
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid

Parser = Callable[[str], Entry]
LimitOf = Callable[[Grid], int]


class Unrecognized(BoardError):
    """The text is not even a damaged board. The message says what the nearest format wants."""


class Fit(enum.IntEnum):
    """How well a format fits some lines. The best claim wins."""

    UNLIKELY = 0
    """It never wins: it is made for the sake of its note."""
    DOUBTFUL = 1
    """It wins only if no format can read the lines whole."""
    WHOLE = 2
    """The lines read as they stand. Two such claims are a refusal."""
    CERTAIN = 3
    """No other format has such lines, so the others are not asked."""


class Piece(NamedTuple):
    """The next lines of the input, and what reads them."""

    length: int
    read: Callable[[list[Line]], Iterable[Entry | BoardError]]
    spoils_block: bool = False
    """The reading is an error, and the rest of the block is part of the same bad board."""


class Claim(NamedTuple):
    fit: Fit
    first: Piece
    more: Iterable[Piece] = ()
    """Each is asked for once the one before it has been taken."""
    what: str = ""
    """What the lines would be, for a refusal that names two readings."""
    if_passed_over: str = ""
    """A note for when another format wins."""


class Request(NamedTuple):
    """What is known beside the lines."""

    chosen: bool
    """The user named the format."""
    is_first: bool
    """Only titles came before."""
    in_titled_set: bool
    """These lines lie between two titles, or after the last of several."""
    parser_of: Callable[[str], Parser | None]
    """The parser for a whole board on one line, by its punctuation, from any format."""


class Format:
    name: str

    def marks(self, text: str) -> bool:
        """Whether a line begins with punctuation that only this format has."""
        return False

    def parser_of(self, text: str) -> Parser | None:
        """The parser of this line, if it is one of the format's IDs."""
        return None

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        """Its claim on the next lines. To keep a pipe moving, it peeks no further than it must."""
        return None

    def owns_bytes(self, head: bytes) -> bool:
        """Whether an input that begins so is in this format, and is not text."""
        return False

    def read_bytes(self, data: Bytes, options: ReadOptions) -> tuple[Entry, str] | None:
        """The board and a note on it, or None from a format of text."""
        return None


def refusal(length: int, error: BoardError, spoils_block: bool = False) -> Piece:
    return Piece(length, lambda _: [error], spoils_block)


def line_by_line(lines: Lines, parse: Callable[[Line], Entry]) -> Claim:
    """A claim on each line of a block as a board, made without looking ahead."""
    piece = Piece(1, lambda taken: [parse(taken[0])])

    def more() -> Iterator[Piece]:
        while lines.filled():
            yield piece

    return Claim(Fit.CERTAIN, piece, more())
