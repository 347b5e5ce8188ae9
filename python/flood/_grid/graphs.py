"""A caller's graph, checked, with its nodes numbered."""

import itertools
from collections.abc import Hashable, Iterable, Mapping, Sized
from typing import Any

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_EDGES, MAX_NODES
from flood._grid.labels import is_hole, label_of, why_no_color


def node_text(node: Hashable) -> str:
    """A node as an ID or a route spells it: without a space, or a sign that those use."""
    from urllib.parse import quote  # Slow to import, and only graphs need it.

    return quote(str(node), safe="", errors="surrogatepass").replace("~", "%7E")


def node_from_text(text: str) -> str:
    from urllib.parse import unquote

    try:
        return unquote(text, errors="surrogatepass")
    except UnicodeError:
        raise BoardError(f"the node {quoted(text)} is not percent-encoded UTF-8") from None


class Nodes:
    """A graph's nodes. Each is known by its text, so a graph equals the one read from its ID."""

    def __init__(self, texts: tuple[str, ...], values: tuple[Hashable, ...]) -> None:
        self.texts, self.values = texts, values
        self._index_of_text = {text: index for index, text in enumerate(self.texts)}
        self._index_of_value = {node: index for index, node in enumerate(self.values)}

    def find(self, node: object) -> int | None:
        """The number of this node, or of the one with its text."""
        try:
            index = self._index_of_value.get(node)
        except TypeError:  # It has no hash.
            return None
        return self._index_of_text.get(str(node)) if index is None else index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Nodes) and (self is other or self.texts == other.texts)


def checked_nodes(colors: Mapping[Hashable, object]) -> Nodes:
    if not isinstance(colors, Mapping):
        raise BoardError(f"the colors are a mapping from each node, not {quoted(colors)}")
    if not colors:
        raise BoardError("the graph has no nodes")
    if len(colors) > MAX_NODES:
        raise BoardError(f"the graph is over the limit of {MAX_NODES:,} nodes")
    for node, color in colors.items():
        if label_of(color) is None:
            problem = (
                "has no color" if is_hole(color) else f"has a color that {why_no_color(color)}"
            )
            raise BoardError(f"the node {quoted(node)} {problem}")
    return _in_order(colors)


def _in_order(nodes: Iterable[Hashable]) -> Nodes:
    """By their texts, so that the order in which they came changes nothing."""
    by_text: dict[str, Hashable] = {}
    for node in nodes:
        text = str(node)
        if not text:
            raise BoardError("a node's name is empty")
        if text in by_text:
            raise BoardError(f"two nodes are both written {quoted(text)}: rename one")
        by_text[text] = node
    # Shorter texts come first, so that numbers are in their own order.
    texts = tuple(sorted(by_text, key=lambda text: (len(text), text)))
    return Nodes(texts, tuple(by_text[text] for text in texts))


def numbered_edges(edges: Any, nodes: Nodes) -> list[tuple[int, int]]:
    too_many = BoardError(f"the graph is over the limit of {MAX_EDGES:,} edges")
    if isinstance(edges, str | bytes) or not isinstance(edges, Iterable):
        raise BoardError(f"the edges are pairs of nodes, not {quoted(edges)}")
    if isinstance(edges, Sized) and len(edges) > MAX_EDGES:
        raise too_many
    pairs = [_numbered_edge(edge, nodes) for edge in itertools.islice(edges, MAX_EDGES + 1)]
    if len(pairs) > MAX_EDGES:
        raise too_many
    return pairs


def _numbered_edge(edge: Any, nodes: Nodes) -> tuple[int, int]:
    try:
        one, other = edge
    except (TypeError, ValueError):
        raise BoardError(f"an edge is a pair of nodes, not {quoted(edge)}") from None
    first, second = nodes.find(one), nodes.find(other)
    if first is None or second is None:
        unknown = one if first is None else other
        raise BoardError(
            f"the edge {quoted(edge)} leads to the unknown node {quoted(unknown)}, "
            "which has no color"
        )
    return first, second
