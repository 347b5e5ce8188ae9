"""The errors that bad input raises."""

from flood._base.public import public


@public
class FloodError(ValueError):
    """Bad input. The message is one line that names the cause."""


@public
class BoardError(FloodError):
    """A board that cannot be read or made. `source` is its file and line, where it has them."""

    source: str | None = None


@public
class MoveError(FloodError):
    """A move or a route that was refused."""


@public
class OptionError(FloodError):
    """A limit, a path or another option that cannot be used."""
