"""What the reader gives back: a board as it was seen, or the reason that it is not sure."""

from typing import NamedTuple

from flood._base.errors import BoardError
from flood._base.wording import counted
from flood._grid.grid import Grid
from flood._grid.start import Cell
from flood._pictures.hints import PixelBox

_MEANINGS = {
    "box": "the board's left, top, right and bottom in pixels",
    "size": "its size",
    "colors": "the number of colors on it",
    "start": "the cell where the flood starts",
}


class Reading(NamedTuple):
    """A board as it was seen in a picture."""

    grid: Grid
    box: PixelBox  # In the upright picture.
    colors: dict[str, tuple[int, int, int]]  # By label, as the picture has them.
    doubtful: tuple[Cell, ...] = ()
    has_start: bool = True

    @property
    def note(self) -> str:
        grid, labels = self.grid, self.grid.legend.labels
        article = "an" if grid.width in (8, 11, 18) else "a"
        board = f"{article} {grid.width}x{grid.height} board with {counted(len(labels), 'color')}"
        start = f"; the flood starts {self._start}" if self.has_start else ""
        return f"read {board} from the picture: {', '.join(labels)}{start}"

    @property
    def _start(self) -> str:
        row, column = self.grid.start
        vertical = {0: "top", self.grid.height - 1: "bottom"}.get(row)
        horizontal = {0: "left", self.grid.width - 1: "right"}.get(column)
        if vertical and horizontal:
            return f"at the {vertical} {horizontal}"
        return f"at {row},{column} (row and column, from 0)"


class PictureError(BoardError):
    """A picture that leaves a doubt, or shows no board."""

    cause: str = ""  # The message, without its place and its advice.
    advice: tuple[str, ...] = ()  # The fields of `Hints` that together would settle it.
    best: Reading | None = None

    @staticmethod
    def of(cause: str, advice: tuple[str, ...], best: Reading | None = None) -> "PictureError":
        error = PictureError()
        error.cause, error.advice, error.best = cause, advice, best
        error.args = (cause + error.advice_with("{}="),)
        return error

    def advice_with(self, spelling: str) -> str:
        """The end of the message, with each hint spelled as its caller takes it."""
        wanted = [f"{_MEANINGS[name]} ({spelling.format(name)})" for name in self.advice]
        if len(wanted) > 1:
            return f"; give {', '.join(wanted[:-1])} and {wanted[-1]}"
        return f"; give {wanted[0]}" if wanted else ""
