"""Rows of cells, packed or split: what the grid format is made of."""

import collections
import re
from collections.abc import Iterable, Sequence

from flood._base.errors import BoardError
from flood._base.wording import counted
from flood._engine import MAX_SIDE
from flood._formats.text import Line, LineError
from flood._grid.grid import Grid
from flood._grid.labels import index_cells, label_of, why_no_color
from flood._grid.names import is_color_name
from flood._grid.start import Cell
from flood._grid.symbols import EMOJI, symbol_label

Table = list[list[str]]

PACKED = ""
SPACES = " "

BRACKETED = r"\[ ?([^\s\[\],;]{1,40}) ?\]"


class RowError(BoardError):
    """A fault in one row, counted from 0."""

    def __init__(self, row: int, problem: str) -> None:
        super().__init__(f"row {row + 1} {problem}")
        self.row = row


def on_its_line(error: BoardError, rows: Sequence[Line]) -> BoardError:
    return LineError(rows[error.row].number, error) if isinstance(error, RowError) else error


def says_a_color(cell: str) -> bool:
    return is_color_name(cell) or symbol_label(cell) is not None


def separator_of(rows: Sequence[str]) -> str:
    """What splits these rows into cells."""

    def is_usual(found: Iterable[object]) -> bool:
        # One stray line must not change how the others split, or they would get the blame.
        return 2 * sum(map(bool, found)) >= len(rows)

    if not "".join(rows).isalnum():
        for separator in ";,\t":
            if is_usual(separator in row.rstrip(";,") for row in rows):
                return SPACES if separator == "\t" and _is_spaced(rows) else separator
        if is_usual(re.search(r"\s", row) for row in rows):
            return SPACES
    if all(row.endswith(",") for row in rows) or all(map(says_a_color, rows)):
        return ","  # A single column.
    return PACKED


def _is_spaced(rows: Sequence[str]) -> bool:
    """Among digits and spaces a tab is only white space. Among words it is the separator."""
    return any(re.search(r"(^|\s)\w +\w(\s|$)", row) for row in rows)


def split_row(row: str, separator: str) -> list[str]:
    if separator == PACKED:
        return list(unquoted(row.removeprefix("'"))[: MAX_SIDE + 1])
    if separator == SPACES:
        cells = row.removesuffix(";").split(maxsplit=MAX_SIDE)
    elif row.count(separator) > 4 * MAX_SIDE:
        raise BoardError(f"the row is over the limit of {MAX_SIDE} cells")
    else:
        row = row.removesuffix(";") if separator == "," else row
        cells = [field.strip() for field in _fields(row, separator)]
    return list(map(unquoted, cells)) if '"' in row or "'" in row else cells


def _fields(row: str, separator: str) -> list[str]:
    if '"' not in row:
        return row.split(separator) if row else []
    import csv  # Slow to import, and only quoted cells need it.

    try:
        return next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise BoardError("the row has a cell that is far too long") from None


def unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] in "\"'" else text


def without_brackets(rows: Sequence[str]) -> list[str]:
    """Between spaced cells, the brackets around the start may stand in place of the spaces."""
    if not any("[" in row for row in rows):
        return list(rows)
    plain = [re.sub(BRACKETED, r"\1", row) for row in rows]
    if separator_of(plain) != SPACES:
        return plain
    return [re.sub(BRACKETED, r" \1 ", row).strip() for row in rows]


def table_and_start(rows: Sequence[str]) -> tuple[Table, Cell | None]:
    """The rows' cells, and the one among them that is in brackets."""
    marked = [number for number, row in enumerate(rows) if "[" in row]
    match = re.search(BRACKETED, rows[marked[0]]) if marked else None
    if not match:
        return table_of(rows), None
    if len(marked) > 1 or rows[marked[0]].count("[") > 1:
        raise RowError(marked[-1], "has another cell in brackets, but a board has one start")
    plain = without_brackets(rows)
    table = table_of(plain)
    before = split_row(match.string[: match.start()].lstrip('"'), separator_of(plain))
    row, column = marked[0], sum(1 for cell in before if cell.strip("\"'"))
    if table[row][column : column + 1] != [unquoted(match[1])]:
        raise RowError(row, "has brackets that are not around one cell")
    return table, (row, column)


def table_of(rows: Sequence[str]) -> Table:
    """The rows' cells as a checked rectangle, without the empty columns around it."""
    if len(rows) > MAX_SIDE:
        raise BoardError(f"the board is over the limit of {MAX_SIDE} rows")
    separator = separator_of(rows)
    table = [split_row(row, separator) for row in rows]
    if separator != PACKED:
        table = _without_margins(table)
    for number, row in enumerate(table):
        if len(row) > MAX_SIDE:
            raise RowError(number, f"is over the limit of {MAX_SIDE} cells")
        if not all(map(label_of, set(row))):
            column = next(column for column, cell in enumerate(row) if label_of(cell) is None)
            raise RowError(number, f"has a bad cell: cell {column + 1} {why_no_color(row[column])}")
    widths = [len(row) for row in table]
    usual = commonest(widths)
    for number, width in enumerate(widths):
        if width != usual:
            other = widths.index(usual) + 1
            raise RowError(number, f"has {counted(width, 'cell')}, but row {other} has {usual}")
    if not usual:
        raise BoardError("the board has no cells")
    return table


def _without_margins(table: Table) -> Table:
    def empty_at_start(cells: Iterable[str]) -> int:
        return next((index for index, cell in enumerate(cells) if cell), 0)

    if all(row and row[0] and row[-1] for row in table):
        return table
    # A row keeps the empty cells that the first row has filled: those are gaps, not margins.
    ends = [len(row) - empty_at_start(reversed(row)) if any(row) else 0 for row in table]
    right = min(len(table[0]), max(ends))
    left = min((empty_at_start(row) for row in table if any(row)), default=0)
    return [row[left : max(end, right)] for row, end in zip(table, ends, strict=True)]


def commonest(values: list[int]) -> int:
    """The first of them, in a tie."""
    if values.count(values[0]) == len(values):
        return values[0]
    return collections.Counter(values).most_common(1)[0][0]


def looks_like_cells(rows: Sequence[str]) -> bool:
    """Whether text that cannot be read is a damaged board, rather than something else."""
    rows = [row[:2000] for row in without_brackets(rows[:32])]
    words = [word for row in rows for word in re.findall(r"""[^\s,;/"']+""", row)]
    counts = collections.Counter(words)
    packed = [row for row in "/".join(rows).split("/") if row.isalnum()]
    lengths = [len(row) for row in packed]
    are_rows = len(set("".join(packed))) <= 10 or lengths.count(commonest(lengths)) > len(rows) / 2

    def is_cell(word: str) -> bool:
        if not word.isalnum():
            plain = sum(char.isdecimal() or char in EMOJI for char in word)
            is_number = re.fullmatch("-[0-9]|#[0-9a-fA-F]{3,8}", word)
            return 2 * plain > len(word) or bool(is_number)
        is_short = len(word) == 1 or word[0].isdecimal()
        is_usual = counts[word] > 1 and len(counts) <= len(words) / 2
        return is_short or is_usual or is_color_name(word) or (are_rows and word in packed)

    return 2 * sum(count for word, count in counts.items() if is_cell(word)) >= len(words)


def sized_grid(cells: Sequence[int | str], width: int, height: int) -> Grid:
    """A board from cells in one run, for formats that state the size."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise BoardError(f"the size {width}x{height} is outside 1 to {MAX_SIDE} cells a side")
    if len(cells) != width * height:
        raise BoardError(
            f"a {width}x{height} board has {width * height} cells, but {len(cells)} are given"
        )
    return Grid.of_cells(*index_cells(cells, width), width, start=0)


def written_rows(board: Grid, separator: str) -> list[str]:
    """A single column ends each row with a comma, or it would read as packed cells."""
    end = "," if board.width == 1 and separator != PACKED else ""
    return [separator.join(row) + end for row in board.label_rows()]
