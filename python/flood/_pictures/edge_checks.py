"""Reasons to doubt that a candidate is the whole board and no more.

Each check gives its reason, or None. Most boards are square, and a cut or a stray row spoils
that, so a board that is not square needs better evidence.
"""

import itertools

import numpy as np

from flood._pictures.arrays import Floats, distance
from flood._pictures.candidate import Candidate
from flood._pictures.extent import SAME, SEAM, Side, is_framed, is_plain
from flood._pictures.limits import MAX_SIDE

SEVERAL_BOARDS = "the picture shows more than one board: crop it to one"
CROP_AND_SIZE = "crop the picture to the board and give its size with --size"
_DEPTHS = (0.08, 0.13, 0.19, 0.26, 0.34)  # Into the next row, in cells.


def _confirm(found: Candidate) -> str:
    return "give its size with --size (it looks like {}x{})".format(*found.size)


def _show_all(found: Candidate) -> str:
    return f"take a screenshot of all of it, or {_confirm(found)}"


def _pixel(found: Candidate, side: Side) -> float:
    """One pixel outward from this side, in cells."""
    return 1 / abs(float(found.sampler.lattice.period @ side.out))


def _strip(found: Candidate, side: Side, cells: Floats, depth: float) -> Floats:
    """Three samples across each of these cells, this far from its edge that faces the board."""
    lanes = np.array([-0.15, 0, 0.15])[:, None] * side.along
    return found.sampler.at(cells[..., None, :] + (depth - 0.5) * side.out + lanes)


def _looks(found: Candidate, side: Side, depth: float) -> Floats:
    """How a cell of each color looks at this depth."""
    members = [found.box.cells[found.labels == label] for label in found.used]
    strips = [_strip(found, side, cells[:: len(cells) // 30 + 1], depth) for cells in members]
    return np.array([np.median(strip, axis=(0, 1)) for strip in strips])


def _first_depth(found: Candidate, side: Side) -> float:
    """How far into a cell its color begins to show."""
    for depth in _DEPTHS[:-1]:
        if depth < 1.4 * _pixel(found, side):
            continue
        if _looks(found, side, depth).std(0).sum() > 0.5 * found.centers.std(0).sum():
            return depth
    return _DEPTHS[-1]


def partial_row(found: Candidate) -> str | None:
    """Beyond a side lies the start of another row, or some cells of one."""
    for side in found.sides:
        first = _first_depth(found, side)
        # After a gap, the first depth is on the tiles' very edges.
        depths = [first] if first == _DEPTHS[0] else [first, first + 0.06]
        if any(_row_starts(found, side, depth) for depth in depths):
            return (
                f"the board is cut off or covered at the {side.name}: "
                "take a screenshot of all of it, or crop the picture to it if it is all there"
            )
    return None


def _row_starts(found: Candidate, side: Side, depth: float) -> bool:
    if found.sampler.margin(side.cells + (0.5 + depth) * side.out).max() <= 0:
        return False
    strip = np.median(_strip(found, side, side.cells + side.out, depth), axis=1)
    away = distance(strip[:, None], _looks(found, side, depth))
    nearest, second = np.sort(away)[:, :2].T
    matches = nearest < 40
    clear = matches & (nearest < 0.45 * second)
    odd = clear.sum() - np.bincount(away.argmin(1)[clear], minlength=1).max()
    if matches.mean() >= 0.6 and odd > 0.08 * len(strip) and _changes(strip[clear]):
        return True
    colors, evenness = found.sampler.cells(side.cells + side.out)
    cells = (evenness > 0.85) & found.has_colors(colors) & matches
    return _changes(colors[cells]) > 1 and not found.is_square


def _changes(colors: Floats) -> int:
    """How often a line of colors changes at a stroke, as cells do and a shaded page does not."""
    return int((distance(colors[1:], colors[:-1]) > SAME).sum())


def at_picture_edge(found: Candidate) -> str | None:
    """A cut between two rows leaves no trace. Like margins on both sides show a crop instead."""
    if found.is_square:
        return None
    margins = [found.sampler.margin(s.cells + s.out / 2).max() for s in found.sides]
    pixels = [
        found.sampler.pixels_to_edge(side.cells[0] + side.out / 2, side.out) for side in found.sides
    ]
    for index, side in enumerate(found.sides):
        near, far = pixels[index], pixels[index - 2]
        even = (abs(near - far) <= 3 and min(near, far) > 0.9) or (
            abs(near + far) <= 1.5 and abs(near) <= 2
        )
        if margins[index] < _first_depth(found, side) + 0.12 and not even:
            return f"the board may be cut off at the {side.name}: {_show_all(found)}"
    return None


def covered_edge(found: Candidate) -> str | None:
    """What lies beyond a side begins too soon, and hides the rim of its cells."""
    inner = found.box.cells.reshape(-1, 2)[:: found.labels.size // 200 + 1]
    for side in found.sides:
        depth = 0.1 + _pixel(found, side) / 2
        beyond = np.median(found.sampler.at(side.cells + 0.8 * side.out), axis=0)
        rims = found.sampler.at(side.cells + (0.5 - depth) * side.out)
        # Where a gap has the page's color, it shows at the rim of every cell.
        gaps = found.sampler.at(inner + (0.5 - depth / 2) * side.out)
        hidden = (distance(rims, beyond) < SAME).mean() > 0.8
        shown = found.sampler.margin(side.cells + 0.8 * side.out).max() > 0
        if shown and hidden and (distance(gaps, beyond) > 40).mean() > 0.7:
            return f"the board may be covered at the {side.name}: {_show_all(found)}"
    return None


def unlike_sides(found: Candidate) -> str | None:
    """A whole board ends alike on opposite sides. A bar that hides a part of it ends only one."""
    if found.is_square:
        return None
    for index, side in enumerate(found.sides):
        rougher = _roughness(found, side) > 2 * _roughness(found, found.sides[index - 2]) + 20
        if rougher.any() or all(_stands_out(found, index, depth) for depth in (0.3, 0.6, 0.9)):
            return f"the board may be cut off at the {side.name}: {_show_all(found)}"
    return None


def _stands_out(found: Candidate, index: int, depth: float) -> bool:
    """Whether the color beyond this side is neither the opposite side's nor a neighbor's."""
    beyond = [side.cells + (0.5 + depth) * side.out for side in found.sides]
    shown = [found.sampler.margin(places).max() > 0 for places in beyond]
    colors = [found.sampler.at(places) for places in beyond]
    if not shown[index]:
        return depth > 0.3
    own = colors[index]
    # Each pair is a color of this side's, and the nearest that another side has.
    pairs = {(index + 2) % 4: (np.median(own, axis=0), np.median(colors[index - 2], axis=0))}
    corner = 0 if index < 2 else -1
    for end, other in zip((0, -1), (0, 2) if index % 2 else (1, 3), strict=True):
        pairs[other] = own[end], colors[other][corner]
    return not any(shown[other] and distance(*pair) < SAME for other, pair in pairs.items())


def _roughness(found: Candidate, side: Side) -> Floats:
    """At each depth beyond a side, how much the color changes from one half cell to the next."""
    halves = np.arange(2 * len(side.cells) - 1)[:, None] * side.along / 2
    lines = side.cells[0] + halves + (0.5 + np.array(_DEPTHS[1:]))[:, None, None] * side.out
    colors = found.sampler.at(lines)
    changes = np.quantile(distance(colors[:, 1:], colors[:, :-1]), 0.3, axis=1)
    return np.where(found.sampler.margin(lines).max(1) > 0, changes, 0)


def lost_in_page(found: Candidate) -> str | None:
    """One of the board's colors goes on outside it, where rows of that color would not show."""
    shares = [_share_running_out(found, side) for side in found.sides]
    rows, columns = max(shares[::2]), max(shares[1::2])
    most = max(rows, columns)
    if most > 0.65 or min(rows, columns) > 0.4 or (most > 0 and not found.is_square):
        side = found.sides[shares.index(most)]
        return (
            f"the board may be cut off at the {side.name}, or go on in the color beyond it: "
            f"{_show_all(found)}"
        )
    return None


def _share_running_out(found: Candidate, side: Side) -> float:
    """The share of a side's cells whose color goes on unbroken into all that lies beyond."""
    depth = _first_depth(found, side)
    if found.sampler.margin(side.cells + (0.5 + depth) * side.out).max() <= 0:
        return 0
    strip = _strip(found, side, side.cells + side.out, depth).reshape(-1, 3)
    color = np.median(strip, axis=0)
    away = distance(_looks(found, side, depth), color)
    if away.min() > 1.2 * SAME or (distance(strip, color) < 30).mean() < 0.6:
        return 0
    edge = side.cells + (0.5 + depth) * side.out
    seams = found.sampler.seams(edge[:-1], side.along, width=0)
    if (seams > 1.5 * SEAM).mean() > 0.7 and found.is_tiled():
        return 1  # The start of a row of tiles.
    if is_framed(found.sampler, side, color) or _is_thin_frame(found, depth, color):
        return 0
    label = found.used[away.argmin()]
    if distance(found.centers[label], color) > 1.5 * SAME:
        return 0  # It only looks alike where it blends into a gap.
    return float((found.labels_at(side.cells) == label).mean())


def _is_thin_frame(found: Candidate, depth: float, color: Floats) -> bool:
    """Whether this color lies along all four sides, and ends within half a cell of each."""
    for side in found.sides:
        near, far = (side.cells + (0.5 + beyond) * side.out for beyond in (depth, 0.5))
        near_away, far_away = (
            np.median(distance(found.sampler.at(places), color)) for places in (near, far)
        )
        if near_away > 2 * SAME or far_away < 2 * SAME:
            return False
    return True


def flood_around(found: Candidate) -> str | None:
    """A plain area lies along two sides and ends where they end, as a flood would."""
    around = [np.median(found.sampler.at(side.cells + side.out), axis=0) for side in found.sides]
    if is_plain(np.array(around)):
        return None
    ending = []
    for index, side in enumerate(found.sides):
        colors, evenness = found.sampler.cells(side.cells + side.out)
        if evenness.min() < 0.7 or not is_plain(colors):
            continue
        corners = side.cells[[0, -1]] + side.out + np.outer([-0.65, 0.65], side.along)
        shown = found.sampler.margin(corners) > 0
        alike = distance(found.sampler.at(corners), colors[[0, -1]]) < SAME
        # A flood starts at the top left, so from there it may also end with the picture.
        if (shown & ~alike).any() or (index < 2 and not shown[1]):
            ending.append((index, colors[0]))
    for (first, color), (second, other) in itertools.combinations(ending, 2):
        if (second - first) % 2 and distance(color, other) < SAME:
            return f"the color around the board may be its flood: {CROP_AND_SIZE}"
    return None


def plain_band(found: Candidate) -> str | None:
    """A flood has a ragged edge. A straight band is a frame or a bar, or lies between boards."""
    for labels in (found.labels, found.labels.T):
        plain = (labels == labels[:, :1]).all(1)
        if plain.all():
            continue
        first, last = np.flatnonzero(~plain)[[0, -1]]
        for row in np.flatnonzero(plain):
            before, after = np.flatnonzero(~plain[:row]), row + np.flatnonzero(~plain[row:])
            beside = labels[[*before[-1:], *after[:1]]]
            ragged = (beside == labels[row, 0]).mean() >= 0.3
            if ragged or found.is_square:
                continue
            if first < row < last:
                if labels.shape[1] >= 7 or not (labels[~plain] == labels[row, 0]).any():
                    return SEVERAL_BOARDS
            elif not found.is_tiled():
                return (
                    f"an outer row may be flood or frame: crop to the board, or {_confirm(found)}"
                )
    return None


def edge_doubt(found: Candidate) -> str | None:
    if max(found.size) > MAX_SIDE:
        return f"the board is over {MAX_SIDE} cells a side, which is the limit for a picture"
    if found.hints.size == found.size:
        return None
    if found.hints.size:
        return partial_row(found) or (
            "the board in the picture looks like {}x{}, not {}x{}: ".format(
                *found.size, *found.hints.size
            )
            + "check --size, and crop the picture to the whole board"
        )
    return (
        partial_row(found)
        or plain_band(found)
        or at_picture_edge(found)
        or covered_edge(found)
        or unlike_sides(found)
        or lost_in_page(found)
        or flood_around(found)
    )
