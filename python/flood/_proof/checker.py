"""Checks a proof file. docs/proofs.md gives the format, and why a checked proof is right.

This file trusts nothing that the prover did and imports nothing from flood, so it also runs alone:

    python checker.py FILE

A set of cells is an int, with bit `row * width + column` for each cell. A set's operations cost as
much as its text is long, and whatever takes many steps is done a region at a time instead.
"""

import json
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

MAX_BYTES = 256 * 2**20
MAX_SIDE = 512
MAX_COLORS = 64
# Outside `lines`. The largest board with the longest route has half as many values.
MAX_VALUES, MAX_LISTS = 2**20, 2**16

_HEX = re.compile("[0-9a-f]+")
# In these patterns a space stands for any of JSON's white space.
_NUMBER = "(?:0|[1-9][0-9]{0,9})"
_LINE = rf'\[ "[0-9a-f]++" , {_NUMBER} (?:, \[ {_NUMBER} (?:, {_NUMBER} ){{0,63}}+\] )?\]'
_SOME_LINES = rf"{_LINE} (?:, {_LINE} ){{0,255}}+"
_ALL_LINES = rf'"lines" : \[ {_LINE} (?:, {_LINE} )*+\]'


class Rejected(Exception):
    """The file proves nothing."""


class Proof(NamedTuple):
    rows: list[list[str]]
    start: tuple[int, int]
    route: list[str]
    colors: list[str]
    lines: Iterator[Any]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Rejected(problem)


def list_of(value: Any, kind: type) -> bool:
    return type(value) is list and all(type(item) is kind for item in value)


def pattern(text: str) -> re.Pattern[bytes]:
    return re.compile(text.replace(" ", r"[ \t\r\n]*+").encode())


def read(path: Path) -> bytearray:
    too_large = f"it is larger than the limit of {MAX_BYTES >> 20} MB"
    require(path.stat().st_size <= MAX_BYTES, too_large)
    data = bytearray()
    with path.open("rb") as file:
        while chunk := file.read(2**20):
            data += chunk
            require(len(data) <= MAX_BYTES, too_large)
    return data


def parse(data: bytearray) -> Any:
    """Parsed JSON can take 30 times its size. So well-formed lines are set aside, to be parsed a
    few at a time, and the values in the rest are counted first."""
    found, stand_in = pattern(_ALL_LINES).search(data), os.urandom(16).hex()
    rest = data
    if found:
        rest = data[: found.start()] + f'"lines":"{stand_in}"'.encode() + data[found.end() :]
    values, lists = rest.count(b",") + rest.count(b":"), rest.count(b"[") + rest.count(b"{")
    require(values <= MAX_VALUES and lists <= MAX_LISTS, "it is cut off, damaged or no proof")
    try:
        fields = json.loads(rest)
    except (ValueError, RecursionError):
        raise Rejected("it is cut off, damaged or not JSON") from None
    if type(fields) is dict:
        lines = fields.pop("lines", None)
        if found and lines == stand_in:
            texts = pattern(_SOME_LINES).finditer(data, found.start(), found.end())
            fields["lines"] = (line for text in texts for line in json.loads(b"[%b]" % text[0]))
        elif list_of(lines, list):
            fields["lines"] = iter(lines)
    return fields


def load(path: Path) -> Proof:
    """Reads a file and checks its shape, but none of its claims."""
    fields = parse(read(path))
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
    for name in ("route", "colors"):
        require(list_of(fields.get(name), str), f"its {name} field is missing or damaged")
    require("lines" in fields, "its lines field is missing or damaged")
    return Proof(rows, (start[0], start[1]), fields["route"], fields["colors"], fields["lines"])


class Regions:
    """A board's regions. Each is known by the number of its first cell."""

    def __init__(self, rows: list[list[str]], start: tuple[int, int]) -> None:
        self.width = width = len(rows[0])
        self.labels = labels = [label for row in rows for label in row]
        self.region_of = [-1] * len(labels)
        self.borders: dict[int, set[int]] = {}
        for cell, region in enumerate(self.region_of):
            if region < 0:
                self._add_region(cell)
        self.start = self.region_of[start[0] * width + start[1]]

        self.all = (1 << len(labels)) - 1
        numbers = {color: number for number, color in enumerate(set(labels))}
        numbered = bytes(map(numbers.__getitem__, labels))
        self.color = {color: bits(numbered, number) for color, number in numbers.items()}
        self.flood = bits(region == self.start for region in self.region_of)
        self.firsts = bits(region == cell for cell, region in enumerate(self.region_of))
        self.has_east = bits(([True] * (width - 1) + [False]) * len(rows))
        # Cells in one region with the cell to their east, and with the cell to their south.
        self.joins_east = sum(cells & cells >> 1 for cells in self.color.values()) & self.has_east
        self.joins_south = sum(cells & cells >> width for cells in self.color.values())

    def _add_region(self, first: int) -> None:
        width, labels, region_of = self.width, self.labels, self.region_of
        region_of[first], self.borders[first] = first, set()
        unvisited = [first]
        while unvisited:
            cell = unvisited.pop()
            west = cell - 1 if cell % width else -1
            east = cell + 1 if (cell + 1) % width else -1
            for other in (cell - width, west, east, cell + width):
                if not 0 <= other < len(labels) or region_of[other] == first:
                    continue
                if labels[other] == labels[first]:
                    region_of[other] = first
                    unvisited.append(other)
                elif region_of[other] >= 0:
                    self.borders[first].add(region_of[other])
                    self.borders[region_of[other]].add(first)

    def near(self, cells: int) -> int:
        """The cells, with all that share an edge with them."""
        sideways = (cells & self.has_east) << 1 | cells >> 1 & self.has_east
        return (cells | sideways | cells << self.width | cells >> self.width) & self.all

    def is_whole(self, cells: int) -> bool:
        """Whether each region is wholly among the cells, or wholly not."""
        parted_east, parted_south = cells ^ cells >> 1, cells ^ cells >> self.width
        return not (parted_east & self.joins_east or parted_south & self.joins_south)

    def is_settled(self, untouched: int) -> bool:
        """Whether every color that borders these cells is also among them."""
        around = self.near(untouched)
        return all(cells & untouched or not cells & around for cells in self.color.values())

    def outlasts(self, untouched: int, steps: int) -> bool:
        """Whether some of these whole, settled regions are left after so many blind steps."""
        labels, borders = self.labels, self.borders
        digits = f"{untouched & self.firsts:b}"[::-1]
        left = {found.start() for found in re.finditer("1", digits)}
        regions_left = Counter(map(labels.__getitem__, left))
        # By color, the touched regions that have not been played yet.
        unplayed: defaultdict[str, list[int]] = defaultdict(list)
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
            if not left:
                return False
        return True

    def replay(self, route: list[str]) -> tuple[int, int]:
        """The cells that a route leaves outside the flood, and its moves that take nothing."""
        flood: set[int] = set()
        next_to_flood: defaultdict[str, set[int]] = defaultdict(set)

        def take(regions: set[int]) -> bool:
            flood.update(regions)
            for region in regions:
                for other in self.borders[region] - flood:
                    next_to_flood[self.labels[other]].add(other)
            return bool(regions)

        take({self.start})
        idle = sum(not take(next_to_flood.pop(color, set())) for color in route)
        return sum(region not in flood for region in self.region_of), idle


def bits(values: Iterable[int], wanted: int = True) -> int:
    """Given a small number for each cell, the set of the cells that have the wanted one."""
    digits = (b"0" * wanted + b"1").ljust(256, b"0")
    return int(bytes(values)[::-1].translate(digits), 2)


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
    require(0 < core < board.all and board.is_whole(core), "is not a set of whole regions")
    require(board.is_settled(core), "can be reached by a free move")
    if len(line) == 2:
        require(not paid or board.outlasts(core, paid), "does not outlast its blind steps")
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
