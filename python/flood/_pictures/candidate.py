"""A box of cells that may be the board, with its colors grouped."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from flood._grid.grid import Grid
from flood._grid.start import Cell, Start, named_start
from flood._pictures.arrays import Floats, Indexes, Mask, distance, regions_of
from flood._pictures.cells import Sampler
from flood._pictures.extent import SAME, SEAM, sides_of
from flood._pictures.grouping import LEAST_GAP, group_colors, without_shade
from flood._pictures.hints import MAX_COLORS, Hints
from flood._pictures.lattice import Box
from flood._pictures.naming import name_colors
from flood._pictures.seen import Reading

STRAY = 25  # In RGB. Two colors of a game can be 35 apart, so a cell this far off may be another.
_TURNS = np.arange(12) * math.pi / 6
_RING = np.column_stack([np.sin(_TURNS), np.cos(_TURNS)])


class Doubt(NamedTuple):
    cause: str
    advice: tuple[str, ...] = ()  # The fields of `Hints` that together would settle it.
    cells: Mask | None = None
    guess: Hints | None = None  # What would give a likelier reading.


class Candidate:
    def __init__(self, sampler: Sampler, box: Box, hints: Hints) -> None:
        self.sampler, self.box, self.hints = sampler, box, hints
        self.colors, self.evenness = sampler.cells(box.cells)
        self.size, self.is_square = (box.width, box.height), box.width == box.height
        self.is_usual = self.is_square or math.isclose(*sampler.lattice.period, rel_tol=0.02)
        self.bounds = sampler.lattice.bounds(box)
        self.area = float(np.ptp(self.bounds, axis=0).prod())
        self.sides = sides_of(box)
        around = np.vstack([side.cells + at * side.out for side in self.sides for at in (0.7, 0.9)])
        self.page = sampler.at(around[sampler.margin(around) > 0])  # Samples of it, if it shows.
        row, column = named_start(hints.start or (0, 0), box.width, box.height)
        self.start = min(row, box.height - 1), min(column, box.width - 1)
        self._group()
        label = self.label_under_mark(self.start) if self.odd_cells()[self.start] else None
        if label is not None:
            self.colors[self.start] = self.centers[label]
            self._group()
        self.seen_through = np.zeros(self.labels.shape, bool)  # The cells that are highlighted.
        if hints.colors:
            self._see_through_highlight()
        self.regions = regions_of(self.labels)
        self.flood: Mask = self.regions == self.regions[self.start]

    def _group(self) -> None:
        self.level_colors = without_shade(self.colors)
        self.is_shaded = self.level_colors is not self.colors
        self.labels = group_colors(self.level_colors, self.hints.colors)
        self.centers = self.medians(self.colors)

    def medians(self, values: Floats) -> Floats:
        """Of each color's cells."""
        members = (values[self.labels == label] for label in range(self.labels.max() + 1))
        return np.array([np.median(cells[:: len(cells) // 60 + 1], axis=0) for cells in members])

    def stray_cells(self) -> Mask:
        """Those far from their color, or nearly as close to another."""
        away = np.sort(distance(self.level_colors[..., None, :], self.medians(self.level_colors)))
        usual, noise = np.quantile(away[..., 0], (0.5, 0.9))
        far = away[..., 0] > max(np.clip(4 * noise, LEAST_GAP, STRAY), 4 * usual)
        return np.asarray(far | (away[..., :1] > 0.5 * away[..., 1:2]).any(-1))

    def odd_cells(self) -> Mask:
        lone: Mask = np.bincount(self.labels.ravel())[self.labels] == 1
        return lone | self.stray_cells()

    def label_under_mark(self, cell: Cell) -> int | None:
        """The color that the cell has toward its rim, if that is not the one in its middle."""
        for radius in (0.43, 0.37, 0.31):
            rings = self.sampler.at(self.box.cells[..., None, :] + radius * _RING)
            looks, own = self.medians(rings), rings[cell]
            away = np.quantile(distance(looks, own), 0.65, axis=1)
            if (self.labels == self.labels[cell]).sum() == 1:
                away[self.labels[cell]] = np.inf  # It is its color's only example.
            label = int(away.argmin())
            on_tiles = np.median(distance(looks, self.centers[:, None])) < 2 * STRAY
            from_middle = np.median(distance(own, self.colors[cell]))
            if on_tiles and away[label] < min(SAME, from_middle / 3):
                is_other = distance(self.centers[label], self.colors[cell]) > STRAY
                return label if is_other or label != self.labels[cell] else None
        return None

    def tint_distances(self, color: Floats, without: int | None = None) -> Floats:
        """How near each color comes to this one when it is lightened, darkened or faded."""
        targets = np.vstack([(255, 255, 255), (0, 0, 0), self.page[:: len(self.page) // 3 + 1]])
        steps = np.linspace(0, 0.55, 40)[:, None, None, None]
        tints = self.centers + (targets[:, None] - self.centers) * steps
        away = np.minimum(distance(tints, color).min((0, 1)), distance(self.centers, color) - 25)
        return np.where(np.arange(len(away)) == without, np.inf, away)

    def _see_through_highlight(self) -> None:
        """One patch of stray cells takes the color that it is a tint of, if just one fits."""
        stray = self.stray_cells() & (self.evenness > 0.7)  # A tint is even, unlike a mark.
        if len(np.unique(regions_of(stray.astype(int))[stray])) != 1 or stray.mean() > 0.15:
            return
        away = np.array([self.tint_distances(color) for color in self.colors[stray]]).max(0)
        if away.min() < 24 and (away < max(1.5 * away.min(), 0) + 8).sum() == 1:
            self.labels[stray], self.seen_through = away.argmin(), stray

    def reading(self, start: Start) -> Reading:
        names = name_colors(self.centers)
        rows = [[names[label] for label in row] for row in self.labels]
        grid = Grid.of_rows(rows, start if self.hints.needs_start else (0, 0))
        (top, left), (bottom, right) = self.bounds.round().astype(int).tolist()
        shades = self.centers.round().astype(int).tolist()
        colors = {name: tuple(shade) for name, shade in zip(names, shades, strict=True)}
        return Reading(grid, (left, top, right, bottom), colors, has_start=self.hints.needs_start)

    def guess(self, doubt: Doubt) -> Reading:
        """The likeliest reading in the light of a doubt."""
        hints = doubt.guess or self.hints
        if len(self.centers) > MAX_COLORS:
            hints = hints._replace(colors=MAX_COLORS)
        best = Candidate(self.sampler, self.box, hints)
        cells = [] if doubt.cells is None else np.argwhere(doubt.cells).tolist()
        doubtful = tuple((row, column) for row, column in cells)
        return best.reading(best.start)._replace(doubtful=doubtful)

    def labels_at(self, places: Floats) -> Indexes:
        rows, columns = np.moveaxis(places.astype(int) - self.box[:2], -1, 0)
        labels: Indexes = self.labels[rows, columns]
        return labels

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
        for labels, step in itertools.product((self.labels, self.labels.T), (2, 3, 4, 5)):
            changes = (np.diff(labels, axis=0) != 0).sum(1)  # Below each row.
            lines = max((changes[first::step] for first in range(step)), key=sum)
            if (lines > 1).sum() > 2 and lines.sum() > 0.88 * changes.sum():
                return True
            if np.isin(labels[::2], labels[1::2]).mean() < 0.3:  # Upper and lower halves.
                return True
        return False

    def is_tiled(self) -> bool:
        """Whether most neighbors of one color have a line or a gap between them."""
        alike = self.box.cells[:, :-1][np.diff(self.labels) == 0]
        some = alike[:: len(alike) // 60 + 1]
        seams = self.sampler.seams(some, np.array([0.0, 1]))
        return bool(2 * (seams > SEAM).sum() > len(some))
