"""The kinds of array that the reader passes around, and two sums on colors."""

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
