"""Where JSON or an array from code begins and ends among the lines, and its value."""

import io
import json
import re
from typing import Any

from flood._base.errors import BoardError
from flood._engine import MAX_EDGES
from flood._formats import arrays, doubts
from flood._formats.lines import MAX_TEXT, TOO_LONG, Fatal, Line, LineError, Lines
from flood._formats.rows import BRACKETED, says_a_color

MAX_NESTING = 16
MAX_GRAPH_VALUES = 8 * MAX_EDGES

# A row of a grid whose first cell is the start.
_BRACKETED_START = rf"{BRACKETED}[\s,;]*+(?!#\s|//)[^\s,;\[\]{{}})]"
_BRACKETED_TITLE = r"\[[^\W\d]{2,}+[ 0-9]*+\]$"
_FLAT_LIST = r"[\[{(][^\[\]{}():]++[\]})]"


def begins_document(text: str) -> bool:
    if text.startswith(("[", "{")):
        return not re.match(f"{_BRACKETED_START}|{_BRACKETED_TITLE}", text)
    return arrays.begins_array(text.lstrip())


def take_value(lines: Lines) -> Any:
    """Takes the next document's lines, even if it is a bad one."""
    first = lines.peek()
    has_bare_rows = _is_bare_row(first.text)
    text = _take_text(lines, has_bare_rows)
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        if re.search(r'"\s*:', text):  # No array has keys.
            raise LineError(first.number + error.lineno - 1, _json_problem(error)) from None
    except BoardError:
        raise
    except ValueError:
        raise BoardError("a number in the JSON is too long") from None
    value = arrays.parse(text, first.number)
    if "=" in first.text:
        lines.peek(1)  # Code that declares a board may go on to declare its start.
    if has_bare_rows and not lines.format and not first.bare.endswith(","):
        rows = [list(map(str, row)) for row in value if isinstance(row, list) and row]
        doubts.refuse("json", doubts.in_flat(rows) if rows else ())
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
            raise Fatal(TOO_LONG)
        if re.search('"(?:nodes|edges|links)": ?\\[', line.text):
            most_values = MAX_GRAPH_VALUES
        values += sum(map(bare.count, ",[{("))
        if values > most_values:
            raise Fatal(f"the JSON is over the limit of {most_values:,} values")
        for bracket in re.findall(r"[][{}()]", bare):
            depth += 1 if bracket in "[{(" else -1
            if depth > MAX_NESTING:
                raise Fatal(f"the JSON is nested deeper than {MAX_NESTING} levels")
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


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Keys are known in any letter case."""
    fields = {key.lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise BoardError("a JSON object has the same key twice")
    return fields


def _json_problem(error: json.JSONDecodeError) -> str:
    message = re.sub("( starting)? at$", "", error.msg)  # A position was to follow.
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 1]
    is_comma = before.endswith(",") and after in "]}"
    return f"this is not JSON: {'a comma has nothing after it' if is_comma else message}"
