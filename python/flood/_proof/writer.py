"""Writes the proof format, which docs/proofs.md specifies."""

import json

from flood._engine import HOLE
from flood._grid.grid import Grid
from flood._grid.routes import route_labels
from flood._proof.checker import MAX_BYTES, Graph, Puzzle, Tiling


def puzzle_of(grid: Grid) -> Puzzle:
    """The board as the checker takes it. Of a tiling it gets the name, and not the neighbors."""
    grid.require_floodable()
    labels = list(map(dict(enumerate(grid.legend.labels)).get, grid.cells()))
    if grid.nodes:
        graph = Graph(list(grid.nodes.texts), set(grid.position.shape.edges()))
        return Puzzle(labels, grid.position.start, graph)
    return Puzzle(labels, grid.position.start, Tiling(grid.tiling, grid.wrap, grid.width))


def _board_fields(grid: Grid) -> dict[str, object]:
    """A checker of version 1 passes over other keys, so only a plain board may have that."""
    if grid.is_plain:
        return {"version": 1, "board": grid.label_rows(), "start": grid.start}
    if grid.nodes:
        return {
            "version": 2,
            "tiling": grid.tiling,
            "nodes": grid.nodes.texts,
            "edges": grid.position.shape.edges(),
            "board": [grid.legend.labels[index] for index in grid.cells()],
            "start": grid.position.start,
        }
    shape = {"tiling": grid.tiling, "wrap": grid.wrap}
    return {"version": 2, **shape, "board": grid.label_rows(hole=None), "start": grid.start}


def proof_text(
    grid: Grid, route: tuple[int, ...], lines: list[tuple[bytes, int, list[int]]]
) -> str | None:
    """The file's text, or None if the checker would refuse it for its size."""
    # The engine gives a reason for every color; the file has those outside the starting flood.
    cells = zip(grid.cells(), grid.position.depths(), strict=True)
    outside = sorted({index for index, depth in cells if depth} - {HOLE})
    head = {
        "format": "flood-proof",
        **_board_fields(grid),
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
