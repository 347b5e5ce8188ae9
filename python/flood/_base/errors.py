"""The errors that bad input raises, and the check that most arguments need."""

import operator
from typing import Any, NamedTuple, Self

from flood._base import public
from flood._base.wording import printable, quoted


class Place(NamedTuple):
    """Where in the input something is. Text given directly has no file, and a picture no line."""

    file: str | None = None
    line: int | None = None

    @property
    def source(self) -> str | None:
        """As `file:line`."""
        return f"{self.file}:{self.line}" if self.file and self.line else self.file

    def before(self, message: object) -> str:
        """The message with the place in front, where the place tells something."""
        if self.source:
            return f"{printable(self.source)}: {message}"
        return f"line {self.line}: {message}" if self.line and self.line > 1 else str(message)


class Remedy(NamedTuple):
    """The option that would settle a doubt. The page has controls in place of options."""

    words: str
    """The end of the message, as the command says it."""
    option: str
    values: tuple[str, ...] = ()


@public
class FloodError(ValueError):
    """Bad input. The message is one line that names the cause."""


@public
class BoardError(FloodError):
    """A board that cannot be read or made.

    `source` is its file and line, where it has them. `reading` is the best reading of a doubtful
    picture, as a `Board`.
    """

    place = Place()
    source: str | None = None
    reading: Any = None
    remedy: Remedy | None = None

    def __str__(self) -> str:
        return f"{self.problem}: {self.remedy.words}" if self.remedy else self.problem

    @property
    def problem(self) -> str:
        """The message without its remedy."""
        return super().__str__()

    def with_remedy(self, remedy: Remedy | None) -> Self:
        """This error, now with a remedy: as a field, and at the end of its message."""
        self.remedy = remedy
        return self

    def at(self, place: Place) -> Self:
        """This error, now with a place: as a field, and in front of its message."""
        self.place, self.source = place, place.source
        self.args = (place.before(self.problem), *self.args[1:])
        return self


@public
class MoveError(FloodError):
    """A move or a route that was refused."""


@public
class OptionError(FloodError):
    """A limit, a path or another option that cannot be used."""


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
