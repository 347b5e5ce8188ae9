"""A game in plain sentences, for screen readers and pipes."""

import itertools

from flood._base.wording import counted
from flood._board import grid_of
from flood._grid.routes import named_route
from flood._play.commands import Action
from flood._play.ending import losses
from flood._play.grades import Rating
from flood._play.view import Mode, View
from flood._render.scene import Scene, facts, history

_RATING_PHRASES = {
    Rating.BEST: "Best",
    Rating.BEST_FOUND: "Best found",
    Rating.LOSES: "One move more",
    Rating.OPEN: "Left open",
}
_OFFERS = {
    Action.WATCH: "watch for the solution",
    Action.RESTART: "restart to play this board again",
    Action.NEXT_LOST: "lost for the next lost move",
    Action.PLAY_ON: "play to go on from here",
}
_NEIGHBORS = {
    "square": "",
    "diagonal": "Cells join at their corners too.",
    "hex": "The cells are hexagons: rows 2, 4 and so on sit half a cell to the right.",
    "triangle": "The cells are triangles: the first points up, and they alternate both ways.",
}
_FREE_PLAY_WORDS = "undo, restart, new, hint, layers, watch, review, size, colors"
_CHALLENGE_WORDS = "undo, check, restart, review, new"


def introduction(scene: Scene) -> list[str]:
    view, board = scene.view, scene.view.board
    keys = ", ".join(f"{swatch.key} {swatch.name}" for swatch in view.swatches)
    words = _FREE_PLAY_WORDS if view.limit is None else _CHALLENGE_WORDS
    title = f"{scene.title}, {scene.place}" if scene.place else scene.title
    row, column = board.start
    return [
        f"{title}, on board {view.first.id}",
        f"It is {board.width} wide and {board.height} high, "
        f"and the flood starts at row {row + 1}, column {column + 1}.",
        " ".join(filter(None, [_NEIGHBORS[board.tiling], "Opposite edges join." * board.wrap])),
        f"Colors: {keys}.",
        f"Type a color's key or name, or one of: {words}, board, help, quit.",
    ]


def board_rows(view: View) -> list[str]:
    """Runs of flooded squares are counted, since a listener needs the others by name."""
    grid = grid_of(view.board)
    cells, depths = grid.cells(), grid.position.depths()
    lines = []
    for row in range(grid.height):
        parts = []
        places = range(row * grid.width, (row + 1) * grid.width)
        for depth, run in itertools.groupby(places, depths.__getitem__):
            if depth == 0:
                parts.append(f"{len(list(run))} flooded")
            elif depth < 0:
                parts += ["hole" for _ in run]
            else:
                layer = f" in layer {depth}" if view.layers else ""
                parts += [view.swatches[cells[cell]].name + layer for cell in run]
        lines.append(f"Row {row + 1}: {', '.join(parts)}.")
    return lines


def status(view: View) -> str:
    board, grid = view.board, grid_of(view.board)
    sentences = [*facts(view), f"The flood is {named_route(grid, [board.color])}"]
    if view.mode is Mode.CHALLENGE and view.moves:
        sentences.append(f"History: {history(view)}")
    if view.current:
        for rating, phrase in _RATING_PHRASES.items():
            if names := [swatch.name for swatch in view.swatches if swatch.rating is rating]:
                sentences.append(f"{phrase}: {', '.join(names)}")
        if view.marked is not None:
            squares = counted(len(view.marked_cells), "square")
            sentences.append(f"{named_route(grid, [view.marked])} takes {squares}")
    elif not board.solved:
        sentences.append(f"Touching: {named_route(grid, board.legal_moves())}")
        if gone := [swatch.name for swatch in view.swatches if swatch.is_gone]:
            sentences.append(f"Gone: {', '.join(gone)}")
    return ". ".join(sentences) + "."


def result(scene: Scene) -> list[str]:
    """What the ending's panel and strip show beyond its message."""
    view = scene.view
    if not view.ending:
        return []
    sentences = [losses(len(view.lost), len(view.open))] if view.line else []
    if view.lost:
        sentences.append(f"Lost at move {', '.join(map(str, sorted(view.lost)))}")
    return [". ".join([*sentences, f"So far: {scene.tally}."])]


def offers(scene: Scene) -> list[str]:
    """What can be typed at an ending or in a replay."""
    if not (scene.view.ending or scene.view.current):
        return []
    phrases = _OFFERS | ({Action.NEW: "new for the next level"} if scene.place else {})
    listed = [phrases.get(action, action) for action in scene.actions]
    return [f"Type {', '.join(listed)}, or quit."]
