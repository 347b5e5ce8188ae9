"""Fits a lattice of cells to the patches around one that may be a single cell.

Whether a patch is one cell or many, its box starts a whole number of cells from the seed's, and
ends a whole number from it too. That holds for any gap, tile shape or symbol.
"""

import math
from typing import NamedTuple

import numpy as np

from flood._pictures.arrays import Floats, Indexes, Mask
from flood._pictures.patches import Patches

MAX_STRETCH = 2.4  # Of a cell's longer side to its shorter.
NEIGHBORS = 40
_PERIODS = np.geomspace(0.62, 3.6, 280)  # To try, as multiples of the seed's shorter side.


class Box(NamedTuple):
    """Whole cells of a lattice, up to but without `bottom` and `right`."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def cells(self) -> Floats:
        """By row and column, each cell's place on the lattice."""
        places = np.mgrid[self.top : self.bottom, self.left : self.right]
        return places.transpose(1, 2, 0).astype(float)


class Lattice(NamedTuple):
    """Cell centers are at whole places. Every pair is y and then x."""

    origin: Floats  # The pixel at the center of cell (0, 0).
    period: Floats
    tile: Floats  # The size of one cell's patch.

    def pixels(self, places: Floats) -> Floats:
        return self.origin + places * self.period

    def bounds(self, box: Box) -> Floats:
        """The box's top left and bottom right, in pixels."""
        return self.pixels(np.reshape(box, (2, 2)) - 0.5)

    def spans(self, patches: Patches) -> tuple[Indexes, Indexes, Mask]:
        """Each patch's first and last cell, and whether all its sides lie on the lattice."""
        first = (patches.low + self.tile / 2 - self.origin) / self.period
        last = (patches.high - self.tile / 2 - self.origin) / self.period
        miss = np.maximum(abs(first - first.round()), abs(last - last.round()))
        slack = np.minimum(0.09 + 1.2 / self.period, 0.26)
        fits = np.asarray(((miss <= slack) & (last.round() >= first.round())).all(1))
        return first.round().astype(int), last.round().astype(int), fits


def likely_cells(patches: Patches) -> Indexes:
    """The patches that may be single cells: first the large ones, in line with many like them."""
    sizes = patches.sizes
    shorter = sizes.min(1)
    step = 2 ** np.floor(np.log2(np.maximum(shorter / 8, 1)))[:, None]
    keys = (patches.low // step * 2**20 + patches.high // step) * step
    score = shorter * (shorter / sizes.max(1))
    for axis in (0, 1):
        _, line, counts = np.unique(keys[:, axis], return_inverse=True, return_counts=True)
        score = score * np.minimum(counts[line], 8) ** 0.7
    order = np.argsort(-score, kind="stable")
    return order.compress((sizes.max(1) < 3.3 * shorter)[order])


def fit_lattice(patches: Patches, seed: int) -> Lattice | None:
    low, high, size = patches.low[seed], patches.high[seed], patches.sizes[seed]
    others = patches.only(patches.sizes.min(1) >= 0.7 * size.min() - 1)
    reach = np.maximum(others.low - high, low - others.high).max(1) / size.min()
    nearest = np.argsort(reach, kind="stable")[:NEIGHBORS]
    nearest = nearest[reach[nearest] < 12]
    near = others.only(nearest)
    weights = np.tile(1 / (1 + np.maximum(reach[nearest], 0)), 2)
    period = _best_period(np.vstack([near.low - low, near.high - high]), weights, size)
    if period is None:
        return None

    tile = size - period * (np.maximum(np.round(size / period + 0.2), 1) - 1)
    lattice = Lattice(low + tile / 2, period, tile)
    # A period that is a little off misplaces far patches, so the fit works outward.
    cells_away = (abs(others.centers - lattice.origin) + others.sizes / 2) / period
    for radius in (3, 5, 8, 14, 28, 64):
        lattice = refitted(lattice, others.only(cells_away.max(1) <= radius))
    return _without_halves(lattice, near)


def _without_halves(lattice: Lattice, patches: Patches) -> Lattice:
    """Half of an oblong cell fits too, being nearly square. Then no patch starts on odd lines."""
    first, last, fits = lattice.spans(patches)
    odd = ((first[fits] % 2 == 1) | (last[fits] % 2 == 0)).sum(0)
    more = lattice.period * (odd < 0.1 * fits.sum() - 0.9)
    return Lattice(lattice.origin + more / 2, lattice.period + more, lattice.tile + more)


def _best_period(offsets: Floats, weights: Floats, size: Floats) -> Floats | None:
    """The pair of periods that the most offsets are multiples of, beyond what chance gives."""
    periods = size.min() * _PERIODS
    scores = []
    for axis in (0, 1):
        telling = abs(offsets[:, axis]) > 0.3 * size.min()
        # A little weight goes to the guess that the seed has no gap around it.
        lengths = np.append(offsets[telling, axis], size[axis] + 1)[:, None]
        slack = 0.7 + 0.04 * size.min()
        miss = lengths - (lengths / periods).round() * periods
        hits = np.exp(-((miss / slack) ** 2)) - slack * math.sqrt(math.pi) / periods
        shares = np.append(weights[telling], 0.5)
        scores.append(np.average(hits, axis=0, weights=shares))
    stretch = abs(np.log(periods[:, None] / periods))
    both = scores[0][:, None] + scores[1] - 0.5 * np.minimum(stretch, 0.4)
    both[stretch > math.log(MAX_STRETCH)] = 0
    best = np.unravel_index(both.argmax(), both.shape)
    return periods[list(best)] if both.max() > 0.5 else None


def refitted(lattice: Lattice, patches: Patches) -> Lattice:
    """By least squares, on the patches that lie on it."""
    first, last, fits = lattice.spans(patches)
    if fits.sum() < 2:
        return lattice
    cells = np.stack([first[fits], last[fits]])
    sides = np.stack([patches.low[fits], patches.high[fits]])
    spread = cells - cells.mean(1, keepdims=True)
    # The old period counts a little, for an axis on which the patches do not differ.
    weights = (spread**2).sum((0, 1)) + 0.25
    period = ((spread * sides).sum((0, 1)) + 0.25 * lattice.period) / weights
    low, high = (sides - cells * period).mean(1)
    return Lattice((low + high) / 2, period, high - low)


def core_box(lattice: Lattice, patches: Patches) -> Box:
    """The box of the small patches on the lattice that are chained to cell (0, 0) by touching."""
    first, last, fits = lattice.spans(patches)
    small = fits & (last - first < 3).all(1) & (np.maximum(abs(first), abs(last)) < 66).all(1)
    first, last = first[small], last[small]
    low = high = np.zeros(2, int)
    while True:
        apart = np.maximum(first - high, low - last)
        touching = (apart.max(1) <= 1) & (apart.min(1) <= 0)
        grown = np.vstack([low, high, first[touching], last[touching]])
        if (grown.min(0) == low).all() and (grown.max(0) == high).all():
            return Box(*low.tolist(), *(high + 1).tolist())
        low, high = grown.min(0), grown.max(0)
