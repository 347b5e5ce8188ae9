"""Tries lattices all over the picture, and settles on one board or on a refusal."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from flood._pictures.arrays import Floats, Mask, Pixels
from flood._pictures.candidate import Candidate, Doubt
from flood._pictures.cell_checks import NOT_SQUARES, cell_doubt, color_count
from flood._pictures.cells import Sampler
from flood._pictures.edge_checks import BOX_ADVICE, SEVERAL_BOARDS, edge_doubt
from flood._pictures.extent import Row, find_extent
from flood._pictures.hints import MAX_SIDE, MIN_SIDE, Hints, PixelBox
from flood._pictures.lattice import Box, Lattice, core_box, fit_lattice, likely_cells
from flood._pictures.patches import Patches, contrasts, find_patches, has_slanted_sides
from flood._pictures.redrawing import Redrawing

WORKING_PIXELS = 2_100_000  # Patches are found in a copy that is shrunk to this.
SEEDS = 12  # Tried in each set of patches.
SMALLEST_CELL = 4.5  # In pixels.
TIE = 0.02  # Supports that differ by less than this share do not tell two lattices apart.
ICON = 1 / 14  # Of the board's area. Anything smaller is no second board.

NO_BOARD = Doubt(
    f"no unfinished board of {MIN_SIDE} to {MAX_SIDE} square cells a side was found in the picture"
    " (one with walls, holes or other shapes must be typed)",
    BOX_ADVICE,
)
Verdict = tuple[Candidate | None, Doubt | None]  # The best reading, and any reason to doubt it.


class Outcome(NamedTuple):
    found: Candidate
    doubt: Doubt | None
    cut: bool  # Whether the doubt is about its edges, which another lattice may not overrule.
    support: float  # The area of one cell for each patch that lies on the lattice.
    substantial: bool  # Whether those patches could be more than a few rows of buttons.


def find_board(image: Image.Image, hints: Hints) -> Verdict:
    if hints.box and hints.size:
        boxed = _in_box(np.asarray(image), hints.box, hints.size, hints)
        return boxed, color_count(boxed)
    search = _Search(image, hints)
    for patches in search.patch_sets:
        search.follow(patches)
    if hints.size and all(outcome.doubt for outcome in search.outcomes) and search.patch_sets:
        cropped = _in_box(search.pixels, (0, 0, *image.size), hints.size, hints)
        if _is_believable(cropped, search.outcomes):
            return cropped, None
    found, doubt = _chosen(search.outcomes)
    in_doubt = doubt and doubt.advice not in (("start",), ("colors",))
    may_be_halves = found and not found.is_usual  # Of hexagons, say.
    if (in_doubt or may_be_halves) and has_slanted_sides(image):
        return found, Doubt(f"{NOT_SQUARES}: type the board")
    if found and doubt and doubt.advice == BOX_ADVICE and not _fits_a_box(search.pixels, found):
        return found, Doubt(f"{doubt.cause}, and {NOT_SQUARES}: type the board")
    return found, doubt


def _fits_a_box(pixels: Pixels, found: Candidate) -> bool:
    """Whether the given size makes plain squares, of all that was found or of a corner of it."""
    given = found.hints.size or found.size
    columns, rows = np.minimum(given, found.size).tolist()
    (top, left), (bottom, right) = found.bounds
    height, width = found.sampler.lattice.period * (rows, columns)
    boxes = [((left, top, right, bottom), given)]
    for x, y in itertools.product((left, right - width), (top, bottom - height)):
        boxes.append(((x, y, x + width, y + height), (columns, rows)))
    sampled = (_in_box(pixels, corners, size, found.hints) for corners, size in boxes)
    return any(not Redrawing(cells).spoiled.any() for cells in sampled)


def _in_box(pixels: Pixels, corners: PixelBox, size: tuple[int, int], hints: Hints) -> Candidate:
    left, top, right, bottom = corners
    box = Box(0, 0, size[1], size[0])
    period = np.divide((bottom - top, right - left), (box.height, box.width))
    lattice = Lattice(np.add((top, left), period / 2), period, period)
    return Candidate(Sampler(pixels, lattice, box), box, hints)


def _is_believable(cropped: Candidate, outcomes: list[Outcome]) -> bool:
    """Whether the picture is all board, with cells of the size that any good lattice found."""
    period = cropped.sampler.lattice.period
    periods = [outcome.found.sampler.lattice.period for outcome in outcomes if outcome.substantial]
    if periods and not any(np.allclose(period, other, rtol=0.02) for other in periods):
        return False
    if period.min() < SMALLEST_CELL or not cropped.corners():
        return False
    return bool(cropped.evenness.min() > 0.9) and not cell_doubt(cropped)


def _patch_sets(image: Image.Image) -> Iterator[Patches]:
    """Strict, to part colors that are close; then lenient, for noise; then small, for blur."""
    scale = int(math.sqrt(image.width * image.height / WORKING_PIXELS)) + 1
    for shrink, limits in ((scale, (10, 26)), (2 * scale, (18,))):
        if min(image.size) >= 8 * shrink:
            contrast = contrasts(np.asarray(image.reduce(shrink)))
            for limit in limits:
                yield find_patches(contrast < limit, shrink)


class _Search:
    def __init__(self, image: Image.Image, hints: Hints) -> None:
        self.pixels, self.hints = np.asarray(image), hints
        self.patch_sets = list(_patch_sets(image))
        self.outcomes: list[Outcome] = []

    def follow(self, patches: Patches) -> None:
        """Adds an outcome for each board that these patches lead to, unless it is settled."""
        queue = likely_cells(patches)
        kinds = (np.round(np.log(patches.sizes) * 5) * (1, 100)).sum(1)
        tries: Counter[float] = Counter()
        for _ in range(SEEDS):
            queue = queue[self._worth_trying(patches.only(queue))]
            if not len(queue):
                return
            seed, queue = queue[0], queue[1:]
            # Patches of one size get only a few tries, so that text cannot use them all up.
            tries[kinds[seed]] += 1
            if tries[kinds[seed]] == 3:
                queue = queue[kinds[queue] != kinds[seed]]
            lattice = fit_lattice(patches, seed)
            if lattice is None or lattice.period.min() < SMALLEST_CELL:
                continue
            core = core_box(lattice, patches)
            tried = lattice.bounds(core)
            if self._is_promising(lattice, core) and (grown := self._grown(lattice, core)):
                tried = grown.bounds
                self._judge(grown, lattice)
            queue = queue[~_on(lattice, tried, patches.only(queue))]

    def _worth_trying(self, seeds: Patches) -> Mask:
        sizes = seeds.sizes.min(1)
        worth: Mask = sizes < min(self.pixels.shape[:2]) / (MIN_SIDE - 0.5)
        for found, doubt, cut, _, substantial in self.outcomes:
            if not doubt:
                worth &= ~_inside(seeds.centers, found.bounds)
                # No second board has cells so small beside this one.
                worth &= sizes > math.sqrt(ICON * found.area) / (MAX_SIDE / 2)
            elif cut and substantial:
                worth &= ~_on(found.sampler.lattice, found.bounds, seeds)
        return worth

    def _is_promising(self, lattice: Lattice, core: Box) -> bool:
        """A tiny core is mostly text. With large cells, it may be the last of a game."""
        periods = [seen.found.sampler.lattice.period for seen in self.outcomes if seen.substantial]
        least = np.max(periods, initial=16) / 2
        return bool(min(core.height, core.width) >= 3 or lattice.period.min() > least)

    def _grown(self, lattice: Lattice, core: Box) -> Candidate | None:
        sampler = Sampler(self.pixels, lattice, core)
        variety = sampler.cells(core.cells).colors.std((0, 1)).max()
        if min(core.height, core.width) > 2 and variety < 8:
            # These are the holes between round tiles, which lie half a cell further on.
            origin, period, _ = lattice
            core = core._replace(bottom=core.bottom - 1, right=core.right - 1)
            sampler = Sampler(self.pixels, Lattice(origin + period / 2, period, 0.8 * period), core)
        if (sampler.cells(core.cells).evenness > 0.7).mean() < 0.7:
            return None
        for least in (Row.FLOOD, Row.ACROSS):  # A band across the picture is more often page.
            box, surrounded = find_extent(sampler, core, least)
            is_expected = (box.width, box.height) == (self.hints.size or (box.height, box.width))
            if is_expected or sampler.margin(box.cells).min() > 0.8:
                break
        if min(box.height, box.width) < MIN_SIDE or (surrounded and not is_expected):
            return None
        found = Candidate(sampler, box, self.hints)
        mixed = found.mixed_box()  # A given size can say that the plain outer rows are a frame.
        is_framed = mixed != box and (mixed.width, mixed.height) == self.hints.size
        return Candidate(sampler, mixed, self.hints) if is_framed else found

    def _judge(self, found: Candidate, lattice: Lattice) -> None:
        if len(found.centers) < 2 or found.corners() < 1 or (found.evenness > 0.7).mean() < 0.8:
            return
        span = np.ptp(found.bounds, axis=0).max()
        if span < 40 or (span < max(self.pixels.shape) / 10 and max(found.size) <= 8):
            return  # The game's icon.
        aligned = [patches.only(_on(lattice, found.bounds, patches)) for patches in self.patch_sets]
        first, _, _ = lattice.spans(max(aligned, key=lambda patches: len(patches.low)))
        lines = min(len(np.unique(first[:, axis])) for axis in (0, 1))
        substantial = len(first) > 10 and lines >= MIN_SIDE and len(first) > found.labels.size / 50
        at_edges = edge_doubt(found)
        doubt = at_edges or cell_doubt(found)
        support = len(first) * lattice.period.prod()
        self.outcomes.append(Outcome(found, doubt, bool(at_edges), support, substantial))


def _inside(points: Floats, bounds: Floats) -> Mask:
    inside: Mask = ((bounds[0] < points) & (points < bounds[1])).all(-1)
    return inside


def _on(lattice: Lattice, bounds: Floats, patches: Patches) -> Mask:
    return lattice.spans(patches)[2] & _inside(patches.centers, bounds)


def _overlap(first: Outcome, second: Outcome) -> bool:
    bounds = np.array([first.found.bounds, second.found.bounds])
    shared = np.maximum(bounds[:, 1].min(0) - bounds[:, 0].max(0), 0).prod()
    return bool(shared > 0.05 * (bounds[:, 1] - bounds[:, 0]).prod(1).min())


def _chosen(outcomes: list[Outcome]) -> Verdict:
    boards = [outcome for outcome in outcomes if outcome.substantial or not outcome.cut]
    if not boards:
        return None, NO_BOARD
    # Of two lattices with like support, the one that reads every cell is believed.
    best = max(boards, key=lambda board: board.support * (1 if board.doubt else 1.2))
    # A small board has few patches, so one of the same size counts even if it is in doubt.
    twins = [other for other in outcomes if other.found.size == best.found.size]
    apart = [other for other in boards + twins if not _overlap(best, other)]
    if any(other.found.area > ICON * best.found.area for other in apart):
        return best.found, SEVERAL_BOARDS
    rivals = [other for other in twins if other.cut and _is_as_likely(other, best)]
    return best.found, best.doubt or next((other.doubt for other in rivals), None)


def _is_as_likely(other: Outcome, best: Outcome) -> bool:
    """A lattice on part of each tile misplaces the edges, so a tie goes to the larger tile."""
    if math.isclose(other.support, best.support, rel_tol=TIE):
        own, rival = (outcome.found.sampler.lattice.tile.prod() for outcome in (best, other))
        return other.substantial and bool(rival >= own)
    return other.substantial and other.support > best.support
