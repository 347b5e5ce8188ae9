"""Lines of cells alone: the rows of a grid, or a square board each."""

from flood._engine import MAX_SIDE
from flood._formats import doubts
from flood._formats.entry import Entry, Reading
from flood._formats.lines import LONGEST_BLOCK, Lines
from flood._formats.one_line import read_square
from flood._formats.rows import (
    PACKED,
    Table,
    commonest,
    filled_cells,
    separator_of,
    table_of,
    unquoted,
)
from flood._formats.writing import DEALT_SIDE

# A packed line this long, if it is a square, is a board sooner than a row.
BOARD_LINE = 64


def read_grid(lines: Lines) -> Reading:
    """Of several square boards it takes none: each is read in turn, so a bad one is one error."""
    block = lines.block()
    texts = [unquoted(line.bare) for line in block]
    length, count = commonest(map(len, texts)), len(block)
    may_be_boards = not lines.format and separator_of(texts) == PACKED
    if may_be_boards and count == 1:
        comments = [block[0].comments, lines.peek(1).comments]
        doubts.refuse("lines", doubts.in_comments(Table([list(texts[0])], PACKED), comments))
        return Reading("lines", 1, [read_line(block[0].bare, is_named=False)])
    may_be_boards = may_be_boards and length > 16 and doubts.is_square(length)
    is_thin = max(length, count) > 2 * min(length, count) or count > MAX_SIDE
    if may_be_boards and length >= BOARD_LINE and is_thin:
        return Reading("lines", 0, [])
    table = table_of([line.bare for line in block], block)
    if may_be_boards and not count == length < BOARD_LINE and "".join(texts).isalnum():
        raise doubts.one_grid_or(f"{count} square boards", "lines")
    if not lines.format:
        doubts.refuse("grid", doubts.in_grid(table, block, lines.peek(count)))
    return Reading("grid", count, [Entry(table.grid())])


def read_line(text: str, is_named: bool) -> Entry:
    """One board of the `lines` format."""
    entry = read_square(text)
    if not is_named and not text.isdecimal():
        cells = [list(unquoted(text))]
        words = doubts.in_words(cells) if len(text) < BOARD_LINE else ()
        doubts.refuse("lines", doubts.strangers(cells), words)
    return entry


def parted(lines: Lines, may_stand_alone: bool) -> int:
    """How many lines could be one board with a blank line in it, or 0.

    That is so if this block and the next would be square or squarer, or if a row stands alone.
    """
    block = lines.block()
    separator = separator_of([line.bare for line in block])
    width, height = len(filled_cells(block[-1], separator)), len(block)
    is_long = separator == PACKED and width >= BOARD_LINE
    if height == LONGEST_BLOCK or height == width > 1 or (is_long and height == 1):
        return 0
    more = lines.block(height + 1)
    if not more or any(len(filled_cells(line, separator)) != width for line in more):
        return int(height == 1 and not may_stand_alone)
    joined = height + len(more)
    # A file's boards are mostly of one shape, and `deal` wrote large ones with no format line.
    are_alike = len(more) == height
    is_one = (joined == width and height < DEALT_SIDE) if are_alike else joined <= width
    has_lone_row = 1 in (height, len(more)) and not is_long
    return joined + 1 if is_one or has_lone_row else 0
