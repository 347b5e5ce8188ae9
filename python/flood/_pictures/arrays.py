"""The kinds of array that the reader passes around, and a few sums on them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # By row, column and channel.
Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def distance(first: Floats, second: Floats) -> Floats:
    """In RGB, which is the last axis of both."""
    difference = first - second
    squares: Floats = np.einsum("...i,...i->...", difference, difference)
    return np.sqrt(squares)


def typical(samples: Floats) -> Floats:
    """The color of the samples along the last axis but one: the mean of their middle third.

    Like a median it ignores a symbol, but it holds still on a tile that is half in highlight.
    """
    count = samples.shape[-2]
    color: Floats = np.sort(samples, axis=-2)[..., count // 3 : count - count // 3, :].mean(-2)
    return color


def joined(count: int, first: Indexes, second: Indexes) -> Indexes:
    """Union-find on all the pairs at once: for each item, the least one that it is joined to."""
    parent = np.arange(count)
    while len(first):
        np.minimum.at(parent, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(grandparent := parent[parent], parent):
            parent = grandparent
        apart = parent[first] != parent[second]
        first, second = parent[first[apart]], parent[second[apart]]
    return parent


def regions_of(labels: Indexes) -> Indexes:
    """For each cell, a number that it shares with all those that its color connects it to."""
    cells = np.arange(labels.size).reshape(labels.shape)
    down, across = (np.diff(labels, axis=axis) == 0 for axis in (0, 1))
    first = np.append(cells[:-1][down], cells[:, :-1][across])
    second = np.append(cells[1:][down], cells[:, 1:][across])
    return joined(labels.size, first, second).reshape(labels.shape)
