"""The board: an immutable position, valid by construction."""

import operator
import os
from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

from flood._base import public
from flood._base.errors import BoardError, MoveError
from flood._base.wording import quoted
from flood._engine import HOLE
from flood._grid.grid import Grid, Rows
from flood._grid.start import Start

if TYPE_CHECKING:
    from flood._pictures.decoding import Source


# Not marked `public`: `inspect.getsource` finds a class by its module. Pickles name `_blank_board`.
class Board:
    """Cells with colors, and a start. It is immutable, hashable and picklable.

    `rows` are nested sequences or a NumPy array, of whole numbers or words, with None or -1 for a
    hole. `start` is `(row, column)` from 0, `"center"`, or a corner such as `"bottom-right"`.
    `tiling` is `"square"`, `"diagonal"`, `"hex"` or `"triangle"`, and `wrap` joins opposite edges.
    Two boards are equal when their shapes and starts are, and every cell's color and label.

    >>> board = Board([[0, 1], [1, 2]])
    >>> board.play(1)
    Board.parse('11/12')
    """

    # A grid's parts, and not a grid: a second object for every move would slow a game by a third.
    __slots__ = ("_legend", "_nodes", "_position", "_seed_id")

    def __init__(
        self, rows: Rows, start: Start = (0, 0), *, tiling: str = "square", wrap: bool = False
    ) -> None:
        self._hold(Grid.of_rows(rows, start, tiling, wrap))

    def _hold(self, grid: Grid) -> None:
        self._position, self._legend = grid.position, grid.legend
        self._nodes, self._seed_id = grid.nodes, grid.seed_id

    def __getstate__(self) -> tuple[Any, ...]:
        return grid_of(self).stored()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._hold(Grid.of_stored(state))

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
        tiling: str = "square",
        wrap: bool = False,
    ) -> "Board":
        """Deal a board with the colors 1 to `colors`. `size` is a side, or `(width, height)`.

        The same seed always gives the same cells, on every tiling, and never a solved board.

        >>> Board.random((4, 3), colors=3, seed="demo").id
        '4x3c3#demo'
        """
        return board_of(Grid.dealt(size, colors, seed, start, tiling, wrap))

    @staticmethod
    def from_graph(
        edges: Iterable[Iterable[Hashable]],
        colors: Mapping[Any, int | str],
        *,
        start: Hashable = None,
    ) -> "Board":
        """A board whose cells are a graph's nodes, from pairs of nodes and each node's color.

        The start is the first node of `colors`, unless it is given.

        >>> Board.from_graph([("a", "b"), ("b", "c")], {"a": 1, "b": 2, "c": 1}).neighbors("b")
        ('a', 'c')
        """
        return board_of(Grid.of_graph(edges, colors, start))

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
        return grid_of(self).width

    @property
    def height(self) -> int:
        """The number of rows."""
        return grid_of(self).height

    @property
    def tiling(self) -> str:
        """`"square"`, `"diagonal"`, `"hex"`, `"triangle"` or `"graph"`."""
        return grid_of(self).tiling

    @property
    def wrap(self) -> bool:
        """Whether opposite edges join."""
        return grid_of(self).wrap

    @property
    def start(self) -> Any:
        """The start cell, as `(row, column)` from 0, or a graph's node."""
        return grid_of(self).start

    @property
    def rows(self) -> tuple[tuple[int | None, ...], ...]:
        """The colors, row by row, with None for a hole."""
        return grid_of(self).color_rows()

    @property
    def colors(self) -> tuple[int, ...]:
        """The colors still on the board, in order."""
        return self._legend.colors_at(self._position.colors())

    @property
    def color(self) -> int:
        """The flood's color."""
        index = self._position.color
        return grid_of(self).color if index == HOLE else self._legend.colors[index]

    @property
    def solved(self) -> bool:
        """Whether the board is one color."""
        return self._position.solved

    @property
    def flooded(self) -> frozenset[Any]:
        """The cells of the flood."""
        return self._as_cells(self._position.flooded())

    def _as_cells(self, found: frozenset[Any]) -> frozenset[Any]:
        """The engine knows a graph's nodes only by their numbers."""
        nodes = self._nodes
        return frozenset(nodes.values[index] for index in found) if nodes else found

    def flood_mask(self) -> Any:
        """A NumPy array of bools, row by row, that is true in the flood."""
        import numpy

        return numpy.array(self._position.depths()).reshape(self.height, self.width) == 0

    def neighbors(self, cell: Hashable) -> tuple[Any, ...]:
        """The cells beside this one. A hole has none, and is none."""
        grid = grid_of(self)
        return tuple(map(grid.cell_at, sorted(grid.position.shape.neighbors(grid.index_of(cell)))))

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
        board._legend, board._nodes, board._seed_id = self._legend, self._nodes, None
        return board

    def layers(self) -> tuple[frozenset[Any], ...]:
        """The cells outside the flood, by distance: first the regions that border it, and so on."""
        grid_of(self).require_floodable()
        return tuple(map(self._as_cells, self._position.layers()))

    def floor(self) -> int:
        """A lower bound on the moves left: over the layers, the most that the moves before a layer
        and the colors in it or beyond add up to.
        """
        grid_of(self).require_floodable()
        return self._position.floor()

    def legal_moves(self) -> tuple[int, ...]:
        """The colors that take something."""
        return self._legend.colors_at(self._position.legal_moves())

    def finishable(self) -> tuple[int, ...]:
        """The colors whose every cell one move would take. Playing one never costs a move."""
        return self._legend.colors_at(self._position.finishable())

    def __getitem__(self, cell: Hashable) -> int | None:
        """The color at `board[row, column]`, or None at a hole. In a graph, `board[node]`."""
        place = self._nodes.find(cell) if self._nodes else self._place_in_rows(cell)
        if place is None:
            raise KeyError(cell)
        index = self._position.cell(place)
        return None if index == HOLE else self._legend.colors[index]

    def _place_in_rows(self, cell: object) -> int:
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError("index a board as board[row, column], or use board.rows")
        (row, column), (width, height) = cell, grid_of(self).size
        if not (-height <= row < height and -width <= column < width):
            raise IndexError(f"{cell} is outside this {width}x{height} board")
        return operator.index(row) % height * width + operator.index(column) % width

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._position == other._position and self._nodes == other._nodes

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"Board.parse({self.id!r})"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        if copy is False:
            raise ValueError("a board can only be copied into an array")
        rows = [[-1 if color is None else color for color in row] for row in self.rows]
        return numpy.array(rows, dtype=dtype)

    def _repr_svg_(self) -> str | None:
        from flood._drawing.svg import board_svg

        return None if self._nodes else board_svg(grid_of(self))


@public
def _blank_board() -> Board:
    """Stored pickles call this as `flood._blank_board`, so that name must stay."""
    return object.__new__(Board)


def board_of(grid: Grid) -> Board:
    board = object.__new__(Board)
    board._hold(grid)
    return board


def grid_of(board: Board) -> Grid:
    return Grid(board._position, board._legend, board._nodes, board._seed_id)


@runtime_checkable
class NetworkGraph(Protocol):
    """What flood uses of a networkx graph, which it does not import."""

    graph: Any
    nodes: Any
    edges: Any

    def is_directed(self) -> bool: ...


BoardLike: TypeAlias = Board | str | bytes | Rows | NetworkGraph


def as_board(board: BoardLike) -> Board:
    """A board, from itself, its text, its rows or a networkx graph."""
    if isinstance(board, Board):
        return board
    if isinstance(board, os.PathLike) or (isinstance(board, str) and os.path.isfile(board)):
        raise BoardError(
            f"{quoted(os.fspath(board))} names a file: read its boards with flood.read_boards"
        )
    if isinstance(board, str | bytes):
        return Board.parse(board)
    if not isinstance(board, NetworkGraph):
        return Board(board)
    if board.is_directed():
        raise BoardError("the graph is directed, but a flood spreads both ways along an edge")
    colors = dict(board.nodes(data="color"))
    return Board.from_graph(board.edges(), colors, start=board.graph.get("start"))


def add_reading(error: BoardError) -> None:
    """Gives a doubt its best reading as a `Board`, which the layers below cannot make."""
    from flood._pictures.seen import PictureError

    if isinstance(error, PictureError) and error.best:
        error.reading = board_of(error.best.grid)
