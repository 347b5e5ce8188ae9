"""Finds the boards of a series whose fewest moves are as wanted."""

import collections
import dataclasses
import time
from collections.abc import Callable, Iterable, Iterator

from flood._board import board_of
from flood._grid.grid import Grid
from flood._solving.search import solve_with
from flood._solving.settings import Settings


@dataclasses.dataclass
class LevelFinder:
    wanted: range
    settings: Settings
    """Its time limit is the longest wait for a find."""
    seen: collections.Counter[int | None] = dataclasses.field(default_factory=collections.Counter)
    """How many boards had each number of fewest moves. None counts those that were not proven."""
    found: int = 0

    def among(self, series: Iterable[Grid], advance: Callable[[], object]) -> Iterator[Grid]:
        """It ends when the time limit passes without a find. `advance` is called for each board."""
        deadline = time.monotonic() + self.settings.seconds
        for grid in series:
            limited = self.settings._replace(seconds=deadline - time.monotonic())
            result = solve_with(board_of(grid), limited).result
            self.seen[result.moves if result.optimal else None] += 1
            advance()
            if result.optimal and result.moves in self.wanted:
                self.found += 1
                yield grid
                deadline = time.monotonic() + self.settings.seconds
            elif time.monotonic() >= deadline:
                return
