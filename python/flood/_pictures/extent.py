"""Finds how far the board goes, by growing a box from cells that are surely on it.

The hard case is a row of one color, which may be flood or page. A page runs on past the board's
corners, and a flood stops there.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from flood._pictures.arrays import Floats, distance
from flood._pictures.cells import Sampler
from flood._pictures.hints import MAX_SIDE, MIN_SIDE
from flood._pictures.lattice import Box

SAME = 20  # How far in RGB two cells of one color may be, before the colors are grouped.
SEAM = 24  # The least contrast of a line between two cells.


class Side(NamedTuple):
    name: str
    cells: Floats  # The places of the box's cells along this side.
    along: Floats
    out: Floats
    grown: Box  # The box with one more row on this side.
    shrunk: Box


def sides_of(box: Box) -> list[Side]:
    """Top, left, bottom and right, so that sides two apart are opposite."""
    cells = box.cells
    down, across = np.eye(2)
    sides = []
    for name, edge, along, out, step in (
        ("top", cells[0], across, -down, -1),
        ("left", cells[:, 0], down, -across, -1),
        ("bottom", cells[-1], across, down, 1),
        ("right", cells[:, -1], down, across, 1),
    ):
        grown, shrunk = (box._replace(**{name: getattr(box, name) + by}) for by in (step, -step))
        sides.append(Side(name, edge, along, out, grown, shrunk))
    return sides


class Row(IntEnum):
    """What lies beyond a side, from the least like a part of the board to the most."""

    OTHER = 0
    ENDLESS = 1  # One color, which runs on past both corners.
    ACROSS = 2  # One color, from one edge of the picture to the other.
    FLOOD = 3
    MIXED = 4


def find_extent(sampler: Sampler, box: Box, least: Row) -> tuple[Box, bool]:
    """The box with all rows as good as `least`, and whether it crossed a color all around it."""
    for index in range(4):  # A strip of page can lie on the lattice. Flood is taken back later.
        side = sides_of(box)[index]
        if min(box.height, box.width) > MIN_SIDE and is_plain(sampler.cells(side.cells).colors):
            box = side.shrunk
    palette = _with_colors(np.empty((0, 3)), sampler, box.cells)
    surrounded = False
    turn = 0  # The side that grew last is tried first.
    while max(box.height, box.width) <= MAX_SIDE:
        sides = sides_of(box)
        rows = []
        for side in sides[turn:] + sides[:turn]:
            rows.append((_row_beyond(sampler, side, palette, box), side))
            if rows[-1][0] == Row.MIXED:
                break
        row, side = max(rows, key=lambda pair: pair[0])
        if row < least:
            if not all(row == Row.ENDLESS for row, _ in rows) or not _is_island(sampler, sides):
                break
            surrounded = True
        turn = [other.name for other in sides].index(side.name)
        box = side.grown
        palette = _with_colors(palette, sampler, side.cells + side.out)
    return box, surrounded


def _with_colors(palette: Floats, sampler: Sampler, places: Floats) -> Floats:
    colors, evenness = sampler.cells(places)
    colors = colors[evenness > 0.7]
    if len(palette):
        colors = colors[distance(colors[:, None], palette).min(1) > SAME / 2]
    while len(colors) and len(palette) < 100:
        palette = np.vstack([palette, colors[0]])
        colors = colors[distance(colors, colors[0]) > SAME / 2]
    return palette


def _row_beyond(sampler: Sampler, side: Side, palette: Floats, box: Box) -> Row:
    places = side.cells + side.out
    colors, evenness = sampler.cells(places)
    even = evenness > 0.7
    if even.mean() < 0.75 or not len(palette):
        return Row.OTHER
    small = min(box.height, box.width) < MIN_SIDE
    known = even & (distance(colors[:, None], palette).min(1) < SAME)
    corners = places[[0, -1]] + np.outer([-0.8, 0.8], side.along)
    shown = sampler.margin(corners) > 0
    runs_on = shown & (distance(sampler.at(corners), colors[[0, -1]]) < SAME)
    stops = shown & ~runs_on

    if not is_plain(colors[even]):
        # Buttons on the page make a mixed row too, but one with the page at an end.
        page_like = runs_on | (~stops & (known.mean() < 0.75))
        on_page = (page_like & ~known[[0, -1]]).any() and not small
        enough = known.mean() >= 0.5 or (even.all() and len(places) <= 2 * MIN_SIDE)
        return Row.MIXED if enough and not on_page else Row.OTHER
    if not even.all() and len(places) < 10:
        return Row.OTHER
    if runs_on.all():
        return Row.ENDLESS
    if known.mean() > 0.5 or (small and stops.any()):
        return Row.FLOOD if shown.any() else Row.ACROSS
    return Row.OTHER


def is_plain(colors: Floats) -> bool:
    return bool((distance(colors, np.median(colors, axis=0)) <= SAME).all())


def _is_island(sampler: Sampler, sides: list[Side]) -> bool:
    """Whether the box holds the last cells of a game, in a flood that lies all around them."""
    inside = sampler.cells(np.vstack([side.cells for side in sides])).colors
    outside = sampler.cells(sides[0].cells + sides[0].out).colors[0]
    shortest = min(len(side.cells) for side in sides)
    return shortest < MIN_SIDE or bool((distance(inside, outside) < SAME).mean() > 0.6)
