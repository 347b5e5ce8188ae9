"""`json`: rows of cells, a list of such boards, or the objects that `solve --json` writes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from flood._base.checks import whole_number
from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats import ids
from flood._formats.cells import table_of
from flood._formats.text import Entry, Lines, Read
from flood._grid.grid import Grid
from flood._grid.names import is_color_name

MAX_NESTING = 16
MAX_VALUES = 4 * MAX_SIDE**2

_BOARD_KEYS = ("board", "grid", "rows", "cells")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def read(lines: Lines) -> Read:
    """JSON Lines stream. Anything else is one document."""
    first = lines.peek()
    assert first
    try:
        one_per_line = _nesting(first.text) == 0 or _is_cut_off(first.text, lines)
    except BoardError as error:
        raise lines.error(first.number, error) from None
    while lines.next_content():
        document = [lines.take()] if one_per_line else lines.take_rest()
        number = document[0].number
        try:
            value = _loaded("\n".join(line.text for line in document))
        except json.JSONDecodeError as error:
            yield lines.error(document[error.lineno - 1].number, f"this is not JSON: {error.msg}")
            continue
        except BoardError as error:
            yield lines.error(number, error)
            continue
        for position, item in _boards_in(value):
            try:
                yield _entry(item)._replace(source=lines.source(number))
            except BoardError as error:
                yield lines.error(number, f"{position}{error}")


def write(board: Grid) -> str:
    value = (
        {"board": board.color_rows(), "start": board.start}
        if board.position.start
        else board.color_rows()
    )
    return json.dumps(value, separators=(",", ":"))


def _is_cut_off(text: str, lines: Lines) -> bool:
    """Whether an unfinished first line is a broken board, since no document could go on so."""
    following = lines.peek(1)
    return text[-1] not in ",:[{" and following is not None and following.text[:1] in ("[", "{")


def _nesting(text: str) -> int:
    """The brackets left open. It checks the limits, so that the parser never meets more."""
    bare = _STRING.sub("", text)
    if bare.count(",") + bare.count("[") + bare.count("{") > MAX_VALUES:
        raise BoardError(
            f"the JSON is over the limit of {MAX_VALUES:,} values: put a board on each line"
        )
    depth = 0
    for bracket in re.finditer(r"[][{}]", bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            raise BoardError(f"the JSON is nested deeper than the limit of {MAX_NESTING}")
    return depth


def _loaded(text: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = {key.lower(): value for key, value in pairs}
        if len(fields) < len(pairs):
            raise BoardError("a JSON object has the same key twice")
        return fields

    def short_int(digits: str) -> int:
        if len(digits) > 30:
            raise BoardError(f"the number {quoted(digits)} is too long")
        return int(digits)

    _nesting(text)
    return json.loads(text, object_pairs_hook=without_repeats, parse_int=short_int)


def _boards_in(value: Any) -> Iterator[tuple[str, Any]]:
    def is_board(item: Any) -> bool:
        if isinstance(item, list):
            return bool(item) and all(isinstance(row, list) for row in item)
        return isinstance(item, dict) or (isinstance(item, str) and ids.parser_of(item) is not None)

    if isinstance(value, list) and value and all(map(is_board, value)):
        return ((f"board {number}: ", item) for number, item in enumerate(value, 1))
    return iter([("", value)])


def _entry(value: Any) -> Entry:
    if not isinstance(value, dict):
        return _cells(value)
    found = [value[key] for key in _BOARD_KEYS if isinstance(value.get(key), list | str)]
    if len(found) != 1:
        raise BoardError(f"a JSON object needs its cells under one of {', '.join(_BOARD_KEYS)}")
    entry = _cells(found[0])
    board = entry.grid
    sizes = dict.fromkeys(("width", "cols", "columns"), board.width)
    for key, size in (sizes | dict.fromkeys(("height", "rows"), board.height)).items():
        if value.get(key, size) not in (size, found[0]):
            raise BoardError(
                f"'{key}' is given as {quoted(value[key])}, but the cells make it {size}"
            )
    if isinstance(value.get("name"), str):
        entry = entry._replace(name=value["name"])
    if value.get("start") is not None:
        entry = entry._replace(grid=board.starting_at(value["start"]))
    if value.get("limit") is not None:
        entry = entry._replace(limit=whole_number(value["limit"], "the limit", 0, error=BoardError))
    if value.get("claimed") is not None:
        entry = entry._replace(
            claimed=whole_number(value["claimed"], "the claim", 0, error=BoardError)
        )
    return entry


def _cells(value: Any) -> Entry:
    if isinstance(value, str):
        return ids.parse(value)
    if isinstance(value, list) and value and all(isinstance(row, str) for row in value):
        if not any(map(is_color_name, value)):
            return Entry(Grid.of_rows(table_of([row.strip() for row in value])))
    elif isinstance(value, list) and all(isinstance(row, list) for row in value):
        for row in value:
            if any(isinstance(cell, bool) for cell in row):
                raise BoardError("true and false are not colors")
        return Entry(
            Grid.of_rows([c.strip() if isinstance(c, str) else c for c in row] for row in value)
        )
    raise BoardError("a JSON board is a list of rows, each a list of cells or a packed string")
