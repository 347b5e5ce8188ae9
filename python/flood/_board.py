"""The board: an immutable position, valid by construction."""

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from flood._base.errors import BoardError, MoveError
from flood._base.public import public
from flood._base.wording import quoted
from flood._grid.grid import Grid
from flood._grid.labels import Legend
from flood._grid.start import Cell, Start

if TYPE_CHECKING:
    from flood._pictures.decoding import Source


# Not marked `public`: `inspect.getsource` finds a class by its module. Pickles name `_blank_board`.
class Board:
    """A rectangle of colors with a start cell. It is immutable, hashable and picklable.

    `rows` are nested sequences or a NumPy array, of whole numbers or words. `start` is
    `(row, column)` from 0, `"center"`, or a corner such as `"bottom-right"`. Two boards are equal
    when they have the same start and the same label in every cell.

    >>> board = Board([[0, 1], [1, 2]])
    >>> board.play(1)
    Board.parse('11/12')
    """

    # A grid's parts, and not a grid: a second object for every move would slow a game by a third.
    __slots__ = ("_legend", "_position", "_seed_id")

    def __init__(self, rows: Iterable[Iterable[int | str]], start: Start = (0, 0)) -> None:
        self._hold(Grid.of_rows(rows, start))

    def _hold(self, grid: Grid) -> None:
        self._position, self._legend, self._seed_id = grid.position, grid.legend, grid.seed_id

    def __getstate__(self) -> tuple[Any, ...]:
        grid = grid_of(self)
        return grid.cells(), tuple(grid.legend), grid.width, grid.position.start, grid.seed_id

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        cells, legend, width, start, seed_id = state
        self._hold(Grid.of_cells(cells, Legend(*legend), width, start, seed_id))

    def __reduce_ex__(self, protocol: Any) -> str | tuple[Any, ...]:
        if type(self) is not Board:
            return super().__reduce_ex__(protocol)
        return _blank_board, (), self.__getstate__()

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
        return board_of(Grid.dealt(size, colors, seed, start))

    @staticmethod
    def parse(
        text: str | bytes, *, format: str | None = None, start: Start | None = None
    ) -> "Board":
        """Read one board from its ID, or from text in any format. `format` overrides detection.

        >>> Board.parse("red,blue/blue,red").rows
        ((2, 1), (1, 2))
        """
        from flood._formats import parse_grid

        return board_of(parse_grid(text, format, start))

    @staticmethod
    def from_picture(
        source: "Source",
        *,
        size: int | tuple[int, int] | None = None,
        colors: int | None = None,
        start: Start | None = None,
        box: tuple[int, int, int, int] | None = None,
    ) -> "Board":
        """Read the board in a screenshot: a path, bytes or a Pillow image. Labels are color names.

        A picture that leaves any doubt raises `BoardError`, whose `reading` is the best guess.
        `size`, a side or `(width, height)`, `colors`, the number on the board, and `start` each
        settle the doubt that they speak to. With `size` and `box`, the board's left, top, right
        and bottom in pixels, its cells are sampled and nothing is doubted.
        """
        from flood._pictures import read_picture
        from flood._pictures.hints import Hints

        sides = (size, size) if isinstance(size, int) else size
        try:
            return board_of(read_picture(source, Hints(sides, colors, box, start)).grid)
        except BoardError as error:
            add_reading(error)
            raise

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._position.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._position.height

    @property
    def start(self) -> Cell:
        """The start cell, as `(row, column)` from 0."""
        return grid_of(self).start

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The colors, row by row."""
        return grid_of(self).color_rows()

    @property
    def colors(self) -> tuple[int, ...]:
        """The colors still on the board, in order."""
        return self._legend.colors_at(self._position.colors())

    @property
    def color(self) -> int:
        """The flood's color."""
        return self._legend.colors[self._position.color]

    @property
    def solved(self) -> bool:
        """Whether the board is one color."""
        return self._position.solved

    @property
    def flooded(self) -> frozenset[Cell]:
        """The cells of the flood."""
        return self._position.flooded()

    @property
    def flood_size(self) -> int:
        """How many cells the flood has. It is much quicker than `len(board.flooded)`."""
        return self._position.flood_size

    @property
    def id(self) -> str:
        """One line from which `Board.parse` gives back this board: shape, labels and start."""
        return grid_of(self).id

    def label(self, color: int) -> str:
        """How the input spelled this color."""
        colors, labels = self._legend
        if color not in colors:
            raise MoveError(f"{quoted(color)} is not a color of this board")
        return labels[colors.index(color)]

    def play(self, color: int) -> "Board":
        """The board after this move. A move that takes nothing only recolors the flood."""
        colors = self._legend.colors
        if type(color) is not int or color not in colors:
            return board_of(grid_of(self).after([color]))
        board = object.__new__(Board)
        board._position = self._position.play(colors.index(color))
        board._legend, board._seed_id = self._legend, None
        return board

    def layers(self) -> tuple[frozenset[Cell], ...]:
        """The cells outside the flood, by distance: first the regions that border it, and so on."""
        return tuple(self._position.layers())

    def floor(self) -> int:
        """A lower bound on the moves left: over the layers, the most that the moves before a layer
        and the colors in it or beyond add up to.
        """
        return self._position.floor()

    def legal_moves(self) -> tuple[int, ...]:
        """The colors that take something."""
        return self._legend.colors_at(self._position.legal_moves())

    def finishable(self) -> tuple[int, ...]:
        """The colors whose every cell one move would take. Playing one never costs a move."""
        return self._legend.colors_at(self._position.finishable())

    def __getitem__(self, cell: Cell) -> int:
        """The color at `board[row, column]`."""
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError("index a board as board[row, column], or use board.rows")
        (row, column), width, height = cell, self.width, self.height
        if not (-height <= row < height and -width <= column < width):
            raise IndexError(f"{cell} is outside this {width}x{height} board")
        place = operator.index(row) % height * width + operator.index(column) % width
        return self._legend.colors[self._position.cell(place)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"Board.parse({self.id!r})"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        if copy is False:
            raise ValueError("a board can only be copied into an array")
        return numpy.array(self.rows, dtype=dtype)

    def _repr_svg_(self) -> str:
        from flood._drawing.svg import board_svg

        return board_svg(grid_of(self))


@public
def _blank_board() -> Board:
    """Stored pickles call this as `flood._blank_board`, so that name must stay."""
    return object.__new__(Board)


def board_of(grid: Grid) -> Board:
    board = object.__new__(Board)
    board._hold(grid)
    return board


def grid_of(board: Board) -> Grid:
    return Grid(board._position, board._legend, board._seed_id)


def as_board(board: Board | str | bytes | Iterable[Iterable[int | str]]) -> Board:
    """A board, from itself, its text or its rows."""
    if isinstance(board, Board):
        return board
    return Board.parse(board) if isinstance(board, str | bytes) else Board(board)


def require_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise BoardError(
            f"expected a Board, not {quoted(board)}: make one with Board(rows) or Board.parse(text)"
        )
    return board


def add_reading(error: BoardError) -> None:
    """Gives a doubt its best reading as a `Board`, which the layers below cannot make."""
    from flood._pictures.seen import PictureError

    if isinstance(error, PictureError) and error.best:
        error.reading = board_of(error.best.grid)
