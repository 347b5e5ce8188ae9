"""Groups the cells' colors into the board's colors."""

import math
from typing import NamedTuple

import numpy as np

from flood._pictures.arrays import Floats, Indexes, Mask, distance

MAX_GROUPS = 24  # More than a board has, with room for cells that are covered or tinted.
LEAST_GAP = 14  # In RGB. Cells with no wider gap between them have one color.


class Groups(NamedTuple):
    centers: Floats
    labels: Indexes  # For each cell, its nearest center.


def group_colors(colors: Floats, count: int | None = None) -> Groups:
    """Groups that are set apart by clear gaps. With a `count`, the nearest are joined to fit it."""
    points = colors.reshape(-1, 3)
    labels = _linked(points)
    members = [points[labels == label] for label in np.unique(labels)]
    for index in range(len(members)):
        if len(members) < (count or 0) and (other := second_shade(members[index])).any():
            members.append(members[index][other])
            members[index] = members[index][~other]
    members.sort(key=len, reverse=True)
    del members[MAX_GROUPS:]
    centers = [np.median(group, axis=0) for group in members]
    while len(centers) > 1:
        apart = distance(np.array(centers)[:, None], np.array(centers))
        apart[np.tril_indices(len(centers))] = np.inf
        larger, smaller = np.unravel_index(apart.argmin(), apart.shape)
        # A few cells on the fringe of a noisy group belong to it.
        noise = np.quantile(distance(members[larger], centers[larger]), 0.9)
        if apart.min() > min(3 * noise, 26) and len(centers) <= (count or MAX_GROUPS):
            break
        del centers[smaller], members[smaller]
    found = np.array(centers)
    return Groups(found, distance(colors[..., None, :], found).argmin(-1))


def second_shade(colors: Floats) -> Mask:
    """If the colors fall into two heaps, along the line on which they differ most, the smaller."""
    count = len(colors)
    if count < 4:
        return np.zeros(count, bool)
    offsets = colors - colors.mean(0)
    positions = _along_widest_line(offsets)
    line = np.sort(positions)
    # For each cut of the line: how far apart the means of its parts are, and the variance in that.
    pairs = np.arange(1, count) * np.arange(count - 1, 0, -1)
    apart = -line.cumsum()[:-1] * count / pairs
    explained = apart**2 * pairs / count
    cut = explained.argmax()
    noise = math.sqrt(max((line**2).sum() - explained[cut], 0) / (count - 2))
    if apart[cut] <= max(10, 5 * noise):
        return np.zeros(count, bool)
    lower: Mask = positions <= line[cut]
    return lower if lower.mean() < 0.5 else ~lower


def _along_widest_line(offsets: Floats) -> Floats:
    """By power iteration: NumPy's linear algebra ends the process when memory is short."""
    direction = offsets[distance(offsets, 0 * offsets).argmax()]
    for _ in range(6):
        positions: Floats = (offsets * direction).sum(1) / max(math.hypot(*direction), 1e-6)
        direction = (offsets * positions[:, None]).mean(0)
    return positions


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
    labels = np.arange(len(leaders))
    while not np.array_equal(spread := np.where(close, labels, len(labels)).min(1), labels):
        labels = spread
    return labels[leader_of]
