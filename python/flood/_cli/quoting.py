"""Command lines that can be pasted into bash, zsh and PowerShell alike."""

import re
from collections.abc import Iterable

_BARE = re.compile(r"[A-Za-z0-9/-]+")
# PowerShell takes curly quotes for straight ones.
_APOSTROPHES = "'\u2018\u2019\u201a\u201b"
_SPECIAL_IN_DOUBLE_QUOTES = set('"\u201c\u201d\u201e$`\\!')


def command_line(arguments: Iterable[str]) -> str:
    return " ".join(map(_quoted, ["flood", *arguments]))


def _quoted(argument: str) -> str:
    if _BARE.fullmatch(argument):
        return argument
    if _SPECIAL_IN_DOUBLE_QUOTES.isdisjoint(argument):
        return f'"{argument}"'  # These serve in cmd.exe too.
    # The shells share no escape character, but each joins quoted parts into one word. PowerShell
    # does so only in a word that begins bare, as every seed's ID can.
    bare = _BARE.match(argument)
    head = bare[0] if bare else ""
    parts = re.findall(f"[{_APOSTROPHES}]+|[^{_APOSTROPHES}]+", argument[len(head) :])
    return head + "".join(f'"{part}"' if part[0] in _APOSTROPHES else f"'{part}'" for part in parts)
