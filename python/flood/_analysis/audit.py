"""Two exhaustive enumerations of a small board, by a flood step of their own."""

import dataclasses
from collections.abc import Iterator

from flood._base.errors import BoardError
from flood._base.public import public
from flood._board import Board, require_board
from flood._games.challenge import FIXED_BOARD
from flood._solving.solver import solve

MAX_CELLS = 256
MAX_COLORINGS = 100_000
MAX_ROUTES = 10_000

Coloring = bytes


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
def audit(board: Board | None = None) -> Audit:
    """Count every coloring that a board can reach, and list its shortest routes.

    The default is the challenge's fixed board. A board of more than 256 cells, 100,000 colorings or
    10,000 shortest routes raises `BoardError`.

    >>> audit().reachable
    415
    """
    board = FIXED_BOARD if board is None else require_board(board)
    if board.width * board.height > MAX_CELLS:
        raise _too_large(f"{MAX_CELLS} cells")
    colors = board.colors
    first = bytes(colors.index(color) for row in board.rows for color in row)
    game = _Colorings(board.width, board.height, board.start, len(colors))

    by_depth, moves = game.census(first)
    routes = []
    for route in game.routes(first, moves, set()):
        routes.append(tuple(colors[index] for index in route))
        if len(routes) > MAX_ROUTES:
            raise _too_large(f"{MAX_ROUTES:,} shortest routes")
    proven = solve(board)
    return Audit(
        board=board,
        reachable=sum(by_depth),
        by_depth=by_depth,
        moves=moves,
        routes=tuple(routes),
        tiles={color: first.count(index) for index, color in enumerate(colors)},
        prover_agrees=proven.optimal and proven.route in routes,
    )


def _too_large(limit: str) -> BoardError:
    return BoardError(f"the board is too large for a census: the limit is {limit}")


def _is_solved(coloring: Coloring) -> bool:
    return len(set(coloring)) == 1


class _Colorings:
    def __init__(self, width: int, height: int, start: tuple[int, int], colors: int) -> None:
        self._start = start[0] * width + start[1]
        self._colors = colors
        self._around = [
            [
                y * width + x
                for y, x in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
                if 0 <= y < height and 0 <= x < width
            ]
            for row in range(height)
            for col in range(width)
        ]

    def children(self, coloring: Coloring) -> Iterator[tuple[int, Coloring]]:
        """Every color but the current one, with the coloring that it leads to."""
        in_flood = 255
        current = coloring[self._start]
        marked = bytearray(coloring)
        marked[self._start] = in_flood
        flood = [self._start]
        for cell in flood:
            for other in self._around[cell]:
                if marked[other] == current:
                    marked[other] = in_flood
                    flood.append(other)
        template = bytes(marked)
        for color in range(self._colors):
            if color != current:
                yield color, template.replace(bytes([in_flood]), bytes([color]))

    def census(self, first: Coloring) -> tuple[tuple[int, ...], int]:
        """Breadth first: the new colorings at each depth, and the first depth with a solved one."""
        seen, level = {first}, [first]
        counts: list[int] = []
        solved_at = []
        while level:
            if any(map(_is_solved, level)):
                solved_at.append(len(counts))
            counts.append(len(level))
            parents, level = level, []
            for parent in parents:
                fresh = [child for _, child in self.children(parent) if child not in seen]
                seen.update(fresh)
                level += fresh
                if len(seen) > MAX_COLORINGS:
                    raise _too_large(f"{MAX_COLORINGS:,} colorings")
        return tuple(counts), solved_at[0]

    def routes(
        self, coloring: Coloring, moves: int, hopeless: set[tuple[Coloring, int]]
    ) -> Iterator[tuple[int, ...]]:
        """Depth first: every sequence of exactly this many moves that ends in one color."""
        if moves == 0 and _is_solved(coloring):
            yield ()
        # A move removes one color at most.
        if len(set(coloring)) - 1 > moves or moves == 0 or (coloring, moves) in hopeless:
            return
        found = False
        for color, child in self.children(coloring):
            for rest in self.routes(child, moves - 1, hopeless):
                found = True
                yield (color, *rest)
        if not found:
            hopeless.add((coloring, moves))
