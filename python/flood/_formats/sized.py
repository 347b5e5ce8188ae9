"""`sized`: each board's size and then its rows, perhaps with a count of the boards first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats import cells
from flood._formats.format import Claim, Fit, Format, Piece, Request, refusal
from flood._formats.text import Entry, Line, LineError, Lines
from flood._grid.grid import Grid
from flood._grid.start import Cell, start_index

# Of a size or a count. A longer number is a packed row.
_MOST_DIGITS = 5

_PAIR = r"([0-9]{1,9})(?:\s*[,;]\s*|\s+)([0-9]{1,9})"
_CROSSED = r"([0-9]{1,3})[xX\u00d7]([0-9]{1,3})(?:[xX\u00d7]([0-9]{1,4}))?"


class _Size(NamedTuple):
    width: int
    height: int
    limit: int | None = None


class _Board(NamedTuple):
    """Lines that agree with their size line. `end` is the index of the line after them."""

    size_line: Line
    size: _Size
    table: cells.Table
    start: Cell | None
    end: int


class Sized(Format):
    name = "sized"

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first
        if size_of(first) is None:
            problem = BoardError(f"{quoted(first.text)} is not a size: N, ROWS COLS or WxH")
            return (
                Claim(Fit.CERTAIN, refusal(1, problem, spoils_block=True))
                if request.chosen
                else None
            )
        with_count, count_agrees = _counted_claim(lines, request)
        # A 1 over one cell is sooner the top of a column than the size of a board.
        if count_agrees or (_numbers_text(first) == "1" and not request.chosen):
            return with_count
        try:
            board = _whole_board(lines, 0)
        except BoardError as error:
            return with_count or _damaged_claim(lines, request, error)
        claim = Claim(Fit.CERTAIN, _piece(lines, [board]), _later_pieces(lines))
        return claim if request.chosen else _beside_a_grid(lines, claim, board)


def size_of(line: Line) -> _Size | None:
    text = _numbers_text(line)
    if not text[:1].isdecimal() or text[0] == "0" or len(text) > 24:
        return None
    if text.isascii() and text.isdecimal():
        return _Size(int(text), int(text)) if len(text) <= _MOST_DIGITS else None
    if pair := _pair_of(line):
        return _Size(width=pair[1], height=pair[0]) if pair[1] else None
    match = re.fullmatch(_CROSSED, text)
    if not match or not int(match[2]):
        return None
    return _Size(int(match[1]), int(match[2]), int(match[3]) if match[3] else None)


def _numbers_text(line: Line) -> str:
    """A spreadsheet may quote the numbers, and pads a short line with empty cells."""
    return line.bare.replace('"', "").rstrip(",; \t")


def _pair_of(line: Line | None) -> Cell | None:
    match = line and re.fullmatch(_PAIR, _numbers_text(line))
    return (int(match[1]), int(match[2])) if match else None


def _is_end_mark(lines: Lines, at: int) -> bool:
    line = lines.filled(at)
    is_zero = line and (_numbers_text(line) == "0" or _pair_of(line) == (0, 0))
    return bool(is_zero) and not lines.filled(at + 1)


def _past_blank(lines: Lines, at: int) -> int:
    return at if lines.filled(at) else at + 1


def _readings(lines: Lines, at: int) -> Iterator[_Board | BoardError]:
    """The board under the size line at this index: without a start line, and then with one."""
    size_line = lines.filled(at)
    size = size_line and size_of(size_line)
    if not (size_line and size):
        return
    top = _past_blank(lines, at + 1)
    start = _pair_of(lines.filled(top)) if _pair_of(size_line) else None
    if start is None or size.width == 2:
        yield _rows_at(lines, top, size_line, size, None)
    if start is not None:
        yield _rows_at(lines, _past_blank(lines, top + 1), size_line, size, start)


def _rows_at(
    lines: Lines, top: int, size_line: Line, size: _Size, start: Cell | None
) -> _Board | BoardError:
    if max(size.width, size.height) > MAX_SIDE:
        return _disagreement(size_line, size, f"the limit is {MAX_SIDE} cells a side")
    rows = lines.peek_block(size.height, skip=top)
    if len(rows) < size.height:
        return _disagreement(size_line, size, f"it has {counted(len(rows), 'line')} below it")
    try:
        table, bracketed = cells.table_and_start([row.bare for row in rows])
    except BoardError as error:
        return cells.on_its_line(error, rows)
    if len(table[0]) != size.width:
        return _disagreement(size_line, size, f"the rows have {counted(len(table[0]), 'cell')}")
    if start and bracketed and start != bracketed:
        return LineError(size_line.number, "the cell in brackets is not the start that is given")
    try:
        start_index(start or (0, 0), size.width, size.height)
    except BoardError as error:
        return LineError(size_line.number, error)
    return _Board(size_line, size, table, start or bracketed, top + len(rows))


def _disagreement(size_line: Line, size: _Size, found: str) -> BoardError:
    says = f"the size {quoted(_numbers_text(size_line))} means {counted(size.height, 'row')}"
    return LineError(size_line.number, f"{says} of {size.width}, but {found}")


def _whole_board(lines: Lines, at: int) -> _Board:
    """The board at this index, provided that what comes after it cannot be one more row."""
    problem = BoardError("a size must come first: N, ROWS COLS or WxH")
    boards = []
    for board in _readings(lines, at):
        if isinstance(board, BoardError):
            problem = board
        elif _ends_there(lines, board):
            boards.append(board)
        else:
            problem = _disagreement(board.size_line, board.size, "more lines follow it")
    if not boards:
        raise problem
    # Over two columns of numbers, a start looks like a row. A blank line after the rows settles it.
    last = boards[-1]
    if len(boards) > 1 and (lines.filled(last.end) or _is_end_mark(lines, boards[0].end)):
        raise LineError(
            last.size_line.number,
            "the line below this size could be a start or a row: put a blank line after the rows",
        )
    return last


def _ends_there(lines: Lines, board: _Board) -> bool:
    after = lines.filled(board.end)
    if after is None or _is_end_mark(lines, board.end):
        return True
    if size_of(after) is None:
        return False
    last_row = lines.peek_block(1, skip=board.end - 1)[0]
    if not _are_rows([last_row, after]) and len(after.bare) != len(last_row.bare):
        return True
    return any(isinstance(following, _Board) for following in _readings(lines, board.end))


def _are_rows(block: list[Line]) -> bool:
    try:
        return bool(cells.table_and_start([line.bare for line in block]))
    except BoardError:
        return False


def _piece(lines: Lines, boards: list[_Board]) -> Piece:
    def read(_: list[Line]) -> Iterator[Entry | BoardError]:
        for board in boards:
            try:
                grid = Grid.of_rows(board.table, board.start or (0, 0))
            except BoardError as error:
                yield LineError(board.size_line.number, error)
            else:
                yield Entry(grid, Place(lines.name, board.size_line.number), board.size.limit)

    end = boards[-1].end
    after = _past_blank(lines, end)
    return Piece(after + 1 if _is_end_mark(lines, after) else end, read)


def _later_pieces(lines: Lines) -> Iterator[Piece]:
    """After one sized board, a size line is one, even where it could be a row of a grid."""
    while line := lines.filled(at := _past_blank(lines, 0)):
        try:
            board = _whole_board(lines, at)
        except BoardError as error:
            if line is lines.first:  # After a blank line, any format may follow.
                yield refusal(1, error, spoils_block=True)
            return
        yield _piece(lines, [board])


def _counted_claim(lines: Lines, request: Request) -> tuple[Claim | None, bool]:
    """The claim that the first line counts sized boards below it, and whether the count agrees."""
    first = _numbers_text(lines.first)
    if not first.isdecimal():
        return None, False
    count = int(first)
    boards: list[_Board] = []
    at = _past_blank(lines, 1)
    if not lines.filled(at + 1):
        return None, False
    try:
        while (line := lines.filled(at)) and size_of(line) and len(boards) <= count:
            boards.append(_whole_board(lines, at))
            at = _past_blank(lines, boards[-1].end)
    except BoardError as error:
        if 0 < len(boards) < count:
            return Claim(Fit.DOUBTFUL, refusal(at + 1, error, spoils_block=True)), False
    if not boards:
        return None, False
    piece = _piece(lines, boards)
    if len(boards) != count:
        found = "more" if len(boards) > count else len(boards)
        problem = BoardError(
            f"the first line counts {counted(count, 'board')}, but there are {found}"
        )
        piece = refusal(piece.length, problem, spoils_block=True)
    column = lines.peek_block(MAX_SIDE + 1)
    is_column = not request.chosen and len(column) > 1 and _are_rows(column)
    return Claim(Fit.DOUBTFUL if is_column else Fit.CERTAIN, piece), len(boards) == count


def _beside_a_grid(lines: Lines, claim: Claim, board: _Board) -> Claim:
    """The claim of a board that agrees with its size, given that the size may also be a row."""
    if _is_unlike_cells(board.size_line, board.table):
        return claim
    if not _are_rows(lines.peek_block(board.end)):
        return claim
    text = quoted(board.size_line.bare)
    if "x" in board.size_line.bare.lower():
        return claim._replace(fit=Fit.WHOLE, what=f"a board of the size {text}")
    other_way = f"read {text} as a row; if it is the size, give --format sized"
    return claim._replace(fit=Fit.DOUBTFUL, if_passed_over=other_way)


def _is_unlike_cells(size_line: Line, table: cells.Table) -> bool:
    """Whether the line has an x where no cell is one, or numbers where all cells are words."""
    used = {cell.lower() for row in table for cell in row}
    if re.fullmatch(_CROSSED, _numbers_text(size_line)):
        return "x" not in used
    return len(table) > 1 and not any(cell.isdecimal() for cell in used)


def _is_swapped(size: _Size, table: cells.Table) -> bool:
    fits_on_its_side = len(table) == size.width and all(len(row) == size.height for row in table)
    return size.width != size.height and fits_on_its_side


def _damaged_claim(lines: Lines, request: Request, error: BoardError) -> Claim | None:
    """A size that the rows do not bear out. It may be a row that is too short, or a heading."""
    first = lines.first
    size = size_of(first)
    assert size
    piece = refusal(1, error, spoils_block=True)
    block = lines.peek_block(MAX_SIDE + 2, skip=1)
    if request.chosen:
        return Claim(Fit.CERTAIN, piece)
    if _pair_of(first) and len(block) > 1 and _pair_of(block[0]):
        block = block[1:]
    rows = [line.bare for line in block]
    separator = cells.separator_of(rows)
    try:
        table = [cells.split_row(row, separator) for row in rows]
    except BoardError:
        return None
    if _is_swapped(size, table) and not _are_rows([first, block[0]]):
        found = f"there are {size.width} of {size.height}: a size is ROWS COLS, or WIDTHxHEIGHT"
        return Claim(Fit.CERTAIN, refusal(1, _disagreement(first, size, found), spoils_block=True))
    is_crossed = not _pair_of(first) and not _numbers_text(first).isdecimal()
    if _is_unlike_cells(first, table) and (is_crossed or (_pair_of(first) and len(table) > 2)):
        return Claim(Fit.CERTAIN, piece)
    if not table or _are_rows([first, block[0]]):
        return None
    if not {size.width, size.height} & {len(table[0]), len(table)}:
        return None
    doubt = LineError(first.number, f"{error} (if it is no size, row 1 is too short)")
    is_placed_below = isinstance(error, LineError) and error.number != first.number
    fit = Fit.CERTAIN if size.width == len(table[0]) else Fit.DOUBTFUL
    return Claim(fit, refusal(1, error if is_placed_below else doubt, spoils_block=True))
