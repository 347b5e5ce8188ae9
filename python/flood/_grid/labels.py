"""Turns the cells of an input into colors, and remembers how each was spelled."""

import numbers
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flood._base.errors import BoardError, MoveError
from flood._base.wording import quoted
from flood._engine import MAX_COLORS

MAX_LABEL = 24
MAX_NUMBER = 10**12

# A spreadsheet or NumPy may write 3 as 3.0 or 3.000e+00. A long number with a leading zero is a
# packed row in the wrong place, not a color.
_NUMBER = re.compile(r"0?[0-9]|[1-9][0-9]{0,11}")
_DECIMAL = re.compile(r"[0-9]{1,12}(\.[0-9]{1,20}|(\.[0-9]{1,20})?e\+[0-9]{1,2})", re.IGNORECASE)
_WORD = re.compile(rf"[^\W\d_]\w{{0,{MAX_LABEL - 1}}}")
_NO_VALUE = {"nan", "null", "none", "na", "inf", "infinity"}


class Legend(NamedTuple):
    """A board's colors in key order, and their labels. Cells are indexes into it."""

    colors: tuple[int, ...]
    labels: tuple[str, ...]

    @classmethod
    def numbered(cls, colors: Sequence[int]) -> "Legend":
        return cls(tuple(colors), tuple(map(str, colors)))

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


def label_of(cell: object) -> str | None:
    """A cell's label, or None if it cannot be a color."""
    if isinstance(cell, str):
        cell = unicodedata.normalize("NFC", cell)
        if _NUMBER.fullmatch(cell) or (_WORD.fullmatch(cell) and cell.lower() not in _NO_VALUE):
            return str(cell)
        return label_of(float(cell)) if _DECIMAL.fullmatch(cell) else None
    if isinstance(cell, numbers.Real) and not cell < 0 and cell < MAX_NUMBER and cell % 1 == 0:
        return str(int(float(cell)))
    return None


def why_no_color(cell: object) -> str:
    if cell is None or (isinstance(cell, str) and not cell):
        return "is empty"
    if isinstance(cell, str) and "\ufffd" in cell:
        return "is not UTF-8 text"
    return f"is {quoted(cell)}, not a color (a whole number from 0, or a short word)"


def index_cells(cells: Sequence[object], width: int) -> tuple[bytes, Legend]:
    """Numbers keep their value. Words follow them in alphabetical order, from 1 at the least."""
    try:
        distinct = dict.fromkeys(cells)
    except TypeError:
        distinct = {}
    labels = {cell: label_of(cell) for cell in distinct}
    if not labels or None in labels.values():
        index = next(index for index, cell in enumerate(cells) if label_of(cell) is None)
        row, column = divmod(index, width)
        raise BoardError(f"row {row + 1}, cell {column + 1} {why_no_color(cells[index])}")

    # (is a word, number, word): one identity for 1 and 01, and for Red and red.
    spelling: dict[tuple[bool, int, str], str] = {}
    identity = {}
    for cell, label in labels.items():
        assert label is not None
        is_word = not label[0].isdecimal()
        identity[cell] = (is_word, 0, label.casefold()) if is_word else (False, int(label), "")
        first = spelling.setdefault(identity[cell], label)
        if is_word and len(label) == 1 and first != label:
            raise BoardError(
                f"both '{first}' and '{label}' are used: spell one color one way, "
                "and give two colors different letters"
            )
    if len(spelling) > MAX_COLORS:
        raise BoardError(f"the board has {len(spelling)} colors, and the limit is {MAX_COLORS}")

    order = sorted(spelling)
    colors: list[int] = []
    for is_word, number, _ in order:
        colors.append(max(colors, default=0) + 1 if is_word else number)
    index_of = {cell: order.index(key) for cell, key in identity.items()}
    legend = Legend(tuple(colors), tuple(spelling[key] for key in order))
    return bytes(map(index_of.__getitem__, cells)), legend
