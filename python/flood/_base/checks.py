"""Checks of a caller's arguments."""

import operator
from typing import Any

from flood._base.errors import FloodError, OptionError
from flood._base.wording import quoted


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
