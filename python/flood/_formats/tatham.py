"""`tatham`: the IDs, links and saves of Simon Tatham's Flood. Our seed IDs are of this form."""

import functools
import re
from collections.abc import Iterator

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats import ids
from flood._formats.cells import sized_grid, unquoted
from flood._formats.format import (
    Claim,
    Fit,
    Format,
    Parser,
    Piece,
    Request,
    Unrecognized,
    line_by_line,
    refusal,
)
from flood._formats.text import Entry, Line, Lines
from flood._grid.grid import Grid

DEFAULT_COLORS = 6

# A seed needs more than a bare number before it, or a row with a comment would be one.
_AFTER_NUMBER = r":[0-9]+,[0-9]+$|#\S"
_SCHEMES = ("http:", "https:", "file:", "sgtpuzzles:")
_SAVE = "SAVEFILE:"

_PARAMETERS = r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:([cm])([0-9]{1,9}))?(?:([cm])([0-9]{1,9}))?"
_RECORD = rb"\s*([A-Z ]{8}):([0-9]{1,9}):"


class Tatham(Format):
    name = "tatham"

    def marks(self, text: str) -> bool:
        return text.startswith(_SAVE) or _is_id(text)

    def parser_of(self, text: str) -> Parser | None:
        return parse_line if _is_id(text) else None

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first.text
        if first.startswith(_SAVE):
            return Claim(Fit.CERTAIN, Piece(lines.count_rest(), _read_save))
        if request.chosen:
            return line_by_line(lines, lambda line: parse_line(line.text))
        if _is_id(first):
            return ids.claim_list(lines, request)
        if "x" in first[:4] and re.match(r"[0-9]+x[0-9]+[^\w\s/,;]|[0-9]+x[0-9]+_", first):
            problem = Unrecognized("that is WxH:cells,limit or WxHcC#seed")
            return Claim(Fit.DOUBTFUL, refusal(1, problem, spoils_block=True))
        return None


def _is_id(text: str) -> bool:
    if ":" not in text and "#" not in text:
        return False
    text = unquoted(text)
    parameters, mark, rest = _parts(text)
    if parameters and mark and (not parameters.isdecimal() or re.match(_AFTER_NUMBER, mark + rest)):
        return True
    if text[:12].lower().startswith(_SCHEMES):
        return True
    return bool(re.match(r"(?i)\S*flood\.html#", text))


def _parts(text: str) -> tuple[str, str, str]:
    """The parameters, the : or # after them and the rest; or nothing, for other text."""
    rest = text.lstrip("0123456789xcmXCM")
    if not (text[:1].isdecimal() and rest.startswith((":", "#"))):
        return "", "", ""
    return text[: -len(rest)], rest[0], rest[1:]


def parse_line(text: str) -> Entry:
    if text[0] + text[-1] in ('""', "''", "<>"):
        text = text[1:-1].strip()
    text, given_start = ids.split_start(text if _parts(text)[0] else _without_link(text))
    start = given_start or (0, 0)
    parameters, mark, rest = _parts(text)
    width, height, colors = _parameters(parameters or text)
    if mark == "#":
        if "\ufffd" in rest:
            raise BoardError("the seed is not UTF-8 text")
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


def _read_save(taken: list[Line]) -> list[Entry]:
    text = "\n".join(line.text for line in taken)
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
    moves = _moves_in_effect(history[: int(position) - 1])
    return [parse_line(f"{parameters}:{fields['DESC']}")._replace(moves=moves)]


def _moves_in_effect(history: list[tuple[str, str]]) -> tuple[int, ...]:
    moves: list[int] = []
    for key, value in history:
        if key == "RESTART":
            moves.clear()
        elif key == "MOVE":
            if not re.fullmatch("M[0-9]", value):
                raise BoardError(f"the save's move {quoted(value)} is not M and a color")
            moves.append(int(value[1]))
    return tuple(moves)


def _without_link(text: str) -> str:
    from urllib.parse import unquote  # Slow to import, and only a link needs it.

    if text[:11].lower() == "sgtpuzzles:" and text.startswith("flood:", 11):
        return unquote(text.split(":", 2)[2])
    page, _, fragment = text.partition("#")
    if page.partition("?")[0].endswith("flood.html") and fragment:
        return unquote(fragment)
    raise Unrecognized(f"{quoted(text)} is not a game ID of Flood, nor a link that holds one")


@functools.lru_cache(maxsize=64)
def _parameters(text: str) -> tuple[int, int, int | None]:
    match = re.fullmatch(_PARAMETERS, text.lower())
    if not match or (match[3] and match[3] == match[5]):
        raise BoardError(f"{quoted(text)} is not a size with colors, such as 16x16c8")
    colors = {match[3]: match[4], match[5]: match[6]}.get("c")
    return int(match[1]), int(match[2] or match[1]), None if colors is None else int(colors)


def _records(data: bytes) -> Iterator[tuple[str, str]]:
    record = re.compile(_RECORD)
    at = 0
    while at < len(data):
        match = record.match(data, at)
        if not match or match.end() + int(match[2]) > len(data):
            line = data.count(b"\n", 0, at + 1) + 1
            raise BoardError(f"record {line} of the save is damaged or cut off")
        at = match.end() + int(match[2])
        yield match[1].decode().strip(), data[match.end() : at].decode(errors="replace")
