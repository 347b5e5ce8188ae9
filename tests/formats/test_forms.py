"""The forms that people bring, each with its one reading."""

import json

import pytest

import flood
from flood import Board
from support import records, run
from texts import BRACES, COMMAS, PACKED, ROWS, SPACED, A, B, entries, outcome, save


@pytest.mark.parametrize(
    "text",
    [
        "0012/2120/1102",
        " 0012 / 2120 / 1102 /",
        "0 0 1 2/2 1 2 0/1 1 0 2",
        PACKED,
        COMMAS,
        SPACED,
        COMMAS.replace(",", ";"),
        COMMAS.replace(",", "\t"),
        COMMAS.replace(",", " , "),
        "| | | | |\n|:-:|---|---|--:|\n|0|0|1|2|\n| 2 | 1 | 2 | 0 |\n| 1 | 1 | 0 | 2 |",
        "0  0 1   2\n2 1  2 0\n1   1 0  2",
        SPACED.replace("\n", "\N{LINE SEPARATOR}"),
        "[level 1]\n" + PACKED,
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
        "3 4 3\n" + PACKED,
        "3 4 3\n\n0 0 1 2 2 1 2 0 1 1 0 2\n\n0",
        "3 4 2\n" + SPACED,
        "\uff10012\n2120\n1102",
        save(("STATEPOS", "1")).replace("c3", "c2"),
        "[[0,0,1,2],[2,1,2,0],[1,1,0,2]]",
        json.dumps(Board.parse(A).rows, indent=2),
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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_spelling_of_one_board(text, encoding):
    for line_end in ("\n", "\r\n", "\r", "\r\r\n"):
        assert Board.parse(text.replace("\n", line_end).encode(encoding)).id == A


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("3 4\n" + SPACED, [A]),
        (
            "1,2,3,4,5\n2,3,4,5,1\n3,4,5,1,2\n4,5,1,2,3\n5,1,2,3,4",
            ["12345/23451/34512/45123/51234"],
        ),
        ("RGOG\nBGGO\nYGGO\nPOOG", ["R,G,O,G/B,G,G,O/Y,G,G,O/P,O,O,G"]),
        ("Light Blue,red\nred,light-blue", ["Light_Blue,red/red,Light_Blue"]),
        ("caf\u00e9,cafe\u0301/", ["caf\u00e9,caf\u00e9/"]),
        ("0012\n# 2120\n1102", ["0012/1102"]),
        ("0012\n2120\n# half\n1102\n0012", [A + "/0012"]),
        (f"# start: 0,0\n{PACKED}", [A]),
        (f"# started on 2024-01-02\n{PACKED}", [A]),
        (f"{PACKED}\n{PACKED}----\n{PACKED}", [A, A, A]),
        ("abab\nbaba\n\n121/212", ["a,b,a,b/b,a,b,a", B]),
        ("3 3 3\n1 2 3\n2 3 1\n3 1 2\n5", ["123/231/312"]),
        ("123\n132\n221\n313", ["123/132/221/313"]),
        ("[[1,2,3],[1,3,2],[2,2,1],[3,1,3]]", ["123/132/221/313"]),
        (" 1 12  3\n10  2  3\n 3  3 12\n12  1  1", ["1,12,3/10,2,3/3,3,12/12,1,1"]),
        ("red    yellow red\nyellow red    red", ["red,yellow,red/yellow,red,red"]),
        ("3\n2 3 3\n1 2 1\n2 1 1\n" + "\n2\n12\n21\n" * 2, ["233/121/211", "12/21", "12/21"]),
        ("12,21\n11,12\n22,21", ["12,21/11,12/22,21"]),
        ("10 11\t12\n12\t10 10", ["10,11,12/12,10,10"]),
        ("[[1,1,2,2,1],[2,2,1,1,1],[3,1,1,2,2],[4,2,2,1,2]]", ["11221/22111/31122/42212"]),
        ("0.12\n2120", ["0.12/2120"]),
        ("1.0 .\n2.0 1", ["1./21"]),
        ("2 2\n1 1\n. r\ng r", ["square:.,r/g,r@1,1"]),
        ("b = [[0, None], [-1, 1.], [2, 2]]", ["0./.1/22"]),
        ("3 4\n" + PACKED + "0\n", [A]),
        ("3 4\n\n" + PACKED + "\n0 0\n", [A]),
        ("3,4,,\n" + SPACED.replace(" ", ","), [A]),
        ("4x3\n" + PACKED, [A]),
        ("4X3X12\n" + SPACED, [A]),
        ("3 4\n1 3\n" + SPACED, [A + "@1,3"]),
        ("3 4\n1 3\n" + PACKED + "2 3\n0 0\n121\n212", [A + "@1,3", B]),
        ("2\n12\n21\n3\n123\n231\n312\n0", ["12/21", "123/231/312"]),
        ("2\n3 4\n" + PACKED + "\n2 3\n121\n212", [A, B]),
        ("1\n2\n1 2\n1 3", ["12/13"]),
        ("3\n2\n12\n21\n1\n5\n2\n11\n12", ["12/21", "5/", "11/12"]),
        ("3 4\n" + SPACED + "2 2\n1 2\n2 1", [A, "12/21"]),
        ("3 2\n2 1\nfig oak\noak oak\noak fig", ["fig,oak/oak,oak/oak,fig@2,1"]),
        ("3x2\nRGB\nBGR", ["R,G,B/B,G,R"]),
        ("Level 4\n2 3 # rows and columns\nr g b\nb g r", ["r,g,b/b,g,r"]),
        ("25\n" + ("1" * 24 + "2\n") * 25, ["/".join(["1" * 24 + "2"] * 25)]),
        (f"grid = [{ROWS}]", [A]),
        (f"import numpy as np\nself.grid: list[list[int]] = np.array([\n{ROWS},\n])", [A]),
        (f"array([{ROWS}], dtype=int8)", [A]),
        ("[[0 0 1 2]\n [2 1 2 0]\n [1 1 0 2]]", [A]),
        ("[[0. 0. 1. 2.]\n [2. 1. 2. 0.]\n [1. 1. 0. 2.]]", [A]),
        (f"/* level one */\nstatic const int b[3][4] = {{{BRACES}}};", [A]),
        (f"\tint[][] b = new int[][] {{\n{BRACES} // it's the [last] row\n}};", [A]),
        (f"Level 1\nconst b =\n[{ROWS}] as const;", [A]),
        (f"let b: [[Int]] = [{ROWS}]", [A]),
        ("val b = arrayOf(intArrayOf(1, 2, 1), intArrayOf(2, 1, 2))", [B]),
        ("let b = vec![vec![1, 2, 1], vec![2, 1, 2]];", [B]),
        ("((1, 2, 1), (2, 1, 2))", [B]),
        ("b = ['121', '212']", [B]),
        ("b = [[Color.RED, Color.BLUE], [.blue, 'red']]", ["RED,BLUE/BLUE,RED"]),
        (ROWS, [A]),
        (ROWS.replace(",\n", "\n"), [A]),
        ('["r", "g"]\n["g", "b"]', ["r,g/g,b"]),
        (f"a = [{ROWS}]\nb = [[1, 2, 1], [2, 1, 2]]", [A, B]),
        ('["1", "2"]\n[[1, 2, 1], [2, 1, 2]]', ["1/2", B]),
        ("Puzzle 1 => 4\n" + PACKED + "Puzzle 2 => 3\n121\n212", [A, B]),
        ("easy\n" + PACKED + "much harder\n121\n212", [A, B]),
        ("Set1\n" + PACKED + "Set2\n2120\n0012", [A, "2120/0012"]),
        ("Game 1\n1221\nGame 2\n123321213", ["12/21", "123/321/213"]),
        (f"Game 1\n{A}\nGame 2\n[[1,2,1],[2,1,2]]", [A, B]),
        ("Case 1\n3 4 3\n" + SPACED + "Case 2\n2 4 2\n1 2 1 1\n2 1 2 2", [A, "1211/2122"]),
        ("0 0 1 2\n2 1[2]0\n1 1 0 2", [A + "@1,2"]),
        ("[0] 0 1 2\n2 1 2 0\n1 1 0 2", [A]),
        ("0012\n2120\n110[2]", [A + "@2,3"]),
        (",0,0,1,2\n,[2],1,2,0\n,1,1,0,2", [A + "@1,0"]),
        ("r g[b]\nb g r", ["r,g,b/b,g,r@0,2"]),
        ("3 4 3\n0 0 1 2\n2[1]2 0\n1 1 0 2", [A + "@1,1"]),
        ("0[0]12/2120/1102", [A + "@0,1"]),
        (f"# level 1\n{SPACED}# level 2: hard\n121\n212\n# level 3\n{PACKED}", [A, B, A]),
        ("# row 1\n0012\n# row 2\n2120\n# row 3\n1102", [A]),
        (f"/*\n * Level 1\n\n */\n{PACKED}", [A]),
        (f"/* level\n one */ int b[3][4] = {{{BRACES}}};", [A]),
        (f"Easy\n----\n{PACKED}\nBoard 2\n=======\n\n121\n212", [A, B]),
        (f"var b = [3][4]int{{\n{BRACES},\n}}", [A]),
        (f"int[,] b = new int[3, 4] {{{BRACES}}};", [A]),
        (f"std::vector<std::vector<int>> b{{{BRACES}}};", [A]),
        ("easy\nr g b\ng b r\nhard\nb b r\ng r g", ["r,g,b/g,b,r", "b,b,r/g,r,g"]),
        ("[[np.int64(1), np.int64(2), np.uint8(1)], [2, 1, 2]]", [B]),
        ("8873\n0502\n4244\n8756\nb612", ["8,8,7,3/0,5,0,2/4,2,4,4/8,7,5,6/b,6,1,2"]),
        ("0012 # top row\n2120\n1102", [A]),
        ("0 0 1 2\n2 1 2 0 // middle\n1 1 0 2\t#last", [A]),
        ("0012 # 1\n2120 # 2\n1102 # 3", [A]),
        ("rgb # top\nbgr", ["r,g,b/b,g,r"]),
        (f"{A} # the first\n{B}", [A, B]),
        ("# size 3 4\n" + SPACED + "# the end", [A]),
        ("4 3 4\n\n1 2 1\n2 1 2\n# half\n1 1 1\n2 2 1", ["121/212/111/221"]),
        ("Level 1\nade\ndea\nLevel 2\neda\nadd", ["a,d,e/d,e,a", "e,d,a/a,d,d"]),
        ("Fig,Oak\nfig,oak\noak,fig\nfig,fig", ["Fig,Oak/Fig,Oak/Oak,Fig/Fig,Fig"]),
    ],
)
def test_a_form_is_read(text, ids):
    assert outcome(text) == ids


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


def test_packed_colors_may_go_on_with_letters():
    line = "123456abcdefghij" * 4
    assert Board.parse(line) == Board.parse(line, format="lines")


def test_a_title_gets_one_note(caplog):
    assert outcome(f"Easy\n{PACKED}Hard\n{PACKED}") == [A, A]
    assert caplog.messages == ["skipped the title 'Easy'"]


def test_the_grid_format_keeps_rows_together_under_numbered_comments():
    text = "# level 1\n121\n212\n# level 2\n112\n211"
    assert outcome(text, format="grid") == [f"{B}/112/211"]
    assert outcome(text) == [B, "112/211"]


def test_a_blank_line_settles_a_start_over_two_columns():
    assert outcome("2 2\n1 2\n2 1", format="sized") == ["12/21"]
    assert outcome("2 2\n0 1\n2 1\n1 2\n\n" * 2, format="sized") == ["21/12@0,1"] * 2


def test_a_size_gives_its_limit_and_each_board_its_line():
    found = entries("2\n4x3x12\n" + PACKED + "3x2\n121\n212")
    assert [(entry.limit, entry.source) for entry in found] == [(12, "f:2"), (None, "f:6")]


def test_a_header_claims_its_last_number():
    found = entries(f"3 4 3\n{SPACED}4\n\n3 4 3\n{SPACED}0")
    assert [entry.claimed for entry in found] == [4, None]


def test_saves_hold_the_moves_in_effect():
    moves = [("MOVE", "M2"), ("RESTART", "x"), ("MOVE", "M1"), ("SOLVE", "S1"), ("MOVE", "M0")]
    (entry,) = entries(save(("STATEPOS", "6"), *moves, ("MOVE", "M2")))
    assert (entry.grid.id, entry.limit, entry.moves) == (A, 4, (1, 0))
    (entry,) = entries(";ColorFill; 4;3;3;-1;\n1123 3231 2213;\n2;1213;")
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


@pytest.mark.parametrize(
    ("cells", "steps", "moves"),
    [("431143", "3213", (3, 1)), ("134134", "123", (3, 4))],
)
def test_colorfill_steps_are_ranks(cells, steps, moves):
    (entry,) = entries(f";ColorFill;3;2;4;-1;{cells};2;{steps};")
    assert entry.moves == moves


def test_options_override_the_input():
    (entry,) = entries("hex+wrap:0012/2120@1,1", tiling="triangle", start="0,2")
    assert entry.grid.id == "triangle+wrap:0012/2120@0,2"
    assert entries("hex+wrap:0012/2120", wrap=False)[0].grid.id == "hex:0012/2120"
    (error,) = entries(f"\n{PACKED}", tiling="hex", wrap=True)
    assert error.source == "f:2"
