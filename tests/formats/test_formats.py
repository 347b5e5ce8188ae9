import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import flood
from flood import Board
from flood._board import board_of, grid_of
from flood._formats import ReadOptions, read_entries
from flood._formats.table import FORMATS
from flood._formats.text import MAX_LINE
from flood._formats.writing import write_boards
from support import records, run

A = Board([[0, 0, 1, 2], [2, 1, 2, 0], [1, 1, 0, 2]])
COMMAS = "0,0,1,2\n2,1,2,0\n1,1,0,2\n"
SPACED = COMMAS.replace(",", " ")
PACKED = COMMAS.replace(",", "")


def read(text, **options):
    return list(flood.read_boards(io.StringIO(text), **options))


def entry_of(text):
    (entry,) = read_entries(io.StringIO(text), ReadOptions())
    return entry


def save(*records):
    head = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Flood")]
    head += [("PARAMS", "4x3c3m0"), ("DESC", "001221201102,4"), ("UI", "unknown: skipped")]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in [*head, *records])


@pytest.mark.parametrize(
    "text",
    [
        "0012/2120/1102",
        " 0012 / 2120 / 1102 /",
        "0012/\n2120/\n1102",
        "0 0 1 2/2 1 2 0/1 1 0 2",
        PACKED,
        COMMAS,
        SPACED,
        COMMAS.replace(",", ";"),
        COMMAS.replace(",", "\t"),
        COMMAS.replace(",", " , "),
        COMMAS.replace("\n", ",,\n") + ",,,,,\n",
        "," + COMMAS.replace("\n", "\n,"),
        COMMAS.replace("\n", ".0\n"),
        '"0","0","1","2"\n"2","1","2","0"\n"1","1","0","2"',
        "\n\n   0012  \n  2120\n# a remark\n1102\n\n\n",
        "My board\n" + PACKED,
        "Test\n" + PACKED,
        "Title\nand a second line\n" + PACKED,
        "My first flood board\n" + SPACED,
        SPACED.replace("\n", ";\n"),
        "\t" + COMMAS.replace(",", "\t").replace("\n", "\t\n\t"),
        "0 0\t1 2\n2\t1 2 0\n1 1 0\t2",
        '"4x3:001221201102,4"',
        "<https://example.org/flood.html#4x3:001221201102,4>",
        f"```text\n{SPACED}```",
        COMMAS.replace(",", "E+00,"),
        "Board 1\n\n" + SPACED,
        "Puzzle of 12/25,,,\n" + COMMAS,
        "sep=;\n" + COMMAS.replace(",", ";"),
        "3 4 3\n" + SPACED,
        "3 4 3\n\n0 0 1 2 2 1\n\n2 0 1 1 0 2\n\n0",
        "3 4 3 0 0 1 2 2 1 2 0 1 1 0 2",
        "3 4 3\n" + PACKED,
        "[[0,0,1,2],[2,1,2,0],[1,1,0,2]]",
        json.dumps(A.rows, indent=2),
        '["0012", "2120", "1102"]',
        '{"board": "0012/2120/1102", "moves": 1}',
        '{"grid": [["0","0","1","2"],[2,1,2,0],[1,1,0,2.0]], "width": 4}',
        "4x3:001221201102,4",
        "4x3m2c3:001221201102,4",
        "https://example.org/js/flood.html#4x3%3A001221201102%2C4",
        "sgtpuzzles:flood:4x3:001221201102,4",
        save(("STATEPOS", "1")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_every_spelling_of_one_board(text, encoding):
    for line_end in ("\n", "\r\n", "\r"):
        assert Board.parse(text.replace("\n", line_end).encode(encoding)) == A


@pytest.mark.parametrize(
    ("text", "fewest"),
    [
        ("123/132/223", 3),
        ("111/111/111", 0),
        ("123/312/231", 5),
        ("123321213", 4),
        ("123/321/213@1,1", 3),
        ("20x20c8m0#991967486182787", 36),
        ("https://example.org/flood.html#16x16c8%231", 26),
    ],
)
def test_right_answers(text, fewest):
    assert flood.solve(Board.parse(text)).moves == fewest


def test_answers_use_the_inputs_labels():
    assert records("solve", "Red,blue/BLUE,10")[0]["route"] == ["blue", "10"]
    assert records("solve", "3x1:021,2")[0]["route"] == ["2", "1"]
    assert (
        records("solve", ";ColorFill;4;3;3;-1;112332312213;2;1213;")[0]["board"] == "1123/3231/2213"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0012\n212\n1102", "line 2: row 2 has 3 cells, but row 1 has 4"),
        ("0,0,1\n2,1,2,0\n1,1,0,2", "row 1 has 3 cells, but row 2 has 4"),
        ("2,1,1\n2,1,2,0\n1,1,0,2", "row 1 is too short"),
        ("red,blue\nred,blue,red\nblue,red,red", "row 1 has 2 cells"),
        ("0,0,1,2\n2,,2,0\n1,1,0,2", "line 2: .*cell 2 is empty"),
        ("0,0,1,2\n2,1,2,\n1,1,0,2", "line 2: .*cell 4 is empty"),
        ("0\t0\t1\n2\t\t2\n1\t1\t0", "line 2: .*cell 2 is empty"),
        ("0,0,1,2\n#N/A,1,2,0\n1,1,0,2", "line 2: .*'#N/A'"),
        ("0,N/A,1,2\n2,1,2,0\n1,1,0,2", "'N/A'"),
        ("0,0,1,2\n2,NaN,2,0\n1,1,0,2", "'NaN'"),
        ("A,B,C,D\n" + COMMAS, "first row.*headings"),
        ("left,right\nred,blue\nblue,red", "first row.*headings"),
        ("0,1,2,3\n" + COMMAS, "first row.*headings"),
        (",0,1\n0,1,2\n1,2,1", "cell 1 is empty"),
        ("a,0,1\nb,1,0\nc,1,1", "first column.*headings"),
        ("A,B,C,D\nred,blue,green,red\nyellow,red,blue,pink", "first row.*headings"),
        ("1,2,3,4\n0,0,1,2\n2,1,2,0", "first row.*headings"),
        ("red,blue,notes\nblue,red,ok\nred,red,ok", "last column.*headings"),
        (PACKED + "done", "last row.*headings"),
        ("\t1\t2\n2\t1\t\n\t2\t2", "cell 1 is empty"),
        ("3 4 3\n1 1 2 3\n3 2 3\n2 2 1 3\n3", "row 2 has 3 cells"),
        ("1123,\n3231,\n2213,", "one color or several packed cells"),
        ("1 1123\n2 3231\n3 2213", "one color or several packed cells"),
        ("p y o\nr g b r\nr g b b", "row 1 has 3 cells"),
        ("4 3\n" + PACKED, "^the size '4 3' means 4 rows of 3, but there are 3 of 4"),
        ("16x16c8#1 # best", "remark"),
        ("4x3c2:001221201102,4", "says 2 colors"),
        ('{"rows": 3, "grid": [[0,1],[1,0]]}', "'rows' is given as 3"),
        (PACKED.replace("\n", "\n\n"), "stands alone"),
        ("0,1,1,0,1\n,,,,\n1,0,0,1,1\n0,1,0,1,0", "stands alone"),
        ("0,0,1,2\n2,inf,2,0", "'inf'"),
        ("no good here, sir red blue\nred blue red\nblue red red", "row 1"),
        ("0012 2120 1102", "'0012'"),
        ("1 2 2 1", "a row or a 2x2 board"),
        ("00123", "not a square board"),
        ("rR/Rr", "both 'r' and 'R'"),
        ("4 4 3\n" + SPACED, "16 cells, but 12 follow"),
        ("3 4 2\n" + SPACED, "2 colors, but the cells use 3"),
        ("3 4 3\n0 0 1 2\n2 1 2 0 0\n1 1 0 2", "row 2 has 5 cells"),
        ("2 3 2\n1 1 2\n2 2 1", "--format header or --format grid"),
        ("4 3 2\n1 1 2\n2 2 1", "--format header or --format grid"),
        ("999999 999999 2\n1 2", "but 2 follow"),
        ("[[0,1],[1]]", "row 2 has 1 cell"),
        ("[[0,1],\n[1,,0]]", "line 2: this is not JSON"),
        ("[[true,false]]", "not colors"),
        ("[0,1,1,0]", "a list of rows"),
        ('["blue","pink"]', "a list of rows"),
        ('{"board": "12/21", "width": 3}', "'width' is given as 3"),
        ("[" * 100_000, "nested deeper"),
        ("[[" + "9" * 5000 + "]]", "too long"),
        ("4x3:00122120110,4", "12 cells, but 11"),
        ("9999x9999c3#1", "from 1 to 512"),
        ("4x3c3c4#1", "not a size with colors"),
        ("https://example.org/net.html#4x3:1", "not a game ID of Flood"),
        (save(("STATEPOS", "3"), ("MOVE", "M1")), "cut off"),
        (save(("STATEPOS", "1")).replace("Flood", "Mines"), "not of Flood"),
        (save(("STATEPOS", "1"))[:-30], "damaged or cut off"),
        (";ColorFill;4;3;3;-1;112332312213;2;2213;", "begin with the starting color"),
        (";ColorFill;4;3;3;12;112332312213;0;1;", "start, 12"),
        ("12\n" * 513, "limit of 512"),
        ("1,2" * 2000 + "/", "limit of 512"),
        ("1" * (MAX_LINE + 1), "line is over the limit"),
        ("12\n2\x1b[0m", r"\\x1b"),
        ("# only this", "no board"),
        ("12/21\n21/12", "more than one board"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_or_doubtful_input_is_refused(text, message):
    with pytest.raises(flood.BoardError, match=message) as caught:
        Board.parse(text)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("count", "length", "shapes", "note"),
    [
        (1, 16, [(4, 4)], ""),
        (16, 16, [(16, 16)], ""),
        (5, 16, [(16, 5)], "--format lines"),
        (49, 49, [(49, 49)], ""),
        (3, 20, [(20, 3)], ""),
        (3, 64, [(8, 8)] * 3, "--format grid"),
        (600, 100, [(10, 10)] * 600, "--format grid"),
        (3, 25, None, ""),
        (64, 64, None, ""),
    ],
)
def test_when_two_readings_fit(count, length, shapes, note, caplog):
    text = (("12" * length)[:length] + "\n") * count
    if shapes is None:
        with pytest.raises(flood.BoardError, match="--format grid or --format lines"):
            read(text)
        assert len(read(text, format="grid")) == 1
        assert len(read("# format: lines\n" + text)) == count
    else:
        assert [(board.width, board.height) for board in read(text)] == shapes
        assert note in caplog.text
        assert bool(note) == bool(caplog.text)


def test_a_stray_letter_gets_a_note_and_accents_have_one_spelling(caplog):
    assert len(Board.parse("0012\n212O\n1102").colors) == 4
    assert "line 2: 'O' is the only cell that is not a number" in caplog.text
    assert Board.parse("caf\u00e9,cafe\u0301/").solved


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("3 4 3\n1 1 2 3 1\n3 2 3\n2 2 1 3", "not its rows"),
        ("3 3 2\n1 2 3\n3 2 1\n1 1 2", "as a row"),
        ("0,1,2,3\n3,2,1,0\n1,1,0,2", "counts up like headings"),
    ],
)
def test_an_odd_but_valid_reading_gets_a_note(text, note, caplog):
    Board.parse(text)
    assert note in caplog.text


@pytest.mark.parametrize("text", ["[[0,1],[1,0]\n[[0,1]]\n[[1,0]]", "4x4c3-1\n4x4c3#2\n4x4c3#3"])
def test_a_broken_first_line_is_an_error_and_loses_no_other_board(text):
    errors = []
    assert (len(read(text, on_error=errors.append)), len(errors)) == (2, 1)


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("pc19", "lines"),
        ("data/abcd", "grid"),
        ("my games/level one", None),
        ("[a] b.txt", None),
        ("set,v2", None),
    ],
)
def test_a_mistyped_name_is_a_missing_file(name, format):
    with pytest.raises(flood.BoardError, match="no such file"):
        next(flood.read_boards(name, format=format))


def test_a_format_settles_a_header_three_wide():
    text = "2 3 2\n1 1 2\n2 2 1"
    assert [Board.parse(text, format=name).height for name in ("header", "grid")] == [2, 3]


def test_saves_hold_the_moves_in_effect():
    moves = [("MOVE", "M2"), ("RESTART", "x"), ("MOVE", "M1"), ("SOLVE", "S1"), ("MOVE", "M0")]
    entry = entry_of(save(("STATEPOS", "6"), *moves, ("MOVE", "M2")))
    assert (board_of(entry.grid), entry.limit, entry.moves) == (A, 4, (1, 0))
    entry = entry_of(";ColorFill; 4;3;3;-1;\n1123 3231 2213;\n2;1213;")
    assert (entry.grid.id, entry.moves) == ("1123/3231/2213", (2, 1))


@pytest.mark.parametrize(
    ("start", "cell"),
    [(-1, (0, 0)), (-2, (0, 3)), (-3, (2, 0)), (-4, (2, 3)), (-5, (1, 2)), (9, (2, 1))],
)
def test_colorfill_starts(start, cell):
    assert Board.parse(f";ColorFill;4;3;3;{start};112332312213;0;;").start == cell


def test_a_save_is_resumed_and_reviewed(tmp_path):
    path = tmp_path / "game.sav"
    path.write_text(save(("STATEPOS", "3"), ("MOVE", "M1"), ("MOVE", "M0")))
    assert "Moves: 2." in run("play", path).stdout
    assert records("review", path)[0]["route"] == ["1", "0"]
    assert records("solve", path)[0]["moves"] == 4


def test_reading_is_lazy_and_goes_on_past_a_bad_board(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text(f"{PACKED}\n12\n1\n\n{SPACED}")
    boards = flood.read_boards(path)
    assert next(boards) == A
    with pytest.raises(flood.BoardError, match=r"set\.txt:6: "):
        next(boards)
    errors = []
    assert list(flood.read_boards(str(path), on_error=errors.append)) == [A, A]
    assert [error.source for error in errors] == [f"{path}:6"]


def test_solve_reads_its_own_json():
    first = run("solve", "red,blue/blue,7@1,1", "4x3:001221201102,4", "--json").stdout
    again = records("solve", input=first)
    assert [(r["board"], r.get("limit")) for r in again] == [
        ("red,blue/blue,7@1,1", None),
        (A.id, 4),
    ]


def test_deal_prints_a_series():
    assert run("deal", "--count", 3, "--seed", "S", "--size", "5x4").stdout.split() == [
        "5x4c6#S",
        "5x4c6#S-2",
        "5x4c6#S-3",
    ]


def up_to_labels(board):
    first_seen = {}
    return [[first_seen.setdefault(c, len(first_seen)) for c in row] for row in board.rows]


SIDES = st.sampled_from([1, 2, 3, 4, 5, 8, 9, 10, 11, 16, 25, 36, 64])


@settings(max_examples=600)
@given(
    st.sampled_from([None, *(name for name in FORMATS if name != "picture")]),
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
    found = read("\n".join(write_boards(map(grid_of, dealt), format, lambda _: 99)))
    assert list(map(up_to_labels, found)) == list(map(up_to_labels, dealt))
