"""Writes boards in any format, so that they read back without options."""

from collections.abc import Iterable, Iterator

from flood._base.errors import BoardError
from flood._base.notes import note
from flood._formats.format import LimitOf
from flood._formats.table import formats_named
from flood._grid.grid import Grid


def write_boards(boards: Iterable[Grid], format: str | None, limit_of: LimitOf) -> Iterator[str]:
    """Pieces of text to print, each with a line end after it. No format means IDs.

    `limit_of` gives a move limit that can be met, for a format that needs one.
    """
    if format is None:
        yield from (board.id for board in boards)
        return
    writer = formats_named(format)[-1]
    has_warned = False
    for index, board in enumerate(boards):
        text = writer.write(board, limit_of)
        if board.position.start and not writer.holds_start:
            raise BoardError(f"the {format} format cannot hold a start other than the top left")
        if not has_warned and (caveat := writer.caveat(board)):
            note(caveat)
            has_warned = True
        if index == 0 and writer.needs_directive(board):
            yield f"# format: {format}"
        yield f"\n{text}" if index and writer.blank_between_boards else text
