"""The tests that say that a table of cells may be something other than a board.

Each yields its doubts, in words. None is applied to an ID, or under a named format.
"""

import collections
import itertools
import math
import re
import string
from collections.abc import Iterable, Iterator, Sequence

from flood._base.errors import BoardError, Remedy
from flood._base.wording import quoted
from flood._engine import MAX_COLORS
from flood._formats.lines import Line
from flood._formats.rows import PACKED, SPACES, Table, says_a_color, split_row
from flood._formats.writing import DEALT_SIDE
from flood._grid.labels import HOLE_TEXT, label_of
from flood._grid.names import INITIALS, are_initials, is_color_name, is_slip
from flood._grid.symbols import hex_parts

Cells = Sequence[Sequence[str]]
Doubts = Iterator[str]

# How seldom a random board must look so, for a doubt: where headings are usual, and elsewhere.
_SELDOM, _HARDLY_EVER = 0.05, 1e-6


def refuse(format: str, *doubts: Iterable[str]) -> None:
    """Raises the first doubt, with the way to settle it."""
    for doubt in itertools.chain(*doubts):
        remedy = Remedy(f"give --format {format} to read it as it stands", "format", (format,))
        raise BoardError(doubt).with_remedy(remedy)


def one_grid_or(what: str, format: str) -> BoardError:
    """For lines that another format reads too."""
    remedy = Remedy(f"give --format grid or --format {format}", "format", ("grid", format))
    return BoardError(f"this could be one grid or {what}").with_remedy(remedy)


def in_grid(table: Table, rows: Sequence[Line], below: Line) -> Doubts:
    label = {cell: label_of(cell) or cell for cell in set().union(*table.cells)}
    cells = [[label[cell] for cell in row] for row in table.cells]
    is_split = table.separator != PACKED
    yield from _in_cells(cells)
    yield from in_spacing(table, rows)
    yield from _in_edges(cells, is_split)
    yield from in_words(cells)
    if table.separator == SPACES:
        yield from _in_groups(set(label))
    yield from in_comments(table, [line.comments for line in (*rows, below)])
    if is_split or table.width == 1:
        yield from in_flat(cells)
        yield from _in_first_row(cells)
    elif all(re.fullmatch(r"\d+\.\d+", "".join(row)) for row in cells):
        yield "each row could be a decimal number, or cells with a hole"
    if cells[0][0] == HOLE_TEXT and sum(row.count(HOLE_TEXT) for row in cells) == 1:
        yield "the '.' at the top left could be a hole or mark the start"


def in_array(cells: Cells, has_lists: bool) -> Doubts:
    yield from _in_cells(cells)
    # `deal` writes lists of any shape with no format line, in numbers from 1.
    dealt = set(map(str, range(1, MAX_COLORS + 1)))
    if not (has_lists and all(map(dealt.issuperset, cells))):
        yield from _in_edges(cells, is_split=False)
        is_lone_list = has_lists and 1 in (len(cells), len(cells[0]))
        yield from () if is_lone_list else in_flat(cells)
    if not has_lists:
        yield from in_words(cells)


def is_plain(cell: str) -> bool:
    """Whether it is a number, a color's name or a color's initial."""
    is_name = says_a_color(cell.replace("_", "")) or hex_parts(cell) is not None
    return cell.isdecimal() or cell.lower() in INITIALS or is_name


def is_square(number: int) -> bool:
    return math.isqrt(number) ** 2 == number


def in_large_numbers(cells: Cells) -> Doubts:
    for cell in itertools.chain.from_iterable(cells):
        if cell.isdecimal() and int(cell[:12]) > MAX_COLORS:
            yield _about(cell, cells, "which could be a color, part of a pixel, or packed cells")


def _in_cells(cells: Cells) -> Doubts:
    if len(cells[0]) <= 4 or len(cells) == 1:
        yield from in_large_numbers(cells)
    if len(cells[0]) in (2, 3) and all((row[0] + row[1]).isdecimal() for row in cells):
        yield from _in_pairs([(int(row[0][:12]), int(row[1][:12])) for row in cells], len(cells[0]))
    yield from strangers(cells)


def _about(cell: str, cells: Cells, doubt: str) -> str:
    row = next(number for number, row in enumerate(cells, 1) if cell in row)
    return f"row {row} has {quoted(cell)}, {doubt}"


def _in_first_row(cells: Cells) -> Doubts:
    """A header has its rows first. The other way round it is none, and hardly a row either."""
    first, *rest = cells
    width, height, labels = len(first), len(rest), set().union(*rest)
    # Only with ten colors or more has `deal` split its cells.
    may_be_dealt = any(len(label) > 1 for label in labels.union(first))
    fits = list(first) == [str(width), str(height), str(len(labels))]
    if fits and width != height and not may_be_dealt:
        yield "the first row could be cells, or a header with its width first, not its height"


def _in_pairs(pairs: list[tuple[int, int]], width: int) -> Doubts:
    """Whether the first two columns list the places of cells, or a graph's edges."""
    first = min(min(pairs)[0], 1)
    rows, columns = (max(axis) + 1 - first for axis in zip(*pairs, strict=True))
    if len(set(pairs)) < len(pairs) or min(rows, columns) < 2:
        return
    is_in_order = pairs in (sorted(pairs), sorted(pairs, key=lambda pair: pair[::-1]))
    is_full = width == 3 and rows * columns == len(pairs)
    # Few rows make such a list by chance, and dealt colors count from 1.
    if is_full:
        fewest = (4 if first == 0 else 6) if is_in_order else 12
    else:
        fewest = 7 if first == 0 else 12
    if (is_in_order or is_full) and len(pairs) >= fewest:
        yield "this could be a board, or a line for each cell (row, column, color) or edge"


def strangers(cells: Cells) -> Doubts:
    """A label of another kind than the rest, or one slip from another label."""
    counts = collections.Counter(itertools.chain.from_iterable(cells))
    if all(map(str.isdecimal, counts)):
        return
    labels = {cell: label.casefold() for cell in counts if (label := label_of(cell))}
    # After 9, packed colors go on with a, b and c.
    letters = set(labels.values()) - set(string.digits)
    are_early = letters <= set(string.ascii_lowercase[: 3 * len(letters)])
    go_on = are_early and (len(letters) > 5 or "8" in counts or "9" in counts)
    kinds = collections.Counter(_kind(labels[cell]) for cell in counts.elements() if cell in labels)
    if len(kinds) > 1 and not go_on:
        (usual, _), *_, (rare, _) = kinds.most_common()
        cell = next(cell for cell, label in labels.items() if _kind(label) == rare)
        yield _about(cell, cells, f"a {rare} among {usual}s: a color, or a slip, title or heading")
    words = sorted((cell for cell in labels if labels[cell].isalpha()), key=counts.__getitem__)
    for cell, name in itertools.combinations(words[:MAX_COLORS], 2):
        # A color's name in another language is known only by being repeated.
        is_repeated = len(name) >= 4 and counts[cell] == 1 < counts[name]
        is_name = is_repeated or is_color_name(name) or is_color_name(cell)
        if is_name and is_slip(labels[cell], labels[name]):
            yield _about(cell, cells, f"which could be {quoted(name)} or another color")


def _kind(label: str) -> str:
    letter = "letter" if label <= "\u024f" else "non-Latin letter"
    return "number" if label.isdecimal() else letter if len(label) == 1 else "word"


def _in_edges(cells: Cells, is_split: bool) -> Doubts:
    rows = [[cell.casefold() for cell in row] for row in cells]
    borders = (rows[0][1:9], [row[0] for row in rows[1:9]])
    if all(len(line) >= 3 and line == list(string.digits[: len(line)]) for line in borders):
        yield "the first row and column could be cells, or headings and row numbers"
    for what, lines in (("row", rows), ("column", list(zip(*rows, strict=True)))):
        if _stands_out(lines) or _has_headings(lines, is_split, is_first=True):
            other = "a title" if what == "row" else "row numbers"
            yield f"the first {what} could be cells, or headings or {other}"
        if _stands_out(lines[::-1]) or _has_headings(lines[::-1], is_split, is_first=False):
            yield f"the last {what} could be cells, or numbering, totals or remarks"


def _has_headings(lines: Cells, is_split: bool, *, is_first: bool) -> bool:
    """Whether the outer line counts, or has labels of its own, beyond what chance explains."""
    outer, *rest = (set(line) - {HOLE_TEXT} for line in lines)
    length, used = len(lines[0]), set().union(*rest)
    if len(rest) < 2 or not 0 < len(used) <= MAX_COLORS:
        return False
    own, would_be_square = outer - used, len(rest) == length
    # A ruler of single digits begins again after 9.
    orders = (string.digits, string.digits[1:], string.ascii_lowercase)
    counts_up = any(list(lines[0][:9]) == list(order[: min(length, 9)]) for order in orders)
    counts_down = any(list(lines[0][::-1][:9]) == list(order[: min(length, 9)]) for order in orders)

    # The more else speaks for headings, the shorter a count may be.
    is_usual = is_first and counts_up
    if would_be_square and is_usual:
        shortest = 3 if own or (is_split and min(outer) == min(used)) else 4
    elif would_be_square or own:
        shortest = 4 if is_usual else 6
    else:
        shortest = 6 if is_split else 8
    if (counts_up or counts_down) and length >= shortest and (own or len(lines) != length):
        return True

    # How often the other lines of a random board would lack so many of its labels.
    labels = len(outer | used)
    chance = math.comb(labels, len(own)) * (len(used) / labels) ** (length * len(rest))
    if not would_be_square:
        return len(own) == length >= 4 and chance < _HARDLY_EVER
    if any(len(label) == 1 and label > "j" and not is_plain(label) for label in own):
        return len(own) >= 2  # Colors are initials, or the first letters of the alphabet.
    may_be_dealt = length >= DEALT_SIDE and all(map(str.isdecimal, own))
    return len(own) >= 2 and chance < (_SELDOM if is_first and not may_be_dealt else _HARDLY_EVER)


def _stands_out(lines: Cells) -> bool:
    """Whether the first line is totals, a word beside initials, or words beside colors' names."""
    first, *rest = (set(line) - {HOLE_TEXT} for line in lines)
    if len(rest) < 2 or not first or len(lines[0]) < 2:
        return False
    if all(map(str.isdecimal, first.union(*rest))):
        highest = max(map(int, set().union(*rest)), default=0)
        return highest < min(map(int, first)) and highest < 10 <= max(map(int, first))
    plain = [line for line in rest if all(map(is_plain, line))]
    if len(lines[0]) >= 3 and all(len(label) == 1 for label in first):
        is_word = len(first.difference(*plain)) >= 2 and not all(map(is_plain, first))
        return is_word and 4 * len(plain) >= 3 * len(rest)
    return plain == rest and len(first) >= 2 and not any(map(is_plain, first))


def in_words(cells: Cells) -> Doubts:
    """Any two lines of two words are a table, but a board repeats its colors."""
    every = list(itertools.chain.from_iterable(cells))
    labels = set(every) - {HOLE_TEXT}
    is_thin = min(len(cells), len(cells[0])) < 3
    hardly_repeats = 2 * len(labels) > len(every) if is_thin else len(labels) == len(every)
    if hardly_repeats and not all(map(is_plain, labels)):
        yield "this could be cells, or only a word or words, which are no board"


def _in_groups(labels: set[str]) -> Doubts:
    """Whether labels of one length are all made of initials, or of a few digits."""
    parts, (length, *others) = "".join(set("".join(labels))), set(map(len, labels))
    are_digits = parts.isdecimal() and len(parts) < min(len(labels), 10)
    are_letters = are_initials(parts) and not any(map(is_color_name, labels))
    if length > 1 and not others and (are_digits or are_letters):
        yield f"{quoted(min(labels))} and the like could be colors, or groups of packed cells"


def in_flat(cells: Cells) -> Doubts:
    """Whether a lone row or column, or each of a few long rows, could be a whole board."""
    rows = cells if len(cells[0]) > 1 else [[row[0] for row in cells]]
    length, labels = len(rows[0]), set().union(*rows)
    # Only with ten colors or more has `deal` split its cells.
    is_flat = length >= 25 and 4 * len(rows) < length and len(labels) < 10
    if length > 1 and is_square(length) and (len(rows) == 1 or is_flat):
        side = math.isqrt(length)
        yield f"a line of {length} cells could be a row or a {side}x{side} board, written flat"
    size = [int(cell) for cell in rows[0][:2] if cell.isdecimal()] if length > 9 else []
    if len(rows) == 1 and size and length in (1 + size[0] ** 2, 2 + size[0] * size[-1]):
        yield "the line could be cells alone, or begin with a size, which needs a line of its own"


def in_comments(table: Table, comments: Cells) -> Doubts:
    """`comments` has those above each row, and last those below the board."""
    if not any(comments):
        return
    labels = set().union(*table.cells)
    kinds, height = set(map(_kind, labels)), len(table.cells)
    for comment in itertools.chain.from_iterable(comments):
        _, *cells = split_row(comment, table.separator) or [""]
        new = set(cells) - labels - {"#"}
        are_alike = all(is_plain(cell) and _kind(cell) in kinds for cell in new)
        if are_alike and len(cells) == table.width - 1 > 0:
            yield f"{quoted(comment)} could be a comment, or a row (where a hole is written '.')"
    cuts = [0, *(row for row in range(1, height) if comments[row]), height]
    parts = {end - begin for begin, end in itertools.pairwise(cuts)}
    are_headed = bool(comments[0]) and min(parts) > 1 and height != table.width
    if len(cuts) > 2 and (parts == {table.width} or are_headed):
        yield "this could be one board or two, which need a blank line between"


def in_spacing(table: Table, rows: Sequence[Line]) -> Doubts:
    """White space that makes a pattern. What only pads shorter cells, or is careless, does not."""
    indents = [line.indent for line in rows]
    steps = {later - earlier for earlier, later in zip(indents, indents[2:], strict=False)}
    is_padding = len({len(row[0]) for row in table.cells}) > 1
    if len(rows) >= 4 and len(steps) == 1 < len(set(indents)) and not is_padding:
        yield "the indents could mean nothing, or holes, or hexagons, which need the tiling hex"
    texts = (" " * line.indent + line.bare.replace("\t", "  ") for line in rows)
    spans = [[cell.span() for cell in re.finditer(r"[^\s,;|\[\]]+", text)] for text in texts]
    if table.width == 1 or any(len(row) != table.width for row in spans):
        return
    gaps = [[right[0] - left[1] for left, right in itertools.pairwise(row)] for row in spans]
    starts = {start for row in spans for start, _ in row}
    lengths = {end - start for row in spans for start, end in row}
    widest_padding = min(map(min, gaps)) + max(lengths) - min(lengths)
    line_up = not any(start + 1 in starts for start in starts)
    if line_up and sum(max(row) > widest_padding for row in gaps) >= 2:
        yield "the wide gaps could mean nothing, or be holes (write '.'), or part two boards"
