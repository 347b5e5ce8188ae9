"""What every layer uses: errors, wording, notes and files."""

from typing import TypeVar

Exported = TypeVar("Exported")


def public(value: Exported) -> Exported:
    """Pickles and tracebacks then name `flood` itself, so the private modules are free to move."""
    value.__module__ = "flood"
    return value
