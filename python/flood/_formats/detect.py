"""Decides what each block of lines is, and refuses where two readings fit."""

import re
import statistics
from collections.abc import Iterable

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats import colorfill, grid, header, headings, ids, jsonform, square, tatham
from flood._formats.cells import PACKED, separator_of, table_of, unquoted
from flood._formats.text import FORMATS, Entry, Fatal, Line, Lines, Read, error_at

TITLE_LINES = 2


def read_lines(lines: Lines, format: str | None) -> Read:
    """Every board of an input. A bad one comes as an error in its place."""
    try:
        if not lines.next_content():
            raise lines.error(1, "there is no board: the input is empty, or all comments", Fatal)
        format = format or lines.directive
        if format not in (None, *FORMATS):
            raise lines.error(
                1, f"the format {quoted(format)} is not one of {', '.join(FORMATS)}", Fatal
            )
        alone = True
        while lines.next_content():
            try:
                yield from _read_block(lines, format, alone)
            except Fatal:
                raise
            except BoardError as error:
                yield error
            alone = False
    except Fatal as fatal:
        yield error_at(fatal.source, str(fatal))


def _read_block(lines: Lines, format: str | None, is_first: bool) -> Read:
    for _ in range(TITLE_LINES):
        if not _skip_title(lines):
            break
    first = lines.peek()
    assert first
    if format == "json" or (format is None and first.text[0] in "[{"):
        yield from jsonform.read(lines)
    elif format in (None, "tatham") and first.text.startswith(tatham.SAVE):
        save = "\n".join(line.text for line in lines.take_rest())
        yield from _each(lines, [Line(first.number, save)], tatham.parse_save)
    elif format == "colorfill" or (format is None and colorfill.ID.match(first.text)):
        yield from _each(lines, [_take_wrapped(lines)], colorfill.parse_line)
    elif format == "tatham":
        yield from _each(lines, lines.take_block(), tatham.parse_line)
    elif format == "lines":
        yield from _each(lines, lines.take_block(), square.parse_line)
    elif format == "header" or (format is None and _is_header(lines, first)):
        yield _read_header(lines)
    elif _is_list_of_ids(lines, first):
        parse = grid.parse_joined if format else ids.parse_marked
        yield from _each(lines, lines.take_block(), parse)
    elif format is None and _is_stray_row(lines, first, is_first):
        raise _refusal(
            lines,
            first,
            "this line stands alone, and a blank line separates boards: remove the blank line "
            "if it is a row, or give --format if it is a board",
        )
    elif format is None and _is_list_of_squares(lines):
        yield from _each(lines, lines.take_block(), square.parse_line)
    else:
        block = lines.peek_block(MAX_SIDE + 1)
        lines.skip_block()
        entry = grid.read_block(lines, block, chosen=format is not None)
        yield entry
        if not format and entry.grid.width > entry.grid.height and lines.next_content():
            lines.note(block[-1].number + 1, "blank", "a blank line ends a board; reading more")


def _each(lines: Lines, boards: Iterable[Line], parse: ids.Parser) -> Read:
    for line in boards:
        try:
            yield parse(line.text)._replace(source=lines.source(line.number))
        except BoardError as error:
            yield lines.error(line.number, error)


def _refusal(lines: Lines, first: Line, message: str) -> BoardError:
    lines.skip_block()
    return lines.error(first.number, message)


def _skip_title(lines: Lines) -> bool:
    first = lines.peek()
    assert first
    text = first.text
    if not any(map(str.isalpha, text)) or text[0] in "[{;" or text.startswith(tatham.SAVE):
        return False
    if ids.parser_of(text) is tatham.parse_line or re.match("[0-9]+x[0-9]+[^ ]*$", text):
        return False
    below = lines.peek_block(8, skip=1) or lines.peek_block(8, skip=2)
    rest = [line.text for line in below]
    if rest and (ids.parser_of(rest[0]) or rest[0][0] in "[{" or rest[0].startswith(tatham.SAVE)):
        is_title = "/" not in text and not square.is_board_line(text)
    elif square.is_board_line(text):
        is_title = False
    else:
        is_title = headings.is_title(text, rest) and not _is_own_board(lines, first)
    if is_title:
        lines.take()
        lines.next_content()
        lines.note(
            first.number,
            f"title {min(first.number, TITLE_LINES)}",
            f"skipped {quoted(text)} as a title",
        )
    return is_title


def _is_own_board(lines: Lines, first: Line) -> bool:
    """Whether a line is an ID with a blank line below."""
    if "/" not in first.text or len(lines.peek_block(2)) > 1:
        return False
    try:
        return bool(grid.parse_joined(first.text))
    except BoardError:
        return False


def _take_wrapped(lines: Lines) -> Line:
    """A ColorFill ID, which may be broken over lines."""
    first = lines.take()
    parts, semicolons = [first.text], first.text.count(";")
    while semicolons < colorfill.SEMICOLONS and (line := lines.peek()) and line.text:
        if colorfill.ID.match(line.text) or len(parts) > 4 * MAX_SIDE:
            break
        parts.append(lines.take().text)
        semicolons += line.text.count(";")
    return Line(first.number, "".join(parts))


def _is_list_of_ids(lines: Lines, first: Line) -> bool:
    parser = ids.parser_of(first.text)
    if parser is None:
        # A broken ID may open the list.
        return any(tatham.ID.match(line.text) for line in lines.peek_block(1, skip=1))
    if parser is not grid.parse_joined:
        return True
    if not first.text.endswith("/"):
        # A stray slash in a grid's first row, as in N/A or 1/2, must not make that row a board.
        below = lines.peek_block(2, skip=1) if re.search("[,;\\s]", first.text) else []
        return not below or any(ids.parser_of(line.text) for line in below)
    # Rows that each end in a slash but for the last are one grid, broken over lines.
    block = lines.peek_block(MAX_SIDE + 1)
    return "/" in first.text[:-1] or ids.parser_of(block[-1].text) is not None


def _is_header(lines: Lines, first: Line) -> bool:
    size = header.header_of(first.text)
    if size is None or 0 in size or "/" in first.text:
        return False
    texts = [line.text for line in lines.peek_block(MAX_SIDE + 2)]
    try:
        agrees = bool(header.parse(texts))
    except BoardError:
        agrees = False
    try:
        table = table_of(texts)
    except BoardError:
        table = []
    if not header.stands_alone(first.text):
        return agrees and len(table) <= 1
    if len(table) == 1:
        return lines.peek(2) is not None
    if table:
        others = {cell for row in table[1:] for cell in row}
        # Three columns, enough colors and a number found nowhere else: a header with a wrong count.
        miscounted = (
            size[1] == 3 and size[0] > 1 and len(others) <= size[2] and table[0][0] not in others
        )
        if agrees or (miscounted and len(table) > 2):
            raise _refusal(
                lines,
                first,
                f"{quoted(first.text)} could be a header or the first row of a grid three wide: "
                "give --format header or --format grid",
            )
        if size[:2] == (len(table) - 1, 3):
            message = f"read {quoted(first.text)} as a row: as a header, its colors would be wrong"
            lines.note(first.number, "header", message)
        return False
    # A grid three wide with one bad row gets a grid's message.
    return agrees or 2 * sum(map(header.stands_alone, texts[1:])) < len(texts) - 1


def _read_header(lines: Lines) -> Entry:
    taken = header.take_lines(lines)
    number, texts = taken[0].number, [line.text for line in taken]
    try:
        entry = header.parse(texts)
    except BoardError as error:
        raise lines.error(number, error) from None
    if header.has_other_layout(texts, entry.grid):
        message = "the lines below the header are not its rows; the cells were read in order"
        lines.note(number, "layout", message)
    return entry._replace(source=lines.source(number))


def _is_stray_row(lines: Lines, first: Line, is_first: bool) -> bool:
    """Whether a line has blank lines around it, among others, and is too short for a board."""
    if square.is_board_line(first.text):
        return False
    return len(lines.peek_block(2)) == 1 and not (is_first and lines.peek(2) is None)


def _is_list_of_squares(lines: Lines) -> bool:
    """The table in docs/formats.md, for packed lines whose length is a square."""
    first = lines.peek()
    assert first
    if len(first.text) > MAX_SIDE and first.text.isalnum():
        return square.is_square(len(first.text)) or not _all_as_long(lines, first)
    block = lines.peek_block(MAX_SIDE + 1)
    texts = [unquoted(line.text) for line in block]
    usual = [text for text in texts if separator_of([text]) == PACKED and not text.endswith("/")]
    if 2 * len(usual) <= len(texts):
        return False
    count, length = len(texts), statistics.mode(map(len, usual))
    if count == 1:
        return True
    if not square.is_square(length):
        # Square boards of several sizes, or a bad one among few.
        return (
            length > square.BOARD_LINE
            and any(square.is_square(len(text)) for text in texts)
            and count < 3
        )
    if length <= 16 or count == length <= 49:
        if count != length and length > 1 and len(set(map(len, texts))) == 1:
            message = f"read {count} lines as one grid; for a board on each, give --format lines"
            lines.note(first.number, "grid", message)
        return False
    if length >= square.BOARD_LINE and count != length:
        message = "read each line as a square board; for one grid, give --format grid"
        lines.note(first.number, "lines", message)
        return True
    raise _refusal(
        lines,
        first,
        f"{count} lines of {length} cells could be one grid or {count} square boards: "
        "give --format grid or --format lines",
    )


def _all_as_long(lines: Lines, first: Line) -> bool:
    return all(len(line.text) == len(first.text) for line in lines.peek_block(3))
