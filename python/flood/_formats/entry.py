"""What reading takes, and what it gives: each board, or an error in its place."""

from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._grid.grid import Grid
from flood._grid.start import Start
from flood._pictures.hints import PixelBox


class ReadOptions(NamedTuple):
    """What the user says about the input. It wins over what the input says."""

    format: str | None = None
    start: Start | None = None
    tiling: str | None = None
    wrap: bool | None = None
    size: tuple[int, int] | None = None
    colors: int | None = None
    box: PixelBox | None = None
    needs_start: bool = True
    """Under the rule of moving anywhere, a picture need not show where a flood starts."""

    @property
    def describes_picture(self) -> bool:
        return (self.size, self.colors, self.box) != (None, None, None)


class Entry(NamedTuple):
    grid: Grid
    place: Place = Place()
    limit: int | None = None
    claimed: int | None = None
    moves: tuple[int, ...] = ()
    """The moves that a save holds."""
    name: str | int | None = None
    from_picture: bool = False
    confirmed_box: PixelBox | None = None
    """Where the board is, in a picture whose doubt the user answered."""
    route: object = None
    """A JSON object's route, as it was given."""
    anywhere: bool = False
    final: str | int | None = None
    number: int = 1
    """Its place in a command's run."""

    @property
    def source(self) -> str | None:
        return self.place.source


class Reading(NamedTuple):
    """What a reader makes of lines that have no mark of their format."""

    format: str
    length: int
    """How many lines it takes."""
    entries: list[Entry]


Read = Iterator[Entry | BoardError]
