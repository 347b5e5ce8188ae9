"""Reasons to doubt a candidate's cells, colors and start. Each check gives its doubt, or None."""

import itertools
import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from flood._base.wording import counted
from flood._pictures.arrays import Mask, distance
from flood._pictures.candidate import STRAY, Candidate, Doubt
from flood._pictures.cells import DISC
from flood._pictures.grouping import least_shade, second_shade
from flood._pictures.hints import MAX_COLORS
from flood._pictures.redrawing import Redrawing

NOT_SQUARES = "the cells may not be plain squares, which alone are read from a picture"
DEEPEST_SHADE = 60  # In RGB. Two heaps so far apart are two colors, even if of one hue.
_TOO_ALIKE = "two of the board's colors are very alike, or some cells are highlighted"
_TYPE_IT = "take a sharper screenshot with nothing over the board, or type the board"


def _first(cells: Mask) -> str:
    row, column = np.argwhere(cells)[0] + 1
    return f"the cell in row {row}, column {column}"


def _filled(cells: Mask) -> float:
    """Their share of the rectangle around them."""
    return float(cells.sum() / (np.ptp(np.argwhere(cells), axis=0) + 1).prod())


def unexplained(found: Candidate, redrawn: Redrawing) -> Doubt | None:
    """One mark may be the start's."""
    cells = redrawn.spoiled | (redrawn.marked & (redrawn.marked.sum() > 1))
    if not cells.any():
        return None
    cause = f"{_first(cells)} is partly covered or has a wall or a mark, so {NOT_SQUARES}"
    return Doubt(f"{cause}: {_TYPE_IT}", cells=cells)


def marked_cell(found: Candidate, redrawn: Redrawing) -> Doubt | None:
    """A mark that fills most of its cell passes for the cell's color."""
    marked = redrawn.marked.copy()
    for row, column in np.argwhere(found.odd_cells())[:3].tolist():
        marked[row, column] |= found.label_under_mark((row, column)) is not None
    if found.hints.start is None and marked.sum() == 1:
        row, column = np.argwhere(marked)[0].tolist()
        cause = f"{_first(marked)} is marked, so the flood may start there"
        return Doubt(cause, ("start",), marked, found.hints._replace(start=(row, column)))
    if found.label_under_mark(found.start) is not None:
        return Doubt(f"a mark hides the color of the start: {_TYPE_IT}")
    return None


def flood_elsewhere(found: Candidate) -> Doubt | None:
    """Some region is far larger than the start's, and more solid or large than chance deals."""
    regions, cells, colors = found.regions, found.labels.size, len(found.centers)
    is_solid = np.ptp(sliding_window_view(regions, (2, 2)), axis=(2, 3)) == 0
    blocks = np.bincount(regions[1:, 1:][is_solid], minlength=2)  # Of 2x2 cells, by region.
    largest, lead = regions == blocks.argmax(), np.ptp(np.sort(blocks)[-2:])
    # Fitted to random boards, of which about 1 in 100 at most passes either limit.
    most_lead = 1.2 * math.sqrt(cells) if colors < 3 else 1 + 2.2 * math.log(cells) / (colors - 1)
    most_cells = min(4 * math.log(1000 * cells) / max(colors - 2, 1) ** 0.75, 0.45 * cells)
    is_flood = lead > most_lead or (colors > 2 and largest.sum() > most_cells)
    if found.hints.start is not None or largest.sum() <= 3 * found.flood.sum() or not is_flood:
        return None
    if _filled(found.labels == found.labels[largest][0]) > 0.9:
        return None  # Sooner a cover, which a start would excuse.
    bottom, right = np.subtract(largest.shape, 1).tolist()
    usual = [(bottom, 0), (0, right), (bottom, right), ((bottom + 1) // 2, (right + 1) // 2)]
    start = next((cell for cell in usual if largest[cell]), tuple(np.argwhere(largest)[0].tolist()))
    cause = "the flood seems to start somewhere other than the top left"
    return Doubt(cause, ("start",), guess=found.hints._replace(start=start))


def color_count(found: Candidate) -> Doubt | None:
    """The cells fall into groups, and into as many as are given."""
    count, given = len(found.centers), found.hints.colors
    advice = () if given else ("colors",)
    if count > MAX_COLORS:
        cause = f"the board seems to have more than {MAX_COLORS} colors, the limit for a picture"
        return Doubt(cause, advice)
    if given and count < given:
        return Doubt(f"only {counted(count, 'color')} can be told apart on the board, not {given}")
    if not given and found.hints.box:
        return None
    stray = found.stray_cells() & ~found.seen_through
    if stray.any():
        others = f"the {given} colors: check their number, or {_TYPE_IT}" if given else "the colors"
        return Doubt(f"{_first(stray)} has none of {others}", advice, stray)
    groups = [found.labels == label for label in range(count)]
    for cells in groups:  # A cover that hides all of one color makes up the number.
        if given and cells.sum() >= 4 and _filled(cells) == 1:
            return Doubt(f"{_first(cells)} and its block may be a cover: {_TYPE_IT}", (), cells)
    faintest = least_shade([found.colors[cells] for cells in groups])
    least = STRAY if given or found.is_shaded else faintest
    views = (found.level_colors, least), (found.colors, DEEPEST_SHADE)
    for group, (colors, limit) in itertools.product(groups, views):
        cells = group & ~found.seen_through
        apart, cells[cells] = second_shade(colors[cells])
        if apart > limit and cells.sum() > (2 if given else 0):
            cause = f"the board seems to have more than {given} colors" if given else _TOO_ALIKE
            guess = found.hints._replace(colors=min(count + int(cells.sum() > 1), MAX_COLORS))
            return Doubt(cause, advice, cells, guess)
    return None


def undealt_color(found: Candidate) -> Doubt | None:
    """Games deal their colors evenly. A scarce one may be a highlight, a cover or the page."""
    count, given = len(found.centers), found.hints.colors
    dealt = ~found.flood | (found.flood.sum() == 1)
    regions = [len(np.unique(found.regions[dealt & (found.labels == n)])) for n in range(count)]
    fair = np.mean(regions)
    spots = found.sampler.at(found.box.cells[..., None, :] + 1.2 * DISC)
    relief = found.medians(np.ptp(spots, axis=-2).max(-1))  # Of gaps, gloss and symbols.
    for label, center in enumerate(found.centers):
        cells = found.labels == label
        tint = found.tint_distances(center, without=label).min()
        is_tint = cells.sum() == 1 and tint < min(24, 4 + 4 * fair)
        guess = found.hints._replace(colors=count - 1) if is_tint and fair > 3 else None
        is_block = cells.sum() > 4 and _filled(cells) > 0.7 and not cells[found.start]
        if is_block or (given and guess):
            cause = f"{_first(cells)} looks highlighted or covered: {_TYPE_IT}"
            return Doubt(cause, (), cells, guess)
        # Two near colors are believed if both are common. Shade can part one color, or join two.
        is_near = (distance(found.centers, center) < 30).sum() > 1
        is_double = found.is_shaded and cells[dealt].mean() > 1.45 / count
        if not given and (is_double or (is_near and (found.is_shaded or regions[label] < 6))):
            return Doubt(_TOO_ALIKE, ("colors",), cells)
        if not dealt[cells].all():
            continue  # The flood vouches for it.
        is_page = (distance(found.page, center) < 10).sum() > 0.15 * len(found.page)
        is_bare = relief[label] < 15 and np.delete(relief, label).min() > 35
        # Holes outlast the cells around them, so a few cells that are left prove nothing.
        among = max(dealt.sum(), min((dealt.sum() + dealt.size) / 2, 120))
        is_few = cells.sum() < 0.8 * among / count
        if (is_page and is_bare) or ((is_page or is_bare) and is_few):
            cause = f"{_first(cells)} may be a hole, so {NOT_SQUARES}"
            return Doubt(f"{cause}: type the board", (), cells)
        is_scarce = math.sqrt(fair) - math.sqrt(regions[label]) > 1.5
        if found.flood.mean() < 0.15:  # Until play skews them, cells tell more than regions.
            is_scarce |= math.sqrt(dealt.sum() / count) - math.sqrt(cells.sum()) > 1.8
        if not given and (is_scarce or is_tint or (cells[found.start] and cells.sum() == 1)):
            cause = f"{_first(cells)} may be highlighted or covered, or have a color of its own"
            return Doubt(cause, ("colors",), cells, guess)
    return None


def cell_size(found: Candidate) -> Doubt | None:
    """Too fine a lattice reads each cell as several, and few borders can fit a wrong one."""
    few_borders = found.corners() < (4 if found.is_usual else 24) and not found.is_tiled()
    if (few_borders or found.is_subdivided()) and not found.hints.size:
        return Doubt("the size of the board's cells is in doubt", ("size",))
    return None


def cell_doubt(found: Candidate) -> Doubt | None:
    redrawn = Redrawing(found)
    if found.hints.colors and (contradiction := color_count(found)):
        return contradiction
    return (
        cell_size(found)
        or flood_elsewhere(found)
        or marked_cell(found, redrawn)
        or unexplained(found, redrawn)
        or color_count(found)
        or undealt_color(found)
    )
