"""`header`: rows, columns and colors, then the cells, and perhaps a claimed optimum."""

import re

from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats.cells import sized_grid
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid

_HEADER = re.compile(r"([0-9]{1,9})[\s,;]+([0-9]{1,9})[\s,;]+([0-9]{1,9})(?![^\s,;])")
_MOST_NUMBERS = MAX_SIDE**2 + 8


def _numbers(text: str) -> list[str]:
    return re.split(r"\s*[,;]\s*|\s+", text.rstrip(",; \t"), maxsplit=_MOST_NUMBERS)


def header_of(text: str) -> tuple[int, int, int] | None:
    """The three numbers that a line starts with."""
    match = _HEADER.match(text)
    return (int(match[1]), int(match[2]), int(match[3])) if match else None


def stands_alone(text: str) -> bool:
    return bool(_HEADER.fullmatch(text.rstrip(",; \t")))


def take_lines(lines: Lines) -> list[Line]:
    """One board's lines. Blank lines end it only once it has all its cells."""
    taken: list[Line] = []
    count, wanted = 0, _MOST_NUMBERS
    while (line := lines.next_content() if count < wanted else lines.peek()) and line.text:
        after_blank = bool(taken) and line.number > taken[-1].number + 1
        if after_blank and count > 3 and stands_alone(line.text):
            break
        taken.append(lines.take())
        count += len(_numbers(line.text))
        if len(taken) <= 3 and (size := header_of(" ".join(line.text[:40] for line in taken))):
            wanted = min(3 + size[0] * size[1], _MOST_NUMBERS)
        if count >= _MOST_NUMBERS:
            lines.skip_block()
            return taken
    # The claimed optimum may stand apart.
    last = lines.next_content()
    if count == wanted and last and len(_numbers(last.text)) == 1 and len(lines.peek_block(2)) == 1:
        taken.append(lines.take())
    return taken


def parse(texts: list[str]) -> Entry:
    rows = [_numbers(text) for text in texts]
    words = [word for row in rows for word in row]
    size = header_of(" ".join(words[:3]))
    if size is None:
        raise BoardError("a header is three numbers: rows, columns and colors")
    height, width, colors = size
    cells = words[3:]
    body = rows[1:] if len(rows[0]) == 3 else []
    if width > 1 and len(cells) in (height, height + 1) and {*map(len, cells[:height])} == {width}:
        cells, body = [*"".join(cells[:height]), *cells[height:]], []
    for word in cells:
        if not re.fullmatch("[0-9]{1,9}", word):
            raise BoardError(
                f"a cell after the header is {quoted(word) if word else 'empty'}, not a number"
            )

    count = width * height
    says = f"the header says {counted(height, 'row')} of {width} with {counted(colors, 'color')}"
    if len(cells) not in (count, count + 1):
        is_grid = body and len({*map(len, body)}) == 1 and len(body[0]) != width
        doubt = " (if it is no header, row 1 is too short)" if is_grid else ""
        needs = counted(count, "cell")
        raise BoardError(f"{says}, which is {needs}, but {len(cells):,} follow{doubt}")
    # Line breaks mean nothing, but one cell too many or too few in a row would shift all the rest,
    # and the count would hide it by gaining or losing a claimed optimum.
    odd = [number for number, row in enumerate(body[:height], 1) if len(row) != width]
    if len(odd) == 1 and [len(row) for row in body[height:]] in ([], [1]) and len(body) >= height:
        excess = len(body[odd[0] - 1]) - width
        if height > 1 and (excess == -1 or (excess == 1 and odd[0] < height)):
            raise BoardError(f"{says}, but row {odd[0]} has {counted(width + excess, 'cell')}")
    used = set(map(int, cells[:count]))
    if len(used) > colors or max(used, default=0) > colors - (0 in used):
        raise BoardError(f"{says}, but the cells use {len(used)}, from {min(used)} to {max(used)}")
    claimed = int(cells[count]) if len(cells) > count else 0
    return Entry(sized_grid(cells[:count], width, height), claimed=claimed or None)


def has_other_layout(texts: list[str], board: Grid) -> bool:
    """Whether the lines look like rows, but ragged ones or those of the board on its side."""
    widths = [len(_numbers(text)) for text in texts[1:]]
    if len(widths) == board.height:
        return board.width in widths and set(widths[:-1]) - {board.width} != set()
    return min(board.width, board.height) > 1 and widths == [board.height] * board.width


def write(board: Grid) -> str:
    rows = (" ".join(str(index + 1) for index in row) for row in board.index_rows())
    return "\n".join([f"{board.height} {board.width} {len(board.legend.colors)}", *rows])
