"""Groups the cells' colors into the board's colors."""

import math

import numpy as np

from flood._pictures.arrays import Floats, Indexes, Mask, distance, joined

MAX_GROUPS = 24  # More than a board has, with room for cells that are covered or tinted.
LEAST_GAP = 14  # In RGB. Cells with no wider gap between them have one color.


def without_shade(colors: Floats) -> Floats:
    """Evens out most of the brightness, if that is what differs between neighbors of one color."""
    brightness = distance(colors, 0 * colors)[..., None] + 20
    level: Floats = colors * 0.6 * (300 / brightness) ** 0.85  # Shade also blurs the hues.
    changes = []
    for axis in (0, 1):
        step = np.diff(level, axis=axis)
        alike = distance(step, 0 * step) < LEAST_GAP
        changes += abs(np.diff(np.log(brightness), axis=axis))[alike].ravel().tolist()
    # Two near colors differ in brightness too, but leave many neighbors exactly alike.
    is_shaded = len(changes) > 8 and (np.quantile(changes, (0.2, 0.5)) > (0.002, 0.018)).all()
    return level if is_shaded else colors


def group_colors(colors: Floats, count: int | None) -> Indexes:
    """Groups that are set apart by clear gaps. With a `count`, the least distinct are joined."""
    points = colors.reshape(-1, 3)
    labels = _linked(points)
    members = [points[labels == label] for label in np.unique(labels)]
    members = _without_fringes(sorted(members, key=len, reverse=True)[:MAX_GROUPS])
    # The groups with the clearest second shade are split, unless others are nearly as clear.
    missing = max((count or 0) - len(members), 0)
    shades = [second_shade(group) for group in members] if missing else []
    rivals = sorted((apart for apart, _ in shades), reverse=True)[missing:]
    least = max(least_shade(members), 1.5 * max(rivals, default=0))
    for index, (apart, other) in enumerate(shades):
        if apart > least:
            members.append(members[index][other])
            members[index] = members[index][~other]
    while len(members) > (count or MAX_GROUPS):
        members.sort(key=len, reverse=True)
        sizes = np.array([len(group) for group in members])
        _join_nearest(members, _apart(members) * sizes)
    nearest = distance(points[:, None], _centers(members)).argmin(-1)
    return np.unique(nearest, return_inverse=True)[1].reshape(colors.shape[:2])


def _without_fringes(members: list[Floats]) -> list[Floats]:
    """A few cells on the fringe of a noisy group belong to it."""
    while len(members) > 1:
        noise = [np.quantile(distance(group, np.median(group, axis=0)), 0.9) for group in members]
        beyond = _apart(members) - np.minimum(3 * np.array(noise), 26)[:, None]
        if beyond.min() > 0:
            break
        _join_nearest(members, beyond)
    return members


def _centers(members: list[Floats]) -> Floats:
    return np.array([np.median(group, axis=0) for group in members])


def _apart(members: list[Floats]) -> Floats:
    """From each group to each later one, and infinite the other way."""
    centers = _centers(members)
    apart = distance(centers[:, None], centers)
    apart[np.tril_indices(len(centers))] = np.inf
    return apart


def _join_nearest(members: list[Floats], costs: Floats) -> None:
    larger, smaller = np.unravel_index(costs.argmin(), costs.shape)
    members[larger] = np.vstack([members[larger], members.pop(smaller)])


def least_shade(members: list[Floats]) -> float:
    """In RGB, the least difference that is not noise. The noisiest group may be two colors."""
    noise = [distance(group, np.median(group, axis=0)).mean() for group in members]
    return min(5 + 2 * float(sorted([0, *noise])[-2]), 10)


def second_shade(colors: Floats) -> tuple[float, Mask]:
    """How far apart the colors' two heaps are, or 0 if there is one, and the smaller heap."""
    count = len(colors)
    if count < 2:
        return 0, np.zeros(count, bool)
    offsets = colors - colors.mean(0)
    farthest = offsets[distance(offsets, 0 * offsets).argmax()]
    positions = (offsets * farthest).sum(1) / max(math.hypot(*farthest), 1e-6)
    line = np.sort(positions)
    # For each cut of the line: how far apart the means of its parts are, and the variance in that.
    pairs = np.arange(1, count) * np.arange(count - 1, 0, -1)
    apart = -line.cumsum()[:-1] * count / pairs
    explained = apart**2 * pairs / count
    cut = explained.argmax()
    noise = math.sqrt(max((line**2).sum() - explained[cut], 0) / max(count - 2, 1))
    lower: Mask = positions <= line[cut]
    return apart[cut] if apart[cut] > 5 * noise else 0, lower if lower.mean() < 0.5 else ~lower


def _linked(points: Floats) -> Indexes:
    """Single linkage, on a few leaders that each stand for the points right beside them."""
    leaders, leader_of = [0], np.zeros(len(points), int)
    away = distance(points, points[0])
    while away.max() > LEAST_GAP / 4 and len(leaders) < 250:
        leaders.append(int(away.argmax()))
        to_new = distance(points, points[leaders[-1]])
        leader_of[to_new < away] = len(leaders) - 1
        away = np.minimum(away, to_new)
    close = distance(points[leaders][:, None], points[leaders]) < LEAST_GAP
    return joined(len(leaders), *np.nonzero(close))[leader_of]
