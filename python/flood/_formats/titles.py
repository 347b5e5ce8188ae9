"""Titles: lines of words above a board, and between the boards of a set."""

import itertools
import re
from collections.abc import Sequence

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats import ids, square, table
from flood._formats.cells import (
    PACKED,
    SPACES,
    looks_like_cells,
    says_a_color,
    separator_of,
    split_row,
    without_brackets,
)
from flood._formats.headings import kinds_in
from flood._formats.sized import size_of
from flood._formats.text import Line, Lines
from flood._grid.labels import label_of
from flood._grid.symbols import EMOJI

TITLE_LINES = 2

# How many lines below a title are looked at to judge it.
_SAMPLE = 8
# A board's rows, with its size, its start and a count.
_LONGEST_BOARD = MAX_SIDE + 4

_UNDERLINE = r"([-=~*_])\1{2,}+"
# A comment that numbers a board, as "#2" and "// Level 2: hard" do.
_NUMBERING = (
    r"(?i)(#\s?(?=[0-9]{1,2}$)|\W{1,9}(?:test )?"
    r"(?:board|level|puzzle|case|test|game|map|stage|grid|problem|instance|example)\W{0,3})"
    r"([0-9]{1,9})"
)


class Titles:
    """Skips the titles of one input."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._next_title: Line | None = None
        self.in_set = False
        """Whether a title, and no blank line, parts the coming board from one of its neighbors."""

    def skip(self) -> None:
        """Skips the title that comes next, if any, and ends its board's block at the one after."""
        lines = self._lines
        self.in_set = lines.peek() is self._next_title
        skipped: list[Line] = []
        while len(skipped) < TITLE_LINES and self._is_title(first := lines.first):
            skipped += lines.take()
            if _is_underline(lines.filled()) and lines.peek(2):
                lines.take()
            lines.next_content()
            topic = f"title {min(first.number, TITLE_LINES)}"
            later = ", and so any later ones" if first is self._next_title else ""
            lines.note(first.number, topic, f"skipped {quoted(first.text)} as a title{later}")
        if skipped:
            below = lines.peek_block(_LONGEST_BOARD + 2)
            if at := _next_title_in(below, skipped):
                self._next_title, self.in_set = below[at], True
                lines.end_block_at(at)

    def _is_title(self, first: Line) -> bool:
        lines, text = self._lines, first.bare
        if first is self._next_title:
            return True
        if not _may_be_title(first):
            return False
        if _is_underline(lines.filled(1)) and lines.peek(3) and not looks_like_cells([text]):
            return True
        below = lines.peek_block(_SAMPLE, skip=1) or lines.peek_block(_SAMPLE, skip=2)
        if _begins_marked(below):
            # A slash below may also be a bad cell in the second row.
            is_row = not table.is_marked(below[0].text) and _is_mostly(text.split(","), set())
            return "/" not in text and not is_row
        if not below or (not lines.filled(1) and ids.is_joined(text)):
            return False
        rows = [line.bare for line in below]
        if _is_unlike_rows(text, rows) or (not lines.filled(1) and _is_prose_above(text, rows)):
            return True
        if not _stands_out(first, below[:1]) and not _stands_out(first, below[2:3]):
            return False
        block = lines.peek_block(_LONGEST_BOARD, skip=1 if lines.filled(1) else 2)
        return _is_title_of_first_board(first, block)


def end_at_numbered_comment(lines: Lines) -> None:
    """Under `# level 1`, a `# level 2` among the rows begins the next board."""
    first = lines.first
    numbers = _board_numbers_above(lines, first)
    if not numbers or table.is_marked(first.text) or square.is_board_line(first.bare):
        return
    following = {(word, number + 1) for word, number in numbers}
    block = lines.peek_block(_LONGEST_BOARD + 2)
    for at in range(2, len(block) - 1):
        if following & _board_numbers_above(lines, block[at]):
            message = "a numbered comment begins the next board; for one board, give --format grid"
            lines.note(block[at].number - 1, "numbered", message)
            lines.end_block_at(at)
            return


def _board_numbers_above(lines: Lines, line: Line) -> set[tuple[str, int]]:
    matches = (re.match(_NUMBERING, comment) for comment in lines.comments_above(line))
    return {(match[1], int(match[2])) for match in matches if match}


def _is_underline(line: Line | None) -> bool:
    return bool(line and re.fullmatch(_UNDERLINE, line.text))


def _is_title_of_first_board(line: Line, block: list[Line]) -> bool:
    """A second look, with the board's size and the later boards of a set left out of the rows."""
    at = _next_title_in(block, [line])
    if at and _is_numbered_title(line, block[:at], block[at]):
        return True
    gaps = [len(re.findall(r"[,;\t]\s*\w", text)) for text in (line.bare, block[0].bare)]
    if gaps[0] == gaps[1] > 0 or not re.search(r"[^\W\d_]{2}", line.bare):
        return False
    rows = block[: min(at or _SAMPLE, _SAMPLE)]
    rows = [*itertools.dropwhile(size_of, rows[:3]), *rows[3:]]
    return _is_unlike_rows(line.bare, [row.bare for row in rows])


def _is_prose_above(text: str, rows: list[str]) -> bool:
    """With a blank line below it, a line of other words is a title however wide it is."""
    words, cells = (set(re.findall(r"\w{3,}", part.casefold())) for part in (text, " ".join(rows)))
    return not looks_like_cells([text]) and words.isdisjoint(cells) and looks_like_cells(rows)


def _begins_marked(block: list[Line]) -> bool:
    """Whether a block begins with an ID or an array, perhaps under a declaration."""
    lines = block[1:] if block and block[0].bare.endswith("=") else block
    return bool(lines) and (table.is_marked(lines[0].text) or "/" in lines[0].bare)


def _is_numbered_title(line: Line, rows: list[Line], following: Line) -> bool:
    """Whether a line as wide as the rows below it is a title, since another like it follows."""
    word = re.match(r"[^\W\d_]{3,}", line.bare)
    if not word or says_a_color(word[0]) or following.bare == line.bare:
        return False
    # Rows may have one pattern too, as "plum,1" and "plum,2" do.
    foreign = kinds_in(line.bare) - kinds_in(row.bare for row in rows)
    is_unlike = foreign - {"small"} or (foreign and line.bare.isalnum())
    return bool(is_unlike) and _pattern(following) == _pattern(line)


def _pattern(line: Line) -> str:
    """The titles of a set often differ only in their numbers."""
    return re.sub("[0-9]+", "0", line.bare)


def _may_be_title(line: Line) -> bool:
    text = line.bare
    if text.isdecimal() or text.startswith(";") or table.is_marked(line.text):
        return False
    if not any(map(str.isalpha, set(text))) or square.is_board_line(text):
        return False
    return not re.match("[0-9]++[xX][0-9][^ ]*+$", text)


def _stands_out(line: Line, rows: Sequence[Line]) -> bool:
    """Whether it has a kind of character that the rows lack, is not split, or is too long."""
    if not kinds_in(line.bare) <= kinds_in(row.bare for row in rows):
        return True
    if len(line.bare) > 2 and line.bare.isalpha() and not any(row.bare.isalnum() for row in rows):
        return True
    return all(row.bare.isalnum() and len(row.bare) + 1 < len(line.bare) for row in rows)


def _next_title_in(block: list[Line], titles: list[Line]) -> int | None:
    """The index of a line that is a title like these, or that is unlike the rows around it."""
    patterns = set(map(_pattern, titles))
    are_rows = not _begins_marked(block)
    for at in range(1, len(block) - 1):
        line, above = block[at], block[max(at - _SAMPLE, 0) : at]
        if not _may_be_title(line):
            continue
        if _pattern(line) in patterns:
            return at
        if are_rows and at > 1 and _stands_out(line, above) and not _is_sized_row(block, at):
            sides = (above, block[at + 1 : at + 3])
            if all(_is_unlike_rows(line.bare, [row.bare for row in side]) for side in sides):
                return at
    return None


def _is_sized_row(block: list[Line], at: int) -> bool:
    """Whether a line of words is as wide as a size just above it says that a row is."""
    width = len(block[at].bare.split())
    sizes = map(size_of, block[max(at - 3, 0) : at])
    return width > 2 and any(size and size.width == width for size in sizes)


def _is_unlike_rows(first: str, rest: Sequence[str]) -> bool:
    """Whether a line of words cannot be one of these rows, not even a mistyped one."""
    if not rest:
        return False
    first, *rest = without_brackets([first, *rest])
    if len(rest) > 2 and not any(map(str.isalpha, set("".join(rest[1:])))):
        rest = rest[1:]  # The next line may be more of the title.
    try:
        separator = separator_of(rest)
        rows = [split_row(row, separator) for row in rest]
        cells = split_row(first, separator)
        own_cells = split_row(first, separator_of([first]))
    except BoardError:
        return False
    used = {cell.casefold() for cell in set().union(*rows) if cell}
    width = len(rows[0])
    is_like_row = _is_mostly(cells, used) or _is_mostly(own_cells, used)
    if is_like_row or _begins_with_row(cells, used, width):
        return False
    if used <= EMOJI.keys() and EMOJI.keys().isdisjoint(first):
        return True
    if separator in (PACKED, SPACES) and all(cell[0].isdecimal() for cell in used):
        word = re.match(r"(?:[^\W\d_]+ )?([^\W\d_]{3,})", first)
        if word and label_of(word[1]) and not says_a_color(word[1]):
            return True
    # As many cells as a row, or nothing but letters on their own: a row, or the columns' names.
    if separator != PACKED and all(cells):
        return len(cells) != width and any(len(cell) > 1 for cell in cells)
    has_gap = separator != PACKED and 2 * sum(0 < len(cell) < 3 for cell in cells) > width
    return not has_gap and (len(cells) != width or not all(map(label_of, cells)))


def _is_mostly(cells: list[str], used: set[str]) -> bool:
    filled = [cell.casefold() for cell in cells if cell]
    known = [cell for cell in filled if cell in used or says_a_color(cell)]
    return 2 * len(known) > len(filled) or sum(len(cell) > 2 for cell in known) >= 2


def _begins_with_row(cells: list[str], used: set[str], width: int) -> bool:
    """Whether it is a whole row with a remark after it, as in `0012 <- top`."""
    is_packed = all(len(cell) == 1 for cell in cells)
    ends_there = len(cells) > width and not (is_packed and cells[width].isalnum())
    return width > 2 and ends_there and all(cell in used for cell in cells[:width])
