"""Writes boards in any format, so that they read back without options."""

from collections.abc import Iterable, Iterator

from flood._base.errors import BoardError
from flood._board import Board
from flood._formats import colorfill, grid, header, jsonform, square, tatham
from flood._solving.settings import Settings
from flood._solving.solver import solve_with

# Tatham's form needs a limit that can be met. A node limit keeps it the same on every run.
_FOR_LIMIT = Settings(nodes=20_000)


def write_boards(boards: Iterable[Board], format: str | None) -> Iterator[str]:
    """Pieces of text to print, each with a line end after it. No format means IDs."""
    for index, board in enumerate(boards):
        if board._start and format not in (None, "colorfill", "json"):
            raise BoardError(f"the {format} format cannot hold a start other than the top left")
        text = _written(board, format)
        if index == 0 and _needs_directive(board, format):
            yield f"# format: {format}"
        yield f"\n{text}" if index and format in ("grid", "header") else text


def _written(board: Board, format: str | None) -> str:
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
            return tatham.write(board, solve_with(board, _FOR_LIMIT).result.moves)
        case "colorfill":
            return colorfill.write(board)
    return board.id


def _needs_directive(board: Board, format: str | None) -> bool:
    """Whether some board of this shape and palette would be refused or misread without one."""
    if format == "grid":
        packed = len(board._legend.colors) < 10
        ambiguous = (
            board.width > 16 and square.is_square(board.width) if packed else board.width == 3
        )
        # In a small grid, a row or column may happen to count up like headings.
        return ambiguous or min(board.width, board.height) < 10
    return format == "lines" or (format == "header" and board.width <= 3)
