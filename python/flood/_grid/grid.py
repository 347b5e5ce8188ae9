"""A position in Rust with its labels. The layers below `Board` work on these."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from flood._base.errors import BoardError, MoveError, whole_number
from flood._base.wording import quoted
from flood._engine import HOLE, MAX_COLORS, MAX_SIDE, Position, Shape
from flood._grid import ids
from flood._grid.dealing import deal_cells, seed_text
from flood._grid.graphs import Nodes, checked_nodes, node_from_text, node_text, numbered_edges
from flood._grid.labels import HOLE_TEXT, MAX_NUMBER, Legend, index_cells
from flood._grid.rows import flattened, shape_of_rows
from flood._grid.start import START_SUFFIX, Start, cell_index, start_index

Rows = Iterable[Iterable[int | str | None]]


class Grid:
    """It is never changed. `position` knows a color by its index in `legend`, and a cell by its
    index row by row, or in `nodes` if the board is a graph.
    """

    __slots__ = ("legend", "nodes", "position", "seed_id")

    def __init__(
        self, position: Position, legend: Legend, nodes: Nodes | None, seed_id: str | None = None
    ) -> None:
        self.position = position
        self.legend = legend
        self.nodes = nodes
        self.seed_id = seed_id

    @staticmethod
    def on_shape(
        shape: Shape,
        cells: bytes,
        legend: Legend,
        start: int,
        nodes: Nodes | None = None,
        seed_id: str | None = None,
    ) -> "Grid":
        return Grid(Position(shape, cells, start, *legend), legend, nodes, seed_id)

    @staticmethod
    def of_cells(cells: bytes, legend: Legend, width: int, start: int = 0) -> "Grid":
        return Grid.on_shape(shape_of_rows(cells, width), cells, legend, start)

    @staticmethod
    def of_rows(
        rows: Rows, start: Start = (0, 0), tiling: str = "square", wrap: bool = False
    ) -> "Grid":
        given, width = flattened(rows)
        first = start_index(start, width, len(given) // width)
        cells, legend = index_cells(given, width)
        return Grid.on_shape(shape_of_rows(cells, width, tiling, wrap), cells, legend, first)

    @staticmethod
    def of_graph(edges: Iterable[Any], colors: Mapping[Any, Any], start: Hashable = None) -> "Grid":
        nodes = checked_nodes(colors)
        first = nodes.find(next(iter(colors)) if start is None else start)
        if first is None:
            raise BoardError(f"the start {quoted(start)} is not a node of the graph")
        shape = Shape.of_edges(len(colors), numbered_edges(edges, nodes))
        cells, legend = index_cells([colors[node] for node in nodes.values], len(colors))
        return Grid.on_shape(shape, cells, legend, first, nodes)

    @staticmethod
    def of_graph_id(text: str) -> "Grid":
        edges, colors, palette, start = ids.split_graph_id(text)
        return Grid.of_graph(edges, colors, start).with_palette(palette)

    @staticmethod
    def dealt(
        size: int | tuple[int, int],
        colors: int,
        seed: int | str | None,
        start: Start = (0, 0),
        tiling: str = "square",
        wrap: bool = False,
    ) -> "Grid":
        sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        width, height = (whole_number(side, "a side", 1, MAX_SIDE, BoardError) for side in sides)
        colors = whole_number(colors, "the number of colors", 2, MAX_COLORS, BoardError)
        if width * height < 2:
            raise BoardError("a dealt board needs at least two cells")
        text = seed_text(seed)
        cells = deal_cells(width * height, colors, text)
        return Grid.on_shape(
            shape_of_rows(cells, width, tiling, wrap),
            cells,
            Legend.numbered(range(1, colors + 1)),
            start_index(start, width, height),
            seed_id=f"{width}x{height}c{colors}#{text}",
        )

    def starting_at(self, start: Start | Hashable) -> "Grid":
        if self.nodes:
            if isinstance(start, str) and self.nodes.find(start) is None:
                start = node_from_text(start)
            index = self.index_of(start, "the start")
        else:
            index = start_index(start, self.width, self.height)
        shape = self.position.shape
        return Grid.on_shape(shape, self.cells(), self.legend, index, self.nodes, self.seed_id)

    def with_tiling(self, tiling: str | None, wrap: bool | None) -> "Grid":
        """The same cells as other neighbors. None keeps what the board has."""
        tiling = self.tiling if tiling is None else tiling
        wrap = self.wrap if wrap is None else wrap
        if (tiling, wrap) == (self.tiling, self.wrap):
            return self
        self.require_rows("a tiling or wrap")
        cells = self.cells()
        shape = shape_of_rows(cells, self.width, tiling, wrap)
        return Grid.on_shape(shape, cells, self.legend, self.position.start, None, self.seed_id)

    def with_cells(self, cells: bytes, legend: Legend) -> "Grid":
        """The same shape and start in other colors."""
        return Grid.on_shape(self.position.shape, cells, legend, self.position.start, self.nodes)

    def with_legend(self, legend: Legend) -> "Grid":
        """The same labels in the cells, under a legend that has them all."""
        if legend == self.legend:
            return self
        return self.with_cells(self.cells().translate(self.legend.table_to(legend)), legend)

    def with_palette(self, palette: Sequence[str] | None) -> "Grid":
        """Numbered as the list after an ID's `~` says, if it has one."""
        return self if palette is None else self.with_legend(Legend.listed(palette))

    @property
    def size(self) -> tuple[int, int]:
        return self.position.shape.size or self._refuse_graph("a width or a height")

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @property
    def tiling(self) -> str:
        return self.position.shape.tiling

    @property
    def wrap(self) -> bool:
        return self.position.shape.wrap

    @property
    def has_holes(self) -> bool:
        return self.position.cell_count < self.position.shape.places

    @property
    def is_plain(self) -> bool:
        """Whether it is squares, with no wrap and no holes."""
        return self.tiling == "square" and not self.wrap and not self.has_holes

    @property
    def start(self) -> Any:
        return self.cell_at(self.position.start)

    @property
    def color(self) -> int:
        """The flood's color."""
        if self.position.color == HOLE:
            self.require_floodable()
        return self.legend.colors[self.position.color]

    def cell_at(self, index: int) -> Any:
        """`(row, column)`, or a graph's node."""
        return self.nodes.values[index] if self.nodes else divmod(index, self.width)

    def cell_text(self, index: int) -> str:
        """`ROW,COL`, or a graph's node, as an ID or a route spells it."""
        if self.nodes:
            return node_text(self.nodes.texts[index])
        return "{},{}".format(*self.cell_at(index))

    def index_of(self, cell: object, what: str = "the cell") -> int:
        if not self.nodes:
            return cell_index(cell, self.width, self.height, what)
        index = self.nodes.find(cell)
        if index is None:
            raise BoardError(f"{what} {quoted(cell)} is not a node of the graph")
        return index

    def require_rows(self, what: str) -> None:
        if self.nodes:
            self._refuse_graph(what)

    def _refuse_graph(self, what: str) -> Any:
        raise BoardError(f"{what} needs a board with rows, and this one is a graph")

    def require_floodable(self) -> None:
        """Raises unless a flood from the start can take every cell."""
        if not self.nodes and not self.has_holes and self.tiling != "triangle":
            return  # Only a single column of triangles falls apart by itself.
        start = self.cell_text(self.position.start)
        if self.position.color == HOLE:
            raise BoardError(f"the start {start} is a hole: start at a cell that has a color")
        if (index := self.position.unreachable()) is not None:
            noun = "node" if self.nodes else "cell"
            raise BoardError(
                f"the {noun} {self.cell_text(index)} cannot be reached from the start {start}"
            )

    def cells(self) -> bytes:
        """Each cell's index in the legend, or `HOLE`. They are built anew at each call."""
        return self.position.cells()

    def index_rows(self) -> list[bytes]:
        self.require_rows("listing the rows")
        cells, width = self.cells(), self.width
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    def color_rows(self) -> tuple[tuple[int | None, ...], ...]:
        colors = dict(enumerate(self.legend.colors))
        return tuple(tuple(map(colors.get, row)) for row in self.index_rows())

    def label_rows(self, hole: Any = HOLE_TEXT) -> list[list[str]]:
        labels = dict(enumerate(self.legend.labels)) | {HOLE: hole}
        return [list(map(labels.__getitem__, row)) for row in self.index_rows()]

    @property
    def id(self) -> str:
        text = self.seed_id or self._cells_id()
        if self.position.start or START_SUFFIX.search(text):
            text += "@" + self.cell_text(self.position.start)
        return text if self.nodes else ids.with_prefix(text, self.tiling, self.wrap)

    def _cells_id(self) -> str:
        cells, labels = self.cells(), self.legend.labels
        used = sorted(set(cells) - {HOLE})
        if self.nodes:
            names = [node_text(text) for text in self.nodes.texts]
            edges = self.position.shape.edges()
            body = ids.graph_body(names, [labels[index] for index in cells], edges)
        else:
            is_packed = all(len(labels[index]) == 1 and labels[index].isdecimal() for index in used)
            body = ids.rows_body(self.label_rows(), is_packed)
        return body if self.legend.is_told_by(used) else f"{body}~{','.join(labels)}"

    def after(self, route: Sequence[int]) -> "Grid":
        """The position after all these moves, in any colors."""
        if not route:
            return self
        most = MAX_NUMBER + MAX_COLORS
        route = [whole_number(color, "a color", 0, most, MoveError) for color in route]
        grid = self.with_legend(self.legend.with_colors(route))
        return Grid(grid.position.after(grid.legend.indexes_of(route)), grid.legend, grid.nodes)

    def stored(self) -> tuple[Any, ...]:
        """The board as plain data. Pickles hold this, so every form that it has had must open."""
        shape: dict[str, Any]
        if self.nodes:
            edges = self.position.shape.edges()
            shape = {"nodes": (self.nodes.texts, self.nodes.values), "edges": edges}
        else:
            shape = {"width": self.width, "tiling": self.tiling, "wrap": self.wrap}
        return self.cells(), tuple(self.legend), shape, self.position.start, self.seed_id

    @staticmethod
    def of_stored(stored: tuple[Any, ...]) -> "Grid":
        cells, legend, given, start, seed_id = stored
        if isinstance(given, int):  # Before there were other shapes, a width said it all.
            given = {"width": given}
        if "nodes" in given:
            shape, nodes = Shape.of_edges(len(cells), given["edges"]), Nodes(*given["nodes"])
        else:
            shape, nodes = shape_of_rows(cells, **given), None
        return Grid.on_shape(shape, cells, Legend(*legend), start, nodes, seed_id)

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid.of_stored, (self.stored(),)
