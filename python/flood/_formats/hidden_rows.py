"""Comment lines that could be rows of the board beside them."""

import itertools
import re

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats.cells import Table, says_a_color, separator_of, split_row
from flood._formats.text import Line, LineError, Lines


def check_comments(lines: Lines, block: list[Line], table: Table) -> None:
    """Refuses a comment that is a row with a bad first cell, and notes one that may hold a row."""
    comments = list(lines.comments_among(block[0].number, block[-1].number))
    if not comments:
        return
    separator = separator_of([line.bare for line in block])
    used = {cell.casefold() for row in table for cell in row}
    has_numbers = any(cell.isdecimal() for cell in used)

    def is_cell(cell: str) -> bool:
        is_color = cell.casefold() in used or says_a_color(cell) or _is_short_hex(cell)
        return is_color or cell == "#" or (has_numbers and cell.isdecimal())

    def as_row(text: str) -> list[str]:
        try:
            row = [cell for cell in split_row(text, separator) if cell]
        except BoardError:
            return []
        return row if len(row) == len(table[0]) else []

    for number, text in comments:
        row = as_row(text)
        known = [is_cell(cell) for cell in row[1:]]
        is_inside = block[0].number < number < block[-1].number and text[1:2] != " "
        enough = len(known) / 2 if is_inside else len(known)
        is_row = sum(known) >= enough if known else bool(row) and _is_short_hex(row[0])
        # "#1" above the rows, or above the next board's, sooner numbers a board.
        is_number = not is_inside and re.fullmatch("# ?[1-9][0-9]?", text)
        is_last_row = number > block[-1].number and not lines.is_at_inserted_blank()
        if is_row and is_number and not is_last_row:
            lines.note(number, "comment", f"skipped {quoted(text)} as a comment, not a row")
        elif is_row and text.startswith("#") and set(text) != {"#"}:
            hint = " (a hex color has six digits)" if _is_short_hex(row[0]) else ""
            raise LineError(
                number,
                f"{quoted(text)} could be a comment, or a row that begins with {quoted(row[0])}, "
                f"which is not a color{hint}: mend the row, or reword the comment",
            )
        for reading in (row, as_row(text.lstrip("#/ "))):
            if len(reading) > 1 and 2 * sum(map(is_cell, reading)) > len(reading):
                lines.note(number, "comment", f"skipped {quoted(text)} as a comment, not a row")


def note_headed_parts(lines: Lines, block: list[Line]) -> None:
    """Comments that each head several rows may be the titles of several boards."""
    if not lines.comments:
        return
    tops = [at for at, line in enumerate(block) if any(lines.comments_above(line))]
    heights = [end - top for top, end in itertools.pairwise([*tops, len(block)])]
    if len(tops) > 1 and tops[0] == 0 and min(heights) > 1:
        message = "read the rows around this comment as one board; a blank line separates boards"
        lines.note(block[tops[1]].number - 1, "parts", message)


def _is_short_hex(cell: str) -> bool:
    return bool(re.fullmatch("#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{8})", cell))
