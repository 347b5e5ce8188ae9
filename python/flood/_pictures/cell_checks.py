"""Reasons to doubt a candidate's cells and colors. Each check gives its reason, or None."""

import numpy as np

from flood._base.wording import counted
from flood._pictures.arrays import Floats, Mask, distance
from flood._pictures.candidate import Candidate
from flood._pictures.grouping import group_colors, second_shade
from flood._pictures.hints import MAX_COLORS

STRAY = 25  # In RGB. Two colors of a game can be 35 apart, so a cell this far off may be another.
TINT = 70  # How far a highlight under the pointer may move a color.

_SHARPER = "take a larger or sharper screenshot"
_UNCOVER = "take a screenshot with nothing over the board"
_GIVE_COLORS = "give the number of colors with --colors"


def _first(cells: Mask) -> str:
    row, column = np.argwhere(cells)[0] + 1
    return f"the cell in row {row}, column {column}"


def _usual_looks(found: Candidate, samples: Floats) -> Floats:
    """For each cell's samples, what the cells of its color mostly have there."""
    usual = np.empty_like(samples)
    for label in found.used:
        cells = samples[found.labels == label]
        usual[found.labels == label] = np.median(cells[:: len(cells) // 40 + 1], axis=0)
    return usual


def more_colors_than_given(found: Candidate) -> str | None:
    if found.hints.colors and distance(found.colors, found.centers[found.labels]).max() > TINT:
        count = len(group_colors(found.colors).centers)
        if count > found.hints.colors:
            return (
                f"the board seems to have {count} colors, not {found.hints.colors}: "
                "check --colors, and that nothing covers the board"
            )
    return None


def uneven_cell(found: Candidate) -> str | None:
    """Cells of one color look alike, whatever their symbol or gloss."""
    samples = found.sampler.at(found.box.cells[..., None, :] + found.sampler.disc)
    likeness = (distance(samples, _usual_looks(found, samples)) < 60).mean(-1)
    uneven = (found.evenness < 0.55) | (likeness < 0.5)
    if uneven.any():
        return f"{_first(uneven)} is covered or blurred: {_SHARPER}, with nothing over the board"
    return None


def lone_block(found: Candidate) -> str | None:
    """A message over the board shows as a rectangle, in a color that is nowhere else."""
    if found.hints.colors == len(found.centers):
        return None
    for label in found.used:
        cells = found.labels == label
        sides = np.ptp(np.argwhere(cells), axis=0) + 1
        if cells[0, 0] and (sides == cells.shape).any():
            continue  # Whole rows of flood.
        in_corner = cells[[0, 0, -1, -1], [0, -1, 0, -1]].any()  # So it may be a young flood.
        least, filled = (6, 0.95) if in_corner else (3, 0.8)
        if cells.sum() >= max(least, filled * sides.prod()):
            return f"{_first(cells)} may be covered: {_UNCOVER}, or {_GIVE_COLORS}"
    return None


def invaded_cells(found: Candidate) -> str | None:
    """A message in one of the board's colors runs into the cells around it."""
    reach = abs(found.sampler.disc).max() * (1 if found.sampler.lattice.period.min() > 16 else 0.7)
    for side in found.sides:
        lanes = np.array([-0.15, 0, 0.15])[:, None] * side.along
        rims = found.sampler.at(found.box.cells[..., None, :] + reach * side.out + lanes)
        unusual = (distance(rims, _usual_looks(found, rims)) > 30).all(-1)
        neighbors = np.roll(found.colors, -side.out.astype(int), (0, 1))
        invaded = unusual & (distance(rims, neighbors[..., None, :]) < 20).all(-1)
        invaded &= distance(found.colors, neighbors) > 30
        if invaded.sum() > 1 + found.labels.size // 1000:
            return f"{_first(invaded)} is partly covered: {_UNCOVER}"
    return None


def color_count(found: Candidate) -> str | None:
    count, given = len(found.centers), found.hints.colors
    if count > MAX_COLORS:
        return (
            f"the board seems to have more than {MAX_COLORS} colors, which is the limit for a "
            f"picture: {_GIVE_COLORS}, or type the board"
        )
    # A game under way may have lost colors, but a fresh one has them all.
    if given and count < given and _is_fresh(found):
        return f"only {counted(count, 'color')} can be told apart, not {given}: {_SHARPER}"
    return None


def _is_fresh(found: Candidate) -> bool:
    """Whether most colors have many cells, and none has far more than its share."""
    usual = np.sort(found.counts)[(len(found.counts) - 1) // 2]
    return bool(usual >= 12 and found.counts.max() < 2 * usual)


def stray_cell(found: Candidate) -> str | None:
    away = np.sort(distance(found.colors[..., None, :], found.centers), axis=-1)
    between = away[..., 0] > (0.6 if found.hints.colors else 0.5) * away[..., 1]
    if between.any():
        return f"{_first(between)} is between two colors: {_SHARPER}"
    stray = away[..., 0] > (TINT if len(found.centers) == found.hints.colors else STRAY)
    if stray.any():
        return f"{_first(stray)} has none of the board's colors: {_GIVE_COLORS}, or {_SHARPER}"
    return None


def two_colors_as_one(found: Candidate) -> str | None:
    # With the number of colors given, a few cells of another shade are only highlighted.
    allowed = 0.15 if found.hints.colors == len(found.centers) else 0
    for label in found.used:
        if second_shade(found.colors[found.labels == label]).mean() > allowed:
            way_out = "check --colors" if found.hints.colors else _GIVE_COLORS
            return f"two of the board's colors are too alike: {way_out}, or {_SHARPER}"
    return None


def tinted_cell(found: Candidate) -> str | None:
    """A color of few cells may be a highlight under the pointer, or something that covers them."""
    if found.hints.colors == len(found.centers):
        return None
    for label, center in enumerate(found.centers):
        cells = found.labels == label
        nearest = np.sort(distance(found.centers, center))[1]
        common = np.median(found.counts) >= 4 * found.counts[label]
        together = 0 < cells.sum() <= 8 and np.ptp(np.argwhere(cells), axis=0).sum() < cells.sum()
        faint = nearest < 32 and cells.sum() < 6
        if faint or (together and common and (_is_tint(found, label) or _is_fresh(found))):
            return (
                f"{_first(cells)} may be highlighted, or have a color of its own: "
                f"move the pointer off the board, or {_GIVE_COLORS}"
            )
    return None


def _is_tint(found: Candidate, label: int) -> bool:
    """Whether the color is close to another, or is another one lightened, darkened or faded."""
    color, others = found.centers[label], np.delete(found.centers, label, axis=0)
    page = found.margins[0].color(0.5)
    targets = np.array([(255, 255, 255), (0, 0, 0), page])[:, None, None]
    blends = others + (targets - others) * np.linspace(0, 0.3, 16)[:, None, None]
    return bool(distance(others, color).min() < 56 or distance(blends, color).min() < 24)


def cell_size(found: Candidate) -> str | None:
    """A lattice that is too fine reads each cell as several, and one too coarse can fit by luck."""
    few_borders = found.corners() < 4 and not found.is_tiled()
    if (few_borders or found.is_subdivided() or _flood_too_deep(found)) and not found.hints.size:
        return "the size of the board's cells is in doubt: give its size with --size"
    return None


def _flood_too_deep(found: Candidate) -> bool:
    """Plain rows are counted by their depth, with a cell size that is measured on the others."""
    mixed = found.mixed_box()
    measured = np.array([mixed.height, mixed.width])
    error = (found.labels.shape - measured) / (measured * found.sampler.lattice.period)
    return bool(error.max() > 0.35) and not found.is_square and not found.is_tiled()


def cell_doubt(found: Candidate) -> str | None:
    return (
        more_colors_than_given(found)
        or uneven_cell(found)
        or lone_block(found)
        or invaded_cells(found)
        or color_count(found)
        or stray_cell(found)
        or two_colors_as_one(found)
        or tinted_cell(found)
        or cell_size(found)
    )
