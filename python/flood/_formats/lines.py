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
# A board's rows, with a count, a size, a start and an end mark.
LONGEST_BLOCK = MAX_SIDE + 4

# What a line counts for beside its characters, so that short lines are bounded too.
_LINE_COST = 64
_MOST_SKIPPED = 2**16
_COMMENTS_KEPT = 8

# Python's csv module writes CR CR LF on Windows.
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_BLANK = re.compile(r"""[,;"\s]*|```.*|([-=~*_])\1{2,}+""")
# A spreadsheet's error value and a hex color are cells, and so is a # before a separator.
_COMMENT = re.compile(r"//|#(?!N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|#*[,;\t]|[0-9a-fA-F]{6}\b)")
_AFTER_CELLS = re.compile(rf"(?<=\s)(?:{_COMMENT.pattern})(?![0-9a-fA-F]{{3,8}}\b)|(?<=[,;])#(?= )")
_DIRECTIVE = r"(?i)#\s*format\s*:\s*(\w+)\W*"
_NUMBERS_A_BOARD = (
    r"(?i)\W+(?:test )?"
    r"(?:board|level|puzzle|case|test|game|map|stage|grid|problem|instance|example)\W{0,3}[0-9]"
)
_GIVES_START = (
    r"(?i)\b(?:start|starts|starting|origin|flood from)"
    r"(?:[\W_]{1,3}(?:at|cell|from|in|is|point|pos|position|row|the)){0,3}\W{1,5}"
    r"(?!0\W{1,3}0\b)(?:[0-9]{1,3}[\s,;]{1,3}(?:\w{0,6}col\w{0,3}\W{1,3})?[0-9]"
    r"|center|centre|middle|top.right|bottom)"
)
_GIVES = {
    "start": _GIVES_START,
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

    def __init__(self, number: int, problem: object) -> None:
        super().__init__(str(problem))
        self.number = number


class Fatal(Exception):
    """Nothing after this line can be read. It is no `BoardError`, so that no reader catches it."""

    def __init__(self, number: int, problem: str) -> None:
        super().__init__(problem)
        self.number = number


class Lines:
    """The lines of one input. Several blank lines come as one, and endless ones follow the last.

    A block is the lines between two blank ones.
    """

    def __init__(self, chunks: Iterable[str], format: str | None) -> None:
        self.format = format
        """The one given, or else the one that a comment before the first board names."""
        self.remarks: dict[str, str] = {}
        """The comments and titles so far that give a start, a tiling or wrap, by that option."""
        self._ahead: list[Line] = []
        self._held = 0
        self._unread = self._read(chunks)

    def peek(self, index: int = 0) -> Line:
        while len(self._ahead) <= index:
            self._ahead.append(line := next(self._unread))
            self._held += len(line.text) + _LINE_COST
            if self._held > MAX_TEXT:
                raise too_long(self._ahead[0].number)
        return self._ahead[index]

    def past_blank(self, index: int) -> int:
        return index if self.peek(index).text else index + 1

    def is_last(self, index: int) -> bool:
        return not self.peek(self.past_blank(index + 1)).text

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
        problem = f"the bad board goes on past {_MOST_SKIPPED:,} lines, so nothing more is read"
        raise Fatal(self.peek().number, problem)

    def pass_over(self, remark: str) -> None:
        for option, pattern in _GIVES.items():
            if re.search(pattern, remark):
                self.remarks[option] = remark

    def _read(self, chunks: Iterable[str]) -> Iterator[Line]:
        comments: tuple[str, ...] = ()
        has_begun = is_after_content = is_numbered = False
        for number, text, is_comment, indent in _with_comments_marked(_split(chunks)):
            if is_comment:
                self.pass_over(text)
                if not has_begun and (match := re.fullmatch(_DIRECTIVE, text)):
                    self.format = self.format or match[1].lower()
                if not self.format and re.match(_NUMBERS_A_BOARD, text):
                    if is_numbered and is_after_content:
                        yield Line(number, "")  # Under `# level 1`, `# level 2` is the next board.
                    is_numbered, is_after_content = True, is_after_content and not is_numbered
                comments = (*comments[1 - _COMMENTS_KEPT :], text)
            elif text or is_after_content:
                cells = _without_comment(text)
                if len(cells) < len(text):
                    self.pass_over(text[len(cells) :].strip())
                yield Line(number, text, without_selectors(cells), comments, indent)
                comments, has_begun, is_after_content = (), True, bool(text)
        yield Line(number, "", "", comments)
        yield from itertools.repeat(Line(number, ""))


def too_long(number: int) -> Fatal:
    return Fatal(number, f"the text of one board is over the limit of {MAX_TEXT:,} characters")


def _split(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """At least one line. Each comes as soon as its end has."""
    number, length, returns = 1, 0, ""
    parts: list[str] = []
    for chunk in chunks:
        # What a CR means depends on the characters after it.
        text = returns + chunk
        returns = "\r" * (2 if text.endswith("\r\r") else text.endswith("\r"))
        if "\r" in text:
            text = _LINE_END.sub("\n", text.removesuffix(returns))
        for index, part in enumerate(text.split("\n")):
            if index:
                yield number, "".join(parts)
                number, length, parts = number + 1, 0, []
            if "\0" in part:
                problem = (
                    "this is no picture, nor text in UTF-8 or in UTF-16 with a byte-order mark"
                )
                raise Fatal(number, problem)
            parts.append(part)
            length += len(part)
            if length > MAX_TEXT:
                raise too_long(number)
    yield number, "".join(parts)


def _with_comments_marked(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str, bool, int]]:
    """Each line's number, its text, whether that is a comment, and its indent."""
    opened_at = 0
    for number, raw in lines:
        raw = raw.replace("\ufeff", "").replace("\x1a", "")
        text = raw.strip()
        if opened_at or text.startswith("/*"):
            comment, closer, text = (part.strip() for part in text.partition("*/"))
            opened_at = 0 if closer else opened_at or number
            yield number, comment, True, 0
            if text:
                yield number, text, False, 0
        elif _COMMENT.match(text):
            yield number, text, True, 0
        elif _BLANK.fullmatch(text):
            yield number, "", False, 0
        else:
            # Among tabs, one at the edge marks an empty cell.
            has_tabs = "\t" in text and text[0] not in "[{" and "/" not in text
            indent = len(raw) - len(raw.lstrip(" "))
            yield number, raw.strip(" ") if has_tabs else text, False, indent
    if opened_at:
        raise Fatal(opened_at, "the comment that begins with /* is never closed")


def _without_comment(text: str) -> str:
    """A line without the comment at its end. What could be more cells is left to be judged so."""
    mark = ("#" in text or "//" in text) and _AFTER_CELLS.search(text)
    if not mark:
        return text
    cells, comment = text[: mark.start()].rstrip(), text[mark.end() :]
    has_word = not all(map(is_color_name, re.findall(r"(?<![\w#])[^\W\d_]{2,}", comment)))
    # Where spaces do not split the cells, nothing after a space is one of them.
    is_apart = comment[:1] in ("", " ") and "," not in comment and re.match(r"[0-9]{3}|\w+,", cells)
    return cells if has_word or is_apart else text
