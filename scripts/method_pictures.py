"""Draws the pictures of docs/method.md, with the cores of a proof that the prover writes.

.venv/bin/python scripts/method_pictures.py
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import flood
from flood._grid.paints import PAINTS

BOARD = "5x5c3#5"
FOLDER = Path(__file__).parent.parent / "docs" / "method"
NAMES = {"1": "Blue", "2": "Coral", "3": "Gold"}
CELL, GAP, MARGIN, CAPTION = 24, 40, 20, 44

Cell = tuple[int, int]
Cells = frozenset[Cell]


class Panel(NamedTuple):
    """The board with some cells in full color, and the rest pale."""

    shown: Cells
    title: str
    remark: str = ""
    ringed: Cells = frozenset()
    sign_before: str = ""


class Line(NamedTuple):
    core: Cells
    paid: int
    because: dict[str, int]


class Example:
    def __init__(self, proof: dict[str, Any]) -> None:
        rows = proof["board"]
        self.side = len(rows)
        self.color = {(y, x): label for y, row in enumerate(rows) for x, label in enumerate(row)}
        self.all = frozenset(self.color)
        self.lines = [
            Line(self._cells(cells), paid, dict(zip(proof["colors"], *because, strict=True)))
            if because
            else Line(self._cells(cells), paid, {})
            for cells, paid, *because in proof["lines"]
        ]

    def _cells(self, digits: str) -> Cells:
        return frozenset((y, x) for y, x in self.all if int(digits, 16) >> y * self.side + x & 1)

    def _beside(self, cell: Cell) -> Cells:
        y, x = cell
        return self.all & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}

    def whole_regions(self, cells: Cells) -> Cells:
        same = {
            n for cell in cells for n in self._beside(cell) if self.color[n] == self.color[cell]
        }
        return cells if same <= cells else self.whole_regions(cells | same)

    def around(self, cells: Cells, colors: set[str] | None = None) -> Cells:
        """The regions that border these cells; those of some colors only, if given."""
        rim = self.whole_regions(frozenset().union(*map(self._beside, cells))) - cells
        return frozenset(cell for cell in rim if colors is None or self.color[cell] in colors)

    def play(self, untouched: Cells, colors: set[str]) -> Cells:
        """Plays these colors at once, and then the free moves."""
        after = untouched - self.around(self.around(untouched, colors))
        free = set(NAMES) - {self.color[cell] for cell in after}
        return self.play(after, free) if self.around(after, free) else after

    def drawn(self, panel: Panel) -> Iterator[str]:
        for (y, x), label in self.color.items():
            paint, is_shown = PAINTS[NAMES[label]], (y, x) in panel.shown
            square = f'x="{x * CELL}" y="{y * CELL}" width="{CELL}" height="{CELL}"'
            yield f'<rect {square} fill="{paint.hex}" opacity="{1 if is_shown else 0.16}"/>'
            ink = "#999" if not is_shown else "#000" if paint.is_light else "#fff"
            middle_x, middle_y = x * CELL + CELL // 2, y * CELL + CELL // 2
            yield f'<text x="{middle_x}" y="{middle_y + 4}" fill="{ink}">{NAMES[label][0]}</text>'
            if (y, x) in panel.ringed:
                circle = f'cx="{middle_x}" cy="{middle_y}" r="9"'
                yield f'<circle {circle} fill="none" stroke="{ink}" stroke-width="2"/>'
        size = self.side * CELL
        yield f'<text x="{size // 2}" y="{size + 18}" font-weight="bold">{panel.title}</text>'
        yield f'<text x="{size // 2}" y="{size + 34}">{panel.remark}</text>'
        yield f'<text x="{-GAP // 2}" y="{size // 2 + 7}" font-size="20">{panel.sign_before}</text>'

    def picture(self, panels: list[Panel]) -> str:
        size = self.side * CELL
        width, height = len(panels) * (size + GAP) - GAP + 2 * MARGIN, size + CAPTION + MARGIN
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" font-family="DejaVu Sans,Arial,sans-serif" font-size="12" '
            'text-anchor="middle">',
            f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
        ]
        for number, panel in enumerate(panels):
            place = f"translate({MARGIN + number * (size + GAP)} {MARGIN})"
            parts.append(f'<g transform="{place}">{"".join(self.drawn(panel))}</g>')
        return "\n".join([*parts, "</svg>\n"])


def blind_steps(example: Example) -> list[Panel]:
    start = example.whole_regions(frozenset({(0, 0)}))
    untouched = example.play(example.all - start - example.around(start), set())
    panels = [Panel(example.all, "The board", "flood ringed", start)]
    panels.append(Panel(untouched, "Untouched", "at the start"))
    while untouched:
        untouched = example.play(untouched, set(NAMES))
        panels.append(Panel(untouched, f"Blind step {len(panels) - 1}", sign_before="→"))
    return panels


def core_panel(example: Example, number: int) -> Panel:
    core, paid, _ = example.lines[number]
    return Panel(core, f"Core {number + 1}", f"budget {paid}")


def parent_from_children(example: Example, number: int) -> list[Panel]:
    panels: list[Panel] = []
    for color, earlier in example.lines[number].because.items():
        core = example.lines[earlier].core
        guards = example.around(core, {color})
        title, remark = f"Against {NAMES[color]}", f"core {earlier + 1} and its guards"
        panels.append(Panel(core | guards, title, remark, guards, "+" if panels else ""))
    return [*panels, core_panel(example, number)._replace(sign_before="=")]


def pictures() -> dict[str, str]:
    """By file name."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.json"
        flood.solve(BOARD, proof=path)
        example = Example(json.loads(path.read_bytes()))
    numbered = list(enumerate(example.lines))
    rows = {
        "blind-steps": blind_steps(example),
        "blind-cores": [core_panel(example, n) for n, line in numbered if not line.because],
    }
    for number, line in numbered:
        if line.because:
            rows[f"core-{number + 1}"] = parent_from_children(example, number)
    return {f"{name}.svg": example.picture(panels) for name, panels in rows.items()}


if __name__ == "__main__":
    for name, text in pictures().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
