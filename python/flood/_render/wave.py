"""The wave that spreads a move over the squares that it took."""

import math
from typing import NamedTuple

from flood._board import Board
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


def frame_of(before: Board, after: Board, seconds: float) -> WaveFrame:
    """So long after a change. There is no wave unless one move leads from `before` to `after`."""
    part = seconds / SECONDS
    if part >= 1 or after.flood_size <= before.flood_size or before.play(after.color) != after:
        return STILL
    distances = {
        cell: math.dist(divmod(cell, before.width), before.start)
        for cell in cells_taken(before, after.color)
    }
    nearest, farthest = min(distances.values()), max(distances.values())
    pace = (1 - CREST) / (farthest - nearest or 1)
    arrivals = [(cell, (far - nearest) * pace) for cell, far in distances.items()]
    return WaveFrame(
        ahead=frozenset(cell for cell, arrival in arrivals if part < arrival),
        crest=frozenset(cell for cell, arrival in arrivals if 0 <= part - arrival < CREST),
    )
