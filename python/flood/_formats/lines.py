"""Text as numbered lines, without its comments, read no further ahead than a reader asks."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._engine import MAX_SIDE
from flood._grid.names import is_color_name
from flood._grid.symbols import without_selectors

# Of a line, and of all the lines of one board. The largest graph needs about 90 million.
MAX_TEXT = 2**27
TOO_LONG = f"the text of one board is over the limit of {MAX_TEXT:,} characters"
# A board's rows, with a count, a size, a start and an end mark.
LONGEST_BLOCK = MAX_SIDE + 4

# What a line counts for beside its characters, so that short lines are bounded too.
_LINE_COST = 64
_MOST_SKIPPED = 2**16
_COMMENTS_KEPT = 8

# Python's csv module writes CR CR LF on Windows, and a word processor has breaks of its own.
_LINE_END = re.compile("\r{0,2}\n|[\r\v\x85\u2028\u2029]")
_BLANK = re.compile(r"""[,;"|\s]*|```.*|([-=~*_])\1{2,}+|[|+](?=.*--)[-=:|+ ]++""")
# A spreadsheet's error value and a hex color are cells, and so is a # before a separator.
_COMMENT = re.compile(r"//|#(?!N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|#*[,;\t]|[0-9a-fA-F]{6}\b)")
_AFTER_CELLS = re.compile(rf"(?<=\s)(?:{_COMMENT.pattern})(?![0-9a-fA-F]{{3,8}}\b)|(?<=[,;])#(?= )")
_DIRECTIVE = r"(?i)#\s*format\s*:\s*(\w+)\W*"
_NUMBERS_A_BOARD = (
    r"(?i)\W+(?:test )?"
    r"(?:board|level|puzzle|case|test|game|map|stage|grid|problem|instance|example)\W{0,3}[0-9]"
)
_BEGINS_WITH_START = r"(?i)(?:[a-z]+ ){0,2}start"
_GIVES = {
    "start": r"(?i)\b(?:start|starts|starting|origin|flood from)"
    r"(?:[\W_]{1,3}(?:at|cell|from|in|is|point|pos|position|row|the|x|y)){0,3}\W{1,5}"
    r"(?!0\D{1,9}0\b)(?:[0-9]{1,3}[\s,;]{1,3}(?:\w{0,6}(?:col\w{0,3}|x|y)\W{1,3})?[0-9]"
    r"|center|centre|middle|top.right|bottom)",
    "tiling": r"(?i)\btiling ?[:=] ?(?:hex|triang|diagonal)",
    "wrap": r"(?i)\bwrap ?[:=] ?(?:true|yes)",
}


class Line(NamedTuple):
    number: int
    text: str
    """Stripped. It is empty for a blank line, a spreadsheet's empty row, a rule and a fence."""
    bare: str = ""
    """The text as cells: without a comment at its end."""
    comments: tuple[str, ...] = ()
    """The comment lines above it."""
    indent: int = 0


class LineError(BoardError):
    """A fault that a reader can place on one line."""

    def __init__(self, number: int, problem: str) -> None:
        super().__init__(problem)
        self.number = number


class Fatal(Exception):
    """Nothing more can be read. It is no `BoardError`, so that no reader catches it."""


class Lines:
    """The lines of one input. Several blank lines come as one, and endless ones follow the last.

    A block is the lines between two blank ones.
    """

    def __init__(self, chunks: Iterable[str], format: str | None) -> None:
        self.format = format
        """The one given, or else the one that a comment before the first board names."""
        self.remarks: dict[str, str] = {}
        """The comments and titles so far that give a start, a tiling or wrap, by that option."""
        self.number = 1
        """Of the line that reading has come to."""
        self._ahead: list[Line] = []
        self._held = 0
        self._unread = self._read(chunks)

    def peek(self, index: int = 0) -> Line:
        while len(self._ahead) <= index:
            self._ahead.append(line := next(self._unread))
            self._held += len(line.text) + _LINE_COST
            if self._held > MAX_TEXT:
                raise Fatal(TOO_LONG)
        return self._ahead[index]

    def past_blank(self, index: int) -> int:
        return index if self.peek(index).text else index + 1

    def block(self, index: int = 0, most: int = LONGEST_BLOCK) -> list[Line]:
        """The lines from there to the next blank one."""
        lines = map(self.peek, range(index, index + most))
        return list(itertools.takewhile(lambda line: line.text, lines))

    def end_block_at(self, index: int) -> None:
        """Puts a blank line before the one there."""
        self._ahead.insert(index, Line(self.peek(index).number, ""))
        self._held += _LINE_COST

    def take(self) -> Line:
        line = self.peek()
        self.skip(1)
        return line

    def skip(self, count: int) -> None:
        """Drops lines that have been peeked at."""
        self._held -= sum(len(line.text) + _LINE_COST for line in self._ahead[:count])
        del self._ahead[:count]

    def skip_block(self) -> None:
        for _ in range(_MOST_SKIPPED):
            if not self.peek().text:
                return
            self.take()
        raise Fatal(f"the bad board goes on past {_MOST_SKIPPED:,} lines, so nothing more is read")

    def pass_over(self, remark: str) -> None:
        for option, pattern in _GIVES.items():
            if re.search(pattern, remark):
                self.remarks[option] = remark

    def _read(self, chunks: Iterable[str]) -> Iterator[Line]:
        comments: tuple[str, ...] = ()
        has_begun = is_after_content = is_numbered = False
        for raw, is_comment in _with_comments_marked(self._split(chunks)):
            text = raw.strip()
            if is_comment:
                self.pass_over(text)
                if not has_begun and (match := re.fullmatch(_DIRECTIVE, text)):
                    self.format = self.format or match[1].lower()
                if not self.format and re.match(_NUMBERS_A_BOARD, text):
                    if is_numbered and is_after_content:
                        yield Line(self.number, "")  # Under `# level 1`, `# level 2` is the next.
                    is_numbered, is_after_content = True, is_after_content and not is_numbered
                comments = (*comments[1 - _COMMENTS_KEPT :], text)
            elif not _BLANK.fullmatch(text):
                if "\t" in text and text[0] not in "[{" and "/" not in text:
                    text = raw.strip(" ")  # Among tabs, one at the edge marks an empty cell.
                if re.match(_BEGINS_WITH_START, text):
                    self.pass_over(text)  # Below a board, it is no title.
                cells, indent = self._without_comment(text), len(raw) - len(raw.lstrip(" "))
                yield Line(self.number, text, without_selectors(cells), comments, indent)
                comments, has_begun, is_after_content = (), True, True
            elif is_after_content:
                yield Line(self.number, "", "", comments)
                comments, is_after_content = (), False
        yield from itertools.repeat(Line(self.number, "", "", comments))

    def _split(self, chunks: Iterable[str]) -> Iterator[str]:
        """At least one line. Each comes as soon as its end has."""
        parts: list[str] = []
        length, returns = 0, ""
        for chunk in chunks:
            # What a CR means depends on the characters after it.
            text = returns + chunk
            returns = "\r" * (2 if text.endswith("\r\r") else text.endswith("\r"))
            for index, part in enumerate(_LINE_END.split(text.removesuffix(returns))):
                if index:
                    yield "".join(parts)
                    self.number, length, parts = self.number + 1, 0, []
                if "\0" in part:
                    raise Fatal("this is no picture, nor text (UTF-16 needs a byte-order mark)")
                parts.append(part.replace("\ufeff", "").replace("\x1a", ""))
                length += len(part)
                if length > MAX_TEXT:
                    raise Fatal(TOO_LONG)
        yield "".join(parts)

    def _without_comment(self, text: str) -> str:
        """What could be more cells is left to be judged so."""
        mark = ("#" in text or "//" in text) and _AFTER_CELLS.search(text)
        if not mark:
            return text
        self.pass_over(text[mark.start() :].strip())
        cells, rest = text[: mark.start()].rstrip(), text[mark.end() :]
        has_word = not all(map(is_color_name, re.findall(r"(?<![\w#])[^\W\d_]{2,}", rest)))
        # Where spaces do not split the cells, nothing after a space is one of them.
        is_apart = rest[:1] in ("", " ") and "," not in rest and re.match(r"[0-9]{3}|\w+,", cells)
        return cells if has_word or is_apart else text


def _with_comments_marked(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    is_open = False
    for line in lines:
        if is_open or line.lstrip().startswith("/*"):
            comment, closer, line = line.partition("*/")
            is_open = not closer
            yield comment, True
            if not line.strip():
                continue
        yield line, bool(_COMMENT.match(line.strip()))
    if is_open:
        raise Fatal("a comment that begins with /* is never closed")
