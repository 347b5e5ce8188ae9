"""Boards from files, streams and text."""

from collections.abc import Callable, Iterator

from flood._base import public
from flood._base.errors import BoardError
from flood._board import Board, add_reading, board_of
from flood._formats import ReadOptions, Source, plain_grid, read_entries
from flood._formats.entry import Entry
from flood._grid.start import Start


@public
def read_boards(
    source: Source,
    *,
    format: str | None = None,
    start: Start | None = None,
    on_error: Callable[[BoardError], object] | None = None,
) -> Iterator[Board]:
    """The boards of a file, a picture, an open stream or a board's own text, read lazily.

    `format` overrides detection, and `start` moves every board's start. A bad board raises
    `BoardError`, unless `on_error` is given: that is then called in its place, and reading goes on.

    >>> [board.width for board in read_boards("12/21\\n123/321")]
    [2, 3]
    """

    def board_in(entry: Entry | BoardError) -> Board | None:
        try:
            if isinstance(entry, BoardError):
                raise entry
            return board_of(plain_grid(entry))
        except BoardError as error:
            add_reading(error)
            if on_error is None:
                raise
            on_error(error)
            return None

    # Unlike a generator, this can go on after it has raised, which `solve_many` relies on.
    return filter(None, map(board_in, read_entries(source, ReadOptions(format, start))))
