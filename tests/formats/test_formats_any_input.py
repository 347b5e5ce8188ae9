"""Whatever the input, reading ends, and gives the right board or none."""

import io
import itertools
import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import flood
from flood import Board
from flood._formats import table
from flood._formats.format import Claim, Fit, Format, Piece
from flood._formats.text import Entry
from flood._formats.writing import write_boards
from flood._grid.grid import Grid
from screenshots import no_board, random_scene, whole
from support import FLOOD, records, run


def outcome(data, **options):
    """The boards and the errors. It stops a reader that would never end."""
    errors = []

    def keep(error):
        errors.append(error)
        assert len(errors) <= len(data.splitlines()) or len(errors) == 1

    return list(flood.read_boards(io.BytesIO(data), on_error=keep, **options)), errors


PIECES = [
    *"0123ab/,; \t\n\n\n\"'[]{}()=:#@x-.*",
    *("3 4 3", "2 2", "4x3", "2\n", "12\n21\n", "Title 1\n", "[[", "[1,2]", "// a", "np.array("),
    *(";ColorFill;", "SAVEFILE:", '"board":', "#e53935", "\N{LARGE RED SQUARE}", "[" * 17),
]


@settings(max_examples=600)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode()),
    st.none() | st.sampled_from(table.FORMATS),
)
def test_any_bytes_end_in_boards_or_no_more_errors_than_lines(data, format):
    boards, errors = outcome(data, format=format)
    assert boards or errors
    assert all(Board.parse(board.id) == board for board in boards)
    assert all(type(error) is flood.BoardError and str(error).isprintable() for error in errors)


WORDS = st.sampled_from(
    [
        "Level",
        "easy",
        "Board",
        "my",
        "TEST",
        "Set1",
        "puzzle",
        "Case",
        "best:",
        "12",
        "7",
        "#3",
        "=>",
    ]
)
AS_WIDE = ["Map", "Set1", "level", "Puzzle", "Board12", "standard", "Game1final"]
PHRASES = st.lists(WORDS, min_size=1, max_size=4).filter(lambda w: w[0][0].isalpha()).map(" ".join)


@settings(max_examples=600)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from(["0123", "123456", "rgby", "RGBYOP", ["red", "blue", "green"]]),
    st.sampled_from(["", " ", ",", "\t"]),
    st.none() | PHRASES,
    st.none() | PHRASES,
    st.sampled_from([None, "{h} {w}", "{w}x{h}", "{w}x{h}x20", "{w} {h}", "{h}", "1\n{h} {w}"]),
)
def test_a_dressed_board_is_that_board_or_a_refusal(rng, palette, separator, title, comment, size):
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
    boards, errors = outcome("\n".join([*filter(None, above), *lines]).encode())
    assert (boards, len(errors)) in (([Board(rows)], 0), ([], 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 17, "nested deeper"),
        (json.dumps([[[0, 1] * 4] * 8] * 15000), "1,048,576 values"),
        ("1x" + "1" * 40_000 + " a/", "not a color"),
        ("a" + "\u0301\u0316" * 30_000 + ",b\nb,b\nb,b", "not a color"),
    ],
    ids=["brackets", "values", "size", "accents"],
)
def test_an_awkward_input_is_one_error(text, message):
    boards, (error,) = outcome(text.encode())
    assert not boards
    assert message in str(error)


def test_wide_margins_are_trimmed():
    assert outcome((("," * 2000 + "1,2\n") * 512).encode()) == ([Board([[1, 2]] * 512)], [])


class Rival(Format):
    """A format that claims whatever the test says."""

    name = "rival"

    def __init__(self, fit, piece):
        self._claim = Claim(fit, piece, what="a rival's board")

    def claim(self, lines, request):
        return self._claim


def test_a_reader_that_fails_and_asks_for_no_lines_still_ends(monkeypatch):
    def fail(taken):
        raise flood.BoardError(taken[0].text)

    monkeypatch.setattr(table, "TABLE", (Rival(Fit.CERTAIN, Piece(0, fail)),))
    assert [str(error) for error in outcome(b"a\nb")[1]] == ["a", "line 2: b"]


def test_a_new_row_reads_what_nothing_else_can_and_a_second_claim_is_a_refusal(monkeypatch):
    piece = Piece(2, lambda taken: [Entry(Grid.of_rows([[7]]))])
    monkeypatch.setattr(table, "TABLE", (Rival(Fit.WHOLE, piece), *table.TABLE))
    assert outcome(b"?!\n!?") == ([Board([[7]])], [])
    boards, (error,) = outcome(b"121\n212")
    assert not boards
    assert "a rival's board or one grid: give --format rival or --format grid" in str(error)


class Pipe:
    """Gives a few bytes at a time, and fails where a real pipe would wait."""

    def __init__(self, data, ends):
        self._data, self._ends = io.BytesIO(data), ends

    def read(self, size):
        data = self._data.read(min(size, 3))
        assert data or self._ends or not size, "it would wait here"
        return data


@pytest.mark.parametrize(
    ("line", "format"),
    [
        ("4x3c3#1", None),
        ("121/212", None),
        ("[[1,2],[2,1]]", None),
        ("1221", "lines"),
        ("121\n212\n", None),
    ],
)
def test_a_line_is_answered_before_the_next_one_comes(line, format):
    boards = flood.read_boards(Pipe(f"{line}\n{line}\n".encode(), ends=False), format=format)
    assert list(itertools.islice(boards, 2)) == [Board.parse(line)] * 2


@pytest.fixture(scope="module")
def picture(tmp_path_factory):
    path = tmp_path_factory.mktemp("picture") / "board.txt"
    path.write_bytes(whole(random_scene(1, size=(6, 5), colors=4, format="PNG")))
    return path


def test_a_picture_is_read_by_its_content(picture, caplog):
    board = Board.from_picture(picture)
    assert (board.width, board.height) == (6, 5)
    assert list(flood.read_boards(picture)) == [board]
    assert "board.txt: read a 6x5 board with 4 colors" in caplog.text
    assert list(flood.read_boards(Pipe(picture.read_bytes(), ends=True))) == [board]
    assert next(flood.read_boards(picture, format="picture", start="center")).start == (2, 3)


def test_text_is_no_picture_and_a_picture_is_no_text(picture):
    for source in (io.BytesIO(b"12/21"), io.StringIO("12/21"), "12/21"):
        with pytest.raises(flood.BoardError, match="picture"):
            next(flood.read_boards(source, format="picture"))
    with pytest.raises(flood.BoardError, match="not a text file"):
        next(flood.read_boards(picture, format="grid"))
    with pytest.raises(flood.BoardError, match="only read"):
        next(write_boards([Grid.of_rows([[1, 2]])], "picture", len))


def test_with_a_picture_the_size_and_colors_say_what_it_shows(picture):
    board = Board.from_picture(picture).id
    assert records("solve", picture, "--size", "6x5", "--colors", 4)[0]["board"] == board
    assert "board.txt: " in run("solve", picture, "--size", "9x9", status=2).stderr
    with picture.open("rb") as file:
        done = subprocess.run(
            [FLOOD, "solve", "--size", "6x5", "--json"], stdin=file, capture_output=True, check=True
        )
    assert json.loads(done.stdout)["board"] == board
    refused = run("solve", picture, "-", "--colors", 4, input="12/21", status=2)
    assert "not both" in refused.stderr
    assert not refused.stdout


def test_a_piped_picture_that_is_refused_says_how_to_give_its_size():
    data = no_board(random_scene(1, format="PNG"))
    done = subprocess.run([FLOOD, "solve"], input=data, capture_output=True)
    assert b"also give - as the board" in done.stderr


def test_a_file_being_read_is_not_overwritten(tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("12/21\n21/12\n", encoding="utf-8")
    boards = flood.read_boards(path)
    with pytest.raises(flood.OptionError):
        flood.solve(next(boards), proof=path)
    assert [board.id for board in boards] == ["21/12"]
