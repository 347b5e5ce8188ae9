"""Writes boards in any format, so that they read back without options."""

from collections.abc import Callable, Iterable, Iterator

from flood._base.errors import BoardError
from flood._formats import colorfill, grid, header, jsonform, square, tatham
from flood._grid.grid import Grid


def write_boards(
    boards: Iterable[Grid], format: str | None, limit_of: Callable[[Grid], int]
) -> Iterator[str]:
    """Pieces of text to print, each with a line end after it. No format means IDs.

    `limit_of` gives a move limit that can be met, for a format that needs one.
    """
    for index, board in enumerate(boards):
        if board.position.start and format not in (None, "colorfill", "json"):
            raise BoardError(f"the {format} format cannot hold a start other than the top left")
        text = _written(board, format, limit_of)
        if index == 0 and _needs_directive(board, format):
            yield f"# format: {format}"
        yield f"\n{text}" if index and format in ("grid", "header") else text


def _written(board: Grid, format: str | None, limit_of: Callable[[Grid], int]) -> str:
    match format:
        case "grid":
            return grid.write(board)
        case "lines":
            return square.write(board)
        case "header":
            return header.write(board)
        case "json":
            return jsonform.write(board)
        case "tatham":
            return tatham.write(board, limit_of(board))
        case "colorfill":
            return colorfill.write(board)
    return board.id


def _needs_directive(board: Grid, format: str | None) -> bool:
    """Whether some board of this shape and palette would be refused or misread without one."""
    if format == "grid":
        packed = len(board.legend.colors) < 10
        ambiguous = (
            board.width > 16 and square.is_square(board.width) if packed else board.width == 3
        )
        # In a small grid, a row or column may happen to count up like headings.
        return ambiguous or min(board.width, board.height) < 10
    return format == "lines" or (format == "header" and board.width <= 3)
