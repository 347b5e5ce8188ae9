"""Messages: the phrases that they share, safe quotation of input, and notes."""

from collections.abc import Callable

_listeners: list[Callable[[str], object]] = []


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


def bounds(moves: int, lower_bound: int) -> str:
    """The verdict on a board, given its best route's length. Only a proof says "fewest"."""
    if moves == lower_bound:
        return f"the fewest possible is {moves}"
    return f"{moves} is possible, and at least {lower_bound} are needed"


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def send_notes_to(listener: Callable[[str], object]) -> None:
    """From now on, notes go to this function and not to the logger."""
    _listeners.append(listener)


def note(message: str) -> None:
    """Says how something was read or done. Scripts get that from the `flood` logger."""
    if _listeners:
        _listeners[-1](message)
        return
    import logging  # Slow to import, and most runs have no note.

    logging.getLogger("flood").warning("%s", message)
