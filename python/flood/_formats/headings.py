"""What may stand in a valid-looking grid without being part of the board, such as headings."""

import collections
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats.cells import RowError, Table, says_a_color, separator_of, split_row
from flood._grid.names import are_initials

_USUAL_TITLE = "(?i)(easy|medium|hard|level|board|puzzle|test|game|grid|demo|example)[0-9]*+"
_MAYBE_TITLE = (
    "could be a title, since it is so unlike the other rows: "
    "remove it, or give --format grid if it is part of the board"
)


def _is_number(cell: str) -> bool:
    return cell[:1].isdecimal()


def kinds_in(text: Iterable[str]) -> set[str]:
    """The kinds of character that some text or some cells have."""
    tests = {"digit": str.isdecimal, "capital": str.isupper, "small": str.islower}
    chars = set("".join(text))
    return {next((kind for kind, test in tests.items() if test(char)), "other") for char in chars}


def refuse_doubtful(table: Table, chosen: bool, is_packed: bool) -> None:
    """`chosen` says that the user named the grid format, which settles all but named headings."""
    counts = collections.Counter(itertools.chain.from_iterable(table))
    has_words = not all(_is_number(cell) or says_a_color(cell) for cell in counts)
    for what, line in _edges(table):
        if has_words or _counts_up(line):
            _refuse_headings(what, line, counts - collections.Counter(line), chosen)
    if chosen:
        return
    long_numbers = [cell for cell in counts if cell.isdecimal() and len(cell) > 2]
    if 2 * len(long_numbers) > sum(counts[cell] for cell in long_numbers) > 1:
        raise BoardError(
            f"{quoted(long_numbers[0])} could be one color or several packed cells: "
            "remove what is not a cell, or give --format grid if each number is a color"
        )
    if len(table) == 1:
        _refuse_doubtful_row(table[0])
    elif has_words:
        _refuse_titles(table, is_packed)


def _refuse_headings(
    what: str, line: list[str], rest: collections.Counter[str], chosen: bool
) -> None:
    used = {cell.casefold() for cell in rest}
    new = {cell.casefold() for cell in line} - used
    words = {cell for cell in new if not _is_number(cell) and not says_a_color(cell)}
    is_first = what.startswith("first")
    names = len(words) >= 2 and (
        all(_is_number(cell) or says_a_color(cell) for cell in used)
        or (is_first and len(words) == len(line))
    )
    numbering = _counts_up(line) and rest.total() >= 2 * len(line) and (new or len(line) >= 8)
    if names or (is_first and numbering and not chosen):
        way_out = "join the rows with /" if names else "give --format grid"
        raise BoardError(
            f"the {what}, {quoted(' '.join(line))}, looks like headings and not colors: "
            f"remove it, or {way_out} if it is part of the board"
        )


def _refuse_titles(table: Table, is_packed: bool) -> None:
    """A title may be as wide as the board. It gives itself away by colors that no row has."""
    colors = [{cell.casefold() for cell in set(row)} for row in table]
    if is_packed and _are_words_among_initials(colors):
        raise RowError(0, _MAYBE_TITLE)
    rows_with = collections.Counter(color for row in colors for color in row)
    for number, row in enumerate(table):
        own = {color for color in colors[number] if rows_with[color] == 1}
        new = [cell for cell in row if cell.casefold() in own and not says_a_color(cell)]
        if new and _is_wordlike(row, new, is_packed):
            others = [*table[:number], *table[number + 1 :]]
            if _is_foreign(row, new, others, is_first=number == 0):
                raise RowError(number, _MAYBE_TITLE)


def _are_words_among_initials(colors: list[set[str]]) -> bool:
    """The titles of a set may share letters, as `easy` and `hard` do, but not with its rows."""
    used = set[str]().union(*filter(are_initials, colors))
    words = [row for row in colors if not are_initials(row)]
    is_headed = len(words) > 1 and words[0] is colors[0] and 3 * len(words) <= len(colors)
    return is_headed and len(used) > 2 and all(len(row - used) > 2 for row in words)


def _is_wordlike(row: list[str], new: list[str], is_packed: bool) -> bool:
    """Whether its packed cells spell a word, or it has a word of its own in one cell."""
    if is_packed:
        return bool(re.match(r"[^\W\d]{3}|[^\W\d]+[0-9]*$", "".join(row)))
    return row[0][0].isalpha() and any(len(cell) > 2 and not _is_number(cell) for cell in new)


def _is_foreign(row: list[str], new: list[str], others: Table, is_first: bool) -> bool:
    used: set[str] = set().union(*others)
    if len(row[0]) > 2 and all(len(cell) == 1 or _is_number(cell) for cell in used):
        return is_first or len(set(new)) > 1
    if used & {"8", "9"} and set(new) <= set("0123456789abcdef"):
        return False  # After the digits, colors go on with letters.
    # Where colors hardly repeat, any row may have its own.
    repeats = len(others) * len(row) / len(used)
    if is_first and len(used) > 2 and are_initials(used) and not are_initials(new):
        return len(set(new)) >= 2
    if not kinds_in(new) <= kinds_in(used):
        return repeats >= 2 and len(set(new)) >= 2
    return is_first and repeats >= 3 and len(set(new)) >= 3 and 2 * len(new) > len(row)


def oddities(table: Table) -> Iterator[tuple[int, str]]:
    """Rows, with what is odd about them but too often right to refuse."""
    words = [cell for cell in set().union(*table) if not _is_number(cell)]
    if len(words) == 1 and len(table) * len(table[0]) > 8:
        rows = [at for at, row in enumerate(table) for cell in row if cell == words[0]]
        if len(rows) == 1:
            only = f"{quoted(words[0])} is the only cell that is not a number"
            yield rows[0], f"{only}; it counts as a color"
    if _begins_with_word(table):
        yield 0, f"{quoted(''.join(table[0]))} could be a title; it was read as a row"
    for what, line in _edges(table):
        if what.startswith("first") and _counts_up(line):
            yield 0, f"the {what} counts up like headings; it was read as cells"


def _begins_with_word(table: Table) -> bool:
    """Whether the first row is a usual title, or alone is spelled like one with its own color."""

    def is_word(row: list[str]) -> bool:
        text = "".join(row)
        shape = "[A-Z][a-z]{2,}+|[A-Za-z]{3,}+[0-9]++"
        return len(text) == len(row) and bool(re.fullmatch(shape, text))

    first, *others = table
    if others and re.fullmatch(_USUAL_TITLE, "".join(first)):
        return True
    if not others or not is_word(first) or any(map(is_word, others)):
        return False
    return not set(first) <= set().union(*others)


def is_data_frame(rows: Sequence[str]) -> bool:
    """Whether numbered rows lie under a heading for each column, as a data frame prints them."""
    separator = separator_of(rows)
    try:
        top, *table = (split_row(row, separator) for row in rows)
    except BoardError:
        return False
    names = top[1:] if top[:1] == [""] else top
    are_numbered = any(
        all(row[:1] == [str(number)] for number, row in enumerate(table, first)) for first in (0, 1)
    )
    is_headed = len(set(names)) == len(names) and all(len(row) == len(names) + 1 for row in table)
    return len(table) > 2 and len(names) > 2 and are_numbered and is_headed


def _edges(table: Table) -> Iterator[tuple[str, list[str]]]:
    """Each outer row and column."""
    if len(table) > 1 and len(table[0]) > 1:
        yield "first row", table[0]
        yield "last row", table[-1]
        yield "first column", [row[0] for row in table]
        yield "last column", [row[-1] for row in table]


def _counts_up(line: list[str]) -> bool:
    if len(line) < 4 or line[0] not in ("0", "1"):
        return False
    return all(cell == str(number) for number, cell in enumerate(line, int(line[0])))


def _refuse_doubtful_row(cells: list[str]) -> None:
    side = math.isqrt(len(cells))
    if side * side == len(cells) > 1:
        raise BoardError(
            f"one line of {len(cells)} cells could be a row or a {side}x{side} board: "
            "put / after each row"
        )
    if len(set(cells)) == len(cells) and any(len(c) > 2 and not says_a_color(c) for c in cells):
        raise BoardError(f"{quoted(' '.join(cells))} is no board: put / after each row")
