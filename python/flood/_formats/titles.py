"""Titles, which are passed over, and which separate boards."""

import contextlib
import itertools
import re
from collections.abc import Callable

from flood._base.errors import BoardError
from flood._formats import doubts
from flood._formats.grids import BOARD_LINE
from flood._formats.lines import Line, Lines
from flood._formats.rows import PACKED, SPACES, commonest, filled_cells, separator_of, table_of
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


def take_title(lines: Lines, is_marked: Callable[[Line], object]) -> list[Line]:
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
            doubts.refuse("grid", doubts.in_words(table_of([line.bare for line in title]).cells))
            return []  # These two are the rows of a board.
    while title:
        top = tops[len(title)]
        if is_marked(below := lines.peek(top)):
            if '"route"' in below.text:
                return []  # In a file of answers, words are a failed answer.
            break
        block = lines.block(top)
        if block and all(map(is_title := _title_test(block, bool(lines.format)), title)):
            at = next((at for at, line in enumerate(block) if is_title(line)), 0)
            under = itertools.filterfalse(is_title, block[at + 1 : at + 1 + _TITLE_LINES])
            if at and any(has_words(block[0]) or not has_words(line) for line in under):
                lines.end_block_at(top + at)
            break
        title.pop()
    lines.skip(tops[len(title)])
    return title


def _title_test(block: list[Line], is_named: bool) -> Callable[[Line], bool]:
    """A title has words, few of this block's cells, and is not as wide as its rows."""
    top = block[:_SAMPLE]
    plain = [line for line in top if not has_words(line)]
    rows = top if 2 * len(plain) < len(top) else plain
    separator = separator_of([row.bare for row in rows])
    table = [filled_cells(row, separator) for row in rows]
    width = commonest(map(len, reversed(table)))
    used = {cell.casefold() for row in table if len(row) == width for cell in row}
    # A word is no row of digits or emoji, however wide it is.
    takes_any_width = separator in (PACKED, SPACES) and not (
        is_named or any(map(str.isalpha, used))
    )

    def is_title(line: Line) -> bool:
        if not has_words(line):
            return False
        parts = re.findall("." if separator == PACKED else r"\w+", line.bare.casefold())
        groups = itertools.groupby(parts, lambda part: part in used or part.isdecimal())
        runs = [list(run) for are_cells, run in groups if are_cells]
        known = list(itertools.chain.from_iterable(runs))
        if any(len(run) >= width for run in runs) or 2 * len("".join(known)) >= len("".join(parts)):
            return False
        cells = filled_cells(line, separator)
        is_as_wide = len(cells) == width and " " not in cells
        return not is_as_wide or (takes_any_width and len(known) < 2 and all(map(label_of, cells)))

    return is_title
