"""Turns the cells of an input into colors, and remembers how each was spelled."""

import functools
import numbers
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flood._base.errors import BoardError, MoveError
from flood._base.wording import quoted
from flood._engine import HOLE, MAX_COLORS
from flood._grid.symbols import EMOJI, symbol_label, without_selectors

MAX_LABEL = 24
MAX_NUMBER = 10**12
HOLE_TEXT = "."

# A spreadsheet or NumPy may write 3 as 3.0 or 3.000e+00. A long number with a leading zero is a
# packed row in the wrong place, not a color.
_NUMBER = re.compile(r"0?[0-9]|[1-9][0-9]{0,11}")
_DECIMAL = r"[0-9]{1,12}(\.[0-9]{1,20}|(\.[0-9]{1,20})?[eE]\+[0-9]{1,2})"
_WORD = re.compile(rf"[^\W\d_]\w{{0,{MAX_LABEL - 1}}}")
_PHRASE = r"[^\W\d_]{2,}+(?:[ -][^\W\d_]{2,}+){1,2}"
_NO_VALUE = {"nan", "null", "none", "na", "inf", "infinity"}
# A letter may come in up to four parts, with its accents apart.
_LONGEST_CELL = 4 * MAX_LABEL

# Whether it is a word, then its number, then its word: the order of the keys.
_Identity = tuple[bool, int, str]


class Legend(NamedTuple):
    """A board's colors in key order, and their labels. Cells are indexes into it."""

    colors: tuple[int, ...]
    labels: tuple[str, ...]

    @classmethod
    def numbered(cls, colors: Sequence[int]) -> "Legend":
        return cls(tuple(colors), tuple(map(str, colors)))

    @classmethod
    def listed(cls, palette: Sequence[str]) -> "Legend":
        """The legend whose labels are these, in key order."""
        if len(palette) > MAX_COLORS:
            raise BoardError(
                f"the palette has {len(palette)} colors, and the limit is {MAX_COLORS}"
            )
        labels = tuple(label for entry in palette if (label := label_of(entry)))
        identities = [_identity(label) for label in labels]
        colors = _numbered(identities)
        if len(set(identities)) < len(palette) or list(colors) != sorted(set(colors)):
            raise BoardError(
                f"the palette {quoted(','.join(palette))} must list each color once, in key order"
            )
        return cls(colors, labels)

    def is_told_by(self, indexes: Sequence[int]) -> bool:
        """Whether cells with only these colors would be given the numbers that they have here."""
        color_of = {_identity(self.labels[index]): self.colors[index] for index in indexes}
        order = sorted(color_of)
        return _numbered(order) == tuple(color_of[identity] for identity in order)

    def table_to(self, other: "Legend") -> bytes:
        """For `bytes.translate`: where the other legend has each of these labels."""
        index_of = {_identity(label): index for index, label in enumerate(other.labels)}
        table = bytearray(range(256))
        for index, label in enumerate(self.labels):
            if _identity(label) not in index_of:
                raise BoardError(f"the palette lacks {quoted(label)}, which is on the board")
            table[index] = index_of[_identity(label)]
        return bytes(table)

    def colors_at(self, indexes: bytes) -> tuple[int, ...]:
        colors = self.colors
        return tuple([colors[index] for index in indexes])

    def indexes_of(self, colors: Iterable[int]) -> bytes:
        """Colors that the legend lacks are left out: as moves, they take nothing."""
        known = self.colors
        return bytes([known.index(color) for color in colors if color in known])

    def with_colors(self, colors: Iterable[int]) -> "Legend":
        """This legend, and any of these colors that it lacks, labelled by their numbers."""
        labels = dict(zip(self.colors, self.labels, strict=True))
        for color in colors:
            if color not in labels and len(labels) == MAX_COLORS:
                raise MoveError(f"color {color} would be one more than the {MAX_COLORS} allowed")
            labels.setdefault(color, str(color))
        in_order = tuple(sorted(labels))
        return Legend(in_order, tuple(labels[color] for color in in_order))

    def with_word(self, label: str) -> "Legend":
        """This legend, and a word that it lacks, numbered after its colors."""
        return Legend.listed([*self.labels, label])


def is_hole(cell: object) -> bool:
    return cell is None or (isinstance(cell, str | numbers.Real) and cell in (HOLE_TEXT, -1))


def label_of(cell: object) -> str | None:
    """A cell's label, or None if it cannot be a color."""
    if isinstance(cell, str):
        # Composing accents takes quadratic time, so the length is checked first.
        return _text_label(str(cell)) if len(cell) <= _LONGEST_CELL else None
    if isinstance(cell, numbers.Real) and not cell < 0 and cell < MAX_NUMBER and cell % 1 == 0:
        return str(int(float(cell)))
    return None


@functools.lru_cache(maxsize=1024)
def _text_label(cell: str) -> str | None:
    cell = unicodedata.normalize("NFKC", cell)
    if re.fullmatch(_PHRASE, cell):
        cell = re.sub("[ -]", "_", cell)  # A route is split at those.
    if _NUMBER.fullmatch(cell) or (_WORD.fullmatch(cell) and cell.lower() not in _NO_VALUE):
        return cell
    return label_of(float(cell)) if re.fullmatch(_DECIMAL, cell) else symbol_label(cell)


def why_no_color(cell: object) -> str:
    if isinstance(cell, str) and not cell:
        return "is empty"
    if isinstance(cell, str) and "\ufffd" in cell:
        return "is not UTF-8 text"
    if isinstance(cell, str) and re.fullmatch("#[0-9a-fA-F]{3,8}", cell):
        return f"is {quoted(cell)}, but a hex color has six digits"
    if isinstance(cell, str) and cell in ("#", "-", "_", "-1"):
        return f"is {quoted(cell)}, not a color: in text, a hole is written '{HOLE_TEXT}'"
    return f"is {quoted(cell)}, not a color (a whole number from 0, or a short word)"


def index_cells(cells: Sequence[object], width: int) -> tuple[bytes, Legend]:
    """Numbers keep their value. Words follow them in alphabetical order, from 1 at the least."""
    if isinstance(cells, str) and cells.isascii() and cells.encode().isdigit():
        table, legend = _digit_legend("".join(digit for digit in "0123456789" if digit in cells))
        return cells.encode().translate(table), legend
    try:
        distinct = dict.fromkeys(cells)
    except TypeError:
        distinct = {}
    labels = {cell: label for cell in distinct if (label := label_of(cell))}
    holes = dict.fromkeys(filter(is_hole, distinct), HOLE)
    if not distinct or len(labels) + len(holes) < len(distinct):
        index = next(at for at, cell in enumerate(cells) if not (label_of(cell) or is_hole(cell)))
        row, column = divmod(index, width)
        raise BoardError(f"row {row + 1}, cell {column + 1} {why_no_color(cells[index])}")
    if not labels:
        raise BoardError("the board has no cells, only holes")

    identity = {cell: _identity(label) for cell, label in labels.items()}
    first_cell: dict[_Identity, object] = {}
    for cell, key in identity.items():
        first = first_cell.setdefault(key, cell)
        if first is not cell:
            _refuse_two_meanings(str(first), str(cell), labels[first], labels[cell])
    if len(first_cell) > MAX_COLORS:
        raise BoardError(f"the board has {len(first_cell)} colors, and the limit is {MAX_COLORS}")

    order = sorted(first_cell)
    index_of = holes | {cell: order.index(key) for cell, key in identity.items()}
    legend = Legend(_numbered(order), tuple(labels[first_cell[key]] for key in order))
    return bytes(map(index_of.__getitem__, cells)), legend


def _numbered(identities: Iterable[_Identity]) -> tuple[int, ...]:
    colors: list[int] = []
    for is_word, number, _ in identities:
        colors.append(max(colors, default=0) + 1 if is_word else number)
    return tuple(colors)


@functools.cache
def _digit_legend(digits: str) -> tuple[bytes, Legend]:
    """Board sets are mostly packed digits, and their boards share a few legends."""
    table = bytes.maketrans(digits.encode(), bytes(range(len(digits))))
    return table, Legend.numbered([int(digit) for digit in digits])


def _identity(label: str) -> _Identity:
    """The same for 1 and 01, and for Red and red."""
    return (False, int(label), "") if label[0].isdecimal() else (True, 0, label.casefold())


def _refuse_two_meanings(cell: str, other: str, label: str, other_label: str) -> None:
    """Two spellings of a color, such as r and R, or a red square and a red heart, may be two."""
    if len(other_label) == 1 and other_label.isalpha() and label != other_label:
        raise BoardError(
            f"both '{label}' and '{other_label}' are used: spell one color one way, "
            "and give two colors different letters"
        )
    symbols = {without_selectors(cell), without_selectors(other)}
    if len(symbols) > 1 and symbols & EMOJI.keys():
        raise BoardError(
            f"both {quoted(cell)} and {quoted(other)} are {label}: spell one color one way, "
            "and give two colors different names"
        )
