"""An array pasted from code, as nested lists. Nothing in it is evaluated."""

import re
from typing import Any, NamedTuple

from flood._base.errors import BoardError
from flood._base.wording import quoted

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
_QUOTED_OR_COMMENT = f"{_QUOTED}|{_COMMENT}"
# As NumPy prints the cells of a list.
_NUMPY_SCALAR = r"np\.u?int[0-9]{1,2}\([0-9]{1,12}\)"
_TOKEN = rf"""(?x)
    (?P<space>\s++) | (?P<text>{_QUOTED_OR_COMMENT})
    | (?P<ignored>,\s*+dtype\s*+=\s*+[\w.'"<]++ | {_PREFIX})
    | (?P<open>{_BUILDER} | [\[{{(]) | (?P<close>[\]}})]) | (?P<comma>,)
    | (?P<end>(?:as[ ]const)?; | as[ ]const)
    | (?P<cell>{_NUMPY_SCALAR} | \#?\w[\w.]*+(?:\+[0-9]++)? | \.\w++ | \S)
"""
_NO_CELLS = ("true", "false", "nil", "nullptr", "undefined")
_CLOSER = {"[": "]", "{": "}", "(": ")"}


class SyntaxFault(BoardError):
    def __init__(self, position: int, problem: str) -> None:
        super().__init__(problem)
        self.position = position


class Word(str):
    """A cell without quotes. Unlike a string, it is never a packed row."""


class Array(NamedTuple):
    items: list[Any]
    """What stands side by side at the top: one array, or rows whose outer pair is missing."""
    declared: list[int]
    """The sizes in a declaration such as `int b[3][4]`."""


def begins_array(text: str) -> bool:
    """Whether a line has a declaration or a call before an array of arrays, or opens a tuple."""
    if not any(mark in text for mark in "[{(="):
        return False
    declaration = re.match(_DECLARATION, text)
    rest = text[declaration.end() :] if declaration else text
    if declaration and not rest:
        return "[" in text
    opening = re.match(_OPENING, rest)
    if not opening:
        return False
    inside = rest[opening.end() :].lstrip()
    is_nested = not inside or re.match(rf"""{_OPENING}|["']|//|#\s""", inside)
    has_array_type = declaration and re.search(r"\w[ *]+\w+ ?\[", declaration[0])
    return bool(is_nested or has_array_type or re.fullmatch(r"\([0-9, ]+\),", text))


def without_strings(text: str) -> str:
    """The text without its strings and comments, whose brackets do not count."""
    return re.sub(_QUOTED_OR_COMMENT, "", text)


class _Open:
    """A list whose closing bracket has not come yet."""

    def __init__(self, opening: str) -> None:
        self.opening = opening
        self.items: list[Any] = []
        self.commas = 0
        self.after_comma = True

    def add(self, item: Any) -> None:
        self.items.append(item)
        self.after_comma = False

    def closed(self, position: int) -> Any:
        between = self.commas - self.after_comma * bool(self.items)
        has_cells = not all(isinstance(item, list) for item in self.items)
        if has_cells and 0 < between < len(self.items) - 1:
            raise SyntaxFault(position, "a comma is missing between two cells")
        is_call = len(self.opening) > 1 and len(self.items) == 1 and not has_cells
        return self.items[0] if is_call else self.items


def parse(text: str, most_values: int) -> Array:
    declaration = re.match(_DECLARATION, text)
    sizes = re.findall(r"\[\s*([0-9]{1,9})\s*\]", declaration[0]) if declaration else []
    stack = [_Open("")]
    has_ended, values = False, 0
    for token in re.compile(_TOKEN).finditer(text, declaration.end() if declaration else 0):
        kind, word = token.lastgroup, token[0]
        if kind in ("space", "ignored") or (kind == "text" and word[0] in "#/"):
            continue
        if has_ended or not _accept(stack, kind, word, token.start()):
            raise SyntaxFault(token.start(), f"{quoted(word)} is out of place")
        has_ended = kind == "end"
        values += kind in ("open", "text", "cell")
        if values > most_values:
            raise BoardError(f"the array is over the limit of {most_values:,} values")
    if len(stack) > 1:
        raise SyntaxFault(len(text), f"{quoted(stack[-1].opening)} is never closed")
    return Array(stack[0].items, [int(size) for size in sizes])


def _accept(stack: list[_Open], kind: str | None, word: str, position: int) -> bool:
    """Adds a token to the lists that are open, if it can stand there."""
    inner, is_top = stack[-1], len(stack) == 1
    if kind == "open":
        stack.append(_Open(word))
    elif kind == "close" and not is_top and word == _CLOSER[inner.opening[-1]]:
        stack[-2].add(stack.pop().closed(position))
    elif kind == "comma" and not inner.after_comma:
        inner.commas, inner.after_comma = inner.commas + 1, True
    elif kind in ("text", "cell") and not is_top and (cell := _cell(word)) is not None:
        inner.add(cell)
    else:
        return kind == "end" and is_top
    return True


def _cell(word: str) -> int | str | None:
    """A number is an int, as in JSON, or a flat list of them would pass for packed rows."""
    if (
        word.isascii()
        and word.isdecimal()
        and len(word) <= 12
        and (len(word) < 3 or word[0] != "0")
    ):
        return int(word)
    if re.fullmatch(_NUMPY_SCALAR, word):
        return int(word[word.index("(") + 1 : -1])
    if word[0] in "\"'":
        return word[1:-1] if len(word) > 1 and word[-1] == word[0] else None
    if word.lower() in _NO_CELLS or (word.isascii() and len(word) == 1 and not word.isalnum()):
        return None
    if word.endswith(".") and word[:-1].isdecimal():
        return _cell(word[:-1])  # NumPy prints 3.0 so.
    # A constant such as Color.RED is its last word.
    return Word(word if word[0].isdecimal() else word.rpartition(".")[2])
