"""The boards in the lists and objects that JSON or an array from code has given."""

import re
from collections.abc import Iterator
from typing import Any

from flood._base.errors import BoardError, whole_number
from flood._base.wording import printable, quoted
from flood._formats import doubts
from flood._formats.entry import Entry, Read, ReadOptions
from flood._formats.one_line import id_format, read_id
from flood._formats.rows import says_a_color, table_of
from flood._formats.saves import format_of, read_colorfill
from flood._grid.grid import Grid
from flood._grid.symbols import without_selectors

_WANTED = "a JSON board is a list of rows, each a list of cells or a packed string"
_BOARD_KEYS = ("board", "grid", "rows", "cells", "matrix")
_HONORED = {"start", "tiling", "wrap", "anywhere", "final"}
# flood writes these, and keys inside them are labels.
_OWN = {"route", "routes", "steps", "tiles", "saved"}
_GRAPH = {"nodes", "edges", "links"}
_SIDES = {"width": 0, "cols": 0, "columns": 0, "height": 1, "rows": 1}
# What a key may speak of, by the option that settles the matter.
_RULES = {
    "start": "start|origin",
    "tiling": "tiling|topology|hex|triang|diagonal|neighbo|connectivity|adjacen",
    "wrap": "wrap|torus|toroid|periodic",
    "": "target|goal|final|anywhere|wall|hole|obstacle|blocked",
}
_RULE_VALUE = r"(?i)hex(agon(al|s)?)?|triangles?|triangular|diagonal|torus|toroidal"
# A table under any other name may be moves, edges or a palette.
_OTHER_NAMES = "board|grid|matrix|cells|map|tiles|field|layout|level|puzzle|state|data"
_ANY_RULE = re.compile("|".join(_RULES.values()))


def boards_in(value: Any, options: ReadOptions) -> Read:
    """One board, or a list of them."""
    if not (isinstance(value, list) and value and all(map(_is_board, value))):
        yield _entry(value, options)
        return
    # A dark row of pixels would pass for a board.
    rows = [list(map(str, row)) for item in value if isinstance(item, list) for row in item]
    if not options.format and {len(row) for row in rows} in ({3}, {4}):
        doubts.refuse("json", doubts.in_large_numbers(rows))
    for number, item in enumerate(value, 1):
        try:
            yield _entry(item, options)
        except BoardError as error:
            yield BoardError(f"board {number}: {error.problem}").with_remedy(error.remedy)


def _is_board(item: Any) -> bool:
    if isinstance(item, str):
        return bool(id_format(item) or format_of(item))
    return isinstance(item, dict) or _is_table(item)


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, list) for row in value)


def _entry(fields: Any, options: ReadOptions) -> Entry:
    if not isinstance(fields, dict):
        return _cells(fields, options)
    if isinstance(fields.get("error"), str) and fields.keys().isdisjoint(_BOARD_KEYS):
        raise BoardError(f"this records an error: {printable(fields['error'][:500])}")
    _refuse_rules(fields, options)
    if options.format == "graph" or isinstance(fields.get("nodes"), list):
        entry = Entry(_graph(fields))
    else:
        entry = _cells(_given_cells(fields), options)
        _check_sides(fields, entry.grid)
    grid = entry.grid.with_tiling(fields.get("tiling"), fields.get("wrap"))
    if (start := fields.get("start")) is not None:
        is_pair = isinstance(start, list) and not grid.nodes
        grid = grid.starting_at(tuple(map(_as_number, start)) if is_pair else _node(start))
    anywhere, final = fields.get("anywhere"), fields.get("final")
    if not isinstance(anywhere, bool | None):
        raise BoardError(f"'anywhere' is true or false, not {quoted(anywhere)}")
    if final is not None and type(final) not in (str, int):
        raise BoardError(f"'final' is a color, not {quoted(final)}")
    return entry._replace(
        grid=grid,
        limit=_number(fields.get("limit"), "the limit", entry.limit),
        claimed=_number(fields.get("claimed"), "the claim", entry.claimed),
        name=fields["name"] if type(fields.get("name")) in (str, int) else None,
        route=fields.get("route"),
        anywhere=bool(anywhere),
        final=final,
    )


def _refuse_rules(fields: dict[str, Any], options: ReadOptions) -> None:
    """A key that is not honored may change the game, and the answer would be to another."""
    for key in filter(_ANY_RULE.search, _unknown_keys(fields)):
        option = next(option for option, words in _RULES.items() if re.search(words, key))
        if getattr(options, option, None) is None:
            way_out = f', or give "{option}" in its place or --{option}' if option else ""
            raise BoardError(
                f"the key {quoted(key)} could change the rules, and flood does not know it: "
                f"remove it{way_out}"
            )


def _unknown_keys(
    fields: dict[str, Any], known: set[str] = _HONORED | _OWN | _GRAPH
) -> Iterator[str]:
    """Those of the objects inside too, as in `"options": {"start": [1, 1]}`.

    A key whose value names a shape comes again with it, as `shape: hex`.
    """
    for key, value in fields.items():
        if key not in known:
            is_shape = key != "name" and isinstance(value, str) and re.fullmatch(_RULE_VALUE, value)
            yield key
            if is_shape:
                yield f"{key}: {value}".lower()
            is_graph = key == "graph" and "nodes" in fields
            for inner in value if isinstance(value, list) else [value]:
                if isinstance(inner, dict):
                    yield from _unknown_keys(inner, {"start"} if is_graph else set())


def _given_cells(fields: dict[str, Any]) -> Any:
    keys = [key for key in _BOARD_KEYS if isinstance(fields.get(key), list | str)]
    if keys == ["board", "rows"]:
        return fields["board"]
    has_id = any(isinstance(item, str) and id_format(item) == "tatham" for item in fields.values())
    if not keys and not has_id:
        keys = [key for key in fields if re.search(_OTHER_NAMES, key) and _is_table(fields[key])]
    if len(keys) != 1:
        raise BoardError(f"a JSON object needs its cells under one of {', '.join(_BOARD_KEYS)}")
    return fields[keys[0]]


def _check_sides(fields: dict[str, Any], grid: Grid) -> None:
    for key in _SIDES.keys() & fields.keys():
        said = _as_number(fields[key])
        if isinstance(said, int | float) and said != (side := grid.size[_SIDES[key]]):
            raise BoardError(f"'{key}' is given as {quoted(said)}, but the cells make it {side}")


def _as_number(value: Any) -> Any:
    match = isinstance(value, str | float) and re.fullmatch(r"([0-9]{1,18})(\.0)?", str(value))
    return int(match[1]) if match else value


def _number(value: Any, what: str, default: int | None) -> int | None:
    return default if value is None else whole_number(_as_number(value), what, 0, error=BoardError)


def _cells(value: Any, options: ReadOptions) -> Entry:
    if isinstance(value, str):
        return read_colorfill(value) if format_of(value) else read_id(value)
    if not isinstance(value, list) or not value:
        raise BoardError(_WANTED)
    if _is_table(value):
        if any(bool in map(type, row) for row in value):
            raise BoardError("true and false are not colors")
        rows = ([cell.strip() if isinstance(cell, str) else cell for cell in row] for row in value)
        grid = Grid.of_rows(rows)
    elif all(isinstance(row, str) and not says_a_color(row) for row in value):
        grid = table_of([without_selectors(row).strip() for row in value]).grid()
    else:
        raise BoardError(f"{_WANTED}, but this list is flat: put brackets around each row")
    if not options.format:
        doubts.refuse("json", doubts.in_array(grid.label_rows(), _is_table(value)))
    return Entry(grid)


def _graph(fields: dict[str, Any]) -> Grid:
    """From what `networkx.node_link_data` writes."""
    if fields.get("directed"):
        raise BoardError("the graph is directed, but a flood spreads both ways along an edge")
    keys = [key for key in ("edges", "links") if key in fields]
    if len(keys) != 1:
        raise BoardError("a graph has a list of nodes, and one of edges or of links")
    colors = {}
    for node in _listed(fields, "nodes", {"id"}):
        if (name := _node(node["id"])) in colors:
            raise BoardError(f"the node {quoted(name)} is listed twice")
        if node.get("start"):
            raise BoardError(f"the node {quoted(name)} says start: name it in the graph's 'start'")
        colors[name] = node.get("color")
    edges = _listed(fields, keys[0], {"source", "target"})
    pairs = [(_node(edge["source"]), _node(edge["target"])) for edge in edges]
    start = fields["graph"].get("start") if isinstance(fields.get("graph"), dict) else None
    return Grid.of_graph(pairs, colors, _node(start))


def _listed(fields: dict[str, Any], key: str, needed: set[str]) -> list[dict[str, Any]]:
    items = fields.get(key)
    if isinstance(items, list) and all(
        isinstance(it, dict) and it.keys() >= needed for it in items
    ):
        return items
    raise BoardError(f"a graph's {key} are a list of objects with {' and '.join(sorted(needed))}")


def _node(value: Any) -> Any:
    """JSON has made a list of each tuple."""
    if isinstance(value, dict):
        raise BoardError(f"{quoted(value)} names no cell or node")
    return tuple(map(_node, value)) if isinstance(value, list) else value
