"""The older way in, until its caller has switched."""

from flood._grid.grid import Grid
from flood._pictures import read_picture as read
from flood._pictures.hints import Hints


def read_picture(data: bytes, size: tuple[int, int] | None, colors: int | None) -> tuple[Grid, str]:
    reading = read(data, Hints(size, colors))
    return reading.grid, reading.note
