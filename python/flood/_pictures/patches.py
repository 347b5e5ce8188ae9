"""Finds the patches of even color in a picture. On a board, their sides lie on the lattice."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from flood._pictures.arrays import Floats, Indexes, Mask, Pixels, distance, joined

SMALLEST = 3  # Pixels a side.


class Patches(NamedTuple):
    """The boxes around patches: a row for each, with y and then x, in the picture's pixels."""

    low: Floats
    high: Floats

    @property
    def sizes(self) -> Floats:
        return self.high - self.low

    @property
    def centers(self) -> Floats:
        return (self.low + self.high) / 2

    def only(self, chosen: Mask | Indexes) -> "Patches":
        return Patches(self.low[chosen], self.high[chosen])


def contrasts(pixels: Pixels) -> Pixels:
    """For each block of 2x2 pixels, the widest range of any channel."""
    planes = np.ascontiguousarray(pixels.transpose(2, 0, 1))
    high, low = np.maximum(planes[:, 1:], planes[:, :-1]), np.minimum(planes[:, 1:], planes[:, :-1])
    ranges = np.maximum(high[..., 1:], high[..., :-1]) - np.minimum(low[..., 1:], low[..., :-1])
    widest: Pixels = ranges.max(0)
    return widest


def find_patches(even: Mask, scale: int) -> Patches:
    """The connected parts of `even`, a mask of 2x2 blocks in the picture shrunk by `scale`."""
    # A blank column on the left keeps a run from going on into the next row.
    width = even.shape[1] + 1
    flat = np.append(np.pad(even, ((0, 0), (1, 0))), False)
    changes = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    starts, ends = changes[::2], changes[1::2]

    stacked = flat[:-width] & flat[width:]
    touches = np.flatnonzero(stacked[1:] & ~stacked[:-1]) + 1
    upper, lower = (np.searchsorted(starts, touches + step, "right") - 1 for step in (0, width))
    roots, patch = np.unique(joined(len(starts), upper, lower), return_inverse=True)

    rows, lefts = np.divmod(starts, width)
    low, high = np.full((2, len(roots)), flat.size), np.zeros((2, len(roots)), int)
    np.minimum.at(low[0], patch, rows)
    np.minimum.at(low[1], patch, lefts - 1)
    np.maximum.at(high[0], patch, rows + 2)
    np.maximum.at(high[1], patch, lefts + ends - starts)
    sizes = high - low
    # Grid lines and outlines are patches too, but fill little of their boxes.
    filled = np.bincount(patch, ends - starts, len(roots)) / (sizes - 1).prod(0)
    kept = (sizes.min(0) >= SMALLEST) & (filled > 0.3)
    return Patches(low.T[kept] * float(scale), high.T[kept] * float(scale))


def has_slanted_sides(image: Image.Image) -> bool:
    """Whether many borders run at one slant, as those of triangles and hexagons do."""
    if min(image.size) < 40:
        return False
    small = image.reduce(max(image.size) // 800 + 1).filter(ImageFilter.GaussianBlur(1.5))
    pixels = np.asarray(small, np.float32)
    down = distance(pixels[2:, 1:-1], pixels[:-2, 1:-1])
    across = distance(pixels[1:-1, 2:], pixels[1:-1, :-2])
    strong = np.hypot(down, across) > 20
    angles = np.degrees(np.arctan2(down[strong], across[strong]))
    counts = np.bincount((angles / 7.5).round().astype(int), minlength=13)
    # Round tiles and text have borders at all angles alike.
    return bool(counts[3:-3].max() > max(3.5 * np.median(counts[1:-1]), 0.08 * counts.sum()))
