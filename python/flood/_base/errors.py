"""The errors that bad input raises, and how input is quoted in them."""

import operator
from typing import Any


class FloodError(ValueError):
    """Bad input. The message is one line that names the cause."""


class BoardError(FloodError):
    """A board that cannot be read or made. `source` is its file and line, where it has them."""

    source: str | None = None


class MoveError(FloodError):
    """A move or a route that was refused."""


class OptionError(FloodError):
    """A limit, a path or another option that cannot be used."""


def printable(text: str) -> str:
    """The text with control characters spelled out, so that none reaches a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A short, safe quotation of some input."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = value if isinstance(value, str) else repr(value)
    text = printable(text if len(text) <= 40 else text[:37] + "...")
    return f"'{text}'" if isinstance(value, str) else text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def whole_number(
    value: Any, what: str, least: int, most: int = 2**63, error: type[FloodError] = OptionError
) -> int:
    """`value` as an int within the bounds, or an error that says `what` it was meant to be."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not least <= number <= most:
        bounds = f"of {least} or more" if most == 2**63 else f"from {least} to {most:,}"
        raise error(f"{what} must be a whole number {bounds}, not {quoted(value)}")
    return number
