"""Where an unmarked board begins and ends: titles, numbered comments and blank lines."""

import itertools
import re
from collections.abc import Callable, Sequence

from flood._base.errors import BoardError
from flood._formats import doubts
from flood._formats.lines import LONGEST_BLOCK, Line, Lines
from flood._formats.rows import PACKED, SPACES, commonest, separator_of, split_row, table_of
from flood._formats.unmarked import BOARD_LINE
from flood._formats.writing import DEALT_SIDE
from flood._grid.labels import label_of
from flood._grid.names import are_initials, is_color_name

_TITLE_LINES = 2
_LONGEST_TITLE = 1000
# How many rows a title is held against.
_SAMPLE = 8
_NUMBERED = (
    r"(?i)\W{1,9}(?:test )?"
    r"(?:board|level|puzzle|case|test|game|map|stage|grid|problem|instance|example)\W{0,3}[0-9]"
)


def take_title(lines: Lines, is_marked: Callable[[Line], object], is_named: bool) -> list[Line]:
    """The lines of the title that comes next, if any."""
    candidates: list[Line] = []
    tops = [0]
    while len(candidates) < _TITLE_LINES:
        line = lines.peek(tops[-1])
        if not may_be_title(line) or is_marked(line):
            break
        candidates.append(line)
        tops.append(lines.past_blank(tops[-1] + 1))
    while candidates:
        top = tops[len(candidates)]
        if (below := lines.peek(top)).text and not _is_board(candidates):
            count = 0 if is_marked(below) else _next_title(lines, top, _SAMPLE, is_named)
            rows, is_apart = lines.block(top, count), not lines.peek(top - 1).text
            if not rows or all(_is_title(line, rows, is_named, is_apart) for line in candidates):
                lines.skip(top)
                break
        candidates.pop()
    return candidates


def may_be_title(line: Line) -> bool:
    """Whether a line has words, and not only colors."""
    text = line.bare
    if len(text) > _LONGEST_TITLE or text.isdecimal() or not re.search(r"[^\W\d_]{2}", text):
        return False
    if " " not in text and (text[0].isdecimal() or "/" in text or len(text) >= BOARD_LINE):
        return False
    words = re.findall(r"#?\w+", text)
    return not (are_initials(text) or all(map(doubts.is_plain, words)))


def _is_board(title: Sequence[Line]) -> bool:
    try:
        doubts.words(table_of([line.bare for line in title]).cells)
    except BoardError:
        return False
    return len(title) > 1


def _is_title(line: Line, rows: Sequence[Line], is_named: bool, is_apart: bool = False) -> bool:
    """Whether a line cannot be one of these rows, not even a mistyped one."""
    if not may_be_title(line):
        return False
    separator = separator_of([row.bare for row in rows])
    table = [_cells(row, separator) for row in rows]
    width = commonest(map(len, reversed(table)))
    used = {cell.casefold() for cell in set().union(*table)}
    has_numbers = any(map(str.isdecimal, used))

    def is_cell(part: str) -> bool:
        return part in used or is_color_name(part) or (has_numbers and part.isdecimal())

    words = re.findall(r"\w+", line.bare.casefold())
    parts = list(line.bare.casefold()) if separator == PACKED else words
    runs = [len(list(run)) for are_cells, run in itertools.groupby(parts, is_cell) if are_cells]
    holds_row = max(runs, default=0) >= max(width, 2)
    opening = words[0] if separator == PACKED else words[:1]
    if holds_row or all(2 * sum(map(is_cell, some)) > len(some) for some in (opening, parts)):
        return False
    cells = _cells(line, separator)
    if is_apart or len(cells) != width or (separator == PACKED and not all(map(label_of, cells))):
        return True
    # As wide as the rows, it must be a word above numbers or emoji.
    has_word = any(len(word) > 2 and word[:3].isalpha() and not is_cell(word) for word in words)
    is_unlike = separator in (PACKED, SPACES) and not any(map(str.isalpha, used))
    return has_word and is_unlike and 2 * sum(map(is_cell, cells)) < width and not is_named


def _cells(line: Line, separator: str) -> list[str]:
    return split_row(line.bare.rstrip(",; \t"), separator)


def _next_title(lines: Lines, top: int, count: int, is_named: bool) -> int:
    """How many of these lines come before a title that has a board below it."""
    block = lines.block(top, count + _TITLE_LINES)
    for at in range(1, min(count, len(block))):
        above = block[max(at - _SAMPLE, 0) : at]
        if not _is_title(block[at], above, is_named):
            continue
        below = block[at + 1 : at + 1 + _TITLE_LINES] or lines.block(top + at + 2, 1)
        if not all(_is_title(line, above, is_named, is_apart=True) for line in below):
            return at
        break
    return count


def end_at_next_heading(lines: Lines, is_titled: bool, is_named: bool) -> bool:
    """Under a title the next title ends the block, and so under `# level 1` does `# level 2`.

    Returns whether the block has such a heading.
    """
    if is_titled:
        end = _next_title(lines, 0, LONGEST_BLOCK, is_named)
    elif not is_named and _is_numbered(lines.peek()):
        later = (at for at, line in enumerate(lines.block()) if at and _is_numbered(line))
        end = next(later, LONGEST_BLOCK)
    else:
        return False
    if end < LONGEST_BLOCK:
        lines.end_block_at(end)
    return True


def _is_numbered(line: Line) -> bool:
    return any(re.match(_NUMBERED, comment) for comment in line.comments)


def parted(lines: Lines, is_first: bool, is_headed: bool) -> int:
    """How many lines could be one board with blank lines in it, or 0.

    That is so if they would be square, or if a row stands alone.
    """
    block = lines.block()
    separator = separator_of([line.bare for line in block])
    width = len(_cells(block[-1], separator))
    are_boards = separator == PACKED and width >= BOARD_LINE
    if len(block) == LONGEST_BLOCK or len(block) == width > 1 or (are_boards and len(block) == 1):
        return 0
    heights, end = [len(block)], len(block)
    while (more := lines.block(end + 1)) and end < 2 * LONGEST_BLOCK:
        if _is_numbered(more[0]) or (is_headed and _is_title(more[0], block[:_SAMPLE], False)):
            break
        if any(len(_cells(line, separator)) != width for line in (more[0], more[-1])):
            break
        heights.append(len(more))
        end += 1 + len(more)
        if sum(heights) >= width and len(more) > 1:
            break
    are_dealt = set(heights) == {len(block)} and len(block) >= DEALT_SIDE
    would_be_square = len(heights) > 1 and sum(heights) == width and not are_dealt
    is_whole = len(heights) == 1 and (is_headed or (is_first and not lines.peek(2).text))
    has_lone_row = 1 in heights[:2] and not are_boards and not is_whole
    return end if would_be_square or has_lone_row else 0
