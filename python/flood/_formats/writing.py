"""Writes boards in any format, so that they read back without options."""

import json
import math
from collections.abc import Callable, Iterable, Iterator

from flood._base.errors import BoardError
from flood._base.wording import note
from flood._grid.grid import Grid

# Every release has written grids with no shorter side, in any colors, without naming the format.
DEALT_SIDE = 10

_SYMBOLS = "123456789abcdefghijklmnopqrstuvwxyz0"


def write_boards(
    boards: Iterable[Grid], format: str | None, limit_of: Callable[[Grid], int]
) -> Iterator[str]:
    """Pieces of text to print, each with a line end after it. No format means IDs.

    `limit_of` gives a move limit that can be met, for a format that needs one.
    """
    if format is None:
        yield from (board.id for board in boards)
        return
    if format not in _WRITERS:
        raise BoardError(f"the {format} format is only read, not written")
    has_warned = False
    for index, board in enumerate(boards):
        _check_holds(format, board)
        text = _WRITERS[format](board)
        if format == "tatham":
            text += f",{limit_of(board)}"
        if format == "colorfill" and not has_warned and len(set(board.cells())) > 6:
            note("ColorFill itself takes 2 to 6 colors, so an ID with more opens only in flood")
            has_warned = True
        if index == 0 and _needs_directive(format, board):
            yield f"# format: {format}"
        yield f"\n{text}" if index and format in ("grid", "header", "sized") else text


def _check_holds(format: str, board: Grid) -> None:
    board.require_rows(f"the {format} format")
    features = (
        (f"the {board.tiling} tiling", board.tiling != "square", ["json"]),
        ("wrap", board.wrap, ["json"]),
        ("holes", board.has_holes, ["json", "grid", "sized"]),
        ("a start other than the top left", board.position.start, ["json", "sized", "colorfill"]),
    )
    for what, is_there, holders in features:
        if is_there and format not in holders:
            raise BoardError(f"the {format} format cannot hold {what}: an ID or json can")


def _needs_directive(format: str, board: Grid) -> bool:
    """Whether some board of this shape would be refused without one. Other programs take none."""
    width = board.width
    if format == "grid":
        could_be_lines = width > 16 and math.isqrt(width) ** 2 == width
        are_numbers = all(map(str.isdecimal, board.legend.labels))
        return could_be_lines or min(board.size) < DEALT_SIDE or board.has_holes or not are_numbers
    return {"lines": True, "header": width <= 3, "sized": width == 2}.get(format, False)


def _rows(board: Grid, separator: str) -> list[str]:
    """A single column ends each row with a comma, or it would read as packed cells."""
    end = "," if board.width == 1 and separator else ""
    return [separator.join(row) + end for row in board.label_rows()]


def _grid(board: Grid) -> str:
    can_pack = all(len(label) == 1 for label in board.legend.labels)
    return "\n".join(_rows(board, "" if can_pack else ","))


def _lines(board: Grid) -> str:
    if board.width != board.height or len(board.legend.colors) > len(_SYMBOLS):
        raise BoardError(
            f"the lines format holds only square boards of up to {len(_SYMBOLS)} colors"
        )
    return "".join(_SYMBOLS[index] for index in board.cells())


def _header(board: Grid) -> str:
    rows = (" ".join(str(index + 1) for index in row) for row in board.index_rows())
    return "\n".join([f"{board.height} {board.width} {len(board.legend.colors)}", *rows])


def _sized(board: Grid) -> str:
    start = ["{} {}".format(*board.start)] if board.position.start else []
    return "\n".join([f"{board.height} {board.width}", *start, *_rows(board, " ")])


def _json(board: Grid) -> str:
    given = {"start": board.start, "tiling": board.tiling, "wrap": board.wrap}
    defaults = {"start": (0, 0), "tiling": "square", "wrap": False}
    fields = {key: value for key, value in given.items() if value != defaults[key]}
    rows = board.color_rows()
    return json.dumps({"board": rows} | fields if fields else rows, separators=(",", ":"))


def _tatham(board: Grid) -> str:
    if len(board.legend.colors) > 10:
        raise BoardError("the tatham format holds only boards of up to 10 colors")
    return f"{board.width}x{board.height}:{''.join(map(str, board.cells()))}"


def _colorfill(board: Grid) -> str:
    ranks = {index: rank for rank, index in enumerate(sorted(set(board.cells())), 1)}
    if len(ranks) > 9:
        raise BoardError("the colorfill format holds only boards of up to 9 colors")
    cells = "".join(str(ranks[index]) for index in board.cells())
    size, start = f"{board.width};{board.height};{len(ranks)}", board.position.start
    return f";ColorFill;{size};{start or -1};{cells};0;{cells[start]};"


_WRITERS = {
    "grid": _grid,
    "lines": _lines,
    "header": _header,
    "sized": _sized,
    "json": _json,
    "tatham": _tatham,
    "colorfill": _colorfill,
}
