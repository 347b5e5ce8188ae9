"""Input as numbered lines, within the size limits, and what the readers make of it."""

import collections
import itertools
import operator
import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from flood._base.errors import BoardError, Place
from flood._base.notes import note
from flood._base.wording import printable
from flood._formats.comments import is_comment, without_comment
from flood._formats.entry import Entry as Entry
from flood._formats.entry import Read as Read
from flood._grid.symbols import without_selectors

# Enough for the largest board with the longest labels.
MAX_LINE = 8 * 2**20
MAX_BOARD_TEXT = 16 * 2**20

# What a line counts for beside its characters, so that short lines are bounded too.
_LINE_COST = 8
# Comments are kept only to see whether one could be a row of the board being read.
_COMMENTS_KEPT = 2048
_LONGEST_COMMENT_KEPT = 16_384


_TEXT = operator.attrgetter("text")


class Line(NamedTuple):
    number: int
    text: str
    """Stripped. It is empty for a blank line, a spreadsheet's empty row and a code fence."""
    bare: str
    """The text as cells: without a comment at its end."""


class LineError(BoardError):
    """A fault that a reader can place on one line."""

    def __init__(self, number: int, problem: object) -> None:
        super().__init__(str(problem))
        self.number = number


class Fatal(Exception):
    """Nothing after this line can be read. It is no `BoardError`, so that no reader catches it."""

    def __init__(self, number: int, problem: str) -> None:
        super().__init__(problem)
        self.number = number


def error_at(source: str | None, message: str) -> BoardError:
    error = BoardError(message)
    error.place, error.source = Place(source), source
    return error


class Lines:
    """The lines of one input, without comments, read no further ahead than a reader asks.

    A block is the lines between two blank ones. Several blank lines in a row come as one.
    """

    def __init__(self, stream: IO[str], name: str | None) -> None:
        self.name = name
        self.directive: str | None = None
        self.comments: collections.OrderedDict[int, str] = collections.OrderedDict()
        self._ahead: list[Line] = []
        self._held = 0
        self._notes: dict[str, str] = {}
        self._noted: set[str] = set()
        self._unread = self._read(stream)

    def _read(self, stream: IO[str]) -> Iterator[Line]:
        before_content = after_blank = True
        for number, text, is_inside_comment in _numbered(stream):
            if is_inside_comment or is_comment(text):
                self._keep_comment(number, text.strip(), before_content)
            elif text or not after_blank:
                before_content, after_blank = False, not text
                yield Line(number, text, without_selectors(without_comment(text)))

    def _keep_comment(self, number: int, text: str, before_content: bool) -> None:
        if before_content and (match := re.fullmatch(r"(?i)#\s*format\s*:\s*(\w+)\W*", text)):
            self.directive = match[1].lower()
            return
        self.comments[number] = text[:_LONGEST_COMMENT_KEPT]
        if len(self.comments) > _COMMENTS_KEPT:
            self.comments.popitem(last=False)

    def peek(self, index: int = 0) -> Line | None:
        while len(self._ahead) <= index:
            line = next(self._unread, None)
            if line is None:
                return None
            self._ahead.append(line)
            self._held += len(line.text) + _LINE_COST
            if self._held > MAX_BOARD_TEXT:
                raise Fatal(
                    self._ahead[0].number,
                    f"the text of one board is over the limit of {MAX_BOARD_TEXT:,} characters",
                )
        return self._ahead[index]

    @property
    def first(self) -> Line:
        """The next line, where `next_content` has found one."""
        return self._ahead[0]

    def filled(self, index: int = 0) -> Line | None:
        """The line there, unless it is blank."""
        line = self.peek(index)
        return line if line and line.text else None

    def peek_block(self, most: int, skip: int = 0) -> list[Line]:
        """Up to `most` lines before the next blank one."""
        block = list(itertools.takewhile(_TEXT, self._ahead[skip : skip + most]))
        while len(block) < most and (line := self.filled(skip + len(block))):
            block.append(line)
        return block

    def count_rest(self) -> int:
        return next(index for index in itertools.count() if self.peek(index) is None)

    def end_block_at(self, index: int) -> None:
        """Puts a blank line before one that has been peeked at."""
        self._ahead.insert(index, Line(self._ahead[index].number, "", ""))
        self._held += _LINE_COST

    def is_at_inserted_blank(self) -> bool:
        """Whether `end_block_at` put the next line there: it has the number of the one after."""
        return len(self._ahead) > 1 and self._ahead[0].number == self._ahead[1].number

    def take(self, count: int = 1) -> list[Line]:
        """Removes that many lines, and never fewer than one. Blank ones are not returned."""
        count = max(count, 1)
        if count > len(self._ahead):
            self.peek(count - 1)
        taken = self._ahead[:count]
        del self._ahead[:count]
        for line in taken:
            self._held -= len(line.text) + _LINE_COST
        return [line for line in taken if line.text]

    def next_content(self) -> Line | None:
        """Skips blank lines, and peeks at the line after them."""
        while (line := self.peek()) and not line.text:
            self.take()
        return line

    def skip_block(self) -> None:
        while self.filled():
            self.take()

    def comments_among(self, first: int, last: int) -> Iterator[tuple[int, str]]:
        """The comment lines between two line numbers, and those that touch them."""
        if not self.comments:
            return
        while first - 1 in self.comments:
            first -= 1
        while last + 1 in self.comments:
            last += 1
        for number in range(first, last + 1):
            if number in self.comments:
                yield number, self.comments[number]

    def comments_above(self, line: Line) -> Iterator[str]:
        """The comment lines just above a line, the nearest first."""
        number = line.number - 1
        while number in self.comments:
            yield self.comments[number]
            number -= 1

    def source(self, number: int) -> str | None:
        return self.name and f"{self.name}:{number}"

    def placed(self, number: int, message: object) -> str:
        if source := self.source(number):
            return f"{printable(source)}: {message}"
        return f"line {number}: {message}" if number > 1 else str(message)

    def error(self, number: int, message: object) -> BoardError:
        return BoardError(str(message)).at(Place(self.name, number))

    def note(self, number: int, topic: str, message: str) -> None:
        """Says how something ambiguous was read, once per input and topic."""
        if topic not in self._noted and topic not in self._notes:
            self._notes[topic] = self.placed(number, message)

    def send_notes(self) -> None:
        """Notes are held until it is known that their board counts."""
        if self._notes:
            for message in self._notes.values():
                note(message)
            self._noted.update(self._notes)
            self._notes.clear()

    def drop_notes(self) -> None:
        self._notes.clear()


def _raw_lines(stream: IO[str]) -> Iterator[str]:
    """CR CR LF is one line end: Python's csv module writes it on Windows."""
    previous = ""
    while raw := stream.readline(MAX_LINE + 2):
        if not (raw == "\r\n" and previous.endswith("\r")):
            yield raw.replace("\r\n", "\n")
        previous = raw


def _numbered(stream: IO[str]) -> Iterator[tuple[int, str, bool]]:
    """Each line, and whether it is part of a comment from `/*` to `*/` on a later line."""
    opened_at = None
    for number, raw in enumerate(_raw_lines(stream), 1):
        text = _cleaned(raw, number)
        if opened_at and "*/" in text:
            opened_at, after = None, text.partition("*/")[2].strip()
            yield number, after or text, not after
            continue
        if not opened_at and text.startswith("/*") and "*/" not in text[2:]:
            opened_at = number
        yield number, text, bool(opened_at)
    if opened_at:
        raise Fatal(opened_at, "the comment that begins with /* is never closed")


def _cleaned(raw: str, number: int) -> str:
    if len(raw) > MAX_LINE:
        raise Fatal(number, f"the line is over the limit of {MAX_LINE:,} characters")
    if "\0" in raw:
        raise Fatal(number, "this is not a text file, nor a picture of a kind that is read")
    raw = raw.replace("\ufeff", "").replace("\x1a", "")
    text = raw.strip()
    if not text.strip(',;" \t') or text.startswith("```"):
        return ""
    if "\t" in text and text[0] not in "[{" and "/" not in text and not is_comment(text):
        return raw.strip(" \r\n")  # Among tabs, one at the edge marks an empty cell.
    return text
