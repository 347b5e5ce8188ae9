"""What holds for every input: reading ends, and gives the right board or none."""

import io
import json
import random
import re

import pytest
import webencodings
from hypothesis import given, settings
from hypothesis import strategies as st

import flood
from flood import Board
from flood._board import grid_of
from flood._formats import FORMATS
from flood._formats.writing import write_boards
from flood._grid.ids import TILINGS


def outcome(data, **options):
    """The boards and the errors. It stops a reader that would never end."""
    errors, text = [], webencodings.decode(data, "utf-8")[0]
    lines = re.sub("[\v\x85\u2028\u2029]", "\n", text).encode().splitlines()

    def keep(error):
        errors.append(error)
        assert len(errors) <= len(lines) or len(errors) == 1

    return list(flood.read_boards(io.BytesIO(data), on_error=keep, **options)), errors


PIECES = [
    *"0123ab/,; \t\n\n\n\"'[]{}()=:#@x-.*",
    *("3 4 3", "2 2", "4x3", "2\n", "12\n21\n", "Title 1\n", "[[", "[1,2]", "// a", "np.array("),
    *(";ColorFill;", "SAVEFILE:", '"board":', "#e53935", "\N{LARGE RED SQUARE}", "[" * 17),
    *("hex:", "graph:", "~", "a=1", '{"nodes":[{"id":', '"edges":', "null", "\r"),
]


@settings(max_examples=600)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode()),
    st.none() | st.sampled_from(FORMATS),
)
def test_any_bytes_end_in_boards_or_no_more_errors_than_lines(data, format):
    boards, errors = outcome(data, format=format)
    assert boards or errors
    assert all(Board.parse(board.id) == board for board in boards)
    assert all(isinstance(error, flood.BoardError) and str(error).isprintable() for error in errors)


WORDS = ["Level", "easy", "Board", "my", "TEST", "Set1", "puzzle", "Case", "best:"]
AS_WIDE = ["Map", "Set1", "level", "Puzzle", "Board12", "standard", "Game1final"]


def phrase_or_none(rng):
    more = rng.choices([*WORDS, "12", "7", "#3", "=>"], k=rng.randrange(4))
    return rng.choice([None, " ".join([rng.choice(WORDS), *more])])


def dressed_board(rng):
    """A board's rows, and their text with perhaps a title, a size and a comment."""
    palette = rng.choice(["0123", "123456", "rgby", "RGBYOP", ["red", "blue", "green"]])
    separator = rng.choice(["", " ", ",", "\t"])
    title, comment = phrase_or_none(rng), phrase_or_none(rng)
    size = rng.choice([None, "{h} {w}", "{w}x{h}", "{w}x{h}x20", "{w} {h}", "{h}", "1\n{h} {w}"])
    # Two numbers over two columns are a row, so the board is at least three wide.
    width, height = rng.choice([3, 4, 5, 6, 7, 8, 10]), rng.randint(3, 9)
    cells = [*palette, *rng.choices(palette, k=width * height - len(palette))]
    rng.shuffle(cells)
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    lines = [(separator or " " * (len(palette[0]) > 1)).join(row) for row in rows]
    if comment and rng.random() < 0.5:
        lines[rng.randrange(height)] += rng.choice([" # ", " // "]) + comment
    elif comment:
        lines.insert(rng.randint(0, height), rng.choice(["#", "# "]) + comment)
    if title and rng.random() < 0.3:
        title = next(word for word in AS_WIDE if len(word) == width)
    above = [title, size and size.format(w=width, h=height)]
    return rows, "\n".join([*filter(None, above), *lines])


def test_a_dressed_board_is_mostly_read_and_never_misread():
    rng, read = random.Random(0), 0
    for _ in range(1000):
        rows, text = dressed_board(rng)
        boards, errors = outcome(text.encode())
        assert (boards, len(errors)) in (([Board(rows)], 0), ([], 1)), text
        read += len(boards)
    # Two of the seven sizes are false unless the board is square.
    assert read > 650


def test_random_grids_are_read_and_hardly_ever_refused():
    words = ["red", "green", "blue", "yellow", "plum", "navy", "rust", "pink", "sand"]
    spellings = ["012345678", "123456789", "rgbyopcmw", words]
    rng, refused, count = random.Random(0), 0, 6000
    for _ in range(count):
        labels = rng.choice(spellings)
        width, height, palette = rng.randint(3, 9), rng.randint(3, 9), labels[: rng.randint(3, 9)]
        rows = [rng.choices(palette, k=width) for _ in range(height)]
        separator = rng.choice([",", " ", ""] if isinstance(labels, str) else [",", " "])
        text = "\n".join(map(separator.join, rows)).encode()
        boards, errors = outcome(text)
        refused += bool(errors) and rows[0][:2] != [str(height - 1), "3"]
        assert (boards or outcome(text, format="grid")[0]) == [Board(rows)]
    assert refused <= count / 1000


LABELS = [[0, 1, 2], [1, 10, 300], ["r", "g", "x"], ["red", "gren", "green", 7, "hex", "http"]]
NAMES = st.text(min_size=1, max_size=4) | st.sampled_from(["a b", "x/y", "#", "1,2", "a.txt"])


@st.composite
def any_boards(draw):
    """Of every shape, dealt or typed, and some moves into a game."""
    rng = draw(st.randoms(use_true_random=True))
    labels, kind = rng.choice(LABELS), rng.choice(["dealt", "rows", "rows", "graph"])
    wrap = rng.random() < 0.3
    width, height = (rng.choice([2, 4] if wrap else [1, 2, 3, 4]) for _ in "wh")
    shape = {"tiling": rng.choice(TILINGS), "wrap": wrap}
    start = rng.choice([(0, 0), (rng.randrange(height), rng.randrange(width))])
    if kind == "graph":
        nodes = draw(st.lists(NAMES, min_size=1, max_size=4, unique=True))
        edges = [rng.choices(nodes, k=2) for _ in range(rng.randrange(5))]
        board = Board.from_graph(edges, {node: rng.choice(labels) for node in nodes})
    elif kind == "dealt":
        seed = rng.choice([1, "a/b", "x~y", "1@2,3", "a // b", 'say "hi"', "a.txt", "[[", "a=("])
        board = Board.random((max(width, 2), height), 4, seed, start=start, **shape)
    else:
        rows = [rng.choices([*labels, None], k=width) for _ in range(height)]
        rows[start[0]][start[1]] = labels[0]
        rows[-1][-1] = labels[-1]
        board = Board(rows, start, **shape)
    for _ in range(rng.randrange(3)):
        board = board.play(rng.choice(board.colors))
    return board


@settings(max_examples=500)
@given(any_boards())
def test_every_id_reads_back_equal(board):
    for text in (board.id, json.dumps([board.id]), json.dumps({"board": board.id})):
        assert list(flood.read_boards(text)) == [board]


class Trickle:
    """A pipe that gives a few bytes at a time."""

    def __init__(self, data):
        self._data = io.BytesIO(data)

    def read(self, size):
        return self._data.read(min(size, 3))


@settings(max_examples=100)
@given(
    st.lists(any_boards(), min_size=1, max_size=4),
    st.sampled_from(["ids", "id list", "object lines", "object list", "indented"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_a_path_an_open_file_and_a_pipe_agree(tmp_path_factory, boards, form, line_end):
    ids = [board.id for board in boards]
    objects = [{"board": id} for id in ids]
    text = {
        "ids": "\n".join(ids),
        "id list": json.dumps(ids),
        "object lines": "\n".join(map(json.dumps, objects)),
        "object list": json.dumps(objects),
        "indented": json.dumps(objects, indent=2),
    }[form].replace("\n", line_end)
    path = tmp_path_factory.getbasetemp() / "boards"
    path.write_bytes(text.encode())
    with path.open(encoding="utf-8") as as_text, path.open("rb") as as_bytes:
        for source in (text, path, str(path), as_text, as_bytes, Trickle(text.encode("utf-16"))):
            assert list(flood.read_boards(source)) == boards


def up_to_labels(board):
    first_seen = {}
    return [[first_seen.setdefault(c, len(first_seen)) for c in row] for row in board.rows]


def written(boards, format):
    return "\n".join(write_boards(map(grid_of, boards), format, lambda _: 99))


SIDES = st.sampled_from([1, 2, 3, 4, 5, 8, 9, 10, 11, 16, 25, 36, 64])


@settings(max_examples=400)
@given(
    st.sampled_from([None, *(name for name in FORMATS if name not in ("picture", "graph"))]),
    SIDES,
    SIDES,
    st.integers(2, 64),
    st.integers(1, 3),
    st.integers(),
)
def test_what_we_write_we_read_back(format, width, height, colors, count, seed):
    most = {"lines": 36, "tatham": 10, "colorfill": 9}.get(format, 64 if seed % 2 else 9)
    width = max(width, 2) if height == 1 or format == "lines" else width
    size = (
        (width, width)
        if format == "lines"
        else (width, min(height, 4) if format == "tatham" else height)
    )
    dealt = [Board.random(size, 2 + colors % (most - 1), f"{seed}-{n}") for n in range(count)]
    found = flood.read_boards(io.StringIO(written(dealt, format)))
    assert list(map(up_to_labels, found)) == list(map(up_to_labels, dealt))


@pytest.mark.parametrize(("size", "colors"), [((10, 11), 20), ((11, 10), 64), ((20, 10), 4)])
def test_grids_that_deal_wrote_with_no_format_line_read_back(size, colors):
    dealt = [Board.random(size, colors, seed) for seed in range(300)]
    text = written(dealt, "grid")
    assert "format" not in text
    assert list(flood.read_boards(text)) == dealt


@pytest.mark.parametrize(
    ("board", "cause", "holders"),
    [
        ("hex:12/21", "the hex tiling", ["json"]),
        ("wrap:12/21", "wrap", ["json"]),
        ("square:.2/21", "holes", ["json", "grid", "sized"]),
        ("12/21@1,0", "a start", ["json", "sized", "colorfill"]),
        ("graph:a=1,b=2/a:b", "graph", []),
    ],
)
def test_a_format_holds_a_shape_or_refuses_to_write_it(board, cause, holders):
    board = Board.parse(board)
    for format in ("grid", "lines", "header", "sized", "json", "tatham", "colorfill"):
        if format in holders:
            assert Board.parse(written([board], format)) == board
        else:
            with pytest.raises(flood.BoardError, match=cause):
                written([board], format)


def test_writing_more_colors_than_colorfill_takes_gets_one_note(caplog):
    written([Board.random(9, 6, 1)], "colorfill")
    assert not caplog.text
    written([Board.random(9, 7, 1)] * 2, "colorfill")
    assert caplog.text.count("2 to 6 colors") == 1
