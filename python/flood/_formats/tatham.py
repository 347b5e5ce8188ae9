"""`tatham`: the IDs, links and saves of Simon Tatham's Flood. Our seed IDs are of this form."""

import re
from collections.abc import Iterator

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._formats import ids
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
from flood._formats.one_line import id_format, read_id
from flood._formats.text import Entry, Line, Lines

_SAVE = "SAVEFILE:"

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
    return id_format(text) in ("tatham", "graph")


def parse_line(text: str) -> Entry:
    return read_id(text)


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
