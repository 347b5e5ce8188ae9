"""`header`: rows, columns and colors, then the cells, and perhaps a claimed optimum."""

import re

from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats.cells import Table, sized_grid, table_and_start
from flood._formats.format import Claim, Fit, Format, Piece, Request, refusal
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid

_HEADER = r"([0-9]{1,9})[\s,;]+([0-9]{1,9})[\s,;]+([0-9]{1,9})(?![^\s,;])"
_MOST_NUMBERS = MAX_SIDE**2 + 8


class Header(Format):
    name = "header"

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first.bare
        if request.chosen:
            return Claim(Fit.CERTAIN, _piece(lines))
        size = _header_of(first)
        if size is None or 0 in size or "/" in first:
            return None
        texts = [line.bare for line in lines.peek_block(MAX_SIDE + 2)]
        if len(texts) == 1 and _has_rows_between_semicolons(first):
            problem = "put / between rows in place of ;, or give --format header if this has one"
            return Claim(Fit.CERTAIN, refusal(1, BoardError(problem)))
        if not _stands_alone(first):
            is_header = _agrees(texts) and (len(texts) == 1 or not _as_grid(texts))
        elif len(texts) == 1:
            is_header = lines.peek(2) is not None
        elif table := _as_grid(texts):
            return _beside_a_grid(texts, table, size)
        else:
            # A grid three wide with one bad row gets a grid's message.
            is_header = 2 * sum(map(_stands_alone, texts[1:])) < len(texts) - 1 or _agrees(texts)
        return Claim(Fit.CERTAIN, _piece(lines)) if is_header else None


def _numbers(text: str) -> list[str]:
    text = text.rstrip(",; \t")
    if "," not in text and ";" not in text:
        return text.split(maxsplit=_MOST_NUMBERS)
    return re.split(r"\s*[,;]\s*|\s+", text, maxsplit=_MOST_NUMBERS)


def _header_of(text: str) -> tuple[int, int, int] | None:
    """The three numbers that a line starts with."""
    match = re.match(_HEADER, text)
    return (int(match[1]), int(match[2]), int(match[3])) if match else None


def _stands_alone(text: str) -> bool:
    return bool(re.fullmatch(_HEADER, text.rstrip(",; \t")))


def _has_rows_between_semicolons(text: str) -> bool:
    """As in `1,2,3;2,3,1`, whose first three numbers may happen to be a true header."""
    parts = text.rstrip("; ").split(";", MAX_SIDE)
    widths = {len(_numbers(part.strip())) for part in parts}
    return len(parts) > 1 and len(widths) == 1 and widths != {1}


def _agrees(texts: list[str]) -> bool:
    try:
        return bool(_parse(texts))
    except BoardError:
        return False


def _as_grid(texts: list[str]) -> Table | None:
    try:
        return table_and_start(texts)[0]
    except BoardError:
        return None


def _beside_a_grid(texts: list[str], table: Table, size: tuple[int, int, int]) -> Claim | None:
    """The claim on lines that are a valid grid as well. Another format always claims those."""
    height, width, colors = size
    piece = Piece(len(texts), lambda _: [_parse(texts)])
    others = {cell for row in table[1:] for cell in row}
    # Three columns, enough colors and a number found nowhere else: a header with a wrong count.
    is_miscounted = width == 3 and height > 1 and len(others) <= colors
    if _agrees(texts) or (is_miscounted and table[0][0] not in others and len(table) > 2):
        return Claim(Fit.WHOLE, piece, what=f"a board with the header {quoted(texts[0])}")
    if (height, width) != (len(table) - 1, 3):
        return None
    other_way = f"read {quoted(texts[0])} as a row: as a header, its colors would be wrong"
    return Claim(Fit.UNLIKELY, piece, if_passed_over=other_way)


def _piece(lines: Lines) -> Piece:
    """One board's lines. Blank lines end it only once it has all its cells."""

    def read(taken: list[Line]) -> list[Entry]:
        texts = [line.bare for line in taken]
        entry = _parse(texts)
        if _has_other_layout(texts, entry.grid):
            message = "the lines below the header are not its rows; the cells were read in order"
            lines.note(taken[0].number, "layout", message)
        return [entry]

    seen: list[Line] = []
    at, count, wanted = 0, 0, _MOST_NUMBERS
    while (line := lines.peek(at)) and (line.text or count < wanted):
        # The next header may follow a blank line, or a comment once this board is whole.
        is_after_comment = count >= wanted and line.number > seen[-1].number + 1
        is_after_gap = count > 3 and (is_after_comment or not lines.filled(at - 1))
        if is_after_gap and _stands_alone(line.bare):
            break
        at += 1
        if line.text:
            seen.append(line)
            count += len(_numbers(line.bare))
        if len(seen) <= 3 and (size := _header_of(" ".join(line.bare[:40] for line in seen))):
            wanted = min(3 + size[0] * size[1], _MOST_NUMBERS)
        if count >= _MOST_NUMBERS:
            return Piece(at, read, spoils_block=True)
    # The claimed optimum may stand apart.
    last = lines.peek_block(2, skip=at + 1) if count == wanted and not lines.filled(at) else []
    has_claim = len(last) == 1 and len(_numbers(last[0].bare)) == 1
    return Piece(at + 2 if has_claim else at, read)


def _parse(texts: list[str]) -> Entry:
    start = None
    if len(texts) > 1 and any("[" in text for text in texts[1:]):
        table, start = table_and_start(texts[1:])
        texts = [texts[0], *map(" ".join, table)]
        start = start and divmod(start[0] * len(table[0]) + start[1], max(_size(texts)[1], 1))
    height, width, colors = _size(texts)
    rows = [_numbers(text) for text in texts]
    cells = [word for row in rows for word in row][3:]
    body = rows[1:] if len(rows[0]) == 3 else []
    if width > 1 and len(cells) in (height, height + 1) and {*map(len, cells[:height])} == {width}:
        cells, body = [*"".join(cells[:height]), *cells[height:]], []
    for word in dict.fromkeys(cells):
        if not re.fullmatch("[0-9]{1,9}", word):
            raise BoardError(
                f"a cell after the header is {quoted(word) if word else 'empty'}, not a number"
            )

    count = width * height
    if fault := _fault_in_count(cells, body, width, height) or _fault_in_colors(
        cells[:count], colors
    ):
        says = f"{counted(height, 'row')} of {width} with {counted(colors, 'color')}"
        raise BoardError(f"the header says {says}, {fault}")
    grid = sized_grid(cells[:count], width, height)
    claimed = int(cells[count]) if len(cells) > count else 0
    return Entry(grid.starting_at(start) if start else grid, claimed=claimed or None)


def _size(texts: list[str]) -> tuple[int, int, int]:
    size = _header_of(" ".join([word for text in texts[:3] for word in _numbers(text[:200])][:3]))
    if size is None:
        raise BoardError("a header is three numbers: rows, columns and colors")
    return size


def _fault_in_count(cells: list[str], body: Table, width: int, height: int) -> str | None:
    count = width * height
    if len(cells) not in (count, count + 1):
        is_grid = body and len({*map(len, body)}) == 1 and len(body[0]) != width
        doubt = " (if it is no header, row 1 is too short)" if is_grid else ""
        return f"which is {counted(count, 'cell')}, but {len(cells):,} follow{doubt}"
    # Line breaks mean nothing, but one cell too many or too few in a row would shift all the rest,
    # and the count would hide it by gaining or losing a claimed optimum.
    odd = [number for number, row in enumerate(body[:height], 1) if len(row) != width]
    if len(odd) == 1 and [len(row) for row in body[height:]] in ([], [1]) and len(body) >= height:
        excess = len(body[odd[0] - 1]) - width
        if height > 1 and (excess == -1 or (excess == 1 and odd[0] < height)):
            return f"but row {odd[0]} has {counted(width + excess, 'cell')}"
    return None


def _fault_in_colors(cells: list[str], colors: int) -> str | None:
    used = set(map(int, set(cells)))
    if used and (len(used) > colors or max(used) > colors - (0 in used)):
        return f"but the cells use {len(used)}, from {min(used)} to {max(used)}"
    return None


def _has_other_layout(texts: list[str], board: Grid) -> bool:
    """Whether the lines look like rows, but ragged ones or those of the board on its side."""
    widths = [len(_numbers(text)) for text in texts[1:]]
    if len(widths) == board.height:
        return board.width in widths and set(widths[:-1]) - {board.width} != set()
    return min(board.width, board.height) > 1 and widths == [board.height] * board.width
