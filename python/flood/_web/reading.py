"""Solve's first steps: a board from a picture or from text, and corrections to it."""

import io
import re
import threading

from flood._base.errors import BoardError, OptionError
from flood._base.wording import counted, quoted, sentence
from flood._board import grid_of
from flood._formats import read_entries
from flood._formats.entry import ReadOptions
from flood._grid.grid import Grid
from flood._pictures import read_picture
from flood._pictures.hints import Hints, is_picture
from flood._pictures.seen import PictureError
from flood._web.boards import Answer, Fields, board_in, drawing_of, require_small

MAX_TEXT_BYTES = 2**20

# A large picture takes hundreds of megabytes while it is read.
_one_picture = threading.Lock()


def read(fields: Fields, data: bytes) -> Answer:
    if is_picture(data):
        return _from_picture(fields, data)
    if len(data) > MAX_TEXT_BYTES:
        limit = f"the page takes up to {MAX_TEXT_BYTES >> 20} MB of text"
        raise BoardError(f"this is no PNG, JPEG, WebP, GIF or BMP, and {limit}")
    entries = read_entries(io.BytesIO(data), ReadOptions(fields.get("format")))
    entry = next(entries)
    if isinstance(entry, BoardError):
        raise entry
    require_small(entry.grid)
    remarks = []
    if next(entries, None) is not None:
        remarks.append("The text goes on after this board, which is its first.")
    if entry.moves:
        remarks.append(f"This is the saved game after its {counted(len(entry.moves), 'move')}.")
    return {
        "board": entry.grid.after(entry.moves).id,
        "remark": " ".join(remarks),
        "anywhere": entry.anywhere,
        "final": entry.final,
    }


def _from_picture(fields: Fields, data: bytes) -> Answer:
    """A doubt is no refusal here, since the page always asks."""
    size, box, colors = (numbers_in(fields, name) for name in ("size", "box", "colors"))
    hints = Hints(size or None, colors[0] if colors else None, box or None)  # type: ignore[arg-type]
    try:
        with _one_picture:
            reading, remark = read_picture(data, hints), ""
    except PictureError as error:
        if error.best is None:
            return {"is_picture": True, "remark": sentence(error.cause)}
        reading, remark = error.best, sentence(error.cause)
    grid = reading.grid
    for name in ("tiling", "wrap", "start"):  # What was set for the last reading stays.
        try:
            grid = _as_set(grid, {name: fields[name]} if name in fields else {})
        except BoardError:
            remark = f"{remark} The {name} that you set does not fit this size.".lstrip()
    return {
        "is_picture": True,
        "board": grid.id,
        "remark": remark,
        "box": reading.box,
        "doubtful": [reading.grid.index_of(cell) for cell in reading.doubtful],
    }


def corrected(fields: Fields) -> Answer:
    """The board, or `rows` of labels in its place, with any tiling, wrap and start given."""
    if "rows" in fields:
        grid = Grid.of_rows(row.split(",") for row in fields["rows"].split("/"))
        require_small(grid)
    else:
        grid = grid_of(board_in(fields))
    grid = _as_set(grid, fields)
    return {"id": grid.id, "board": drawing_of(grid)}


def _as_set(grid: Grid, fields: Fields) -> Grid:
    wrap = fields["wrap"] == "yes" if "wrap" in fields else None
    grid = grid.with_tiling(fields.get("tiling"), wrap)
    return grid.starting_at(fields["start"]) if "start" in fields else grid


def numbers_in(fields: Fields, name: str) -> tuple[int, ...]:
    parts = fields[name].split(",") if name in fields else []
    if not all(re.fullmatch("-?[0-9]{1,9}", part) for part in parts):
        raise OptionError(f"the {name} must be in whole numbers, not {quoted(fields[name])}")
    return tuple(map(int, parts))
