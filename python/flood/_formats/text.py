"""Input as numbered lines, within the size limits, and what the readers make of it."""

import collections
import io
import itertools
import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from flood._base.errors import BoardError
from flood._base.notes import note
from flood._base.wording import printable
from flood._grid.grid import Grid

FORMATS = ("grid", "lines", "header", "json", "tatham", "colorfill")

# Enough for the largest board with the longest labels.
MAX_LINE = 8 * 2**20
MAX_BOARD_TEXT = 16 * 2**20

# A spreadsheet's error value in the first column must not hide its row as a comment.
_COMMENT = re.compile(r"#(?!(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!)|#*[,;\t]|[0-9a-fA-F]{6}\b)")
_DIRECTIVE = re.compile(r"#\s*format\s*:\s*(\w+)\W*", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    """Stripped. It is empty for a blank line, a spreadsheet's empty row and a code fence."""


class Entry(NamedTuple):
    """A board, and what came with it."""

    grid: Grid
    source: str | None = None
    limit: int | None = None
    claimed: int | None = None
    moves: tuple[int, ...] = ()
    name: str | None = None
    from_picture: bool = False


Read = Iterator[Entry | BoardError]


class Fatal(BoardError):
    """Nothing after this point of the input can be read."""


def error_at(source: str | None, message: str, kind: type[BoardError] = BoardError) -> BoardError:
    error = kind(message)
    error.source = source
    return error


def decoded(stream: io.BufferedReader) -> IO[str]:
    """Text from UTF-8 or UTF-16 bytes. Other bytes become U+FFFD, which no label may hold."""
    head = stream.peek(4)[:4]
    if head.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        encoding = "utf-32"
    elif head.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in head[:2]:
        encoding = "utf-16-le" if head[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    return io.TextIOWrapper(stream, encoding, errors="replace")


class Lines:
    """The lines of one input, without comments, read no further ahead than a reader asks."""

    def __init__(self, stream: IO[str], name: str | None) -> None:
        self.name = name
        self.directive: str | None = None
        self._ahead: collections.deque[Line] = collections.deque()
        self._held = 0
        self._noted: set[str] = set()
        self._unread = self._read(stream)

    def _read(self, stream: IO[str]) -> Iterator[Line]:
        before_content = True
        for number in itertools.count(1):
            raw = stream.readline(MAX_LINE + 1)
            if not raw:
                return
            if len(raw) > MAX_LINE:
                raise self.error(
                    number, f"the line is over the limit of {MAX_LINE:,} characters", Fatal
                )
            if "\0" in raw:
                raise self.error(number, "this is not a text file", Fatal)
            raw = raw.replace("\ufeff", "").replace("\x1a", "")
            text = raw.strip()
            if _COMMENT.match(text):
                if before_content and (match := _DIRECTIVE.fullmatch(text)):
                    self.directive = match[1].lower()
                continue
            text = text if text.strip(',;" \t') and not text.startswith("```") else ""
            if "\t" in text and text[0] not in "[{" and "/" not in text:
                text = raw.strip(" \r\n")  # Among tabs, one at the edge marks an empty cell.
            before_content &= not text
            yield Line(number, text)

    def peek(self, index: int = 0) -> Line | None:
        while len(self._ahead) <= index:
            line = next(self._unread, None)
            if line is None:
                return None
            if line.text or not self._ahead or self._ahead[-1].text:
                self._ahead.append(line)
                self._held += len(line.text)
            if self._held > MAX_BOARD_TEXT:
                raise self.too_long(self._ahead[0])
        return self._ahead[index]

    def take(self) -> Line:
        self.peek()
        line = self._ahead.popleft()
        self._held -= len(line.text)
        return line

    def next_content(self) -> Line | None:
        """Skips blank lines, and peeks at the line after them."""
        while (line := self.peek()) and not line.text:
            self.take()
        return line

    def peek_block(self, most: int, skip: int = 0) -> list[Line]:
        """Up to `most` lines before the next blank one."""
        block: list[Line] = []
        while len(block) < most and (line := self.peek(skip + len(block))) and line.text:
            block.append(line)
        return block

    def take_block(self) -> Iterator[Line]:
        while (line := self.peek()) and line.text:
            yield self.take()

    def skip_block(self) -> None:
        collections.deque(self.take_block(), maxlen=0)

    def take_rest(self) -> list[Line]:
        """All that is left, for a format whose one board may span it."""
        rest: list[Line] = []
        size = 0
        while self.next_content():
            rest.append(self.take())
            size += len(rest[-1].text) + 8
            if size > MAX_BOARD_TEXT:
                raise self.too_long(rest[0])
        return rest

    def too_long(self, first: Line) -> BoardError:
        message = f"the text of one board is over the limit of {MAX_BOARD_TEXT:,} characters"
        return self.error(first.number, message, Fatal)

    def source(self, number: int) -> str | None:
        return self.name and f"{self.name}:{number}"

    def _placed(self, number: int, message: str) -> str:
        if source := self.source(number):
            return f"{printable(source)}: {message}"
        return f"line {number}: {message}" if number > 1 else message

    def error(
        self, number: int, message: object, kind: type[BoardError] = BoardError
    ) -> BoardError:
        return error_at(self.source(number), self._placed(number, str(message)), kind)

    def note(self, number: int, topic: str, message: str) -> None:
        """Tells how something ambiguous was read, once per input and topic."""
        if topic not in self._noted:
            self._noted.add(topic)
            note(self._placed(number, message))
