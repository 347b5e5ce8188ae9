"""`tatham`: the IDs, links and saves of Simon Tatham's Flood. Our seed IDs are of this form."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats.cells import sized_grid
from flood._formats.grid import split_start
from flood._formats.text import Entry
from flood._grid.grid import Grid

DEFAULT_COLORS = 6

# A seed needs more than a bare number before it, or a row with a comment would be one.
ID = re.compile(
    r"[0-9]+[xcm][0-9xcm]*[:#]|[0-9]+(:[0-9]+,[0-9]+$|#\S)|(https?|file|sgtpuzzles):|\S*flood\.html#",
    re.I,
)
SAVE = "SAVEFILE:"

_PARAMETERS = re.compile(r"([0-9]{1,9})(?:x([0-9]{1,9}))?((?:[cm][0-9]{1,9}){0,2})", re.I)
_RECORD = re.compile(rb"\s*([A-Z ]{8}):([0-9]{1,9}):")


def parse_line(text: str) -> Entry:
    if text[0] + text[-1] in ('""', "''", "<>"):
        text = text[1:-1].strip()
    text, start = split_start(_without_link(text))
    parameters, mark, rest = [*re.split("([:#])", text, maxsplit=1), "", ""][:3]
    width, height, colors = _parameters(parameters)
    if mark == "#":
        dealt = DEFAULT_COLORS if colors is None else colors
        return Entry(Grid.dealt((width, height), dealt, rest, start=start))
    match = re.fullmatch(r"([0-9]+)(?:,([0-9]{1,9}))?", rest)
    if not match:
        raise BoardError(f"after '{parameters}:' come the cells as digits, a comma and the limit")
    if colors is not None and int(max(match[1])) >= colors:
        raise BoardError(
            f"the ID says {colors} colors, counted from 0, but it uses {max(match[1])}"
        )
    board = sized_grid(match[1], width, height).starting_at(start)
    return Entry(board, limit=int(match[2]) if match[2] else None)


def parse_save(text: str) -> Entry:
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
    return parse_line(f"{parameters}:{fields['DESC']}")._replace(moves=tuple(moves))


def write(board: Grid, limit: int) -> str:
    if len(board.legend.colors) > 10:
        raise BoardError("the tatham format holds only boards of up to 10 colors")
    return f"{board.width}x{board.height}:{''.join(map(str, board.cells()))},{limit}"


def _without_link(text: str) -> str:
    if re.match("[0-9][0-9xcmXCM]*[:#]", text):
        return text
    try:
        link = urlsplit(text)
    except ValueError:
        raise BoardError(f"{quoted(text)} is not a valid link") from None
    if link.scheme == "sgtpuzzles" and link.path.startswith("flood:"):
        return unquote(text.split(":", 2)[2])
    if link.path.endswith("flood.html") and link.fragment:
        return unquote(link.fragment)
    raise BoardError(f"{quoted(text)} is not a game ID of Flood, nor a link that holds one")


def _parameters(text: str) -> tuple[int, int, int | None]:
    match = _PARAMETERS.fullmatch(text)
    options = re.findall("([cm])([0-9]+)", match[3].lower()) if match else []
    if not match or len(dict(options)) < len(options):
        raise BoardError(f"{quoted(text)} is not a size with colors, such as 16x16c8")
    colors = dict(options).get("c")
    return int(match[1]), int(match[2] or match[1]), None if colors is None else int(colors)


def _records(data: bytes) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(data):
        match = _RECORD.match(data, at)
        if not match or match.end() + int(match[2]) > len(data):
            line = data.count(b"\n", 0, at + 1) + 1
            raise BoardError(f"record {line} of the save is damaged or cut off")
        at = match.end() + int(match[2])
        yield match[1].decode().strip(), data[match.end() : at].decode(errors="replace")
