"""The errors that bad input raises."""


class FloodError(ValueError):
    """Bad input. The message is one line that names the cause."""


class BoardError(FloodError):
    """A board that cannot be read or made. `source` is its file and line, where it has them."""

    source: str | None = None


class MoveError(FloodError):
    """A move or a route that was refused."""


class OptionError(FloodError):
    """A limit, a path or another option that cannot be used."""
