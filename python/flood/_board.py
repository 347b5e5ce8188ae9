"""The board: an immutable position, valid by construction."""

import itertools
import re
from collections.abc import Iterable, Mapping, Set
from typing import Any

from flood import _engine
from flood._base.checks import whole_number
from flood._base.errors import BoardError, MoveError
from flood._base.wording import counted, quoted
from flood._engine import MAX_COLORS, MAX_SIDE
from flood._grid.dealing import deal_cells, seed_text
from flood._grid.labels import MAX_NUMBER, Legend, index_cells

Cell = tuple[int, int]
Start = Cell | str

START_SUFFIX = re.compile(r"@([0-9]{1,9}) ?, ?([0-9]{1,9})$")


class Board:
    """A rectangle of colors with a start cell. It is immutable, hashable and picklable.

    `rows` are nested sequences or a NumPy array, of whole numbers or words. `start` is
    `(row, column)` from 0, `"center"`, or a corner such as `"bottom-right"`. Two boards are equal
    when they have the same start and the same label in every cell.

    >>> board = Board([[0, 1], [1, 2]])
    >>> board.play(1)
    Board.parse('11/12')
    """

    __slots__ = ("_cells", "_known_depths", "_legend", "_seed_id", "_start", "_width")
    _cells: bytes
    _known_depths: list[int] | None
    _legend: Legend
    _seed_id: str | None
    _start: int
    _width: int

    def __init__(self, rows: Iterable[Iterable[int | str]], start: Start = (0, 0)) -> None:
        cells, width = _flattened(rows)
        first = _cell_index(start, width, len(cells))
        self.__setstate__((*index_cells(cells, width), width, first, None))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._cells, tuple(self._legend), self._width, self._start, self._seed_id

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._cells, legend, self._width, self._start, self._seed_id = state
        self._legend = Legend(*legend)
        self._known_depths = None

    @staticmethod
    def _of(
        cells: bytes, legend: Legend, width: int, start: int, seed_id: str | None = None
    ) -> "Board":
        board = Board.__new__(Board)
        board.__setstate__((cells, legend, width, start, seed_id))
        return board

    @staticmethod
    def random(
        size: int | tuple[int, int] = 12,
        colors: int = 6,
        seed: int | str | None = None,
        *,
        start: Start = (0, 0),
    ) -> "Board":
        """Deal a board with the colors 1 to `colors`. `size` is a side, or `(width, height)`.

        The same seed always gives the same board, and never a solved one.

        >>> Board.random((4, 3), colors=3, seed="demo").id
        '4x3c3#demo'
        """
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        width, height = (whole_number(side, "a side", 1, MAX_SIDE, BoardError) for side in sides)
        colors = whole_number(colors, "the number of colors", 2, MAX_COLORS, BoardError)
        if width * height < 2:
            raise BoardError("a dealt board needs at least two cells")
        text = seed_text(seed)
        return Board._of(
            deal_cells(width * height, colors, text),
            Legend.numbered(range(1, colors + 1)),
            width,
            _cell_index(start, width, width * height),
            f"{width}x{height}c{colors}#{text}",
        )

    @staticmethod
    def parse(
        text: str | bytes, *, format: str | None = None, start: Start | None = None
    ) -> "Board":
        """Read one board from its ID, or from text in any format. `format` overrides detection.

        >>> Board.parse("red,blue/blue,red").rows
        ((2, 1), (1, 2))
        """
        from flood._formats import parse_board  # The formats are built on this module.

        return parse_board(text, format, start)

    def _starting_at(self, start: Start) -> "Board":
        index = _cell_index(start, self._width, len(self._cells))
        return Board._of(self._cells, self._legend, self._width, index, self._seed_id)

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._width

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self._cells) // self._width

    @property
    def start(self) -> Cell:
        """The start cell, as `(row, column)` from 0."""
        return divmod(self._start, self._width)

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The colors, row by row."""
        return tuple(tuple(map(self._legend.colors.__getitem__, row)) for row in self._index_rows())

    @property
    def colors(self) -> tuple[int, ...]:
        """The colors still on the board, in order."""
        return self._colors_at(self._cells)

    @property
    def color(self) -> int:
        """The flood's color."""
        return self._legend.colors[self._cells[self._start]]

    @property
    def solved(self) -> bool:
        """Whether the board is one color."""
        return self._cells.count(self._cells[0]) == len(self._cells)

    @property
    def flooded(self) -> frozenset[Cell]:
        """The cells of the flood."""
        return frozenset(
            divmod(index, self._width) for index, depth in enumerate(self._depths) if not depth
        )

    @property
    def id(self) -> str:
        """One line from which `Board.parse` gives back this board: shape, labels and start."""
        text = self._seed_id or self._rows_id()
        if self._start or START_SUFFIX.search(text):
            text += "@{},{}".format(*self.start)
        return text

    def _rows_id(self) -> str:
        rows = self._label_rows()
        used = [self._legend.labels[index] for index in set(self._cells)]
        if all(len(label) == 1 and label.isdecimal() for label in used):
            lines = ["".join(row) for row in rows]
        else:
            # Without a comma, a single column would read as packed cells, or as a path.
            end = "," if self._width == 1 else ""
            lines = [",".join(row) + end for row in rows]
        return "/".join(lines) + ("/" if len(lines) == 1 else "")

    def label(self, color: int) -> str:
        """How the input spelled this color."""
        if color not in self._legend.colors:
            raise MoveError(f"{quoted(color)} is not a color of this board")
        return self._legend.labels[self._legend.colors.index(color)]

    def play(self, color: int) -> "Board":
        """The board after this move. A move that takes nothing only recolors the flood."""
        color = whole_number(color, "a color", 0, MAX_NUMBER + MAX_COLORS, MoveError)
        board = self if color in self._legend.colors else self._with_color(color)
        index = board._legend.colors.index(color)
        cells = _engine.play(board._cells, self._width, self._start, index)
        return Board._of(cells, board._legend, self._width, self._start)

    def _with_color(self, color: int) -> "Board":
        if len(self._legend.colors) == MAX_COLORS:
            raise MoveError(f"color {color} would be one more than the {MAX_COLORS} allowed")
        colors, labels = self._legend
        place = sum(known < color for known in colors)
        legend = Legend(
            (*colors[:place], color, *colors[place:]),
            (*labels[:place], str(color), *labels[place:]),
        )
        cells = bytes(index + (index >= place) for index in self._cells)
        return Board._of(cells, legend, self._width, self._start)

    def layers(self) -> tuple[frozenset[Cell], ...]:
        """The cells outside the flood, by distance: first the regions that border it, and so on."""
        layers: list[list[Cell]] = [[] for _ in range(max(self._depths) + 1)]
        for index, depth in enumerate(self._depths):
            layers[depth].append(divmod(index, self._width))
        return tuple(map(frozenset, layers[1:]))

    def floor(self) -> int:
        """A lower bound on the moves left: over the layers, the most that the moves before a layer
        and the colors in it or beyond add up to.
        """
        deepest = sorted(self._deepest().values(), reverse=True)
        return max((depth + deeper for deeper, depth in enumerate(deepest) if depth), default=0)

    def legal_moves(self) -> tuple[int, ...]:
        """The colors that take something."""
        cells = zip(self._cells, self._depths, strict=True)
        return self._colors_at(index for index, depth in cells if depth == 1)

    def finishable(self) -> tuple[int, ...]:
        """The colors whose every cell one move would take. Playing one never costs a move."""
        return self._colors_at(index for index, depth in self._deepest().items() if depth == 1)

    @property
    def _depths(self) -> list[int]:
        """Each cell's layer, 0 in the flood."""
        if self._known_depths is None:
            self._known_depths = _engine.layers(self._cells, self._width, self._start)
        return self._known_depths

    @property
    def _flood_size(self) -> int:
        return self._depths.count(0)

    def _deepest(self) -> dict[int, int]:
        """By legend index, the last layer that has the color."""
        return dict(sorted(set(zip(self._cells, self._depths, strict=True))))

    def _colors_at(self, indexes: Iterable[int]) -> tuple[int, ...]:
        return tuple(self._legend.colors[index] for index in sorted(set(indexes)))

    def _index_rows(self) -> list[bytes]:
        return [
            self._cells[at : at + self._width] for at in range(0, len(self._cells), self._width)
        ]

    def _label_rows(self) -> list[list[str]]:
        return [list(map(self._legend.labels.__getitem__, row)) for row in self._index_rows()]

    def __getitem__(self, cell: Cell) -> int:
        """The color at `board[row, column]`."""
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError("index a board as board[row, column], or use board.rows")
        row, column = cell
        if not (-self.height <= row < self.height and -self._width <= column < self._width):
            raise IndexError(f"{cell} is outside this {self._width}x{self.height} board")
        return self._legend.colors[
            self._cells[row % self.height * self._width + column % self._width]
        ]

    def _identity(self) -> tuple[int, int, tuple[str, ...]]:
        return self._width, self._start, tuple(map(self._legend.labels.__getitem__, self._cells))

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"Board.parse({self.id!r})"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this, so it is there.

        if copy is False:
            raise ValueError("a board can only be copied into an array")
        return numpy.array(self.rows, dtype=dtype)

    def _repr_svg_(self) -> str:
        from flood._pictures.svg import board_svg  # Notebooks look for this method here.

        return board_svg(self)


def require_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise BoardError(
            f"expected a Board, not {quoted(board)}: make one with Board(rows) or Board.parse(text)"
        )
    return board


def _listed(values: Any, what: str) -> list[Any]:
    """At most one value more than a side may have, so that an endless input is refused at once."""
    if not isinstance(values, Mapping | Set):
        try:
            return list(itertools.islice(values, MAX_SIDE + 1))
        except TypeError:
            pass
    raise BoardError(f"{what} must be a sequence, not {quoted(values)}")


def _flattened(rows: Any) -> tuple[list[object], int]:
    if isinstance(rows, str | bytes):
        raise BoardError("Board takes rows of cells; for text, use Board.parse")
    # A masked array keeps its gaps, which are then refused like any empty cell.
    if hasattr(rows, "__array__") and not hasattr(rows, "filled"):
        rows = rows.__array__()  # A data frame would otherwise yield its column names.
    table = [_listed(row, "a row") for row in _listed(rows, "the rows")]
    if not table or not table[0]:
        raise BoardError("the board has no cells")
    width = len(table[0])
    if max(width, len(table)) > MAX_SIDE:
        raise BoardError(f"the board is over the limit of {MAX_SIDE} cells a side")
    for number, row in enumerate(table, 1):
        if len(row) != width:
            raise BoardError(f"row {number} has {counted(len(row), 'cell')}, but row 1 has {width}")
    return list(itertools.chain.from_iterable(table)), width


def named_start(start: object, width: int, height: int) -> Cell:
    """The cell that a start names on a board of this size. It may lie outside."""
    if isinstance(start, str):
        places = {
            "center": (height // 2, width // 2),
            "top-left": (0, 0),
            "top-right": (0, width - 1),
            "bottom-left": (height - 1, 0),
            "bottom-right": (height - 1, width - 1),
        }
        if place := places.get(start.lower()):
            return place
        if match := START_SUFFIX.match("@" + start.strip()):
            return int(match[1]), int(match[2])
        raise BoardError(f"the start {quoted(start)} is not {', '.join(places)} or ROW,COL")
    parts = _listed(start, "the start")
    if len(parts) != 2:
        raise BoardError(f"the start must be (row, column), not {quoted(start)}")
    row, column = (
        whole_number(part, "the start's row or column", 0, error=BoardError) for part in parts
    )
    return row, column


def _cell_index(start: object, width: int, cells: int) -> int:
    height = cells // width
    row, column = named_start(start, width, height)
    if row >= height or column >= width:
        raise BoardError(
            f"the start {row},{column} is outside the board: "
            f"rows run from 0 to {height - 1} and columns from 0 to {width - 1}"
        )
    return row * width + column
