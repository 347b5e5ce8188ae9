"""What the reader gives back: a board as it was seen, or the reason that it is not sure."""

from typing import NamedTuple

from flood._base.errors import BoardError
from flood._grid.grid import Grid
from flood._grid.start import Cell
from flood._pictures.hints import PixelBox


class Reading(NamedTuple):
    """A board as it was seen in a picture."""

    grid: Grid
    box: PixelBox  # In the upright picture.
    colors: dict[str, tuple[int, int, int]]  # By label, as the picture has them.
    doubtful: tuple[Cell, ...] = ()

    @property
    def note(self) -> str:
        grid, labels = self.grid, self.grid.legend.labels
        article = "an" if grid.width in (8, 11, 18) else "a"
        return (
            f"read {article} {grid.width}x{grid.height} board with {len(labels)} colors "
            f"from the picture: {', '.join(labels)}"
        )


class PictureError(BoardError):
    """A picture that leaves a doubt, or shows no board."""

    cause: str = ""  # The message, without its place and its advice.
    advice: tuple[str, ...] = ()  # The fields of `Hints` that together would settle it.
    best: Reading | None = None
