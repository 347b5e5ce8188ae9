"""Checks a proof file. docs/proofs.md gives the format, and why a checked proof is right.

This file trusts nothing that the prover did and imports nothing from flood, so it also runs alone:

    python checker.py FILE

Cells are numbered row by row, or in a graph's order. A set of cells is an int with a bit for each.
Whatever takes many steps is done a region at a time instead.
"""

import itertools
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

MAX_BYTES = 256 * 2**20
MAX_SIDE = 512
MAX_COLORS = 64
# No tiling has as many differences between the numbers of two neighbors.
MOST_SHIFTS = 16

_HEX = re.compile("[0-9a-f]+")

Edge = tuple[int, int]


class Rejected(Exception):
    """The file proves nothing."""


class Tiling(NamedTuple):
    name: str
    wrap: bool
    width: int


class Graph(NamedTuple):
    nodes: list[str]
    edges: set[Edge]


class Puzzle(NamedTuple):
    labels: list[str | None]
    """Of each cell. None is a hole."""
    start: int
    shape: Tiling | Graph


class Proof(NamedTuple):
    puzzle: Puzzle
    route: list[str]
    colors: list[str]
    lines: list[list[Any]]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Rejected(problem)


def list_of(value: Any, *kinds: type) -> bool:
    return type(value) is list and all(type(item) in kinds for item in value)


def read(path: Path) -> Any:
    too_large = f"it is larger than the limit of {MAX_BYTES >> 20} MB"
    require(path.stat().st_size <= MAX_BYTES, too_large)
    data = bytearray()
    with path.open("rb") as file:
        while chunk := file.read(2**20):
            data += chunk
            require(len(data) <= MAX_BYTES, too_large)
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Rejected("it is cut off, damaged or not JSON") from None


def load(path: Path) -> Proof:
    """Reads a file and checks its form, but none of its claims."""
    fields = read(path)
    require(type(fields) is dict and fields.get("format") == "flood-proof", "it is no flood proof")
    version = fields.get("version")
    require(type(version) is int and version in (1, 2), "its format version is not 1 or 2")
    if version == 1:
        fields |= {"tiling": "square", "wrap": False}
    puzzle = load_graph(fields) if fields.get("tiling") == "graph" else load_rows(fields)
    require(version == 2 or None not in puzzle.labels, "it is version 1, and has holes")
    require(len(set(puzzle.labels) - {None}) <= MAX_COLORS, "its board has too many colors")
    for name, kind in (("route", str), ("colors", str), ("lines", list)):
        require(list_of(fields.get(name), kind), f"its {name} field is missing or damaged")
    return Proof(puzzle, fields["route"], fields["colors"], fields["lines"])


def load_rows(fields: Any) -> Puzzle:
    rows, start, tiling, wrap = map(fields.get, ("board", "start", "tiling", "wrap"))
    require(
        list_of(rows, list)
        and 0 < len(rows) <= MAX_SIDE
        and 0 < len(rows[0]) <= MAX_SIDE
        and all(list_of(row, str, type(None)) and len(row) == len(rows[0]) for row in rows),
        "its board is not a rectangle of labels within the limits",
    )
    height, width = len(rows), len(rows[0])
    require(
        list_of(start, int)
        and len(start) == 2
        and 0 <= start[0] < height
        and 0 <= start[1] < width
        and rows[start[0]][start[1]] is not None,
        "its start is not a cell of its board",
    )
    require(tiling in ("square", "diagonal", "hex", "triangle"), "its tiling is unknown")
    require(type(wrap) is bool, "its wrap field is missing or damaged")
    even_sides = {"hex": [height], "triangle": [height, width]}.get(tiling, [])
    require(not wrap or all(side % 2 == 0 for side in even_sides), "it wraps an odd side")
    labels = [label for row in rows for label in row]
    return Puzzle(labels, start[0] * width + start[1], Tiling(tiling, wrap, width))


def load_graph(fields: Any) -> Puzzle:
    labels, start, nodes, edges = map(fields.get, ("board", "start", "nodes", "edges"))
    require(
        list_of(nodes, str)
        and list_of(labels, str)
        and len(set(nodes)) == len(nodes) == len(labels),
        "its board is not one label for each node",
    )
    require(type(start) is int and 0 <= start < len(nodes), "its start is not one of its nodes")
    require(
        list_of(edges, list)
        and all(list_of(edge, int) and len(edge) == 2 for edge in edges)
        and all(0 <= low < high < len(nodes) for low, high in edges),
        "its edges are not pairs of its nodes",
    )
    return Puzzle(labels, start, Graph(nodes, set(map(tuple, edges))))


def steps_onward(tiling: str, row: int, column: int) -> list[tuple[int, int]]:
    """To a cell's neighbors on its right and below it. The other neighbors step to this cell."""
    left_below, below, right_below, right = (1, -1), (1, 0), (1, 1), (0, 1)
    if tiling == "diagonal":
        return [right, left_below, below, right_below]
    if tiling == "hex":
        return [right, below, right_below if row % 2 else left_below]
    if tiling == "triangle" and (row + column) % 2:
        return [right]
    return [right, below]


def edges_of(puzzle: Puzzle) -> Iterator[Edge]:
    labels, _, shape = puzzle
    if isinstance(shape, Graph):
        yield from shape.edges
        return
    tiling, wrap, width = shape
    height = len(labels) // width
    for cell, (row, column) in enumerate(itertools.product(range(height), range(width))):
        for down, across in steps_onward(tiling, row, column):
            if wrap or (row + down < height and 0 <= column + across < width):
                other = (row + down) % height * width + (column + across) % width
                if labels[cell] is not None and labels[other] is not None:
                    yield cell, other


def neighbors_of(puzzle: Puzzle) -> list[list[int]]:
    neighbors: list[list[int]] = [[] for _ in puzzle.labels]
    for cell, other in edges_of(puzzle):
        neighbors[cell].append(other)
        neighbors[other].append(cell)
    return neighbors


def replay(puzzle: Puzzle, route: list[str]) -> tuple[int, int]:
    """The cells that a route leaves outside the flood, and its moves that take nothing."""
    labels, neighbors = puzzle.labels, neighbors_of(puzzle)
    seen = {puzzle.start}
    next_to_flood = defaultdict(list, {labels[puzzle.start]: [puzzle.start]})

    def play(color: str | None) -> int:
        for cell in next_to_flood[color]:  # The list grows as the color's regions are taken.
            for other in neighbors[cell]:
                if other not in seen:
                    seen.add(other)
                    next_to_flood[labels[other]].append(other)
        return len(next_to_flood.pop(color))

    taken = [play(color) for color in [labels[puzzle.start], *route]]
    return len(labels) - labels.count(None) - sum(taken), taken.count(0)


def bits(cells: Iterable[int], size: int) -> int:
    digits = bytearray(b"0" * size)
    for cell in cells:
        digits[cell] = ord("1")
    return int(digits[::-1], 2)


def members(cells: int) -> list[int]:
    return [found.start() for found in re.finditer("1", f"{cells:b}"[::-1])]


class Links:
    """Which cells are linked to which. On a tiling, a few shifts of a set follow all its links."""

    def __init__(self, linked: list[list[int]]) -> None:
        self._linked, self._shifts = linked, None
        by_distance = defaultdict(list)
        for cell, others in enumerate(linked):
            for other in others:
                if other > cell:
                    by_distance[other - cell].append(cell)
        if len(by_distance) <= MOST_SHIFTS:
            self._shifts = [(by, bits(lower, len(linked))) for by, lower in by_distance.items()]

    def near(self, cells: int) -> int:
        """The cells, with all that are linked to them."""
        if self._shifts is None:
            others = (other for cell in members(cells) for other in self._linked[cell])
            return cells | bits(others, len(self._linked))
        near = cells
        for distance, lower in self._shifts:
            near |= (cells & lower) << distance | cells >> distance & lower
        return near


def first_cells(alike: list[list[int]]) -> list[int]:
    """For each cell, the first cell of its region."""
    first_of = [-1] * len(alike)
    for first in range(len(alike)):
        unvisited = [first]
        while unvisited:
            if first_of[cell := unvisited.pop()] < 0:
                first_of[cell] = first
                unvisited += alike[cell]
    return first_of


class Regions:
    """A board's regions. Each is known by the number of its first cell."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.labels = labels = puzzle.labels
        neighbors, size = neighbors_of(puzzle), len(labels)
        alike = [
            [other for other in others if labels[other] == label]
            for label, others in zip(labels, neighbors, strict=True)
        ]
        self.near, self._near_alike = Links(neighbors).near, Links(alike).near

        region_of = first_cells(alike)
        self.borders: defaultdict[int, set[int]] = defaultdict(set)
        by_color = defaultdict(list)
        for cell, label in enumerate(labels):
            if label is not None:
                by_color[label].append(cell)
                self.borders[region_of[cell]].update(region_of[other] for other in neighbors[cell])
        self.color = {label: bits(cells, size) for label, cells in by_color.items()}
        self.all = sum(self.color.values())
        self.firsts = bits(self.borders, size)
        start = region_of[puzzle.start]
        self.flood = bits((cell for cell in range(size) if region_of[cell] == start), size)

    def is_whole(self, cells: int) -> bool:
        """Whether these are cells of the board, and each region is wholly among them or not."""
        return cells & self.all == cells == self._near_alike(cells)

    def is_settled(self, untouched: int) -> bool:
        """Whether every color that borders these cells is also among them."""
        around = self.near(untouched)
        return all(cells & untouched or not cells & around for cells in self.color.values())

    def outlasts(self, untouched: int, steps: int) -> bool:
        """Whether some of these whole, settled regions are left after so many blind steps."""
        labels, borders = self.labels, self.borders
        left = set(members(untouched & self.firsts))
        regions_left = Counter(map(labels.__getitem__, left))
        # By color, the touched regions that have not been played yet.
        unplayed: defaultdict[str | None, list[int]] = defaultdict(list)
        for region in set().union(*map(borders.__getitem__, left)) - left:
            unplayed[labels[region]].append(region)
        for _ in range(steps):
            colors = list(unplayed)  # A blind step plays them all, and then the free ones.
            while colors:
                played = [region for color in colors for region in unplayed.pop(color)]
                for region in played:
                    for touched in left & borders[region]:
                        left.remove(touched)
                        regions_left[labels[touched]] -= 1
                        unplayed[labels[touched]].append(touched)
                colors = [color for color in unplayed if not regions_left[color]]
            if not left or not unplayed:
                break
        return bool(left)


def lower_bound(proof: Proof) -> int:
    """The moves that the proof shows to be needed."""
    board = Regions(proof.puzzle)
    outside = [color for color, cells in board.color.items() if cells & ~board.flood]
    require(sorted(proof.colors) == sorted(outside), "its colors are not those outside the flood")
    shown: list[tuple[int, int]] = []
    for number, line in enumerate(proof.lines):
        try:
            shown.append(checked_line(board, proof.colors, line, shown))
        except Rejected as problem:
            raise Rejected(f"line {number} of the proof {problem}") from None
    if not shown:
        return len(outside)
    core, paid = shown[-1]
    require(not core & board.near(board.flood), "its last line is not untouched at the start")
    return len(outside) + paid + 1


def checked_line(
    board: Regions, colors: list[str], line: list[Any], shown: list[tuple[int, int]]
) -> tuple[int, int]:
    """A line's claim, once it holds: while `core` is untouched, `paid` paid moves are too few."""
    require(len(line) in (2, 3) and type(line[0]) is str and _HEX.fullmatch(line[0]), "is damaged")
    core, paid = int(line[0], 16), line[1]
    require(type(paid) is int and 0 <= paid < board.all.bit_length(), "has an impossible budget")
    require(core and board.is_whole(core), "is not a set of whole regions")
    require(board.is_settled(core), "can be reached by a free move")
    if len(line) == 2:
        require(not paid or board.outlasts(core, paid), "does not outlast its blind steps")
        return core, paid
    require(list_of(line[2], int) and len(line[2]) == len(colors) > 0, "lacks a color's reference")
    border = board.near(core) & ~core
    for color, earlier in zip(colors, line[2], strict=True):
        require(0 <= earlier < len(shown), "refers to no earlier line")
        child, child_paid = shown[earlier]
        require(child_paid >= paid - 1, "refers to a line with too small a budget")
        untouched = core & ~board.near(border & board.color[color])
        require(not child & ~untouched, "refers to a line that the move can reach")
    return core, paid


if __name__ == "__main__":
    try:
        require(len(sys.argv) == 2, "give one proof file")
        loaded = load(Path(sys.argv[1]))
        print(f"At least {lower_bound(loaded)} moves are needed.")
        cells_left, _ = replay(loaded.puzzle, loaded.route)
        require(not cells_left, "its route does not finish the board")
        print(f"The route finishes in {len(loaded.route)}.")
    except (Rejected, OSError) as problem:
        sys.exit(f"Rejected: {problem}")
