"""Gives each of a board's colors a plain name of its own."""

import numpy as np

from flood._grid.picture_colors import COMMON_SHADES, PICTURE_COLORS
from flood._pictures.arrays import Floats, distance


def _oklab(rgb: Floats) -> Floats:
    """Björn Ottosson's color space, in which distance follows the eye."""
    to_cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
    to_lab = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
    cones = np.cbrt(np.einsum("ij,nj->ni", to_cones, (rgb / 255) ** 2.2))
    lab: Floats = np.einsum("ij,nj->ni", to_lab, cones)
    return lab * (0.7, 1, 1)  # A name depends on hue more than on lightness.


def name_colors(colors: Floats) -> list[str]:
    """Distinct names, the best fitting first: of two blues, the darker is darkblue."""
    seen, costs = _oklab(colors), []
    for name, rgb in PICTURE_COLORS.items():
        shades = [rgb, *(tuple(bytes.fromhex(shade)) for shade in COMMON_SHADES.get(name, ()))]
        nearest = distance(seen[:, None], _oklab(np.array(shades, float))).min(1)
        # Light or dark is plain to see. Violet beside purple, or pale beside light, is not.
        is_shade = name.removeprefix("light").removeprefix("dark") in COMMON_SHADES
        extra = 0 if name in COMMON_SHADES else 0.04 if is_shade else 0.06
        costs += [(cost + extra, index, name) for index, cost in enumerate(nearest)]
    names: dict[int, str] = {}
    for _, index, name in sorted(costs):
        if name not in names.values():
            names.setdefault(index, name)
    return [names[index] for index in range(len(colors))]
