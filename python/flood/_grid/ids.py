"""The parts of a board's ID: `SHAPE:BODY~PALETTE@START`. docs/formats.md has the rules."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._grid.graphs import node_from_text

TILINGS = ("square", "diagonal", "hex", "triangle")
GRAPH_PREFIX = "graph:"

_TILING = "|".join(TILINGS)
_PREFIX = re.compile(rf"(?:(?P<tiling>{_TILING})(?P<and_wrap>\+wrap)?|(?P<wrap>wrap)):", re.I)


def with_prefix(body: str, tiling: str, wrap: bool) -> str:
    # With a dot in front, an ID could not be told from a path such as ../12.
    names_tiling = tiling != "square" or (body.startswith(".") and not wrap)
    words = [tiling] if names_tiling else []
    if wrap:
        words.append("wrap")
    return f"{'+'.join(words)}:{body}" if words else body


def split_prefix(text: str) -> tuple[str | None, bool, str]:
    """The tiling, which is None if there is no prefix; whether edges wrap; and the rest."""
    match = _PREFIX.match(text)
    if not match:
        return None, False, text
    tiling = (match["tiling"] or "square").lower()
    return tiling, bool(match["wrap"] or match["and_wrap"]), text[match.end() :]


def split_palette(text: str) -> tuple[str, list[str] | None]:
    """Rows or a graph, and the labels after their `~`. Not for a seed, which may hold that sign."""
    body, sign, palette = text.partition("~")
    return body, [label.strip() for label in palette.split(",")] if sign else None


def rows_body(rows: Sequence[Sequence[str]], is_packed: bool) -> str:
    if is_packed:
        lines = ["".join(row) for row in rows]
    else:
        # Without a comma, a single column would read as packed cells, or as a path.
        end = "," if len(rows[0]) == 1 else ""
        lines = [",".join(row) + end for row in rows]
    return "/".join(lines) + ("/" if len(lines) == 1 else "")


def graph_body(
    names: Sequence[str], labels: Sequence[str], edges: Sequence[tuple[int, int]]
) -> str:
    nodes = ",".join(f"{name}={label}" for name, label in zip(names, labels, strict=True))
    pairs = ",".join(f"{names[one]}:{names[other]}" for one, other in edges)
    return f"{GRAPH_PREFIX}{nodes}/{pairs}"


class GraphParts(NamedTuple):
    edges: list[tuple[str, str]]
    colors: dict[str, str]
    palette: list[str] | None
    start: str | None


def split_graph_id(text: str) -> GraphParts:
    """From `graph:a=red,b=blue/a:b~PALETTE@START`."""
    text, at_sign, start = text[len(GRAPH_PREFIX) :].partition("@")
    body, palette = split_palette(text)
    nodes, _, pairs = body.partition("/")
    colors: dict[str, str] = {}
    for item in nodes.split(","):
        name, label = _two_parts(item, "=", "a node in a graph's ID is NAME=COLOR")
        node = node_from_text(name)
        if node in colors:
            raise BoardError(f"the node {quoted(node)} is listed twice")
        colors[node] = label
    edges = []
    for item in pairs.split(",") if pairs else []:
        one, other = _two_parts(item, ":", "an edge in a graph's ID is NAME:NAME")
        edges.append((node_from_text(one), node_from_text(other)))
    return GraphParts(edges, colors, palette, node_from_text(start) if at_sign else None)


def _two_parts(item: str, sign: str, rule: str) -> tuple[str, str]:
    first, found, second = item.partition(sign)
    if not found:
        raise BoardError(f"{rule}, not {quoted(item)}")
    return first.strip(), second.strip()
