"""An array pasted from code, as nested lists. Nothing in it is evaluated."""

import re
from typing import Any

from flood._base.errors import BoardError
from flood._base.wording import quoted
from flood._engine import MAX_SIDE
from flood._formats.lines import LineError

MAX_VALUES = 4 * MAX_SIDE**2

# Calls that only build an array. Any other might reorder it, as a transpose does.
_BUILDER = (
    r"(?:\w{1,20}\.){0,3}(?:array|asarray|matrix|tensor|DataFrame|asList|of|\w{0,12}(?:Array|List)Of"
    r"|arrayOf|listOf|Array|List)\s{0,9}\("
)
# What may stand before an opening bracket: new int[][], vec! or &.
_PREFIX = r"new(?:\s\w{1,40})?\s?(?:\[[,\s0-9]{0,12}\]){1,3}|vec!|&"
_NAMING = r"""[A-Za-z_$][^=(){}"\n]{0,200}"""
# Go's type follows the =, and C++ may have no = after a template's type and a name.
_GO_TYPE = r"(?:\[[0-9]{0,9}\]){2,3}\w{1,20}(?=\{)"
_DECLARATION = rf"(?:{_NAMING}(?:=|> \w{{1,40}}(?= ?\{{))|return\b)\s*+(?:{_GO_TYPE})?"
_OPENING = rf"(?:{_BUILDER}|{_PREFIX})\s*+[\[{{(]?|[\[{{(]"
_QUOTED = r'"(?:[^"\\\n]++|\\.)*+"?' + r"|'[^'\n]*+'"
_COMMENT = r"//[^\n]*+|\#(?![0-9a-fA-F]{6}\b)[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
# As NumPy prints the cells of a list.
_NUMPY_SCALAR = r"np\.u?int[0-9]{1,2}\(-?[0-9]{1,12}\)"
_TOKEN = rf"""(?x)
    (?P<gap>,(?=\s*+,) | (?<=[\[{{(])\s*+,)
    | (?P<skipped>,\s*+dtype\s*+=\s*+[\w.'"<]++ | \s++ | , | {_COMMENT} | {_PREFIX})
    | (?P<open>{_BUILDER} | [\[{{(]) | (?P<close>[\]}})]) | (?P<end>as[ ]const | ;)
    | (?P<cell>{_QUOTED} | {_NUMPY_SCALAR} | [\#.-]?\w[\w.]*+(?:\+[0-9]++)? | [^\0-~]) | \S
"""
_BEGINNING = (
    rf"""(?>{_DECLARATION})?(?>{_OPENING})\s*+(?:$|{_OPENING}|["']|//|#\s)"""
    rf"|(?=.*\[){_DECLARATION}$|(?=[\w ]{{1,80}}\w \w++\[){_DECLARATION}\{{|\([0-9, ]+\),$"
)
_HOLES = ("None", "null", "-1", "-1.", "-1.0")
_NO_CELLS = ("true", "false", "nil", "nullptr", "undefined")


def begins_array(text: str) -> bool:
    """Whether a line has a declaration or a call before an array of arrays, or opens a tuple."""
    return re.match(_BEGINNING, text) is not None


def without_strings(text: str) -> str:
    """The text without its strings and comments, whose brackets do not count."""
    return re.sub(f"{_QUOTED}|{_COMMENT}", "", text)


def parse(text: str, first_line: int) -> Any:
    """The array, or a list of those that stand side by side: rows whose outer pair is missing."""

    def fault(position: int, problem: str) -> LineError:
        number = first_line + text.count("\n", 0, position)
        return LineError(number, f"this is not JSON, nor an array from code: {problem}")

    declaration = re.match(_DECLARATION, text)
    top: list[Any] = []
    stack = [("", top)]
    tokens = re.compile(_TOKEN).finditer(text, declaration.end() if declaration else 0)
    for count, token in enumerate(token for token in tokens if token.lastgroup != "skipped"):
        kind, word, is_inside = token.lastgroup, token[0], len(stack) > 1
        if count > 2 * MAX_VALUES:
            raise BoardError(f"the array is over the limit of {MAX_VALUES:,} values")
        if kind == "open":
            stack.append((word, []))
        elif kind == "close" and is_inside:
            opening, items = stack.pop()
            is_call = len(opening) > 1 and len(items) == 1 and isinstance(items[0], list)
            stack[-1][1].append(items[0] if is_call else items)
        elif kind == "cell" and is_inside and word.lower() not in _NO_CELLS:
            stack[-1][1].append(_cell(word))
        elif kind != "end" or is_inside:
            problem = "a cell is empty" if kind == "gap" else f"{quoted(word)} is out of place"
            raise fault(token.start(), problem)
    if len(stack) > 1:
        raise fault(len(text), f"{quoted(stack[-1][0])} is never closed")
    if len(top) > text.count("\n") + 1 > 1 and all(len(item) == 1 for item in top):
        raise BoardError("each cell is in brackets of its own: put them around rows")
    value = top[0] if len(top) == 1 else top
    sizes = re.findall(r"\[\s*([0-9]{1,9})\s*\]", declaration[0]) if declaration else []
    _check_declared(value, [int(size) for size in sizes])
    return value


def _check_declared(value: Any, sizes: list[int]) -> None:
    """C fills what a declaration has room for with zeros, so the sizes must be the cells'."""
    found = []
    while isinstance(value, list) and value:
        found.append(len(value))
        value = value[0]
    # Rows in strings have one level less, and Go declares only some of the sizes.
    if len(found) == len(sizes) and found != sizes:
        says, has = (" by ".join(map(str, numbers)) for numbers in (sizes, found))
        raise BoardError(f"the array is declared as {says}, but its cells make it {has}")


def _cell(word: str) -> int | str:
    """A number is an int, as in JSON, or a flat list of them would pass for packed rows."""
    if re.fullmatch(r"0[0-9]?\.?|[1-9][0-9]{0,11}\.?", word):  # NumPy prints 3.0 as 3.
        return int(word.rstrip("."))
    if word in _HOLES:
        return -1
    if re.fullmatch(_NUMPY_SCALAR, word):
        return int(word[word.index("(") + 1 : -1])
    if word[0] in "\"'":
        return word[1:].removesuffix(word[0])
    # A constant such as Color.RED is its last word.
    return word if word[0] in "-0123456789" else word.rpartition(".")[2]
