"""The study as a table and bars."""

from flood._analysis.study import StudyRow
from flood._base.wording import counted
from flood._render.style import Display


def study_lines(rows: list[StudyRow], display: Display) -> list[str]:
    players = list(rows[0].players)
    heads = "".join(f"{name.capitalize():>8}" for name in players)
    lines = [
        f"{'Board':<8}{'Colors':>7}{'Fewest (range)':>16}{heads}{'Beam minimal':>14}{'Proven':>8}"
    ]
    for row in rows:
        fewest = f"{row.fewest_median:g} ({row.fewest_min}-{row.fewest_max})"
        means = "".join(f"{mean:>8.1f}" for mean in row.players.values())
        size = f"{row.width}x{row.height}"
        lines.append(
            f"{size:<8}{row.colors:>7}{fewest:>16}{means}{row.beam_minimal:>14.0%}{row.proven:>8.0%}"
        )

    lines += ["", f"Moves above the fewest, as means over {counted(rows[0].count, 'board')}:"]
    gaps = [{name: mean - row.fewest_mean for name, mean in row.players.items()} for row in rows]
    widest = max(1, *(gap for row in gaps for gap in row.values()))
    for row, by_player in zip(rows, gaps, strict=True):
        kind = f"{row.width}x{row.height}c{row.colors}"
        for name, gap in by_player.items():
            bar = display.glyph("█", "#") * round(48 * gap / widest)
            lines.append(f"{kind:<11}{name:<8}{gap:>5.1f} {bar}".rstrip())
            kind = ""
    return lines
