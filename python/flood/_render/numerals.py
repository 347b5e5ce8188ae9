"""Numbers three lines tall."""

_DIGITS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
)
_WIDTH = 4


def large(number: int) -> list[str]:
    starts = [int(digit) * _WIDTH for digit in str(number)]
    return ["".join(row[start : start + _WIDTH] for start in starts) for row in _DIGITS]
