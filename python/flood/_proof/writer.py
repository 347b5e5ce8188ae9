"""Writes version 1 of the proof format, which docs/proofs.md specifies."""

import json

from flood._grid.grid import Grid
from flood._grid.routes import route_labels
from flood._proof.checker import MAX_BYTES, Puzzle, Tiling


def puzzle_of(grid: Grid) -> Puzzle:
    labels: list[str | None] = [label for row in grid.label_rows() for label in row]
    return Puzzle(labels, grid.position.start, Tiling("square", False, grid.width))


def proof_text(
    grid: Grid, route: tuple[int, ...], lines: list[tuple[bytes, int, list[int]]]
) -> str | None:
    """The file's text, or None if the checker would refuse it for its size."""
    # The engine gives a reason for every color; the file has those outside the starting flood.
    cells = zip(grid.cells(), grid.position.depths(), strict=True)
    outside = sorted({index for index, depth in cells if depth})
    head = {
        "format": "flood-proof",
        "version": 1,
        "board": grid.label_rows(),
        "start": grid.start,
        "route": route_labels(grid, route),
        "colors": [grid.legend.labels[index] for index in outside],
    }
    rows = []
    for core, paid, because in lines:
        reasons = f",[{','.join(str(because[index]) for index in outside)}]" if because else ""
        rows.append(f'["{int.from_bytes(core, "little"):x}",{paid}{reasons}]')
    fields = [f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in head.items()]
    fields.append('"lines":[\n' + ",\n".join(rows) + "\n]")
    text = "{" + ",\n".join(fields) + "}\n"
    return text if len(text) <= MAX_BYTES else None
