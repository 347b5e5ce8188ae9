"""The census in words."""

from flood._analysis.audit import Audit
from flood._base.wording import counted
from flood._board import grid_of
from flood._grid.names import color_names
from flood._render.reports.routes import labels_of_names, route_words


def audit_lines(audit: Audit) -> list[str]:
    grid = grid_of(audit.board)
    names = color_names(grid)
    tiles = ", ".join(f"{count} {names[color]}" for color, count in audit.tiles.items())
    lines = [
        f"Board {grid.id}",
        labels_of_names(grid),
        f"Tiles: {tiles}.",
        f"Reachable boards: {audit.reachable:,}. By depth: {', '.join(map(str, audit.by_depth))}.",
        f"None is solved before depth {audit.moves}." if audit.moves else "It is solved already.",
        f"{counted(len(audit.routes), 'shortest route')}:",
        *(f"  {' '.join(route_words(grid, route)) or '(no moves)'}" for route in audit.routes),
        f"The prover {'agrees' if audit.prover_agrees else 'DISAGREES: please report this board'}.",
    ]
    return [line for line in lines if line]
