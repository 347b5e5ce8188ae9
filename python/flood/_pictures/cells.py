"""Samples the picture on a lattice: each cell's color, and how evenly the cell has it."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from flood._pictures.arrays import Floats, Pixels, distance, typical
from flood._pictures.lattice import Box, Lattice

EVEN = 32  # How far in RGB a sample may be from its cell's color.

# The spots that are sampled in each cell: a disc that fits inside a round tile.
_SQUARE = np.mgrid[-4:5, -4:5].reshape(2, -1).T * 0.09
DISC = _SQUARE[np.hypot(*_SQUARE.T) < 0.39]
_RADII = np.hypot(*DISC.T)


class Cells(NamedTuple):
    colors: Floats
    evenness: Floats  # The share of each cell that has its color, and 0 if it is off the picture.


class Sampler:
    """Reads cells at the spots that show their color, which it learns from the cells of `core`.

    That leaves out symbols and highlights, and in small cells the rim that neighbors bleed into.
    """

    def __init__(self, pixels: Pixels, lattice: Lattice, core: Box) -> None:
        self._pixels = pixels
        self._size = np.array(pixels.shape[:2])
        self.lattice = lattice
        known = core.cells.reshape(-1, 2)
        known = known[:: len(known) // 300 + 1]
        disc = self._disc_within_tiles(known)
        samples = self.at(known[:, None] + disc)
        # A large cell may have a large symbol; a small one has no room for any.
        ring = (0.29 if lattice.period.min() >= 16 else 0.15) < _RADII
        offsets = samples - typical(samples[:, ring])[:, None]
        shading = np.median(offsets, axis=0)
        error = np.minimum(distance(offsets, shading), 2 * EVEN).mean(0)
        # A symbol that most cells share is steady too, but says nothing of their colors.
        error += np.minimum(distance(shading, 0 * shading), 4 * EVEN) / 4
        chosen = error <= max(3, 1.25 * np.quantile(error, 0.35))
        self._spots, self._shading = disc[chosen], shading[chosen]

    def _disc_within_tiles(self, known: Floats) -> Floats:
        """The disc, shrunk while its rim shows the same gap in every cell."""
        for scale in (1.0, 0.85, 0.7, 0.55):
            spread = self.at(known[:, None] + scale * DISC).std(0).sum(-1)
            if np.median(spread[_RADII > 0.33]) >= min(15, np.median(spread[_RADII < 0.2]) / 4):
                break
        # That rim may still be partly on the gap, if it is beyond the tiles' patches.
        filled = (self.lattice.tile / self.lattice.period).max()
        disc: Floats = DISC * (0.85 * scale if filled < 0.75 * scale else scale)
        return disc

    def at(self, places: Floats) -> Floats:
        """The color at each place on the lattice, or at the nearest one in the picture."""
        spots = np.clip(self.lattice.pixels(places), 0, self._size - 1).astype(np.intp)
        indexes = spots[..., 0] * self._size[1] + spots[..., 1]
        return np.asarray(self._pixels.reshape(-1, 3).take(indexes, axis=0), np.float32)

    def resampled(self, box: Box, size: tuple[int, int]) -> Floats:
        """The picture within the box, averaged to this width and height."""
        low, high = self.lattice.bounds(box)
        first, last = np.floor(low).astype(int), np.ceil(high).astype(int)
        part = self._pixels
        for axis in (0, 1):
            part = part.take(np.arange(first[axis], last[axis]), axis, mode="clip")
        (top, left), (bottom, right) = low - first, high - first
        small = Image.fromarray(part).resize(
            size, Image.Resampling.BILINEAR, (left, top, right, bottom)
        )
        return np.asarray(small, np.float32)

    def margin(self, places: Floats) -> Floats:
        """How many cells each place is from the picture's edge. Beyond the edge it is negative."""
        spots = self.lattice.pixels(places)
        cells: Floats = (np.minimum(spots, self._size - spots) / self.lattice.period).min(-1)
        return cells

    def pixels_to_edge(self, place: Floats, out: Floats) -> float:
        """How far the picture goes on from this place, in the direction `out`."""
        edge = self._size * (out > 0)
        return float((edge - self.lattice.pixels(place)) @ out)

    def cells(self, places: Floats) -> Cells:
        samples = self.at(places[..., None, :] + self._spots) - self._shading
        colors = typical(samples)
        evenness = (distance(samples, colors[..., None, :]) < EVEN).mean(-1)
        return Cells(colors.clip(0, 255), np.where(self.margin(places) > 0.17, evenness, 0))

    def seams(self, places: Floats, step: Floats, width: float = 0.12) -> Floats:
        """The contrast of any line or gap between each cell and the one a `step` further on."""
        count = int(min(0.4 * self.lattice.period.max(), 60)) + 3
        path = np.linspace(0.3, 0.7, count)[:, None] * step
        lanes = np.array([-width, 0, width])[:, None, None] * step[::-1]
        colors = self.at(places[..., None, None, :] + lanes + path).mean(-3)
        return distance(colors.max(-2), colors.min(-2))
