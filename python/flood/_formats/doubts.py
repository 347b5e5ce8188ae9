"""The tests that say that a table of cells may be something other than a board.

Each raises `RowError`. None is applied to an ID, or under a named format.
"""

import collections
import contextlib
import itertools
import math
import re
import string
from collections.abc import Iterator, Sequence

from flood._base.errors import Remedy
from flood._base.wording import quoted
from flood._engine import MAX_COLORS
from flood._formats.rows import RowError, Table, says_a_color, split_row
from flood._formats.writing import DEALT_SIDE
from flood._grid.labels import HOLE_TEXT, label_of
from flood._grid.names import INITIALS, is_color_name, is_slip
from flood._grid.symbols import hex_parts

Cells = Sequence[Sequence[str]]

# How seldom a random board must look so, for a doubt: where headings are usual, and elsewhere.
_SELDOM, _HARDLY_EVER = 0.05, 1e-6


@contextlib.contextmanager
def settled_by(format: str) -> Iterator[None]:
    """Adds the way to choose to a doubt."""
    try:
        yield
    except RowError as doubt:
        doubt.remedy = Remedy(
            f"give --format {format} to read it as it stands", "format", (format,)
        )
        raise


def in_grid(table: Table, comments: Cells) -> None:
    label = {cell: label_of(cell) or cell for cell in set().union(*table.cells)}
    labels = [[label[cell] for cell in row] for row in table.cells]
    in_array(labels)
    cells = [[cell.casefold() for cell in row] for row in labels]
    for what, lines in (("row", cells), ("column", list(zip(*cells, strict=True)))):
        if _has_headings(lines, is_first=True) or _stands_out(lines):
            other = "a title" if what == "row" else "row numbers"
            raise RowError(0, f"the first {what} could be cells, or headings or {other}")
        if _has_headings(lines[::-1], is_first=False) or _stands_out(lines[::-1]):
            raise RowError(0, f"the last {what} could be cells, or numbering, totals or remarks")
    words(cells)
    in_comments(table, comments)
    if not table.separator and all(re.fullmatch(r"\d+\.\d+", "".join(row)) for row in cells):
        raise RowError(0, "each row could be a decimal number, or cells with a hole")
    if cells[0][0] == HOLE_TEXT and sum(row.count(HOLE_TEXT) for row in cells) == 1:
        raise RowError(0, "the '.' at the top left could be a hole or mark the start")
    if len(cells) == 1 and (side := math.isqrt(table.width)) ** 2 == table.width > 1:
        raise RowError(0, f"this could be a row or a {side}x{side} board, with / after each row")


def in_indents(indents: Sequence[int]) -> None:
    even, odd = set(indents[::2]), set(indents[1::2])
    if len(indents) >= 4 and len(even) == len(odd) == 1 and even != odd:
        raise RowError(1, "every other row is indented, as hexagons are, which need the tiling hex")


def in_array(cells: Cells) -> None:
    _cell_list(cells)
    large_numbers(cells)
    strangers(cells)


def is_plain(cell: str) -> bool:
    """Whether it is a number, a color's name or a color's initial."""
    is_name = says_a_color(cell.replace("_", "")) or hex_parts(cell) is not None
    return cell.isdecimal() or cell.lower() in INITIALS or is_name


def _about(cell: str, cells: Cells, doubt: str) -> RowError:
    row = next(number for number, row in enumerate(cells) if cell in row)
    return RowError(row, f"row {row + 1} has {quoted(cell)}, {doubt}")


def strangers(cells: Cells) -> None:
    """A label of another kind than the rest, or one slip from another label's color name."""
    counts = collections.Counter(itertools.chain.from_iterable(cells))
    if all(map(str.isdecimal, counts)):
        return
    labels = {cell: label.casefold() for cell in counts if (label := label_of(cell))}
    kinds = collections.Counter[str]()
    for cell, label in labels.items():
        kinds[_kind(label)] += counts[cell]
    # After 9, packed colors go on with a, b and c.
    letters = set(labels.values()) - set(string.digits)
    are_early = letters <= set(string.ascii_lowercase[: 3 * len(letters)])
    go_on = are_early and (len(letters) > 5 or "8" in counts or "9" in counts)
    if len(kinds) > 1 and not go_on:
        (usual, _), *_, (rare, _) = kinds.most_common()
        cell = next(cell for cell, label in labels.items() if _kind(label) == rare)
        raise _about(cell, cells, f"a {rare} among {usual}s: a color, or a slip, title or heading")
    spelled = sorted((cell for cell in labels if labels[cell].isalpha()), key=counts.__getitem__)
    for cell, name in itertools.product(spelled[:MAX_COLORS], filter(is_color_name, spelled)):
        if is_slip(labels[cell], labels[name]):
            raise _about(cell, cells, f"which could be {quoted(name)} or another color")


def _kind(label: str) -> str:
    return "number" if label.isdecimal() else "letter" if len(label) == 1 else "word"


def large_numbers(cells: Cells) -> None:
    if len(cells[0]) > 4 and len(cells) > 1:
        return
    for cell in itertools.chain.from_iterable(cells):
        if cell.isdecimal() and int(cell[:12]) > MAX_COLORS:
            raise _about(cell, cells, "which could be a color, part of a pixel, or packed cells")


def _cell_list(cells: Cells) -> None:
    """Three columns whose first two list every cell of a board."""
    if len(cells[0]) != 3 or not all((row[0] + row[1]).isdecimal() for row in cells):
        return
    places = [(int(row), int(column)) for row, column, _ in cells]
    first = min(min(places)[0], 1)
    rows, columns = (range(first, max(axis) + 1) for axis in zip(*places, strict=True))
    if min(len(rows), len(columns)) < 2 or len(rows) * len(columns) != len(places):
        return
    every = list(itertools.product(rows, columns))
    by_columns = sorted(every, key=lambda place: place[1])
    # Few rows make such a list by chance: those must be in order, and four must count from 0.
    is_in_order = places in (every, by_columns) and (len(places) > 4 or first == 0)
    if is_in_order or (len(places) >= 12 and sorted(places) == every):
        raise RowError(0, "this could be a board, or a line for each cell: row, column, color")


def _has_headings(lines: Cells, *, is_first: bool) -> bool:
    """Whether the outer line counts, or has labels of its own, beyond what chance explains."""
    outer, *rest = (set(line) - {HOLE_TEXT} for line in lines)
    length, used = len(lines[0]), set().union(*rest)
    if not 0 < len(used) <= MAX_COLORS:
        return False
    own, labels = outer - used, len(outer | used)
    # How often the other lines of a random board would lack so many of its labels.
    chance = math.comb(labels, len(own)) * (len(used) / labels) ** (length * len(rest))
    numbers = [str(number) for number in range(length + 1)]
    orders = (numbers[:-1], numbers[1:], list(string.ascii_lowercase[:length]))
    counts_up = list(lines[0]) in orders
    counts = counts_up or list(reversed(lines[0])) in orders

    # The more else speaks for headings, the shorter a count may be.
    is_usual = is_first and counts_up
    is_count = counts and length >= (4 if is_usual else 6)
    if len(rest) != length:
        is_long = length >= 8 and len(lines) != length
        is_all_own = len(own) == length >= 4 and chance < _HARDLY_EVER
        return (is_count and (bool(own) or is_long) and len(rest) > 1) or is_all_own
    if is_count or (is_usual and own and length == 3):
        return True
    if len(own) < 2:
        return False
    if any(len(label) == 1 and label > "j" and not is_plain(label) for label in own):
        return True  # Colors are initials, or the first letters of the alphabet.
    may_be_dealt = length >= DEALT_SIDE and all(map(str.isdecimal, own))
    return chance < (_SELDOM if is_first and not may_be_dealt else _HARDLY_EVER)


def _stands_out(lines: Cells) -> bool:
    """Whether the first line is a word beside initials, or other words beside colors' names."""
    first, *rest = (set(line) - {HOLE_TEXT} for line in lines)
    if len(rest) < 2 or all(map(is_plain, first)):
        return False
    plain = [line for line in rest if all(map(is_plain, line))]
    if len(lines[0]) >= 3 and all(len(label) == 1 for label in first):
        return len(first.difference(*plain)) >= 2 and 4 * len(plain) >= 3 * len(rest)
    return plain == rest and len(first) >= 2 and not any(map(is_plain, first))


def words(cells: Cells) -> None:
    """Any two lines of two words are a table, but a board repeats its colors."""
    every = list(itertools.chain.from_iterable(cells))
    labels = set(every) - {HOLE_TEXT}
    is_thin = min(len(cells), len(cells[0])) < 3
    hardly_repeats = 2 * len(labels) > len(every) if is_thin else len(labels) == len(every)
    if hardly_repeats and not all(map(is_plain, labels)):
        raise RowError(0, "this could be cells, or only a word or words, which are no board")


def in_comments(table: Table, comments: Cells) -> None:
    """`comments` has those above each row, and last those below the board."""
    if not any(comments):
        return
    labels = set().union(*table.cells)
    kinds, height = set(map(_kind, labels)), len(table.cells)
    for row, above in enumerate(comments):
        for comment in above:
            _, *cells = split_row(comment, table.separator) or [""]
            new = set(cells) - labels - {"#"}
            are_alike = all(is_plain(cell) and _kind(cell) in kinds for cell in new)
            if are_alike and len(cells) == table.width - 1 > 0:
                doubt = f"{quoted(comment)} could be a comment, or a row with a bad cell"
                ways = f"a hole is written '{HOLE_TEXT}', and a named format skips every comment"
                raise RowError(min(row, height - 1), f"{doubt} ({ways})")
    cuts = [0, *(row for row in range(1, height) if comments[row]), height]
    parts = {end - begin for begin, end in itertools.pairwise(cuts)}
    are_headed = bool(comments[0]) and min(parts) > 1 and height != table.width
    if len(cuts) > 2 and (parts == {table.width} or are_headed):
        raise RowError(cuts[1], "this could be one board or two, which need a blank line between")
