"""Where JSON or an array from code begins and ends among the lines, and its value."""

import io
import json
import math
import re
from typing import Any

from flood._base.errors import BoardError
from flood._engine import MAX_EDGES
from flood._formats import arrays
from flood._formats.lines import MAX_TEXT, Fatal, Line, LineError, Lines, too_long
from flood._formats.rows import BRACKETED, says_a_color

MAX_NESTING = 16
MAX_GRAPH_VALUES = 8 * MAX_EDGES

# A row of a grid whose first cell is the start.
_BRACKETED_START = rf"{BRACKETED}[\s,;]*+(?!#\s|//)[^\s,;\[\]{{}})]"
_FLAT_LIST = r"[\[{(][^\[\]{}():]++[\]})]"


def begins_document(text: str) -> bool:
    if text.startswith(("[", "{")):
        return text.startswith(("[[", "{")) or not re.match(_BRACKETED_START, text)
    return arrays.begins_array(text.lstrip())


def take_value(lines: Lines, is_named: bool) -> Any:
    """Takes the next document's lines, even if it is a bad one."""
    first = lines.peek()
    has_bare_rows = _is_bare_row(first.text)
    text = _take_text(lines, has_bare_rows)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        json_fault = arrays.SyntaxFault(error.pos, _json_problem(error))
    except BoardError:
        raise
    except ValueError:
        raise BoardError("a number in the JSON is too long") from None
    try:
        value = arrays.parse(text)
    except arrays.SyntaxFault as array_fault:
        fault = max(array_fault, json_fault, key=lambda fault: fault.position)
        number = first.number + text.count("\n", 0, fault.position)
        raise LineError(number, f"this is not JSON, nor an array from code: {fault}") from None
    if has_bare_rows and not is_named and not first.bare.endswith(","):
        _refuse_flat_squares(value)
    return value


def _take_text(lines: Lines, has_bare_rows: bool) -> str:
    """The lines until the brackets close. It checks the limits, so that no parser meets more."""
    first = last = lines.peek()
    text = io.StringIO()
    depth, values, most_values = 0, 0, arrays.MAX_VALUES
    while True:
        line = lines.take()
        text.write("\n" * (line.number - last.number) + line.text)
        last, bare = line, arrays.without_strings(line.text).rstrip()
        if text.tell() > MAX_TEXT:
            raise too_long(first.number)
        if re.search('"(?:nodes|edges|links)": ?\\[', line.text):
            most_values = MAX_GRAPH_VALUES
        values += sum(map(bare.count, ",[{("))
        if values > most_values:
            raise Fatal(first.number, f"the JSON is over the limit of {most_values:,} values")
        for bracket in re.findall(r"[][{}()]", bare):
            depth += 1 if bracket in "[{(" else -1
            if depth > MAX_NESTING:
                raise Fatal(first.number, f"the JSON is nested deeper than {MAX_NESTING} levels")
        is_open = depth > 0 or bare.endswith((",", "="))
        if not (is_open or (has_bare_rows and lines.peek().text)):
            break
        if not lines.peek().text:
            lines.take()
        if not lines.peek().text or _is_cut_off(first, line, lines.peek().text):
            break
    return text.getvalue()


def _is_bare_row(text: str) -> bool:
    """Whether a line is one row of an array whose outer brackets are missing."""
    match = re.match(_FLAT_LIST, text)
    if not match:
        return False
    # A list of packed strings, or of IDs, is whole as it stands.
    words = re.findall('"([^"]*)"', match[0][:2000])
    are_cells = all(len(word) == 1 or says_a_color(word) for word in words)
    return are_cells or text.startswith(",", match.end())


def _is_cut_off(first: Line, last: Line, following: str) -> bool:
    """Whether unfinished lines are a broken board, and the following one is the next board."""
    key = re.match(r'\{"\w*"', first.text)
    is_prose = re.match(r"(?!true|false|null)[^\W\d]", following)
    if key and (following.startswith(key[0]) or (is_prose and '"route"' in first.text)):
        return True
    bare = first.text if key else arrays.without_strings(last.text).rstrip()
    goes_on = last is not first or bare.endswith(tuple(",:[{(=")) or _is_bare_row(following)
    return not goes_on and following.startswith(("[", "{"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BoardError("a JSON object has the same key twice")
    return fields


def _json_problem(error: json.JSONDecodeError) -> str:
    message = re.sub("( starting)? at$", "", error.msg)  # A position was to follow.
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 1]
    return "a comma has nothing after it" if before.endswith(",") and after in "]}" else message


def _refuse_flat_squares(rows: list[Any]) -> None:
    """Lists on lines of their own, with nothing to join them, may each be a whole board."""
    length = len(rows[0]) if rows and isinstance(rows[0], list) else 0
    if length > 16 and math.isqrt(length) ** 2 == length != len(rows):
        raise BoardError(
            f"lists of {length} cells could be one grid or square boards: "
            "put brackets around the rows of each board"
        )
