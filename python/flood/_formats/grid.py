"""`grid`: one row per line, or rows joined by `/`, which is also a board's ID."""

import math
from collections.abc import Sequence

from flood._board import START_SUFFIX, Board
from flood._engine import MAX_SIDE
from flood._errors import BoardError, quoted
from flood._formats.cells import PACKED, RowError, separator_of, split_row, table_of, unquoted
from flood._formats.text import Entry, Line, Lines
from flood._labels import label_of
from flood._names import is_color_name


def parse_joined(text: str) -> Entry:
    text, start = split_start(unquoted(text))
    rows = [row.strip() for row in text.removesuffix("/").split("/", MAX_SIDE)]
    return Entry(Board(table_of(rows), start))


def split_start(text: str) -> tuple[str, tuple[int, int]]:
    """An ID without its `@ROW,COL`, and that start."""
    if match := START_SUFFIX.search(text[-24:]):
        return text[: -len(match[0])].rstrip(), (int(match[1]), int(match[2]))
    return text, (0, 0)


def read_block(lines: Lines, block: list[Line], chosen: bool) -> Entry:
    """`chosen` says that the user named this format, which settles the doubtful cases."""
    try:
        table = table_of([line.text.removesuffix("/").rstrip() for line in block])
        _refuse_headings(table, chosen)
        if len(block) == 1 and not chosen:
            _refuse_doubtful_row(table[0])
        _note_stray_word(lines, block, table)
        return Entry(Board(table), lines.source(block[0].number))
    except BoardError as error:
        row = error.row if isinstance(error, RowError) else 0
        raise lines.error(block[row].number, error) from None


def write(board: Board) -> str:
    rows = board._label_rows()
    if all(len(label) == 1 for label in board._palette.labels):
        return "\n".join("".join(row) for row in rows)
    return "\n".join(",".join(row) + "," * (board.width == 1) for row in rows)


def is_title(first: str, rest: Sequence[str]) -> bool:
    """Whether a first line has letters and cannot be a row, not even a mistyped one."""
    if not rest or not any(map(str.isalpha, first)):
        return False
    try:
        separator = separator_of(rest)
        rows = [split_row(row, separator) for row in rest]
        cells = split_row(first, separator)
        own_cells = split_row(first, separator_of([first]))
    except BoardError:
        return False
    used = {cell.casefold() for row in rows for cell in row if cell}
    for reading in (cells, own_cells):
        filled = [cell.casefold() for cell in reading if cell]
        known = [cell for cell in filled if cell in used or is_color_name(cell)]
        if 2 * len(known) > len(filled) or sum(len(cell) > 2 for cell in known) >= 2:
            return False
    if separator != PACKED and len(cells) == len(rows[0]) and all(cells):
        # Aligned with the columns: a row, or their names. One bad cell does not make it a title.
        return False
    return len(cells) != len(rows[0]) or not all(map(label_of, cells))


def _refuse_headings(table: list[list[str]], chosen: bool) -> None:
    """Names or numbers along the top or the side would otherwise become cells."""
    columns = [list(column) for column in zip(*table, strict=True)]
    for what, (first, *rest) in (("row", table), ("column", columns)):
        if not rest or len(first) < 2:
            continue
        others = [cell.casefold() for line in rest for cell in line]
        used = set(others)
        new = {cell.casefold() for cell in first} - used
        words = {cell for cell in new if not cell[0].isdecimal() and not is_color_name(cell)}
        names = len(words) >= 2 and (
            all(cell[0].isdecimal() for cell in used)
            or (len(words) == len(first) and 2 * len(used) <= len(others))
        )
        counts = any(first == [str(n) for n in range(at, at + len(first))] for at in (0, 1))
        numbering = counts and len(first) >= 4 and len(rest) >= 3 and (new or len(first) >= 8)
        if names or (numbering and not chosen):
            way_out = "join the rows with /" if names else "give --format grid"
            raise BoardError(
                f"the first {what}, {quoted(' '.join(first))}, looks like headings and not colors: "
                f"remove it, or {way_out} if it is part of the board"
            )


def _note_stray_word(lines: Lines, block: list[Line], table: list[list[str]]) -> None:
    """One word among numbers is a color like any other, but more often a typo: O for 0."""
    rows = enumerate(table)
    words = [(number, cell) for number, row in rows for cell in row if not cell[0].isdecimal()]
    if len(words) == 1 and len(table) * len(table[0]) > 8:
        number, word = words[0]
        message = f"{quoted(word)} is the only cell that is not a number; it counts as a color"
        lines.note(block[number].number, "stray", message)


def _refuse_doubtful_row(cells: list[str]) -> None:
    side = math.isqrt(len(cells))
    if side * side == len(cells) > 1:
        raise BoardError(
            f"one line of {len(cells)} cells could be a row or a {side}x{side} board: "
            "put / after each row"
        )
    if len(set(cells)) == len(cells) and any(len(c) > 2 and not is_color_name(c) for c in cells):
        raise BoardError(f"{quoted(' '.join(cells))} is no board: put / after each row")
