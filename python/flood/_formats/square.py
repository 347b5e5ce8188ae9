"""`lines`: one square board per line, a character per cell."""

import math

from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats import cells
from flood._formats.format import Claim, Fit, Format, Piece, Request, line_by_line, refusal
from flood._formats.hidden_rows import check_comments
from flood._formats.text import Entry, Line, Lines
from flood._grid.labels import label_of

# A packed line this long, if it is a square, is taken for a board sooner than for a row.
BOARD_LINE = 64

_SYMBOLS = "123456789abcdefghijklmnopqrstuvwxyz0"


class Squares(Format):
    name = "lines"

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first.bare
        if request.chosen:
            return _each_line(lines)
        if len(first) > MAX_SIDE and first.isalnum():
            is_wide_grid = {len(line.bare) for line in lines.peek_block(3)} == {len(first)}
            return _each_line(lines) if is_square(len(first)) or not is_wide_grid else None
        if is_adrift(lines, request):
            return None
        texts = [cells.unquoted(line.bare) for line in lines.peek_block(MAX_SIDE + 1)]
        packed = [text for text in texts if _is_packed(text)]
        if 2 * len(packed) <= len(texts):
            return None
        if len(texts) == 1:
            return _one_line(lines, first)
        return _several_lines(lines, texts, cells.commonest([len(text) for text in packed]))


def is_board_line(text: str) -> bool:
    return len(text) >= BOARD_LINE and text.isalnum()


def is_square(length: int) -> bool:
    return math.isqrt(length) ** 2 == length


def is_adrift(lines: Lines, request: Request) -> bool:
    """Whether a line has blank lines around it, among others, and is too short for a board."""
    if request.chosen or request.in_titled_set or is_board_line(lines.first.bare):
        return False
    return not lines.filled(1) and not (request.is_first and lines.peek(2) is None)


def parse_line(text: str) -> Entry:
    text = cells.unquoted(text)
    if not is_square(len(text)):
        raise BoardError(
            f"a line of {counted(len(text), 'character')} is not a square board "
            "(for other shapes, put / after each row)"
        )
    side = math.isqrt(len(text))
    return Entry(cells.sized_grid(text, side, side))


def _is_packed(text: str) -> bool:
    if text.isalnum():
        return text.isdecimal() or not cells.says_a_color(text)
    return cells.separator_of([text]) == cells.PACKED and not text.endswith("/")


def _each_line(lines: Lines) -> Claim:
    def parse(line: Line) -> Entry:
        for number, comment in lines.comments_among(line.number, line.number):
            if len(comment) == len(line.bare) and comment[1:].isalnum():
                lines.note(number, "comment", f"skipped {quoted(comment)} as a comment")
        return parse_line(line.bare)

    return line_by_line(lines, parse)


def _one_line(lines: Lines, text: str) -> Claim | None:
    def read(taken: list[Line]) -> list[Entry]:
        if len(text) < BOARD_LINE:
            check_comments(lines, taken, [list(text)])
        return [parse_line(text)]

    if "[" in text or not (cells.unquoted(text).isalnum() or cells.looks_like_cells([text])):
        return None
    is_readable = all(map(label_of, set(cells.unquoted(text))))
    return Claim(Fit.CERTAIN if is_readable else Fit.DOUBTFUL, Piece(1, read))


def _several_lines(lines: Lines, texts: list[str], length: int) -> Claim | None:
    """The table in docs/formats.md, for packed lines that could be one grid or many boards."""
    count = len(texts)
    if not is_square(length):
        # Square boards of several sizes, or a bad one among few.
        is_list = length > BOARD_LINE and count < 3 and any(is_square(len(text)) for text in texts)
        return _each_line(lines) if is_list else None
    if length >= BOARD_LINE and count != length:
        return _long_lines(lines, texts[0])
    if any(len(text) != length for text in texts) or not all(map(label_of, set("".join(texts)))):
        return None

    claim = _each_line(lines)
    if length <= 16 or count == length <= 49:
        other_way = f"read {count} lines as one grid; for a board on each, give --format lines"
        is_odd = count != length and length > 1
        return claim._replace(fit=Fit.UNLIKELY, if_passed_over=other_way) if is_odd else None
    if count > MAX_SIDE:
        problem = f"these lines of {length} cells are too many for a grid: give --format lines"
        return Claim(Fit.CERTAIN, refusal(1, BoardError(problem), spoils_block=True))
    return claim._replace(fit=Fit.WHOLE, what=f"{count} square boards of {length} cells")


def _long_lines(lines: Lines, first: str) -> Claim:
    message = "read each line as a square board; for one grid, give --format grid"
    lines.note(lines.first.number, "lines", message)
    claim = _each_line(lines)
    if first.isdecimal() and len(first) < 9:
        problem = f"{quoted(first)} looks like a count or a size, and not like the boards below it"
        return claim._replace(first=refusal(1, BoardError(problem)))
    return claim
