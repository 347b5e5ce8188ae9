"""Corrections to a first fit. What they give is checked like any other candidate."""

import itertools

import numpy as np

from flood._pictures.arrays import Pixels
from flood._pictures.candidate import Candidate, is_expected
from flood._pictures.cell_checks import cell_doubt
from flood._pictures.cells import DISC, Sampler
from flood._pictures.edge_checks import edge_doubt, lost_in_page, partial_row
from flood._pictures.extent import Row, find_extent
from flood._pictures.hints import MIN_SIDE, Hints, PixelBox
from flood._pictures.lattice import Box, Lattice


def on_tiles(pixels: Pixels, lattice: Lattice, core: Box) -> tuple[Sampler, Box] | None:
    """A sampler that finds even cells in the core, and the core on its lattice.

    The holes between round tiles are patches too. Alone they give a lattice that is shifted, and
    with the tiles one of half the period.
    """
    shortest = min(core.height, core.width)
    sampler = Sampler(pixels, lattice, core)
    if shortest >= MIN_SIDE and sampler.cells(core.cells).colors.std((0, 1)).max() < 8:
        sampler = _where_colors_vary(pixels, lattice, core)
    if shortest >= 2 * MIN_SIDE and not _is_even(sampler, core):
        core = Box(core.top // 2 + 1, core.left // 2 + 1, core.bottom // 2, core.right // 2)
        sampler = _where_colors_vary(pixels, lattice._replace(period=2 * lattice.period), core)
    return (sampler, core) if _is_even(sampler, core) else None


def _is_even(sampler: Sampler, box: Box) -> bool:
    return bool((sampler.cells(box.cells).evenness > 0.7).mean() >= 0.7)


def _where_colors_vary(pixels: Pixels, lattice: Lattice, core: Box) -> Sampler:
    """The lattice, shifted to where its cells differ most from one another."""
    sampler = Sampler(pixels, lattice, core)
    cells = core.cells.reshape(-1, 1, 2)[:: core.height * core.width // 150 + 1]
    shifts = np.mgrid[-4:4, -4:4].reshape(2, -1).T / 8
    variety = [sampler.at(cells + shift + DISC).mean(1).std(0).sum() for shift in shifts]
    origin = sampler.lattice.pixels(shifts[np.argmax(variety)])
    return Sampler(pixels, Lattice(origin, lattice.period, 0.8 * lattice.period), core)


def without_furniture(found: Candidate, core: Box) -> Candidate:
    """A doubtful box may have taken in a row of buttons, or the page above and below the board."""
    if is_expected(found.box, found.hints) or len(found.centers) < 2:
        return found
    uneven = [(found.sampler.cells(side.cells).evenness < 0.8).sum() for side in found.sides]
    boxes = [side.shrunk for side, count in zip(found.sides, uneven, strict=True) if count > 1]
    if found.sampler.margin(found.box.cells).min() < 0.8:
        boxes.append(find_extent(found.sampler, core, Row.FLOOD).box)
    boxes = [box for box in boxes if is_expected(box, found.hints) and box.width >= MIN_SIDE]
    if not boxes or not (edge_doubt(found) or cell_doubt(found)):
        return found
    for box in boxes:
        smaller = Candidate(found.sampler, box, found.hints)
        # Only the picture can show that a row is no part of the board: a size cannot say which.
        if len(smaller.centers) > 1 and not (partial_row(smaller) or lost_in_page(smaller)):
            return smaller
    return found


def with_whole_cells(found: Candidate, pixels: Pixels) -> Candidate:
    """Tiles that are half in highlight can give a lattice of half cells."""
    (width, height), (_, period, tile) = found.size, found.sampler.lattice
    if height % 2 or height < 2 * MIN_SIDE or found.size == found.hints.size:
        return found
    if not found.is_subdivided():
        return found
    more = period * (1, 0)
    lattice = Lattice(found.bounds[0] + (period + more) / 2, period + more, tile + more)
    box = Box(0, 0, height // 2, width)
    return Candidate(Sampler(pixels, lattice, box), box, found.hints)


def with_given_size(found: Candidate) -> Candidate:
    """Adds or drops outer rows of one color, if just one box of the given size comes of that."""
    if found.hints.size in (None, found.size) or len(found.centers) < 2:
        return found
    assert found.hints.size
    (width, height), mixed = found.hints.size, found.mixed_box()
    if mixed.width > width or mixed.height > height:
        return found
    reach = Box(mixed.bottom - height, mixed.right - width, mixed.top + height, mixed.left + width)
    colors, evenness = found.sampler.cells(reach.cells)
    on_board = (evenness > 0.7) & found.has_colors(colors)
    tops, lefts = range(reach.height - height + 1), range(reach.width - width + 1)
    fitting = [
        (reach.top + top, reach.left + left)
        for top, left in itertools.product(tops, lefts)
        if on_board[top : top + height, left : left + width].all()
    ]
    if len(fitting) != 1:
        return found
    ((top, left),) = fitting
    return Candidate(found.sampler, Box(top, left, top + height, left + width), found.hints)


def in_box(pixels: Pixels, corners: PixelBox, size: tuple[int, int], hints: Hints) -> Candidate:
    left, top, right, bottom = corners
    box = Box(0, 0, size[1], size[0])
    period = np.divide((bottom - top, right - left), (box.height, box.width))
    lattice = Lattice(np.add((top, left), period / 2), period, period)
    return Candidate(Sampler(pixels, lattice, box), box, hints)
