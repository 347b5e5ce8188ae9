"""Draws a reading back, each cell as its color usually looks, to see what it does not explain."""

import numpy as np
from PIL import Image

from flood._pictures.arrays import Floats, Indexes, Mask, distance
from flood._pictures.candidate import Candidate

UNEXPLAINED = 18  # In YCbCr, where a JPEG's blurred colors count for less than in RGB.
YOUNG_FLOOD = 8  # Cells. So few cannot show how the game draws its flood.
_SAME, _OTHER, _ANY = range(3)  # What lies beyond a cell's side. Any may be an outline or a frame.


class Redrawing:
    """Each field says which cells have that fault."""

    def __init__(self, found: Candidate) -> None:
        count = int(np.clip(min(*found.sampler.lattice.period, 400 / max(found.size)), 6, 12))
        down, across = (np.indices((count, count)) + 0.5) / count - 0.5
        middle = np.maximum(abs(down), abs(across)) < 0.3
        outward = [-down, -across, down, across]  # In the order of the sides.
        wedges = [~middle & (np.argmax(outward, axis=0) == side) for side in range(4)]
        is_young = found.flood.sum() <= YOUNG_FLOOD
        kinds = np.where(found.flood & ~is_young, len(found.centers), found.labels)
        beyond = _beyond_sides(found, is_young)

        seen = _spots(found, count)
        drawn = np.empty_like(seen)
        drawn[:, :, middle] = _usual(seen[:, :, middle], kinds)
        for wedge, neighbor in zip(wedges, beyond, strict=True):
            drawn[:, :, wedge] = _usual(seen[:, :, wedge], 3 * kinds + neighbor)
        shade = _ycbcr(found.colors) - _ycbcr(found.centers[found.labels])
        error = _beyond_range(seen, drawn, drawn + shade[:, :, None, None])
        wrong = error > UNEXPLAINED + 2 * np.quantile(error, 0.8)
        wrong[found.start] = False
        for wedge, neighbor in zip(wedges, beyond, strict=True):
            wrong &= ~(wedge & (neighbor == _ANY)[..., None, None])

        strong = wrong & (error > 1.7 * UNEXPLAINED)
        lanes = abs(across[0]) < 0.3
        turned = [np.rot90(strong, -side, (2, 3))[..., : count // 4, lanes] for side in range(4)]
        walled = np.array([rim.any(-2).mean(-1) for rim in turned]).max(0) > 0.8
        noise = min(np.quantile(error.max((2, 3)), 0.9), UNEXPLAINED / 2)
        is_strong = (wrong & middle & (error > UNEXPLAINED + noise)).sum((2, 3)) > 1
        off_center = np.hypot(*((wrong * axis).sum((2, 3)) for axis in (down, across)))
        self.marked: Mask = is_strong & (off_center < 0.12 * wrong.sum((2, 3)))
        covered = (wrong[:, :, middle].mean(-1) > 0.4) & ~self.marked
        excess = wrong.mean((2, 3)) - 0.04  # Other shapes leave a little wrong in many cells.
        misshapen = (excess > 0) & (excess[~found.flood].sum() > 0)
        self.spoiled: Mask = covered | walled | misshapen


def _beyond_sides(found: Candidate, is_young: bool) -> list[Indexes]:
    labels, flood = np.pad(found.labels, 1, constant_values=-1), np.pad(found.flood, 1)
    relations = []
    for side in found.sides:
        label, flooded = (
            np.roll(a, -side.out.astype(int), (0, 1))[1:-1, 1:-1] for a in (labels, flood)
        )
        outline = flooded | found.flood if is_young else flooded != found.flood
        relation = np.where(label == found.labels, _SAME, _OTHER)
        relations.append(np.where(outline | (label < 0), _ANY, relation))
    return relations


def _spots(found: Candidate, count: int) -> Floats:
    """By the cell's row and column, and then the spot's: the mean color there."""
    width, height = found.size
    small = found.sampler.resampled(found.box, (width * count, height * count))
    return _ycbcr(small).reshape(height, count, width, count, 3).swapaxes(1, 2)


def _ycbcr(colors: Floats) -> Floats:
    return np.asarray(Image.fromarray(colors.astype(np.uint8)).convert("YCbCr"), np.float32)


def _usual(spots: Floats, kinds: Indexes) -> Floats:
    """For each cell, what the cells of its kind mostly have at these spots."""
    usual = np.empty_like(spots)
    for kind in np.unique(kinds):
        cells = spots[kinds == kind]
        usual[kinds == kind] = np.median(cells[:: len(cells) // 30 + 1], axis=0)
    return usual


def _beyond_range(seen: Floats, drawn: Floats, shaded: Floats) -> Floats:
    """How far each spot is from all that is drawn within one spot of it, in any cell."""
    height, width, count = seen.shape[:3]
    bounds = []
    for extreme in (np.minimum, np.maximum):
        flat = extreme(drawn, shaded).swapaxes(1, 2).reshape(height * count, width * count, 3)
        flat = np.pad(flat, ((1, 1), (1, 1), (0, 0)), "edge")
        flat = extreme(extreme(flat[:-2], flat[2:]), flat[1:-1])
        flat = extreme(extreme(flat[:, :-2], flat[:, 2:]), flat[:, 1:-1])
        bounds.append(flat.reshape(height, count, width, count, 3).swapaxes(1, 2))
    # Pixels fall differently on each cell's lines and symbols, and most where those are sharp.
    return np.maximum(distance(seen, seen.clip(*bounds)) - distance(*bounds) / 3, 0)
