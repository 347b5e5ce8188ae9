"""The study as a table and bars."""

from flood._analysis.study import StudyRow
from flood._base.wording import counted
from flood._render.style import Display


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
