"""Looks at what lies just beyond one side of a box. A depth is in cells, from the box's edge."""

import functools

import numpy as np

from flood._pictures.arrays import Floats, distance
from flood._pictures.cells import Sampler
from flood._pictures.extent import Side

DEPTHS = (0.08, 0.13, 0.19, 0.26, 0.34)


class Margin:
    def __init__(
        self, sampler: Sampler, side: Side, examples: list[Floats], colors: Floats
    ) -> None:
        """`examples` has the places of some cells of each of the `colors`."""
        self._sampler, self._examples, self._colors = sampler, examples, colors
        self.side = side
        self.pixel = 1 / abs(float(sampler.lattice.period @ side.out))  # In cells.

    def places(self, depth: float) -> Floats:
        return self.side.cells + (0.5 + depth) * self.side.out

    def colors(self, depth: float) -> Floats:
        """One sample beyond each cell of the side."""
        return self._sampler.at(self.places(depth))

    def color(self, depth: float) -> Floats:
        median: Floats = np.median(self.colors(depth), axis=0)
        return median

    def is_shown(self, depth: float) -> bool:
        """Whether the picture goes on so far."""
        return bool(self._sampler.margin(self.places(depth)).max() > 0)

    def strip(self, depth: float) -> Floats:
        """Three samples beyond each cell of the side."""
        return self._across(self.places(depth))

    def looks(self, depth: float) -> Floats:
        """What a next row would show at this depth, for each color."""
        strips = [self._across(cells + (depth - 0.5) * self.side.out) for cells in self._examples]
        return np.array([np.median(strip, axis=(0, 1)) for strip in strips])

    def _across(self, places: Floats) -> Floats:
        lanes = np.array([-0.15, 0, 0.15])[:, None] * self.side.along
        return self._sampler.at(places[:, None] + lanes)

    @functools.cached_property
    def first_depth(self) -> float:
        """Where the colors of a next row would begin to show, past any gap or line."""
        spread = self._colors.std(0).sum()
        for depth in DEPTHS[:-1]:
            if depth >= 1.4 * self.pixel and self.looks(depth).std(0).sum() > spread / 2:
                return depth
        return DEPTHS[-1]

    @functools.cached_property
    def roughness(self) -> Floats:
        """At each depth, how much the color changes from one half cell to the next."""
        halves = np.arange(2 * len(self.side.cells) - 1)[:, None] * self.side.along / 2
        lines = np.array([self.places(depth)[0] + halves for depth in DEPTHS[1:]])
        colors = self._sampler.at(lines)
        changes = np.quantile(distance(colors[:, 1:], colors[:, :-1]), 0.3, axis=1)
        return np.where(self._sampler.margin(lines).max(1) > 0, changes, 0)
