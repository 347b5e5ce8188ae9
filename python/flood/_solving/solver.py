"""The typed face of the Rust searches."""

import dataclasses
import functools
import threading
import time
import warnings
from typing import Literal, NamedTuple

from flood import _engine
from flood._base.files import PathLike, writable, write_atomically
from flood._board import Board, require_board
from flood._engine import Control
from flood._grid.routes import Route, parse_route
from flood._proof.writer import proof_text
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, Settings, checked_settings


@dataclasses.dataclass(frozen=True)
class Result:
    """The best route found, and how much is proven about it.

    board: the position that was solved.
    route: the colors to play. It finishes the board, and every move takes something.
    moves: the route's length.
    lower_bound: no route is shorter than this.
    optimal: whether `lower_bound == moves`.
    stopped_by: None after a proof, or else "time", "memory", "nodes" or "interrupt".
    nodes: the positions expanded.
    seconds: the whole solve, with its set-up.
    """

    board: Board
    route: tuple[int, ...]
    moves: int
    lower_bound: int
    optimal: bool
    stopped_by: Literal["time", "memory", "nodes", "interrupt"] | None
    nodes: int
    seconds: float

    def _repr_svg_(self) -> str:
        from flood._pictures.svg import strip_svg  # Notebooks look for this method here.

        return strip_svg(self)


class Outcome(NamedTuple):
    result: Result
    proof: str | None
    """The proof file's text, if one was asked for and the memory limit allowed it."""


PROOF_LOST = "the proof outgrew the memory limit or the largest proof file, so none was written"


class Solver:
    """Solves one board from any position, and keeps what it learns for the next call.

    >>> solver = Solver(Board.parse("123/312/231"))
    >>> solver.solve().moves, solver.solve(after=[2, 3]).moves
    (5, 3)
    """

    def __init__(self, board: Board) -> None:
        self._board = require_board(board)
        self._native: _engine.Solver | None = None
        self._turn = threading.Lock()
        self._running: set[Control] = set()

    @property
    def board(self) -> Board:
        """The starting board."""
        return self._board

    def solve(
        self,
        after: Route = (),
        *,
        time_limit: float | None = TIME_LIMIT,
        memory_limit: int | str = MEMORY_LIMIT,
        node_limit: int | None = None,
        method: str = "learning",
        threads: int = 1,
    ) -> Result:
        """The fewest moves from the position that the route `after` leads to.

        The limits are those of `flood.solve`. Calls from several threads take turns, however
        long the wait.
        """
        settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
        control = Control()
        self._running.add(control)
        try:
            return self._run(parse_route(self._board, after), settings, control).result
        finally:
            self._running.discard(control)

    def cancel(self) -> None:
        """From another thread: stop the running `solve`, which returns its best result so far."""
        for control in self._running.copy():
            control.cancel()

    def _run(
        self,
        after: tuple[int, ...],
        settings: Settings,
        control: Control,
        position: Board | None = None,
    ) -> Outcome:
        """`position` is the board after those moves, for a caller that has it already."""
        began = time.perf_counter()
        first = self._board
        position = position or functools.reduce(Board.play, after, first)
        colors = first._legend.colors
        with self._turn:
            self._native = self._native or _engine.Solver(first._cells, first._width, first._start)
            indexes, lower_bound, stopped_by, nodes, lines = self._native.solve(
                bytes(colors.index(color) for color in after if color in colors),
                control,
                seconds=settings.seconds - (time.perf_counter() - began),
                memory=settings.memory,
                nodes=settings.nodes,
                method=settings.method,
                threads=settings.threads,
                beam_width=settings.beam_width,
                proof=settings.proof,
                signals=threading.current_thread() is threading.main_thread(),
            )
        route = tuple(map(colors.__getitem__, indexes))
        optimal = lower_bound == len(route)
        seconds = time.perf_counter() - began
        result = Result(
            position, route, len(route), lower_bound, optimal, stopped_by, nodes, seconds
        )
        return Outcome(result, None if lines is None else proof_text(first, route, lines))


def solve_with(board: Board, settings: Settings, control: Control | None = None) -> Outcome:
    return Solver(board)._run((), settings, control or Control())


def solve(
    board: Board,
    *,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
    method: str = "learning",
    threads: int = 1,
    proof: PathLike | None = None,
) -> Result:
    """Find the fewest moves for a board, and prove it. A reached limit is a result, not an error.

    time_limit: in seconds; None or `math.inf` lifts it.
    memory_limit: in bytes, or a size such as "256M".
    node_limit: the most positions to expand. On one thread, the result is then repeatable.
    method: "learning", or "astar" for the plain A*.
    threads: how many work on this board.
    proof: a file for the proof of `lower_bound`, which `flood.verify` checks. If the proof does
        not fit in the memory limit, a RuntimeWarning says so and the result is still returned.

    >>> solve(Board.parse("123/132/223")).moves
    3
    """
    wanted = proof is not None
    settings = checked_settings(time_limit, memory_limit, node_limit, method, threads, wanted)
    path = writable(proof) if wanted else None
    result, text = solve_with(board, settings)
    if path and text:
        write_atomically(path, text)
    elif path:
        warnings.warn(PROOF_LOST, RuntimeWarning, stacklevel=2)
    return result
