"""Checks a proof file. docs/proofs.md gives the format, and why a checked proof is right.

This file trusts nothing that the prover did and imports nothing from flood, so it also runs alone:

    python checker.py FILE

A set of cells is an int, with bit `row * width + column` for each cell.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

MAX_BYTES = 256 * 2**20
MAX_SIDE = 512
MAX_COLORS = 64

_HEX = re.compile("[0-9a-f]+")


class Rejected(Exception):
    """The file proves nothing."""


class Proof(NamedTuple):
    rows: list[list[str]]
    start: tuple[int, int]
    route: list[str]
    colors: list[str]
    lines: list[Any]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Rejected(problem)


def list_of(value: Any, kind: type) -> bool:
    return type(value) is list and all(type(item) is kind for item in value)


def load(path: Path) -> Proof:
    """Reads a file and checks its shape, but none of its claims."""
    too_large = f"it is larger than the limit of {MAX_BYTES >> 20} MB"
    require(path.stat().st_size <= MAX_BYTES, too_large)
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    require(len(data) <= MAX_BYTES, too_large)
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise Rejected("it is cut off, damaged or not JSON") from None
    require(type(fields) is dict and fields.get("format") == "flood-proof", "it is no flood proof")
    version = fields.get("version")
    require(type(version) is int and version == 1, "its format version is not 1")
    rows, start = fields.get("board"), fields.get("start")
    require(
        list_of(rows, list)
        and 0 < len(rows) <= MAX_SIDE
        and all(list_of(row, str) and 0 < len(row) == len(rows[0]) <= MAX_SIDE for row in rows)
        and len({label for row in rows for label in row}) <= MAX_COLORS,
        "its board is not a rectangle of labels within the limits",
    )
    require(
        list_of(start, int)
        and len(start) == 2
        and 0 <= start[0] < len(rows)
        and 0 <= start[1] < len(rows[0]),
        "its start is not a cell of its board",
    )
    for name, kind in (("route", str), ("colors", str), ("lines", list)):
        require(list_of(fields.get(name), kind), f"its {name} field is missing or damaged")
    return Proof(rows, (start[0], start[1]), fields["route"], fields["colors"], fields["lines"])


class Regions:
    """A board's regions and its moves, on sets of cells."""

    def __init__(self, rows: list[list[str]], start: tuple[int, int]) -> None:
        self.width = width = len(rows[0])
        backward = [label for row in rows for label in row][::-1]
        self.all = (1 << len(backward)) - 1
        self.color = {
            color: int("".join(["01"[label == color] for label in backward]), 2)
            for color in set(backward)
        }
        self.has_east = int(("0" + "1" * (width - 1)) * len(rows), 2)
        # Cells in one region with the cell to their east, and with the cell to their south.
        self.joins_east = sum(cells & cells >> 1 for cells in self.color.values()) & self.has_east
        self.joins_south = sum(cells & cells >> width for cells in self.color.values())
        self.flood = self.whole(1 << start[0] * width + start[1])

    def near(self, cells: int) -> int:
        """The cells, with all that share an edge with them."""
        sideways = (cells & self.has_east) << 1 | cells >> 1 & self.has_east
        return (cells | sideways | cells << self.width | cells >> self.width) & self.all

    def whole(self, cells: int) -> int:
        """The regions that have any of the cells."""
        east, south, width = self.joins_east, self.joins_south, self.width
        while True:
            wider = cells | (cells & east) << 1 | cells >> 1 & east
            wider |= (cells & south) << width | cells >> width & south
            if wider == cells:
                return cells
            cells = wider

    def play(self, untouched: int, played: int) -> int:
        """What stays untouched when the touched cells among `played` are flooded."""
        return untouched & ~self.whole(self.near(played & ~untouched) & untouched)

    def settle(self, untouched: int) -> int:
        """Plays the colors that have no untouched cell, until that changes nothing."""
        while True:
            free = sum(cells for cells in self.color.values() if not cells & untouched)
            if not free or (after := self.play(untouched, free)) == untouched:
                return untouched
            untouched = after

    def replay(self, route: list[str]) -> tuple[int, int]:
        """The cells that a route leaves outside the flood, and its moves that take nothing."""
        flood, idle = self.flood, 0
        for color in route:
            taken = self.whole(self.near(flood) & self.color.get(color, 0) & ~flood)
            flood |= taken
            idle += not taken
        return (self.all & ~flood).bit_count(), idle


def lower_bound(board: Regions, proof: Proof) -> int:
    """The moves that the proof shows to be needed."""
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
    require(0 < core < board.all and board.whole(core) == core, "is not a set of whole regions")
    require(board.settle(core) == core, "can be reached by a free move")
    if len(line) == 2:
        left = core
        for _ in range(paid):
            left = board.settle(board.play(left, board.all))
            require(left, "does not outlast its blind steps")
        return core, paid
    require(list_of(line[2], int) and len(line[2]) == len(colors) > 0, "lacks a color's reference")
    for color, earlier in zip(colors, line[2], strict=True):
        require(0 <= earlier < len(shown), "refers to no earlier line")
        child, child_paid = shown[earlier]
        require(child_paid >= paid - 1, "refers to a line with too small a budget")
        exposed = (child | board.near(child) & board.color[color]) & ~core
        require(not exposed, "refers to a line that the move can reach")
    return core, paid


if __name__ == "__main__":
    try:
        require(len(sys.argv) == 2, "give one proof file")
        loaded = load(Path(sys.argv[1]))
        regions = Regions(loaded.rows, loaded.start)
        print(f"At least {lower_bound(regions, loaded)} moves are needed.")
        require(not regions.replay(loaded.route)[0], "its route does not finish the board")
        print(f"The route finishes in {len(loaded.route)}.")
    except (Rejected, OSError) as problem:
        sys.exit(f"Rejected: {problem}")
