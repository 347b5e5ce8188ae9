"""A box of cells that may be the board, with its colors grouped."""

import functools
import math

import numpy as np

from flood._pictures.arrays import Floats, Indexes, Mask, distance
from flood._pictures.cells import Sampler
from flood._pictures.extent import SAME, SEAM, sides_of
from flood._pictures.grouping import group_colors
from flood._pictures.hints import Hints
from flood._pictures.lattice import Box
from flood._pictures.margins import Margin


def is_expected(box: Box, hints: Hints) -> bool:
    """Whether the box has the given size or, if none is given, is square like most boards."""
    return (box.width, box.height) == (hints.size or (box.height, box.width))


class Candidate:
    def __init__(self, sampler: Sampler, box: Box, hints: Hints) -> None:
        self.sampler, self.box, self.hints = sampler, box, hints
        self.colors, self.evenness = sampler.cells(box.cells)
        self.centers, self.labels = group_colors(self.colors, hints.colors)
        self.counts = np.bincount(self.labels.ravel(), minlength=len(self.centers))
        self.used = np.flatnonzero(self.counts)
        self.sides = sides_of(box)

    @property
    def size(self) -> tuple[int, int]:
        return self.box.width, self.box.height

    @property
    def is_square(self) -> bool:
        return self.box.width == self.box.height

    @property
    def bounds(self) -> Floats:
        return self.sampler.lattice.bounds(self.box)

    @property
    def area(self) -> float:
        return float(self.labels.size * self.sampler.lattice.period.prod())

    @functools.cached_property
    def margins(self) -> list[Margin]:
        """In the order of `sides`."""
        places = self.box.cells
        members = [places[self.labels == label] for label in self.used]
        examples = [cells[:: len(cells) // 30 + 1] for cells in members]
        return [Margin(self.sampler, side, examples, self.centers) for side in self.sides]

    def labels_at(self, places: Floats) -> Indexes:
        rows, columns = np.moveaxis(places.astype(int) - self.box[:2], -1, 0)
        labels: Indexes = self.labels[rows, columns]
        return labels

    def has_colors(self, colors: Floats) -> Mask:
        known: Mask = distance(colors[..., None, :], self.centers).min(-1) < SAME
        return known

    def mixed_box(self) -> Box:
        """The box without its outer rows of one color."""
        box = self.box
        while min(box.height, box.width) > 1:
            plain = [side for side in sides_of(box) if np.ptp(self.labels_at(side.cells)) == 0]
            if not plain:
                break
            box = plain[0].shrunk
        return box

    def corners(self) -> int:
        """The points where borders between colors turn or meet. Stripes have none."""
        down, across = (np.diff(self.labels, axis=axis) != 0 for axis in (0, 1))
        return int(((down[:, 1:] | down[:, :-1]) & (across[1:] | across[:-1])).sum())

    def is_subdivided(self) -> bool:
        """Whether the rows or columns come in groups, as they would if each were part of a cell."""
        for labels in (self.labels, self.labels.T):
            changes = np.append(0, (np.diff(labels, axis=0) != 0).sum(1))  # Above each row.
            if _in_groups(changes):
                return True
            if math.gcd(len(labels), *np.flatnonzero(changes)) > 1 and not self.is_tiled():
                return True
            if not np.intersect1d(labels[::2], labels[1::2]).size:  # Upper and lower halves.
                return True
        return any(_in_step(np.argwhere(self.labels == label)) for label in self.used)

    def is_tiled(self) -> bool:
        """Whether most neighbors of one color have a line or a gap between them."""
        alike = self.box.cells[:, :-1][np.diff(self.labels) == 0]
        some = alike[:: len(alike) // 60 + 1]
        seams = self.sampler.seams(some, np.array([0.0, 1]))
        return bool(2 * (seams > SEAM).sum() > len(some))


def _in_groups(changes: Indexes) -> bool:
    """Whether the colors change on every second, third or fourth line, and hardly on any other."""
    for step in (2, 3, 4):
        for first in range(step):
            lines = changes[first::step]
            if (lines > 1).sum() > 2 and lines.sum() > 0.88 * changes.sum():
                return True
    return False


def _in_step(cells: Indexes) -> bool:
    """Whether the cells keep to a coarser lattice beyond all chance, as symbols on tiles do."""
    for step in range(2, 7):
        spots = len(np.unique(cells[:, 0] % step * step + cells[:, 1] % step))
        if math.comb(step**2, spots) * (spots / step**2) ** len(cells) < 1e-6:
            return True
    return False
