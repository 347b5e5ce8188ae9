"""The wave that spreads a move over the squares that it took."""

import math
from typing import NamedTuple

from flood._board import Board, grid_of
from flood._play.view import cells_taken

SECONDS = 0.24
# The part of that time for which each square is under the crest.
CREST = 0.35


class WaveFrame(NamedTuple):
    """Squares are numbered row by row."""

    ahead: frozenset[int] = frozenset()
    """Taken, but still drawn as they were."""
    crest: frozenset[int] = frozenset()


STILL = WaveFrame()


class Wave:
    def __init__(self, before: Board, after: Board, began: float) -> None:
        """There is no wave unless one move leads from `before` to `after`."""
        self._began = began
        self._arrivals: dict[int, float] = {}
        if after.flood_size <= before.flood_size or before.play(after.color) != after:
            return
        grid = grid_of(before)
        distances = {
            cell: math.dist(divmod(cell, grid.width), grid.start)
            for cell in cells_taken(before, after.color)
        }
        nearest, farthest = min(distances.values()), max(distances.values())
        pace = (1 - CREST) / (farthest - nearest or 1)
        self._arrivals = {cell: (far - nearest) * pace for cell, far in distances.items()}

    def frame(self, now: float) -> WaveFrame:
        part = (now - self._began) / SECONDS
        if part >= 1:
            return STILL
        arrivals = self._arrivals.items()
        return WaveFrame(
            ahead=frozenset(cell for cell, arrival in arrivals if part < arrival),
            crest=frozenset(cell for cell, arrival in arrivals if 0 <= part - arrival < CREST),
        )
