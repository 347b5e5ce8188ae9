"""A position in Rust with its labels. The layers below `Board` work on these."""

from collections.abc import Iterable, Sequence

from flood._base.checks import whole_number
from flood._base.errors import BoardError, MoveError
from flood._engine import MAX_COLORS, MAX_SIDE, Position
from flood._grid.dealing import deal_cells, seed_text
from flood._grid.labels import MAX_NUMBER, Legend, index_cells
from flood._grid.rows import flattened
from flood._grid.start import START_SUFFIX, Cell, Start, start_index


class Grid:
    """It is never changed. `position` knows a color by its index in `legend`."""

    __slots__ = ("legend", "position", "seed_id")

    def __init__(self, position: Position, legend: Legend, seed_id: str | None = None) -> None:
        self.position = position
        self.legend = legend
        self.seed_id = seed_id

    @staticmethod
    def of_cells(
        cells: bytes, legend: Legend, width: int, start: int = 0, seed_id: str | None = None
    ) -> "Grid":
        return Grid(Position(cells, width, start, legend.labels), legend, seed_id)

    @staticmethod
    def of_rows(rows: Iterable[Iterable[int | str]], start: Start = (0, 0)) -> "Grid":
        cells, width = flattened(rows)
        first = start_index(start, width, len(cells) // width)
        return Grid.of_cells(*index_cells(cells, width), width, first)

    @staticmethod
    def dealt(
        size: int | tuple[int, int], colors: int, seed: int | str | None, start: Start = (0, 0)
    ) -> "Grid":
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        width, height = (whole_number(side, "a side", 1, MAX_SIDE, BoardError) for side in sides)
        colors = whole_number(colors, "the number of colors", 2, MAX_COLORS, BoardError)
        if width * height < 2:
            raise BoardError("a dealt board needs at least two cells")
        text = seed_text(seed)
        return Grid.of_cells(
            deal_cells(width * height, colors, text),
            Legend.numbered(range(1, colors + 1)),
            width,
            start_index(start, width, height),
            f"{width}x{height}c{colors}#{text}",
        )

    def starting_at(self, start: Start) -> "Grid":
        index = start_index(start, self.width, self.height)
        return Grid.of_cells(self.cells(), self.legend, self.width, index, self.seed_id)

    @property
    def width(self) -> int:
        return self.position.width

    @property
    def height(self) -> int:
        return self.position.height

    @property
    def start(self) -> Cell:
        return divmod(self.position.start, self.width)

    @property
    def color(self) -> int:
        """The flood's color."""
        return self.legend.colors[self.position.color]

    def cells(self) -> bytes:
        """Each cell's index in the legend, row by row. They are built anew at each call."""
        return self.position.cells()

    def index_rows(self) -> list[bytes]:
        cells, width = self.cells(), self.width
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    def color_rows(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(self.legend.colors_at, self.index_rows()))

    def label_rows(self) -> list[list[str]]:
        return [list(map(self.legend.labels.__getitem__, row)) for row in self.index_rows()]

    @property
    def id(self) -> str:
        text = self.seed_id or self._rows_id()
        if self.position.start or START_SUFFIX.search(text):
            text += "@{},{}".format(*self.start)
        return text

    def _rows_id(self) -> str:
        rows = self.label_rows()
        used = [self.legend.labels[index] for index in set(self.cells())]
        if all(len(label) == 1 and label.isdecimal() for label in used):
            lines = ["".join(row) for row in rows]
        else:
            # Without a comma, a single column would read as packed cells, or as a path.
            end = "," if self.width == 1 else ""
            lines = [",".join(row) + end for row in rows]
        return "/".join(lines) + ("/" if len(lines) == 1 else "")

    def after(self, route: Sequence[int]) -> "Grid":
        """The position after all these moves, in any colors."""
        if not route:
            return self
        most = MAX_NUMBER + MAX_COLORS
        route = [whole_number(color, "a color", 0, most, MoveError) for color in route]
        grid = self._with_colors(route)
        return Grid(grid.position.after(grid.legend.indexes_of(route)), grid.legend)

    def _with_colors(self, colors: Iterable[int]) -> "Grid":
        legend = self.legend.with_colors(colors)
        if legend == self.legend:
            return self
        new_indexes = legend.indexes_of(self.legend.colors).ljust(256)
        cells = self.cells().translate(new_indexes)
        return Grid.of_cells(cells, legend, self.width, self.position.start)
