"""The census of a small board, by a flood step that owes nothing to the engine."""

import collections
import dataclasses
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from flood._base import public
from flood._base.errors import BoardError
from flood._board import Board, BoardLike, as_board, grid_of
from flood._games.challenge import FIXED_BOARD
from flood._proof.checker import Puzzle, members, neighbors_of
from flood._proof.writer import puzzle_of
from flood._solving.solver import solve

MAX_CELLS = 256
MAX_COLORINGS = 100_000
MAX_ROUTES = 10_000


@public
@dataclasses.dataclass(frozen=True)
class Audit:
    """The census of a board.

    reachable: how many whole colorings can be reached, the first among them.
    by_depth: how many are first reached after 0, 1, 2... moves.
    moves: the first depth with a solved board.
    routes: every shortest route.
    tiles: the number of cells of each color at the start.
    prover_agrees: whether the prover proves the same minimum, by one of these routes.
    """

    board: Board
    reachable: int
    by_depth: tuple[int, ...]
    moves: int
    routes: tuple[tuple[int, ...], ...]
    tiles: dict[int, int] = dataclasses.field(hash=False)
    prover_agrees: bool


@public
def audit(board: BoardLike | None = None) -> Audit:
    """Count every coloring that a board can reach, and list its shortest routes.

    The default is the challenge's fixed board. A board of more than 256 cells, 100,000 colorings or
    10,000 shortest routes raises `BoardError`.

    >>> audit().reachable
    415
    """
    board = FIXED_BOARD if board is None else as_board(board)
    puzzle = puzzle_of(grid_of(board))
    tiles = collections.Counter(filter(None, puzzle.labels))
    if tiles.total() > MAX_CELLS:
        raise _too_large(f"{MAX_CELLS} cells")
    census = _Census(puzzle)
    found = list(itertools.islice(census.shortest_routes(), MAX_ROUTES + 1))
    if len(found) > MAX_ROUTES:
        raise _too_large(f"{MAX_ROUTES:,} shortest routes")

    colors = {board.label(color): color for color in board.colors}
    routes = sorted(tuple(colors[label] for label in route) for route in found)
    by_depth = tuple(map(len, census.levels))
    proven = solve(board)
    return Audit(
        board=board,
        reachable=sum(by_depth),
        by_depth=by_depth,
        moves=len(routes[0]),
        routes=tuple(routes),
        tiles={color: tiles[label] for label, color in colors.items()},
        prover_agrees=proven.optimal and proven.route in routes,
    )


def _too_large(limit: str) -> BoardError:
    return BoardError(f"the board is too large for a census: the limit is {limit}")


class _Coloring(NamedTuple):
    """Every cell outside the flood has the color that it began with."""

    flood: int
    color: str


class _Census:
    """Every coloring that a board can reach, breadth first. A set of cells is an int."""

    def __init__(self, puzzle: Puzzle) -> None:
        labels = {cell: label for cell, label in enumerate(puzzle.labels) if label is not None}
        bit = {cell: 1 << number for number, cell in enumerate(labels)}
        neighbors = neighbors_of(puzzle)
        self._around = [sum({bit[other] for other in neighbors[cell]}) for cell in labels]
        self._cells: collections.defaultdict[str, int] = collections.defaultdict(int)
        for cell, label in labels.items():
            self._cells[label] |= bit[cell]
        self._near = {0: bit[puzzle.start]}
        """For each flood met so far, the cells next to it. The start is next to the empty one."""

        first = self._play(0, labels[puzzle.start])
        self.levels: list[dict[_Coloring, list[_Coloring]]] = []
        """The colorings first reached at each depth, with those one move before them."""
        level: dict[_Coloring, list[_Coloring]] = {first: []}
        seen = {first}
        while level:
            self.levels.append(level)
            level = {}
            for parent in self.levels[-1]:
                for child in (self._play(parent.flood, color) for color in self._cells):
                    if child not in seen:
                        level.setdefault(child, []).append(parent)
                if len(seen) + len(level) > MAX_COLORINGS:
                    raise _too_large(f"{MAX_COLORINGS:,} colorings")
            seen.update(level)

    def _play(self, flood: int, color: str) -> _Coloring:
        near = self._near[flood]
        while taken := near & self._cells[color] & ~flood:
            flood |= taken
            for cell in members(taken):
                near |= self._around[cell]
        self._near[flood] = near
        return _Coloring(flood, color)

    def shortest_routes(self) -> Iterator[tuple[str, ...]]:
        whole = sum(self._cells.values())
        for depth, level in enumerate(self.levels):
            if solved := [coloring for coloring in level if coloring.flood == whole]:
                for coloring in solved:
                    yield from self._routes_to(coloring, depth)
                return

    def _routes_to(self, coloring: _Coloring, depth: int) -> Iterator[tuple[str, ...]]:
        if depth == 0:
            yield ()
        for parent in self.levels[depth][coloring]:
            for route in self._routes_to(parent, depth - 1):
                yield (*route, coloring.color)
