"""Checks a route, a proof or both against a board. All of the judging is the checker's."""

import dataclasses

from flood._base import public
from flood._base.errors import BoardError, OptionError
from flood._base.files import PathLike, as_path, cannot
from flood._base.wording import counted, printable
from flood._board import Board, BoardLike, as_board, grid_of
from flood._grid.routes import Route, parse_route, route_labels
from flood._proof import checker
from flood._proof.writer import puzzle_of


@public
@dataclasses.dataclass(frozen=True)
class Verification:
    """What was established about a board, by code that shares nothing with the prover.

    accepted: the route finishes, and the proof holds if one was given.
    moves: the route's length; None if there was no route to replay.
    finishes: whether the route floods the board.
    cells_left: the cells that it leaves outside the flood.
    idle_moves: its moves that take nothing. They are allowed, and counted in `moves`.
    lower_bound: the moves that the proof shows to be needed; None without a proof that holds.
    optimal: the route finishes in exactly `lower_bound` moves.
    problem: why it was not accepted, or None.
    """

    board: Board
    accepted: bool
    moves: int | None
    finishes: bool
    cells_left: int | None
    idle_moves: int | None
    lower_bound: int | None
    optimal: bool
    problem: str | None


@public
def verify(
    board: BoardLike, route: Route | None = None, proof: PathLike | None = None
) -> Verification:
    """Replay a route, check a proof file, or both. Without a route, the proof's own is replayed.

    A route that does not finish or a proof that does not hold is a result, not an error.

    >>> verify("123/132/223", "2 3").cells_left
    1
    """
    board = as_board(board)
    if route is None and proof is None:
        raise OptionError("there is nothing to verify: give a route, a proof or both")
    return _verified(board, route, proof, None)


def _load(path: object) -> checker.Proof:
    """It raises `checker.Rejected` for a file that is no proof."""
    try:
        return checker.load(as_path(path))
    except OSError as error:
        raise OptionError(cannot("read", path, error)) from None


def verify_own_board(proof: PathLike, route: Route | None) -> Verification:
    """Checks the board that a proof holds. It raises `checker.Rejected` if the file holds none."""
    loaded = _load(proof)
    try:
        board = _board_of(loaded.puzzle)
        grid_of(board).require_floodable()
    except BoardError as error:
        raise checker.Rejected(f"its board cannot be read: {error}") from None
    return _verified(board, route, proof, loaded)


def _board_of(puzzle: checker.Puzzle) -> Board:
    labels, start, shape = puzzle
    if isinstance(shape, checker.Graph):
        edges = [(shape.nodes[one], shape.nodes[other]) for one, other in shape.edges]
        colors = dict(zip(shape.nodes, map(str, labels), strict=True))
        return Board.from_graph(edges, colors, start=shape.nodes[start])
    rows = [labels[at : at + shape.width] for at in range(0, len(labels), shape.width)]
    return Board(rows, divmod(start, shape.width), tiling=shape.name, wrap=shape.wrap)


def proves_nothing(proof: PathLike, problem: checker.Rejected) -> str:
    return f"{printable(str(proof))} proves nothing: {problem}"


def _verified(
    board: Board, route: Route | None, proof: PathLike | None, loaded: checker.Proof | None
) -> Verification:
    grid = grid_of(board)
    puzzle = puzzle_of(grid)
    labels = None if route is None else route_labels(grid, parse_route(grid, route))

    problems, lower_bound = [], None
    if proof is not None:
        try:
            loaded = loaded or _load(proof)
            checker.require(loaded.puzzle.labels == puzzle.labels, "it is for another board")
            checker.require(loaded.puzzle.shape == puzzle.shape, "it is for another shape")
            checker.require(loaded.puzzle.start == puzzle.start, "it is for another start")
            labels = loaded.route if labels is None else labels
            lower_bound = checker.lower_bound(loaded)
        except checker.Rejected as problem:
            problems.append(proves_nothing(proof, problem))

    moves = None if labels is None else len(labels)
    cells_left, idle_moves = (None, None) if labels is None else checker.replay(puzzle, labels)
    if cells_left:
        problems.append(f"the route does not finish: it leaves {counted(cells_left, 'cell')}")
    return Verification(
        board=board,
        accepted=not problems,
        moves=moves,
        finishes=cells_left == 0,
        cells_left=cells_left,
        idle_moves=idle_moves,
        lower_bound=lower_bound,
        optimal=not problems and moves == lower_bound,
        problem="; ".join(problems) or None,
    )
