"""Notes on how something was read or done. Scripts get them from the `flood` logger."""

from collections.abc import Callable

_listeners: list[Callable[[str], object]] = []


def send_notes_to(listener: Callable[[str], object]) -> None:
    """From now on, notes go to this function and not to the logger."""
    _listeners.append(listener)


def note(message: str) -> None:
    if _listeners:
        _listeners[-1](message)
        return
    import logging  # Slow to import, and most runs have no note.

    logging.getLogger("flood").warning("%s", message)
