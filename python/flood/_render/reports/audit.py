"""The census in words."""

from flood._analysis.audit import Audit
from flood._base.wording import counted
from flood._board import grid_of
from flood._grid.routes import named_route
from flood._render.reports.routes import route_text


def audit_lines(audit: Audit) -> list[str]:
    board = audit.board
    tiles = ", ".join(
        f"{count} {named_route(grid_of(board), [color])}" for color, count in audit.tiles.items()
    )
    return [
        f"Board {board.id}",
        f"Tiles: {tiles}.",
        f"Reachable boards: {audit.reachable:,}. By depth: {', '.join(map(str, audit.by_depth))}.",
        f"None is solved before depth {audit.moves}." if audit.moves else "It is solved already.",
        f"{counted(len(audit.routes), 'shortest route')}:",
        *(f"  {route_text(board, route) or '(no moves)'}" for route in audit.routes),
        f"The prover {'agrees' if audit.prover_agrees else 'DISAGREES: please report this board'}.",
    ]
