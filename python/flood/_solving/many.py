"""`solve_many`."""

import contextlib
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from typing import Any

from flood._base import public
from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._board import Board, BoardLike, as_board
from flood._solving.batch import Batch, checked_jobs
from flood._solving.result import Outcome, Result
from flood._solving.search import solve_with
from flood._solving.settings import MEMORY_LIMIT, TIME_LIMIT, checked_settings


@public
def solve_many(
    boards: Iterable[BoardLike],
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    on_error: Callable[[BoardError], object] | None = None,
    best_moves: bool = False,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | str = MEMORY_LIMIT,
    node_limit: int | None = None,
    method: str = "learning",
    threads: int = 1,
) -> Iterator[Result]:
    """Results for boards, their texts or their rows: lazily, and in input order.

    jobs: boards at once; by default, the cores available divided by `threads`.
    executor: any `concurrent.futures` executor to run them on. Set `jobs` to its workers: 16 boards
        for each job are in flight at most.
    on_error: called in place of a bad board. Without it, a bad board raises `BoardError`.

    The other options are those of `flood.solve`, and apply to each board.

    >>> [result.moves for result in solve_many(["12/21", "123/312/231"])]
    [2, 5]
    """
    settings = checked_settings(time_limit, memory_limit, node_limit, method, threads)
    settings = settings._replace(best_moves=bool(best_moves))
    if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
        raise BoardError(f"expected several boards, not {quoted(boards)}: see read_boards")
    batch = Batch(solve_with, settings, checked_jobs(jobs, settings.threads), executor)

    def results() -> Iterator[Result]:
        with contextlib.closing(batch.map(_boards_or_errors(boards))) as answers:
            for _, _, outcome in answers:
                if isinstance(outcome, Outcome):
                    yield outcome.result
                elif isinstance(outcome, BoardError) and on_error:
                    on_error(outcome)
                else:
                    raise outcome

    return results()


def _boards_or_errors(boards: Iterable[Any]) -> Iterator[Board | BoardError]:
    unread = iter(boards)
    while True:
        try:
            board = next(unread)
        except StopIteration:
            return
        except BoardError as error:
            # A generator is finished once it raises, and that loss must not pass in silence.
            if isinstance(unread, Generator):
                raise
            yield error
            continue
        try:
            yield as_board(board)
        except BoardError as error:
            yield error
