"""The boards in the lists and objects that JSON or an array from code has given."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import MAX_COLORS
from flood._formats import ids, square
from flood._formats.arrays import Word
from flood._formats.cells import says_a_color, table_and_start
from flood._formats.format import Request, Unrecognized
from flood._formats.text import Entry, Read
from flood._grid.grid import Grid
from flood._grid.symbols import without_selectors

Note = Callable[[str, str], None]

_WANTED = "a JSON board is a list of rows, each a list of cells or a packed string"
_BOARD_KEYS = ("board", "grid", "rows", "cells")
_SIDE_KEYS = {"width", "cols", "columns", "height", "rows"}
_KNOWN_KEYS = {*_BOARD_KEYS, "start", "limit", "claimed", "name"}
_LIKE_A_START = (
    r".*(start|origin|anchor|pivot|begin|initial|seed.?(cell|pos|row|col)|source.?(cell|pos|row|col))"
    r"|(x|y|x0|y0|sx|sy|sr|sc|row|col|column|pos|position|from|root|corner|center|centre)$"
    r"|(player|home|cursor|entry|spawn)"
)


def boards_in(value: Any, request: Request, note: Note) -> Read:
    """One board, or a list of them. A list with no good board in it is one error."""

    def is_board(item: Any) -> bool:
        if isinstance(item, list):
            return bool(item) and all(isinstance(row, list) for row in item)
        return isinstance(item, dict) or (isinstance(item, str) and bool(request.parser_of(item)))

    if not (isinstance(value, list) and value and all(map(is_board, value))):
        yield _entry(value, request, note)
        return
    if _is_like_pixels(value):
        note("pixels", "read each inner list as a board three wide, not as colors in RGB")
    errors: list[BoardError] = []
    has_board = False
    for number, item in enumerate(value, 1):
        try:
            entry = _entry(item, request, note)
        except BoardError as error:
            errors.append(BoardError(f"board {number}: {error}"))
            continue
        yield from errors
        yield entry
        errors, has_board = [], True
    if has_board or len(errors) == 1:
        yield from errors
    else:
        yield BoardError(f"{errors[0]}; none of the list's {len(errors):,} boards can be read")


def _is_like_pixels(boards: list[Any]) -> bool:
    """Whether the rows of a list of boards are all triples, with numbers too high for labels."""
    if not all(isinstance(board, list) and len(board) == len(boards[0]) for board in boards):
        return False
    rows = [row for board in boards for row in board]
    are_triples = all(len(row) == 3 for row in rows)
    return are_triples and any(type(n) is int and MAX_COLORS < n < 256 for row in rows for n in row)


def is_one_cell(text: str) -> bool:
    return len(text) == 1 or says_a_color(text)


def check_declared(value: Any, sizes: list[int]) -> None:
    """C fills what a declaration has room for with zeros, so the sizes must be the cells'."""
    found = []
    while isinstance(value, list) and value:
        found.append(len(value))
        value = value[0]
    # Rows in strings have one level less, and Go declares only some of the sizes.
    if len(found) == len(sizes) and found != sizes:
        says, has = (" by ".join(map(str, numbers)) for numbers in (sizes, found))
        raise BoardError(f"the array is declared as {says}, but its cells make it {has}")


def refuse_flat_squares(rows: list[Any]) -> None:
    """Lists on lines of their own, with nothing to join them, may each be a whole board."""
    length = len(rows[0])
    is_flat = not any(isinstance(cell, list) for cell in rows[0])
    if is_flat and length > 16 and square.is_square(length) and len(rows) != length:
        raise BoardError(
            f"{counted(len(rows), 'list')} of {length} cells could be one grid or square boards: "
            "put brackets around the rows of each board"
        )


def _entry(value: Any, request: Request, note: Note) -> Entry:
    if not isinstance(value, dict):
        return _cells(value, request)
    found = [value[key] for key in _BOARD_KEYS if isinstance(value.get(key), list | str)]
    if len(found) != 1:
        kind = BoardError if found else Unrecognized
        raise kind(f"a JSON object needs its cells under one of {', '.join(_BOARD_KEYS)}")
    entry = _cells(found[0], request)
    _check_sides(value, entry.grid, found[0])
    if value.get("start") is not None:
        entry = entry._replace(grid=entry.grid.starting_at(value["start"]))
    for key in _unknown_keys(value):
        if re.match(_LIKE_A_START, key[:100]):
            note("start", f'ignored the key {quoted(key)}: a start is given as "start": [ROW, COL]')
    return entry._replace(
        limit=_number(value, "limit", "the limit", entry.limit),
        claimed=_number(value, "claimed", "the claim", entry.claimed),
        name=value["name"] if type(value.get("name")) in (str, int) else None,
    )


def _unknown_keys(fields: dict[str, Any]) -> Iterator[str]:
    """Those of the objects inside too, as in `"options": {"start": [1, 1]}`."""
    for key, value in fields.items():
        if key not in _KNOWN_KEYS:
            yield key
            yield from value if isinstance(value, dict) else ()


def _check_sides(fields: dict[str, Any], board: Grid, cells: Any) -> None:
    for key in fields:
        size = board.width if key in ("width", "cols", "columns") else board.height
        if key in _SIDE_KEYS and fields[key] not in (size, cells):
            raise BoardError(
                f"'{key}' is given as {quoted(fields[key])}, but the cells make it {size}"
            )


def _number(fields: dict[str, Any], key: str, what: str, default: int | None) -> int | None:
    value = fields.get(key)
    return default if value is None else whole_number(value, what, 0, error=BoardError)


def _cells(value: Any, request: Request) -> Entry:
    if isinstance(value, str):
        return ids.parse(value, request)
    if isinstance(value, list) and any(isinstance(row, Word) for row in value):
        raise Unrecognized(_WANTED)
    if isinstance(value, list) and value and all(isinstance(row, str) for row in value):
        if not any(map(says_a_color, value)):
            table, start = table_and_start([without_selectors(row).strip() for row in value])
            return Entry(Grid.of_rows(table, start or (0, 0)))
    elif isinstance(value, list) and all(isinstance(row, list) for row in value):
        if any(bool in map(type, row) for row in value):
            raise BoardError("true and false are not colors")
        rows = ([cell.strip() if isinstance(cell, str) else cell for cell in row] for row in value)
        return Entry(Grid.of_rows(rows))
    elif isinstance(value, list) and all(isinstance(cell, int) for cell in value):
        raise BoardError(f"{_WANTED}, but this list is flat: put brackets around each row")
    raise BoardError(_WANTED)
