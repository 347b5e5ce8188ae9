"""Games with their moves: the saves of Simon Tatham's Flood, and the IDs of ColorFill."""

import re
from collections.abc import Iterator

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats.entry import Entry
from flood._formats.lines import MAX_TEXT, Lines
from flood._formats.one_line import read_tatham
from flood._formats.rows import grid_of_cells

_RECORD = re.compile(rb"\s*([A-Z ]{8}):([0-9]{1,9}):")
_COLORFILL = (
    r"(?i);ColorFill;([0-9]{1,9});([0-9]{1,9});([0-9]{1,9});(-?[0-9]{1,9});"
    r"([1-9]+);([0-9]{1,9});([1-9]*);"
)
_STARTS = {-1: "top-left", -2: "top-right", -3: "bottom-left", -4: "bottom-right", -5: "center"}


def format_of(text: str) -> str | None:
    if text.startswith("SAVEFILE:"):
        return "tatham"
    return "colorfill" if re.match(r"(?i);\s*ColorFill\s*;", text) else None


def take_game(lines: Lines) -> Entry:
    if format_of(lines.peek().text) == "tatham":
        block = lines.block(most=MAX_TEXT)
        lines.skip(len(block))
        return _read_save("\n".join(line.text for line in block))
    parts = [lines.take().text]  # The ID may be broken over lines.
    semicolons = parts[0].count(";")
    while semicolons < 9 and (more := lines.peek().text) and not format_of(more):
        parts.append(lines.take().text)
        semicolons += more.count(";")
    return read_colorfill("".join(parts))


def _read_save(text: str) -> Entry:
    fields: dict[str, str] = {}
    history = []
    for key, value in _records(text.encode(errors="replace")):
        if key in ("MOVE", "SOLVE", "RESTART"):
            history.append((key, value))
        elif key == "SAVEFILE" and fields:
            raise BoardError("this is more than one save: give each its own file")
        else:
            fields.setdefault(key, value)
    if fields.get("GAME") != "Flood":
        raise BoardError(f"this is a save of {quoted(fields.get('GAME', 'no game'))}, not of Flood")
    parameters = fields.get("CPARAMS") or fields.get("PARAMS")
    position = fields.get("STATEPOS", "")
    if not (parameters and "DESC" in fields and re.fullmatch("[1-9][0-9]{0,8}", position)):
        raise BoardError("the save lacks its PARAMS, DESC or STATEPOS record")
    if int(position) - 1 > len(history):
        raise BoardError(f"the save is cut off: it has {len(history)} of {int(position) - 1} moves")
    moves: list[int] = []
    for key, value in history[: int(position) - 1]:
        if key == "RESTART":
            moves.clear()
        elif key == "MOVE":
            if not re.fullmatch("M[0-9]", value):
                raise BoardError(f"the save's move {quoted(value)} is not M and a color")
            moves.append(int(value[1]))
    # A game opened by its ID keeps the number of colors of the game before it.
    size = re.sub("c[0-9]+", "", parameters)
    return read_tatham(f"{size}:{fields['DESC']}")._replace(moves=tuple(moves))


def _records(data: bytes) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(data):
        match = _RECORD.match(data, at)
        if not match or match.end() + int(match[2]) > len(data):
            line = data.count(b"\n", 0, at + 1) + 1
            raise BoardError(f"record {line} of the save is damaged or cut off")
        at = match.end() + int(match[2])
        yield match[1].decode().strip(), data[match.end() : at].decode(errors="replace")


def read_colorfill(text: str) -> Entry:
    match = re.fullmatch(_COLORFILL, "".join(text.split()))
    if not match:
        raise BoardError(
            "a ColorFill ID is ;ColorFill;width;height;colors;start;cells;current;steps;"
        )
    width, height, colors, start = map(int, match.groups()[:4])
    cells, current, steps = match[5], int(match[6]), match[7]
    grid = grid_of_cells(cells, width, height)
    if int(highest := max(cells + steps)) > colors:
        raise BoardError(f"the ID says {colors} colors, but it uses color {highest}")
    if start not in _STARTS and not 0 <= start < len(cells):
        raise BoardError(f"the ID's start, {start}, is not -1 to -5 or a cell's index")
    grid = grid.starting_at(_STARTS.get(start) or divmod(start, width))
    # Steps are ranks among the colors on the board, and the first is the starting color's.
    ranked = dict(zip("123456789", grid.legend.colors, strict=False))
    if not set(steps) <= ranked.keys():
        raise BoardError(f"the ID has the step {max(steps)}, but {len(ranked)} colors on its board")
    if steps and ranked[steps[0]] != grid.color:
        first = grid.legend.colors.index(grid.color) + 1
        raise BoardError(f"the ID's steps must begin with the starting color, {first}")
    moves = [ranked[step] for step in steps[1:]]
    if current > len(moves):
        raise BoardError(f"the ID has {current} moves in effect, but lists {len(moves)}")
    return Entry(grid, moves=tuple(moves[:current]))
