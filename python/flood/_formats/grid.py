"""`grid`: one row per line, or rows joined by `/`, which is also a board's ID."""

from flood._base.errors import BoardError
from flood._engine import MAX_SIDE
from flood._formats import headings
from flood._formats.cells import RowError, table_of, unquoted
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid
from flood._grid.start import START_SUFFIX


def parse_joined(text: str) -> Entry:
    text, start = split_start(unquoted(text))
    rows = [row.strip() for row in text.removesuffix("/").split("/", MAX_SIDE)]
    return Entry(Grid.of_rows(table_of(rows), start))


def split_start(text: str) -> tuple[str, tuple[int, int]]:
    """An ID without its `@ROW,COL`, and that start."""
    if match := START_SUFFIX.search(text[-24:]):
        return text[: -len(match[0])].rstrip(), (int(match[1]), int(match[2]))
    return text, (0, 0)


def read_block(lines: Lines, block: list[Line], chosen: bool) -> Entry:
    """`chosen` says that the user named this format."""
    try:
        table = table_of([line.text.removesuffix("/").rstrip(" ") for line in block])
        headings.refuse_doubtful(table, chosen)
        for row, oddity in () if chosen else headings.oddities(table):
            lines.note(block[row].number, "odd", oddity)
        return Entry(Grid.of_rows(table), lines.source(block[0].number))
    except BoardError as error:
        row = error.row if isinstance(error, RowError) else 0
        raise lines.error(block[row].number, error) from None


def write(board: Grid) -> str:
    rows = board.label_rows()
    if all(len(label) == 1 for label in board.legend.labels):
        return "\n".join("".join(row) for row in rows)
    return "\n".join(",".join(row) + "," * (board.width == 1) for row in rows)
