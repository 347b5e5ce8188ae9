"""Pipes, files and pictures: what is answered at once, and what is refused at once."""

import io
import itertools
import json
import subprocess

import numpy
import pytest
from PIL import Image

import flood
from flood import Board
from support import FLOOD, records, run
from texts import PACKED, SPACED, A, outcome, refusal


class Pipe:
    """Gives a few bytes at a time, and fails where a real pipe would wait."""

    def __init__(self, data, ends):
        self._data, self._ends = io.BytesIO(data), ends

    def read(self, size):
        data = self._data.read(min(size, 1))
        assert data or self._ends or not size, "it would wait here"
        return data


@pytest.mark.parametrize(
    ("line", "format"),
    [
        ("4x3c3#1", None),
        ("121/212", None),
        ("[[1,2],[2,1]]", None),
        ("1221", "lines"),
        ("abbaabbab", "lines"),
        ("red,blue/blue,red", None),
        ("graph:a=1,b=2/a:b", None),
        ('{"board": "12/21"}', None),
        ('["121", "212"]', None),
        ("121\n212\n121\n", None),
    ],
)
def test_a_line_is_answered_before_the_next_one_comes(line, format):
    boards = flood.read_boards(Pipe(f"{line}\n{line}\n".encode(), ends=False), format=format)
    assert list(itertools.islice(boards, 2)) == [Board.parse(line, format=format)] * 2


@pytest.fixture(scope="module")
def picture(tmp_path_factory):
    path = tmp_path_factory.mktemp("picture") / "board.txt"
    paints = numpy.array([(220, 40, 40), (40, 90, 220), (50, 170, 70), (250, 230, 50)], "uint8")
    cells = paints[numpy.asarray(Board.random((9, 8), 4, 1)) - 1]
    Image.fromarray(cells.repeat(40, 0).repeat(40, 1)).save(path, "PNG")
    return path


def test_a_picture_is_read_by_its_content(picture, caplog):
    board = Board.from_picture(picture)
    assert (board.width, board.height) == (9, 8)
    assert list(flood.read_boards(picture)) == [board]
    assert "board.txt: read a 9x8 board with 4 colors" in caplog.text
    assert list(flood.read_boards(Pipe(picture.read_bytes(), ends=True))) == [board]
    assert next(flood.read_boards(picture, format="picture", start="center")).start == (4, 4)


def test_text_is_no_picture_and_a_picture_is_no_text(picture):
    for source in (io.BytesIO(b"12/21"), io.StringIO("12/21"), "12/21"):
        with pytest.raises(flood.BoardError, match="picture"):
            next(flood.read_boards(source, format="picture"))
    with pytest.raises(flood.BoardError, match="nor text"):
        next(flood.read_boards(picture, format="grid"))


def test_with_a_picture_the_size_and_colors_say_what_it_shows(picture):
    board = Board.from_picture(picture).id
    assert records("solve", picture, "--size", "9x8", "--colors", 4)[0]["board"] == board
    assert "board.txt: " in run("solve", picture, "--size", "5x5", status=2).stderr
    with picture.open("rb") as file:
        done = subprocess.run(
            [FLOOD, "solve", "--size", "9x8", "--json"], stdin=file, capture_output=True, check=True
        )
    assert json.loads(done.stdout)["board"] == board
    refused = run("solve", picture, "-", "--colors", 4, input="12/21", status=2)
    assert "not both" in refused.stderr
    assert not refused.stdout


class Endless:
    def __init__(self, line):
        self.reads, self._chunk = 0, line * (4096 // len(line))

    def read(self, size):
        self.reads += 1
        return self._chunk[:size]


@pytest.mark.parametrize(
    ("line", "limit", "most_reads"),
    [
        (b"012\n", "512 rows", 3),
        (b"0 1 2\n", "512 rows", 3),
        (b"[\n", "16 levels", 3),
        (b"[" + b"1," * 200 + b"],\n", "1,048,576 values", 600),
        (b"1", "134,217,728 characters", 33_000),
    ],
    ids=range(5),
)
def test_a_limit_is_reported_when_it_is_passed(line, limit, most_reads):
    stream = Endless(line)
    with pytest.raises(flood.BoardError, match=limit):
        next(flood.read_boards(stream))
    assert stream.reads <= most_reads


def test_reading_goes_on_past_a_board_too_large_unless_it_never_ends():
    assert outcome("012\n" * 600 + "\n" + PACKED)[1:] == [A]
    errors = []
    assert not list(flood.read_boards(Endless(b"012\n"), on_error=errors.append))
    assert "nothing more is read" in str(errors[-1])


def test_reading_is_lazy_and_goes_on_past_a_bad_board(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text(f"{PACKED}\n12\n1\n\n{SPACED}")
    boards = flood.read_boards(path)
    assert next(boards).id == A
    with pytest.raises(flood.BoardError, match=r"set\.txt:6: ") as caught:
        next(boards)
    assert caught.value.source == f"{path}:6"
    assert next(boards).id == A


def test_a_list_given_as_text_keeps_every_board():
    errors = []
    boards = flood.read_boards('[{}, {"board": "12/21"}, "12/31"]', on_error=errors.append)
    assert ([board.id for board in boards], len(errors)) == (["12/21", "12/31"], 1)


def test_a_line_end_may_be_cut_between_two_reads():
    for line_end in ("\r\n", "\r\r\n"):
        data = ("# format: grid\n" + PACKED * 9).replace("\n", line_end).encode()
        assert [board.height for board in flood.read_boards(Pipe(data, ends=True))] == [27]


def test_a_workbook_is_named():
    with pytest.raises(flood.BoardError, match=r"Excel workbook or another zip.*CSV"):
        Board.parse(b"PK\x03\x04\x14\x00\x06\x00")


def test_wide_margins_are_trimmed_and_a_huge_cell_is_one_error():
    assert Board.parse(("," * 2000 + "0,2\n") * 512) == Board([[0, 2]] * 512)
    assert "not a color" in refusal("a" + "\u0301\u0316" * 30_000 + ",b\nb,b\nb,b")
