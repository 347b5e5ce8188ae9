"""A game's view in plain sentences, for screen readers and pipes."""

from flood._base.wording import counted
from flood._board import grid_of
from flood._games.keys import color_keys
from flood._grid.names import color_names
from flood._grid.routes import named_route
from flood._play.view import Choice, Label, Rating, View

_RATING_PHRASES = {
    Rating.BEST: "Best",
    Rating.BEST_FOUND: "Best found",
    Rating.LOSES: "One move more",
    Rating.OPEN: "Left open",
}
_OFFERS = {
    "watch": "watch for the solution",
    "restart": "restart to play this board again",
    "lost": "lost for the next lost move",
    "play": "play to go on from here",
}


def introduction(view: View, words: tuple[str, ...]) -> list[str]:
    board = view.board
    names = color_names(grid_of(board))
    keys = ", ".join(f"{key} {names[color]}" for color, key in color_keys(board).items())
    row, column = board.start
    return [
        f"{view.title}, on board {view.board_id}",
        f"It is {board.width} wide and {board.height} high, "
        f"and the flood starts at row {row + 1}, column {column + 1}.",
        f"Colors: {keys}.",
        f"Type a color's key or name, or one of: {', '.join(words)}, board, help, quit.",
    ]


def board_rows(view: View) -> list[str]:
    """Runs of flooded squares are counted, since a listener needs the others by name."""
    board = view.board
    names = list(color_names(grid_of(board)).values())
    depths = grid_of(board).position.depths()
    with_layers = view.label is Label.LAYER
    lines = []
    for number, row in enumerate(grid_of(board).index_rows()):
        parts: list[str] = []
        flooded = 0
        for cell, index in enumerate(row, number * board.width):
            if depths[cell]:
                parts.append(names[index] + f" in layer {depths[cell]}" * with_layers)
                flooded = 0
            else:
                flooded += 1
                parts[len(parts) - (flooded > 1) :] = [f"{flooded} flooded"]
        lines.append(f"Row {number + 1}: {', '.join(parts)}.")
    return lines


def status(view: View) -> str:
    board = view.board
    sentences = [*view.facts, f"The flood is {color_names(grid_of(board))[board.color]}"]
    if view.history:
        sentences.append(f"History: {view.history}")
    if view.choice:
        sentences += _ratings(view, view.choice)
    elif not board.solved:
        sentences.append(f"Touching: {named_route(grid_of(board), board.legal_moves())}")
        present = board.colors
        if gone := [color for color in grid_of(board).legend.colors if color not in present]:
            sentences.append(f"Gone: {named_route(grid_of(board), gone)}")
    return ". ".join(sentences) + "."


def _ratings(view: View, choice: Choice) -> list[str]:
    board, grid = view.board, grid_of(view.board)
    sentences = []
    for rating, phrase in _RATING_PHRASES.items():
        if colors := [color for color, given in choice.ratings.items() if given is rating]:
            sentences.append(f"{phrase}: {named_route(grid, colors)}")
    if view.marked is not None:
        taken = board.play(view.marked).flood_size - board.flood_size
        sentences.append(f"{named_route(grid, [view.marked])} takes {counted(taken, 'square')}")
    return sentences


def result(view: View) -> list[str]:
    """What the ending's panel and strip show beyond its message."""
    if not view.ending:
        return []
    sentences = [view.ending.losses] if view.ending.losses else []
    if view.strip.lost:
        sentences.append(f"Lost at move {', '.join(map(str, sorted(view.strip.lost)))}")
    return [". ".join([*sentences, f"So far: {view.tally}."])]


def offers(view: View) -> list[str]:
    """What can be typed at an ending or in a replay."""
    if not (view.ending or view.choice):
        return []
    commands = [action.command for action in view.actions if action.command != "pause"]
    listed = [_OFFERS.get(command, command) for command in commands]
    return [f"Type {', '.join(listed[:-1])}, or {listed[-1]}."]
