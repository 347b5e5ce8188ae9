"""Tells comments from cells that begin with `#`."""

import re

from flood._grid.names import is_color_name

# A spreadsheet's error value and a hex color are cells, and so is a # before a separator.
_COMMENT = r"#(?!(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!)|#*[,;\t]|[0-9a-fA-F]{6}\b)"
_AFTER_CELLS = rf"(?<=\s)(//|{_COMMENT})|(?<=[,;])#(?= )"
_WORD = r"(?<![\w#])[^\W\d_]{2,}"


def is_comment(text: str) -> bool:
    """Whether a whole line is one."""
    if text.startswith("#"):
        return bool(re.match(_COMMENT, text))
    if text.startswith("/*"):
        return text.find("*/", 2) == len(text) - 2
    return text.startswith("//")


def without_comment(text: str) -> str:
    """A line without the comment at its end. What could be more cells is left to be judged so."""
    if ("#" not in text and "//" not in text) or (" " not in text and "\t" not in text):
        return text
    mark = re.search(_AFTER_CELLS, text)
    if not mark or re.match(r"#[0-9a-fA-F]{3,8}\b", text[mark.start() :]):
        return text
    cells, comment = text[: mark.start()].rstrip(), text[mark.end() :]
    has_word = any(not is_color_name(word[0]) for word in re.finditer(_WORD, comment))
    # Where spaces do not split the cells, nothing after a space is one of them.
    is_apart = comment[:1] in ("", " ") and "," not in comment and re.match(r"[0-9]{3}|\w+,", cells)
    return cells if cells and (has_word or is_apart) else text
