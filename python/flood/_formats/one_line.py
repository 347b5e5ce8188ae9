"""A whole board on one line: our IDs, those of Simon Tatham's Flood, and a packed square."""

import math
import re
from urllib.parse import unquote

from flood._base.errors import BoardError
from flood._base.wording import counted, quoted
from flood._engine import MAX_SIDE
from flood._formats.entry import Entry
from flood._formats.rows import grid_of_cells, table_of, unquoted
from flood._grid.grid import Grid
from flood._grid.ids import GRAPH_PREFIX, split_palette, split_prefix
from flood._grid.start import START_SUFFIX, Cell

_DEFAULT_COLORS = 6

# A seed needs more than a bare number before it, or a row with a comment would be one.
_TATHAM = re.compile(r"(?i)[0-9]++(?:[xcm][0-9xcm]*+[:#]|:[0-9]++,[0-9]++$|#\S)")
_LINK = re.compile(r"(?i)<?(?:https?|file|sgtpuzzles):|\S{0,999}flood\.html#")
_PARAMETERS = r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:([cm])([0-9]{1,9}))?(?:([cm])([0-9]{1,9}))?"


def id_format(text: str) -> str | None:
    """The format whose punctuation a line has, if it is an ID."""
    tiling, _, body = split_prefix(unquoted(text))
    if re.match(rf"{GRAPH_PREFIX}[^\s=]+=", body):
        return "graph"
    if _TATHAM.match(body) or ((":" in body or "#" in body) and _LINK.match(body)):
        return "tatham"
    return "grid" if "/" in body or (tiling and not re.search(r"^$|\s", body)) else None


def read_id(text: str) -> Entry:
    format = id_format(text)
    tiling, wrap, body = split_prefix(unquoted(text))
    if format == "graph":
        entry = Entry(Grid.of_graph_id(body))
    elif format == "tatham":
        entry = read_tatham(body)
    elif "/" in body:
        entry = Entry(_joined_rows(body))
    elif body.isalnum():
        entry = read_square(body)
    else:
        raise BoardError(f"{quoted(text)} is not a board's ID")
    return entry._replace(grid=entry.grid.with_tiling(tiling, wrap)) if tiling else entry


def read_square(text: str) -> Entry:
    text = unquoted(text)
    side = math.isqrt(len(text))
    if side * side != len(text):
        advice = "for other shapes, put / after each row"
        if len(text) > MAX_SIDE:
            advice = f"as a row, it is over the limit of {MAX_SIDE} cells"
        length = counted(len(text), "character")
        raise BoardError(f"a line of {length} is not a square board ({advice})")
    return Entry(grid_of_cells(text, side, side))


def read_tatham(text: str) -> Entry:
    text, given_start = _split_start(
        _without_link(text) if _LINK.match(text) and not _TATHAM.match(text) else text
    )
    start = given_start or (0, 0)
    parameters, *rest = re.split("([:#])", text, maxsplit=1)
    width, height, colors = _parameters(parameters)
    if rest[:1] == ["#"]:
        if "\ufffd" in rest[1]:
            raise BoardError("the seed is not UTF-8 text")
        dealt = _DEFAULT_COLORS if colors is None else colors
        return Entry(Grid.dealt((width, height), dealt, rest[1], start=start))
    match = re.fullmatch(r":([0-9]+)(?:,([0-9]{1,9}))?", "".join(rest))
    if not match:
        raise BoardError(f"after '{parameters}:' come the cells as digits, a comma and the limit")
    if colors is not None and int(highest := max(match[1])) >= colors:
        raise BoardError(f"the ID says {colors} colors, counted from 0, but it uses {highest}")
    grid = grid_of_cells(match[1], width, height).starting_at(start)
    return Entry(grid, limit=int(match[2]) if match[2] else None)


def _joined_rows(text: str) -> Grid:
    text, start = _split_start(text)
    text, palette = split_palette(text)
    rows = [row.strip() for row in text.removesuffix("/").split("/", MAX_SIDE)]
    return table_of(rows).grid(start).with_palette(palette)


def _split_start(text: str) -> tuple[str, Cell | None]:
    if match := START_SUFFIX.search(text[-24:]):
        return text[: -len(match[0])].rstrip(), (int(match[1]), int(match[2]))
    return text, None


def _without_link(text: str) -> str:
    link = text[1:-1].strip() if text.startswith("<") and text.endswith(">") else text
    if link.lower().startswith("sgtpuzzles:flood:"):
        return unquote(link.split(":", 2)[2])
    page, _, fragment = link.partition("#")
    if page.partition("?")[0].endswith("flood.html") and fragment:
        return unquote(fragment)
    raise BoardError(f"{quoted(text)} is not a game ID of Flood, nor a link that holds one")


def _parameters(text: str) -> tuple[int, int, int | None]:
    match = re.fullmatch(_PARAMETERS, text.lower())
    if not match or (match[3] and match[3] == match[5]):
        raise BoardError(f"{quoted(text)} is not a size with colors, such as 16x16c8")
    colors = {match[3]: match[4], match[5]: match[6]}.get("c")
    return int(match[1]), int(match[2] or match[1]), None if colors is None else int(colors)
