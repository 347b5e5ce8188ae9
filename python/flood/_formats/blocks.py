"""Where an unmarked board begins and ends: titles, and blank lines that may lie within one."""

import contextlib
import itertools
import re
from collections.abc import Callable

from flood._base.errors import BoardError
from flood._formats import doubts
from flood._formats.lines import LONGEST_BLOCK, Line, Lines
from flood._formats.rows import PACKED, SPACES, commonest, separator_of, split_row, table_of
from flood._formats.unmarked import BOARD_LINE
from flood._formats.writing import DEALT_SIDE
from flood._grid.labels import label_of
from flood._grid.names import are_initials

_TITLE_LINES = 2
_SAMPLE = 16


def has_words(line: Line) -> bool:
    """Whether a line has words, and not only colors."""
    text = line.bare
    if text.isdecimal() or not re.search(r"[^\W\d_]{2}", text) or are_initials(text):
        return False
    if " " not in text and (text[0].isdecimal() or "/" in text or len(text) >= BOARD_LINE):
        return False
    return not all(doubts.is_plain(word[0]) for word in re.finditer(r"#?\w+", text))


def take_title(lines: Lines, is_marked: Callable[[Line], object], is_named: bool) -> list[Line]:
    """The lines of the title that comes next, if any. The next title then ends its block."""
    title: list[Line] = []
    tops = [0]
    while len(title) < _TITLE_LINES and has_words(line := lines.peek(tops[-1])):
        if is_marked(line):
            break
        title.append(line)
        tops.append(lines.past_blank(tops[-1] + 1))
    if len(title) > 1:
        with contextlib.suppress(BoardError):
            doubts.words(table_of([line.bare for line in title]).cells)
            return []  # These two are the rows of a board.
    while title:
        top = tops[len(title)]
        if is_marked(below := lines.peek(top)):
            if '"route"' in below.text:
                return []  # In a file of answers, words are a failed answer.
            break
        block = lines.block(top)
        if block and all(map((rows := _Rows(block, is_named)).is_title, title)):
            at = next((at for at, line in enumerate(block) if rows.is_title(line)), 0)
            if at and any(map(rows.may_hold, block[at + 1 : at + 1 + _TITLE_LINES])):
                lines.end_block_at(top + at)
            break
        title.pop()
    lines.skip(tops[len(title)])
    return title


class _Rows:
    """What the rows at the top of a block are like."""

    def __init__(self, block: list[Line], is_named: bool) -> None:
        top = block[:_SAMPLE]
        plain = [line for line in top if not has_words(line)]
        self._have_words = 2 * len(plain) < len(top)
        rows = top if self._have_words else plain
        self._separator = separator_of([row.bare for row in rows])
        table = [_cells(row, self._separator) for row in rows]
        self._width = commonest(map(len, reversed(table)))
        self._used = {cell.casefold() for row in table if len(row) == self._width for cell in row}
        # A word is no row of digits or emoji, however wide it is.
        has_letters = any(map(str.isalpha, self._used))
        self._take_any_width = self._separator in (PACKED, SPACES) and not (has_letters or is_named)

    def may_hold(self, line: Line) -> bool:
        return not self.is_title(line) if self._have_words else not has_words(line)

    def is_title(self, line: Line) -> bool:
        """A title has words, few of these cells, and is not as wide as a row."""
        if not has_words(line):
            return False
        parts = re.findall("." if self._separator == PACKED else r"\w+", line.bare.casefold())
        groups = itertools.groupby(parts, lambda part: part in self._used or part.isdecimal())
        runs = [list(run) for are_cells, run in groups if are_cells]
        known = list(itertools.chain.from_iterable(runs))
        holds_row = any(len(run) >= self._width for run in runs)
        if holds_row or 2 * len("".join(known)) >= len("".join(parts)):
            return False
        cells = _cells(line, self._separator)
        if len(cells) != self._width or " " in cells:
            return True
        return self._take_any_width and len(known) < 2 and all(map(label_of, cells))


def _cells(line: Line, separator: str) -> list[str]:
    return split_row(line.bare.rstrip(",; \t"), separator)


def parted(lines: Lines, may_stand_alone: bool) -> int:
    """How many lines could be one board with a blank line in it, or 0.

    That is so if this block and the next would be square, or if a row stands alone.
    """
    block = lines.block()
    separator = separator_of([line.bare for line in block])
    width, height = len(_cells(block[-1], separator)), len(block)
    is_long = separator == PACKED and width >= BOARD_LINE
    if height == LONGEST_BLOCK or height == width > 1 or (is_long and height == 1):
        return 0
    more = lines.block(height + 1)
    if not more or any(len(_cells(line, separator)) != width for line in more):
        return int(height == 1 and not may_stand_alone)
    are_dealt = len(more) == height >= DEALT_SIDE
    would_be_square = height + len(more) == width and not are_dealt
    has_lone_row = 1 in (height, len(more)) and not is_long
    return height + 1 + len(more) if would_be_square or has_lone_row else 0
