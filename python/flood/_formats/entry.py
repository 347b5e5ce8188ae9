"""What reading gives: a board with what came with it, or an error in its place."""

from collections.abc import Iterator
from typing import NamedTuple

from flood._base.errors import BoardError, Place
from flood._grid.grid import Grid


class Entry(NamedTuple):
    grid: Grid
    place: Place = Place()
    limit: int | None = None
    claimed: int | None = None
    moves: tuple[int, ...] = ()
    """The moves that a save holds."""
    name: str | int | None = None
    from_picture: bool = False
    route: object = None
    """A JSON object's route, as it was given."""
    anywhere: bool = False
    final: str | int | None = None

    @property
    def source(self) -> str | None:
        return self.place.source


Read = Iterator[Entry | BoardError]
