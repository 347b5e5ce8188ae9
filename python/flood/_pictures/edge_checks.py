"""Reasons to doubt that a candidate is the whole board and no more.

Each check gives its doubt, or None. Most boards are square, and a cut or a stray row spoils
that, so a board that is not square needs better evidence.
"""

import itertools

import numpy as np

from flood._pictures.arrays import Floats, distance
from flood._pictures.candidate import Candidate, Doubt
from flood._pictures.extent import SAME, SEAM, Side, is_plain, sides_of
from flood._pictures.hints import MAX_SIDE

DEPTHS = (0.08, 0.13, 0.19, 0.26, 0.34)
SEVERAL_BOARDS = Doubt("the picture shows more than one board: crop it to one")
# With a box nothing is doubted, so all that could have been has to come with it.
BOX_ADVICE = ("box", "size", "colors", "start")


class Margin:
    """What lies just beyond one side of a candidate. A depth is in cells, from its edge."""

    def __init__(self, found: Candidate, side: Side) -> None:
        self._found, self._sampler, self.side = found, found.sampler, side
        self.pixel = 1 / abs(float(found.sampler.lattice.period @ side.out))  # In cells.
        # Where the colors of a next row would begin to show, past any gap or line.
        spread = found.centers.std(0).sum()
        deep = (depth for depth in DEPTHS if depth >= 1.4 * self.pixel)
        showing = (depth for depth in deep if self.looks(depth).std(0).sum() > spread / 2)
        self.first_depth = next(showing, DEPTHS[-1])

    def places(self, depth: float) -> Floats:
        return self.side.cells + (0.5 + depth) * self.side.out

    def colors(self, depth: float) -> Floats:
        """One sample beyond each cell of the side."""
        return self._sampler.at(self.places(depth))

    def color(self, depth: float) -> Floats:
        median: Floats = np.median(self.colors(depth), axis=0)
        return median

    def is_shown(self, depth: float) -> bool:
        """Whether the picture goes on so far."""
        return bool(self._sampler.margin(self.places(depth)).max() > 0)

    def looks(self, depth: float) -> Floats:
        """What a next row would show at this depth, for each color."""
        return self._found.medians(
            self._sampler.at(self._found.box.cells + (depth - 0.5) * self.side.out)
        )

    def roughness(self) -> Floats:
        """At each depth, how much the color changes from one half cell to the next."""
        halves = np.arange(2 * len(self.side.cells) - 1)[:, None] * self.side.along / 2
        lines = np.array([self.places(depth)[0] + halves for depth in DEPTHS[1:]])
        colors = self._sampler.at(lines)
        changes = np.quantile(distance(colors[:, 1:], colors[:, :-1]), 0.3, axis=1)
        return np.where(self._sampler.margin(lines).max(1) > 0, changes, 0)


def _unsure(found: Candidate, reason: str) -> Doubt:
    return Doubt("the board looks like {}x{}, but {}".format(*found.size, reason), ("size",))


def _maybe(what: str, found: Candidate, margin: Margin) -> Doubt:
    return _unsure(found, f"may be {what} at the {margin.side.name}")


def partial_row(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """Beyond a side lies the start of another row, or what a cover leaves of more rows."""
    for margin in margins:
        first = margin.first_depth
        # After a gap, the first depth is on the tiles' very edges.
        depths = [first] if first == DEPTHS[0] else [first, first + 0.06]
        starts = any(margin.is_shown(at) and _row_starts(found, margin, at) for at in depths)
        if starts or (not found.is_square and _shows_past_cover(found, margin)):
            return Doubt(
                f"the board is cut off or covered at the {margin.side.name}: "
                "take a screenshot of all of it, or crop the picture to it if it is all there"
            )
    return None


def _row_starts(found: Candidate, margin: Margin, depth: float) -> bool:
    strip = margin.colors(depth)
    away = distance(strip[:, None], margin.looks(depth))
    nearest, second = np.sort(away)[:, :2].T
    matches = nearest < 40
    clear = matches & (nearest < 0.45 * second)
    odd = clear.sum() - np.bincount(away.argmin(1)[clear], minlength=1).max()
    # Cells change their color at a stroke, and a shaded page does not.
    has_steps = (distance(strip[clear][1:], strip[clear][:-1]) > SAME).any()
    return bool(matches.mean() >= 0.6 and odd > 0.08 * len(strip) and has_steps)


def _shows_past_cover(found: Candidate, margin: Margin) -> bool:
    """Whether the rows that would make a square show around a cover, which may pass for page."""
    side, sampler = margin.side, found.sampler
    rows = np.arange(1, np.ptp(found.size) + 1)[:, None, None]
    colors, evenness = sampler.cells(side.cells + rows * side.out)
    away = distance(colors[..., None, :], found.centers)
    cells = (evenness > 0.85) & (away.min(-1) < SAME)
    # Buttons have the board's colors too, but no color comes twice.
    repeats = (np.count_nonzero(np.diff(row)) >= len(set(row)) for row in away.argmin(-1))
    if (cells.all(1) & list(repeats)).any():
        return True
    # A cover that is nearly as wide as the board leaves only the rims of the outer cells.
    for end, rim in itertools.product((0, -1), (0.25, 0.35, 0.45)):
        spots = np.linspace(-0.4, 0.4, 5)[:, None] * side.out + (rim if end else -rim) * side.along
        looks = found.medians(sampler.at(found.box.cells[..., None, :] + spots))
        seen = sampler.at(side.cells[end] + np.outer([1, 2], side.out)[:, None] + spots)
        fits = np.minimum(distance(seen[:, None], looks), 60).mean(-1).min(-1) < SAME
        if fits.all() and distance(seen[:, 2], margin.color(1)).max() > 40 and margin.is_shown(1.9):
            return True
    return False


def at_picture_edge(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """A cut between two rows leaves no trace. Like margins on both sides show a crop instead."""
    widths = [found.sampler.pixels_to_edge(m.places(0)[0], m.side.out) for m in margins]
    for index, margin in enumerate(margins):
        own, opposite = widths[index], widths[index - 2]
        if found.is_square:
            # A flood that has spread shows that the top and the left are the board's own.
            is_known = index < 2 and found.flood[0, 0] and found.flood.mean() > 0.15
            narrowest, usual, _ = np.sort(np.delete(widths, index))
            is_missing = own < 2.5 < narrowest and usual * margin.pixel > 0.25 and not is_known
            is_cut = is_missing or (own * margin.pixel < -0.1 and abs(own - opposite) > 3)
        else:
            centered = abs(own - opposite) <= 3 and min(own, opposite) > 0.9
            filling = abs(own + opposite) <= 1.5 and abs(own) <= 2
            is_cut = not (centered or filling or margin.is_shown(margin.first_depth + 0.12))
        if is_cut:
            return _maybe("cut off", found, margin)
    return None


def covered_edge(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """What lies beyond a side begins too soon, and hides the rim of its cells."""
    inner = found.box.cells.reshape(-1, 2)[:: found.labels.size // 200 + 1]
    for margin in margins:
        rim, beyond = 0.1 + margin.pixel / 2, margin.color(0.3)
        hidden = (distance(margin.colors(-rim), beyond) < SAME).mean() > 0.8
        # Where a gap has the page's color, it shows at the rim of every cell.
        gaps = found.sampler.at(inner + (0.5 - rim / 2) * margin.side.out)
        if hidden and margin.is_shown(0.3) and (distance(gaps, beyond) > 40).mean() > 0.7:
            return _maybe("covered", found, margin)
    return None


def unlike_sides(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """A whole board ends alike on opposite sides. A bar that hides a part of it ends only one."""
    for index, margin in enumerate([] if found.is_square else margins):
        rougher = margin.roughness() > 2 * margins[index - 2].roughness() + 20
        near = [
            distance(other.colors(depth), margin.color(depth)).min()
            for other, depth in itertools.product(margins, (0.3, 0.9))
            if other != margin and other.is_shown(depth) and margin.is_shown(depth)
        ]
        if rougher.any() or min(near, default=0) > 1.5 * SAME:
            return _maybe("cut off", found, margin)
    return None


def lost_in_page(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """One of the board's colors goes on outside it, where rows of that color would not show."""
    shares = [_share_running_out(found, margin) for margin in margins]
    rows, columns = max(shares[::2]), max(shares[1::2])
    most = max(rows, columns)
    if most > 0.65 or min(rows, columns) > 0.4 or (most > 0 and not found.is_square):
        return _maybe("cut off, or merge with the page,", found, margins[shares.index(most)])
    return None


def _share_running_out(found: Candidate, margin: Margin) -> float:
    """The share of a side's cells whose color goes on unbroken into all that lies beyond."""
    away = distance(found.centers, margin.color(0.5))
    if away.min() > 1.5 * SAME or not margin.is_shown(margin.first_depth):
        return 0
    unframed = found.sampler.seams(margin.side.cells, margin.side.out) < SEAM
    return float((unframed & (found.labels_at(margin.side.cells) == away.argmin())).mean())


def flood_around(found: Candidate, margins: list[Margin]) -> Doubt | None:
    """A plain area lies along two sides and ends where they end, as a flood would."""
    if is_plain(np.array([margin.color(0.5) for margin in margins])):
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
            return _unsure(found, "the color around it may be its flood")
    return None


def plain_band(found: Candidate) -> Doubt | None:
    """A flood has a ragged edge. A straight band is a frame or a bar, or lies between boards."""
    mixed = found.mixed_box()
    inner = found.labels_at(mixed.cells)
    for labels in (inner, inner.T):
        plain = (labels == labels[:, :1]).all(1)
        for row in np.flatnonzero(plain[1:-1]) + 1:
            is_straight = (labels[~plain] == labels[row, 0]).sum() < 0.15 * labels[~plain].size
            if is_straight and labels.shape[1] >= 7 and not found.is_square:
                return SEVERAL_BOARDS
    for outer, side in zip(found.sides, sides_of(mixed), strict=True):
        if np.ptp(band := found.labels_at(outer.cells)) == 0:
            is_straight = (found.labels_at(side.cells) == band[0]).mean() < 0.3
            is_heading = len(band) > 6 and (outer.cells[0] - side.cells[0]) @ outer.out == 1
            is_odd = is_heading or not (found.is_square or found.is_tiled())
            if (is_straight and is_odd) or (inner.size > 8 and band[0] not in inner):
                return _unsure(found, "an outer row may be flood or frame")
    return None


def row_of_buttons(found: Candidate) -> Doubt | None:
    """An outer row has each color once, and perhaps the page where the buttons run out."""
    totals = np.bincount(found.labels.ravel())
    for side in found.sides:
        counts = np.bincount(found.labels_at(side.cells), minlength=len(totals))
        only_here = counts == totals
        each_once = len(counts) > 2 and counts.min() > 0 and (counts[~only_here] == 1).all()
        if each_once and (only_here.any() or not found.is_square):
            return _unsure(found, f"its {side.name} row may be the game's buttons")
    return None


def edge_doubt(found: Candidate) -> Doubt | None:
    if max(found.size) > MAX_SIDE:
        return Doubt(f"the board is over {MAX_SIDE} cells a side, which is the limit for a picture")
    if found.hints.size == found.size:
        return None
    margins = [Margin(found, side) for side in found.sides]
    if found.hints.size:
        seen, given = ("{}x{}".format(*size) for size in (found.size, found.hints.size))
        cause = f"the board in the picture looks like {seen}, not {given}"
        return partial_row(found, margins) or Doubt(cause, BOX_ADVICE)
    return (
        partial_row(found, margins)
        or plain_band(found)
        or row_of_buttons(found)
        or at_picture_edge(found, margins)
        or covered_edge(found, margins)
        or unlike_sides(found, margins)
        or lost_in_page(found, margins)
        or flood_around(found, margins)
    )
