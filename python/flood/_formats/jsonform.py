"""`json`: rows of cells, a list of such boards, or the objects that `solve --json` writes.

What is not strict JSON may still be an array from code: `arrays` reads those.
"""

import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats import arrays, nested
from flood._formats.cells import BRACKETED, looks_like_cells
from flood._formats.format import Claim, Fit, Format, Piece, Request, Unrecognized
from flood._formats.text import Line, LineError, Lines, Read

MAX_NESTING = 16
MAX_VALUES = 4 * MAX_SIDE**2

# A row of a grid whose first cell is the start.
_BRACKETED_START = rf"{BRACKETED}[\s,;]*+(?!#\s|//)[^\s,;\[\]{{}})]"
_FLAT_LIST = r"[\[{(][^\[\]{}():]++[\]})]"


class Json(Format):
    name = "json"

    def marks(self, text: str) -> bool:
        if text.startswith(("[", "{")):
            return text.startswith(("[[", "{")) or not re.match(_BRACKETED_START, text)
        return arrays.begins_array(text.lstrip())

    def claim(self, lines: Lines, request: Request) -> Claim | None:
        first = lines.first.text
        if not (request.chosen or self.marks(first)):
            return None

        def piece(length: int) -> Piece:
            return Piece(length, lambda taken: _read(taken, lines, request))

        def later_lines() -> Iterator[Piece]:
            while lines.filled():
                yield piece(1)

        if _is_bare_row(first) and _has_more_rows(lines, first):
            return Claim(Fit.CERTAIN, piece(_count_bare_rows(lines)))
        length = _count_document(lines)
        is_json_lines = length == 1 and first[0] in "[{"
        return Claim(Fit.CERTAIN, piece(length), later_lines() if is_json_lines else ())


def _is_bare_row(text: str) -> bool:
    """Whether a line is one row of an array whose outer brackets are missing."""
    match = re.match(_FLAT_LIST, text)
    if not match:
        return False
    # A list of packed strings, or of IDs, is whole as it stands.
    words = re.findall('"([^"]*)"', match[0][:2000])
    return text.startswith(",", match.end()) or all(map(nested.is_one_cell, words))


def _has_more_rows(lines: Lines, first: str) -> bool:
    following = lines.filled(1)
    goes_on = arrays.without_strings(first).rstrip().endswith(",")
    return goes_on or (following is not None and _is_bare_row(following.text))


def _count_bare_rows(lines: Lines) -> int:
    """They run to a blank line, so that a fault among them cannot leave a part as a board."""
    length = 1
    while length <= 4 * MAX_SIDE and lines.filled(length):
        length += 1
    return length


def _count_document(lines: Lines) -> int:
    """The lines until the brackets close. Where they never do, all that is left."""
    length = depth = 0
    while line := lines.peek(length):
        length += 1
        bare = arrays.without_strings(line.text).rstrip()
        depth += sum(map(bare.count, "[{(")) - sum(map(bare.count, "]})"))
        if depth <= 0 and not bare.endswith((",", "=")):
            break
        if length == 1 and _is_cut_off(bare, lines):
            break
    return length


def _is_cut_off(first: str, lines: Lines) -> bool:
    """Whether an unfinished first line is a broken board, since no document could go on so."""
    following = lines.filled(1)
    if lines.first.text.startswith('{"'):
        first = lines.first.text  # An object is strict JSON, where a # begins no comment.
    if following is None or first.endswith(tuple(",:[{(=")):
        return False
    return following.text.startswith(("[", "{")) and not _is_bare_row(following.text)


def _read(taken: list[Line], lines: Lines, request: Request) -> Read:
    text = "\n".join(line.text for line in taken).lstrip()
    _check_limits(text)
    try:
        value = _as_json(text)
    except arrays.SyntaxFault as json_fault:
        try:
            value = _as_array(text, taken)
        except arrays.SyntaxFault as array_fault:
            raise _syntax_error(text, taken, json_fault, array_fault) from None
    for number, comment in lines.comments_among(taken[0].number, taken[-1].number):
        if re.search(r"[]})],?$", comment) and looks_like_cells([_without_brackets(comment[1:])]):
            lines.note(number, "comment", f"skipped {quoted(comment)} as a comment, not a row")
    return nested.boards_in(value, request, lambda *note: lines.note(taken[0].number, *note))


def _check_limits(text: str) -> None:
    """So that no parser ever meets more."""
    if len(text) <= MAX_VALUES and sum(map(text.count, "[{(")) <= MAX_NESTING:
        return
    bare = arrays.without_strings(text)
    if sum(map(bare.count, ",[{(")) > MAX_VALUES:
        raise BoardError(
            f"the JSON is over the limit of {MAX_VALUES:,} values: put a board on each line"
        )
    depth = 0
    for bracket in re.findall(r"[][{}()]", bare):
        depth += 1 if bracket in "[{(" else -1
        if depth > MAX_NESTING:
            raise BoardError(f"the JSON is nested deeper than the limit of {MAX_NESTING}")


def _as_json(text: str) -> Any:
    import json

    # Checking each number is slow, and only a long one needs it.
    decoder = _decoder(checks_numbers=bool(re.search("[0-9]{31}", text)))
    try:
        return decoder(text)
    except json.JSONDecodeError as error:
        raise arrays.SyntaxFault(error.pos, error.msg) from None


@functools.cache
def _decoder(checks_numbers: bool) -> Callable[[str], Any]:
    import json  # Slow to import, and an ID does not need it.

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = {key.lower(): value for key, value in pairs}
        if len(fields) < len(pairs):
            raise BoardError("a JSON object has the same key twice")
        return fields

    def short_int(digits: str) -> int:
        if len(digits) > 30:
            raise BoardError(f"the number {quoted(digits)} is too long")
        return int(digits)

    parse_int = short_int if checks_numbers else None
    return json.JSONDecoder(object_pairs_hook=without_repeats, parse_int=parse_int).decode


def _as_array(text: str, taken: list[Line]) -> Any:
    items, declared = arrays.parse(text, MAX_VALUES)
    value = items[0] if len(items) == 1 else items
    if declared:
        nested.check_declared(value, declared)
    if len(items) > len(taken) > 1 and all(map(_is_lone_cell, items)):
        raise BoardError(
            "each cell is in brackets of its own: remove them, or put them around rows"
        )
    if len(items) > 1 and not taken[0].bare.endswith(","):
        nested.refuse_flat_squares(items)
    return value


def _is_lone_cell(item: list[Any]) -> bool:
    return len(item) == 1 and not isinstance(item[0], list)


def _without_brackets(text: str) -> str:
    return re.sub(r"[][{}()]", " ", text[:2000])


def _syntax_error(
    text: str, taken: list[Line], json_fault: arrays.SyntaxFault, array_fault: arrays.SyntaxFault
) -> BoardError:
    """The complaint of the parser that got further."""
    fault = max(array_fault, json_fault, key=lambda fault: fault.position)
    words = [_without_brackets(line.bare) for line in taken[:32]]
    if not text.startswith(("[[", '{"', "{\n", "[\n")) and not looks_like_cells(words):
        return Unrecognized(f"the text does not parse: {fault}")
    number = taken[text.count("\n", 0, fault.position)].number
    return LineError(number, f"this is not JSON, nor an array from code: {fault}")
