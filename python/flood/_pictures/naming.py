"""Gives each of a board's colors a plain name of its own."""

import numpy as np

from flood._grid.picture_colors import PICTURE_COLORS
from flood._pictures.arrays import Floats, distance

# People stretch the commonest names over many shades, so these have more examples than one.
_MORE_SHADES = {
    "red": ("ff0000", "f04848", "c02828", "e83858"),
    "orange": ("ffa500", "ff7038", "e8a050", "f07800"),
    "yellow": ("ffff00", "ffd030", "f0e070"),
    "green": ("00ff00", "008000", "70e828", "68b868", "30d078", "80b030"),
    "cyan": ("00ffff", "40e0d0"),
    "blue": ("0000ff", "0070b0", "40a0f0", "7088ff", "4848d0"),
    "purple": ("800080", "6020d8", "a060d0", "a020f0"),
    "pink": ("ffc0cb", "ff2898", "f0a8f8", "ee82ee", "c858a0"),
    "brown": ("a06838", "795548"),
    "white": ("eeeeee",),
    "gray": ("a8a8a8", "686868"),
    "black": ("303030",),
}
_RARE_NAME = 0.025  # Added to the distance, so that `red` is chosen before `lightred`.


def _oklab(rgb: Floats) -> Floats:
    """Björn Ottosson's color space, in which distance follows the eye."""
    to_cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
    to_lab = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
    cones = np.cbrt(np.einsum("ij,nj->ni", to_cones, (rgb / 255) ** 2.2))
    lab: Floats = np.einsum("ij,nj->ni", to_lab, cones)
    return lab * (0.7, 1, 1)  # A name depends on hue more than on lightness.


def name_colors(colors: Floats) -> list[str]:
    """Distinct names that suit the colors best as a whole: of two blues, the darker is darkblue."""
    seen = _oklab(colors)
    costs = []
    for name, rgb in PICTURE_COLORS.items():
        shades = [rgb, *(tuple(bytes.fromhex(shade)) for shade in _MORE_SHADES.get(name, ()))]
        nearest = distance(seen[:, None], _oklab(np.array(shades, float))).min(1)
        costs.append((nearest + _RARE_NAME * (name not in _MORE_SHADES)) ** 2)
    names = list(PICTURE_COLORS)
    return [names[index] for index in _cheapest_matching(np.array(costs))]


def _cheapest_matching(costs: Floats) -> list[int]:
    """For each column a row of its own, by dynamic programming over the sets of columns."""
    count = costs.shape[1]
    sets = np.arange(2**count)
    best = np.where(sets == 0, 0, np.inf)
    choices = []  # By row and set: the column that the row takes, or `count` for none.
    for row in costs:
        taking = [
            np.where(sets >> column & 1, best[sets ^ 1 << column] + cost, np.inf)
            for column, cost in enumerate(row)
        ]
        options = np.array([*taking, best])
        best = options.min(0)
        choices.append(options.argmin(0))
    rows, left = [0] * count, 2**count - 1
    for index in reversed(range(len(costs))):
        if (column := choices[index][left]) < count:
            rows[column] = index
            left ^= 1 << column
    return rows
