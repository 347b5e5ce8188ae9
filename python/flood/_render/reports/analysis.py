"""What `verify`, `audit` and `study` found, in words."""

from flood._analysis.audit import Audit
from flood._analysis.study import StudyRow
from flood._base.wording import bounds, counted
from flood._board import grid_of
from flood._grid.names import color_names
from flood._proof.verify import Verification
from flood._render.reports.routes import labels_of_names, route_words
from flood._render.style import Display


def verification_lines(verification: Verification) -> list[str]:
    lines = []
    if verification.finishes and verification.moves is not None:
        lines.append(f"The route finishes in {counted(verification.moves, 'move')}.")
    if verification.idle_moves:
        lines.append(
            f"{counted(verification.idle_moves, 'move')} took nothing, and counted all the same."
        )
    if verification.lower_bound is not None:
        lines.append(f"The proof holds: at least {verification.lower_bound} are needed.")
    if verification.problem:
        lines.append(f"Rejected: {verification.problem}.")
    elif verification.optimal and verification.moves is not None:
        lines.append(f"So {bounds(verification.moves, verification.moves)}.")
    return lines


def verification_caveat(verification: Verification) -> str:
    """What an accepted route should not be taken for."""
    if verification.problem or verification.optimal:
        return ""
    if verification.lower_bound is None:
        return "Without a proof, this says nothing about the fewest possible."
    return "That does not show this route to be the shortest."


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


def study_lines(rows: list[StudyRow], display: Display) -> list[str]:
    players = list(rows[0].players)
    heads = "".join(f"{name.capitalize():>8}" for name in players)
    fewest = ["Fewest (range)", *map(_fewest, rows)]
    width = max(map(len, fewest)) + 2
    lines = [f"{'Board':<8}{'Colors':>7}{fewest[0]:>{width}}{heads}  Beam minimal  Proven"]
    for row, span in zip(rows, fewest[1:], strict=True):
        means = "".join(f"{mean:>8.1f}" for mean in row.players.values())
        size, shares = f"{row.width}x{row.height}", f"{row.beam_minimal:>14.0%}{row.proven:>8.0%}"
        lines.append(f"{size:<8}{row.colors:>7}{span:>{width}}{means}{shares}")

    is_proven = all(row.proven == 1 for row in rows)
    if not is_proven:
        lines += [
            "",
            "A limit stopped some proofs, so there are bounds under Fewest.",
        ]
    base = "the fewest" if is_proven else "the shortest routes found"
    lines += ["", f"Moves above {base}, as means over {counted(rows[0].count, 'board')}:"]
    gaps = [{name: mean - row.fewest_mean for name, mean in row.players.items()} for row in rows]
    widest = max(1, *(gap for row in gaps for gap in row.values()))
    for row, by_player in zip(rows, gaps, strict=True):
        kind = f"{row.width}x{row.height}c{row.colors}"
        for name, gap in by_player.items():
            bar = display.glyph("█", "#") * round(48 * gap / widest)
            lines.append(f"{kind:<11}{name:<8}{gap:>5.1f} {bar}".rstrip())
            kind = ""
    return lines


def _fewest(row: StudyRow) -> str:
    median = f"{row.fewest_median:g}"
    if row.lower_bound_median != row.fewest_median:
        median = f"{row.lower_bound_median:g} to {median}"
    return f"{median} ({row.lower_bound_min}-{row.fewest_max})"
