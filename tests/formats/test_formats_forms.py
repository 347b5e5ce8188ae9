"""The forms that people bring: sizes, arrays, titles, comments and starts."""

import io
import json

import pytest

import flood
from flood import Board
from flood._formats import ReadOptions, read_entries
from support import records, run

A = "0012/2120/1102"
B = "121/212"
PACKED = "0012\n2120\n1102\n"
SPACED = "0 0 1 2\n2 1 2 0\n1 1 0 2\n"
ROWS = "[0, 0, 1, 2],\n[2, 1, 2, 0],\n[1, 1, 0, 2]"
BRACES = ROWS.replace("[", "{").replace("]", "}")


def outcome(text, **options):
    """Each board's ID, or its error, in order."""
    found = []
    for board in flood.read_boards(io.StringIO(text), on_error=found.append, **options):
        found.append(board.id)
    return found


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("3 4\n" + SPACED, [A]),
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
        ("Set1\nrgby\nbygr\nSet2\nrg\ngb", ["r,g,b,y/b,y,g,r", "r,g/g,b"]),
        ("Game 1\nr g\ng b\nGame 2\nb r\nr r", ["r,g/g,b", "b,r/r,r"]),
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
        ("#1\n01\n12\n20\n#2\n10\n21", ["01/12/20", "10/21"]),
        ("# row 1\n0012\n# row 2\n2120\n# row 3\n1102", [A]),
        (f"/*\n * Level 1\n\n */\n{PACKED}", [A]),
        (f"/* level\n one */ int b[3][4] = {{{BRACES}}};", [A]),
        (f"Easy\n----\n{PACKED}\nBoard 2\n=======\n\n121\n212", [A, B]),
        (f"var b = [3][4]int{{\n{BRACES},\n}}", [A]),
        (f"int[,] b = new int[3, 4] {{{BRACES}}};", [A]),
        (f"std::vector<std::vector<int>> b{{{BRACES}}};", [A]),
        ("easy\nr g b\ng b r\nhard\nb b r\ng r g", ["r,g,b/g,b,r", "b,b,r/g,r,g"]),
        ("[[np.int64(1), np.int64(2), np.uint8(1)], [2, 1, 2]]", [B]),
        ("e e d y g\ny g b r g", ["e,e,d,y,g/y,g,b,r,g"]),
        ("8873\n0502\n4244\n8756\nb612", ["8,8,7,3/0,5,0,2/4,2,4,4/8,7,5,6/b,6,1,2"]),
        ("0012 # top row\n2120\n1102", [A]),
        ("0 0 1 2\n2 1 2 0 // middle\n1 1 0 2\t#last", [A]),
        ("0012 # 1\n2120 # 2\n1102 # 3", [A]),
        ("rgb # top\nbgr", ["r,g,b/b,g,r"]),
        (f"{A} # the first\n{B}", [A, B]),
        ("# size 3 4\n" + SPACED + "# the end", [A]),
        ("4 3 4\n\n1 2 1\n2 1 2\n# half\n1 1 1\n2 2 1", ["121/212/111/221"]),
        ("2,1,red,\nred,red,red,\n2,2,red,\n1,1,1,", ["2,1,red/red,red,red/2,2,red/1,1,1"]),
        ("My board\n\nr g\ng b", ["r,g/g,b"]),
        ("A hard one here\n1 3\n0 2\nfig oak fig\n0", ["fig,oak,fig/@0,2"]),
        ("blue,1,3\n2,2,3\nblue,2,3", ["blue,1,3/2,2,3/blue,2,3"]),
        ("Fig,Oak\nfig,oak\noak,fig\nfig,fig", ["Fig,Oak/Fig,Oak/Oak,Fig/Fig,Fig"]),
    ],
)
def test_a_form_is_read(text, ids):
    assert outcome(text) == ids


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3x4\n" + PACKED, "means 4 rows of 3"),
        ("5x0\n11100\n11", "row"),
        ("3x3\nRGB\nBGR", "means 3 rows of 3, but it has 2 lines"),
        ("3 5\n" + SPACED, "the rows have 4 cells"),
        ("3\n012\n120\n201\n210", "more lines follow"),
        ("3\n012\n12\n201", "line 3: row 2 has 2 cells"),
        ("3 4\n3 0\n" + SPACED, "start 3,0 is outside"),
        ("3\n3 4\n" + PACKED + "2 3\n121\n212", "counts 3 boards, but there are 2"),
        ("1\n3 4\n" + PACKED + "2 3\n121\n212", "counts 1 board, but there are more"),
        ("5 2\nfig oak\noak oak\noak fig", "means 5 rows of 2"),
        ("64\n" + ("12" * 32 + "\n") * 63, "means 64 rows"),
        ("3x2\nx1x\n1x1", "--format grid or --format sized"),
        (f"int b[4][4] = {{{BRACES}}};", "declared as 4 by 4, but its cells make it 3 by 4"),
        ("b = [[0, 1]] * 2", "'\\*' is out of place"),
        ("b = np.array([[0, 1], [1, 1]]).T", "out of place"),
        ("b = np.transpose([[0, 1], [1, 1]])", "not recognized"),
        ("[[0, 1, ..., 1], [1, 1, ..., 0]]", "out of place"),
        ("[[0, 1 2], [1, 1 0]]", "comma is missing"),
        ("b = [[True, False]]", "out of place"),
        (f"[{ROWS}", "never closed"),
        (ROWS + ",\n...\n[0, 0, 0, 0]", "out of place"),
        (f"{[1, 2] * 18}\n" * 2, "one grid or square boards"),
        ("0[0]12\n21[2]0", "one start"),
        ("0[01]2\n2120", "not around one cell"),
        ("0[0]12/2120@1,1", "not the start"),
        ("0012\n#120\n1102", "line 2: '#120' could be a comment, or a row"),
        ("#012\n2120\n1102", "could be a comment"),
        ("01\n12\n#1", "could be a comment"),
        ("01\n#1\n12", "could be a comment"),
        ("/* the first\n" + PACKED, "never closed"),
        (f"b := [4][4]int{{{BRACES}}}", "declared as 4 by 4"),
        ("int b[2][2] = {0, 1, 1, 0};", "this list is flat"),
        ("[[0, 1, nil], [1, 0, nil]]", "'nil' is out of place"),
        ("4 3\n" + SPACED, "4 rows of 3, but there are 3 of 4: a size is ROWS COLS"),
        (",0,1,2\n0,2,1,1\n1,1,2,0\n2,1,1,0", "look like headings"),
        ("   a  b  c\n1  2  1  1\n2  1  2  0\n3  1  1  0", "look like headings"),
        ("[1][2][3]\n[2][3][1]", "each cell is in brackets"),
        ("1,2,3;2,3,1", "put / between rows"),
        ("easy\nrgby\ngbry\nhard\nbbry\ngrgy", "row 1 could be a title"),
        ("0012\n#120", "could be a comment"),
        ("0 0 1\n2 1 2\n# 1 0", "could be a comment"),
        ("rgby\n#gbo\nybgr", "could be a comment"),
        ("red blue\n#00f red", "six digits"),
        ("#f00,#00f\n#00f,#f00", "six digits"),
        ("1 2 # 1\n2 1 # 2", "cell 3 is '#'"),
        ("red #f00\nblue #00f", "six digits"),
        ("0012 <- top\n2120\n1102", "row 1"),
        ("4,6,,1,a\n0,0,1,2,2\n2,1,2,0,0", "cell 3 is empty"),
        ("Hard2\nrgbyr\nbyrgb\nggrby", "row 1 could be a title"),
        ("level\nrgbyr\nbyrgb\nggrby", "row 1 could be a title"),
        ("00121\nHard2\n21201\n11020", "row 2 could be a title"),
        ("Level,1\n0,1\n1,0", "row 1 could be a title"),
        ("Red board\nr g\ng b", "row 1 could be a title"),
        (";ColorFill;3;2;4;-1;431143;0;2;", "begin with the starting color, 3"),
        ("[{}, {}, {}]", "none of the list's 3 boards"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_form_is_one_error(text, message):
    (error,) = outcome(text)
    with pytest.raises(flood.BoardError, match=message):
        raise error


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        ("2 2\n1 2\n2 1", "22/12/21", "--format sized"),
        ("2 2\n0 1\n1 2\n2 1", "22/01/12/21", "--format sized"),
        ("#1\n01\n12\n20", "01/12/20", "skipped '#1' as a comment"),
        ("# easy\n121\n212\n# hard\n112\n211", f"{B}/112/211", "line 4: read the rows around"),
        ("easy1\n1a2b3\n4c5de", "e,a,s,y,1/1,a,2,b,3/4,c,5,d,e", "'easy1' could be a title"),
        (f'{{"board": "{B}", "rules": {{"start": [1, 1]}}}}', B, "ignored the key 'start'"),
        (f'{{"board": "{B}", "player": [1, 1]}}', B, "ignored the key 'player'"),
        ("# 1\n2 0\n0 1\n1 1", "20/01/11", "skipped '# 1' as a comment"),
        ("easy\ndrre\nyged", "e,a,s,y/d,r,r,e/y,g,e,d", "'easy' could be a title"),
        ("0012\n# 2120\n1102", "0012/1102", "skipped '# 2120' as a comment"),
        ("[[1, 2, 1],\n# [2, 2, 2],\n[2, 1, 2]]", B, "as a comment"),
        (f'{{"board": "{B}", "startRow": 1}}', B, "ignored the key 'startrow'"),
        (f'{{"board": "{B}", "origin": [1, 1]}}', B, "ignored the key 'origin'"),
    ],
)
def test_what_is_passed_over_gets_a_note(text, board, note, caplog):
    assert outcome(text) == [board]
    assert note in caplog.text


def test_the_grid_format_keeps_rows_together_under_numbered_comments(caplog):
    text = "# level 1\n121\n212\n# level 2\n112\n211"
    assert outcome(text, format="grid") == [f"{B}/112/211"]
    assert not caplog.text
    assert outcome(text) == [B, "112/211"]
    assert "line 4: a numbered comment begins the next board" in caplog.text


def test_a_csv_file_written_on_windows_has_no_blank_lines():
    text = (SPACED + "\n1 2 1\n2 1 2\n").replace(" ", ",").replace("\n", "\r\r\n")
    assert [board.id for board in flood.read_boards(io.BytesIO(text.encode()))] == [A, B]
    assert Board.parse(PACKED.replace("\n", "\r\r\n")).id == A


def test_rows_of_rgb_triples_get_a_note(caplog):
    outcome("[[[1, 0, 0], [0, 2, 0]], [[0, 2, 0], [1, 0, 0]]]")
    assert not caplog.text
    outcome("[[(255, 0, 0), (0, 255, 0)], [(0, 255, 0), (255, 0, 0)]]")
    assert "not as colors in RGB" in caplog.text


def test_the_sized_format_settles_two_columns():
    assert outcome("2 2\n1 2\n2 1", format="sized") == ["12/21"]
    assert outcome("2 2\n0 1\n1 2\n2 1", format="sized") == ["12/21@0,1"]
    # The last row of the first board could also be the size of a second.
    twice = ["2 2\n0 1\n2 1\n1 2"] * 2
    assert outcome("\n\n".join(twice), format="sized") == ["21/12@0,1"] * 2
    (error,) = outcome("\n".join(twice), format="sized")
    assert "could be a start or a row" in str(error)


def test_a_size_gives_its_limit_and_each_board_its_line():
    text = "2\n4x3x12\n" + PACKED + "3x2\n121\n212"
    entries = read_entries(io.StringIO(text), ReadOptions(), "f")
    assert [(entry.limit, entry.source) for entry in entries] == [(12, "f:2"), (None, "f:6")]


@pytest.mark.parametrize("size", ["5x3", "2x3", "1x4"])
def test_dealt_sized_boards_read_back_with_their_start(size):
    options = ["--size", size, "--colors", 12, "--count", 3, "--seed", 1, "--start", "bottom-right"]
    text = run("deal", *options, "--format", "sized").stdout
    dealt = [Board.parse(line) for line in run("deal", *options).stdout.split()]
    assert list(flood.read_boards(io.StringIO(text))) == dealt


def test_a_count_above_square_lines_is_not_a_board():
    count, *boards = outcome("1000\n" + ("12" * 32 + "\n") * 3)
    assert "looks like a count" in str(count)
    assert len(boards) == 3


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("size(2).\n\nat(1,1,a).\nat(1,2,b).\n\nat(2,1,b).\nat(2,2,a).", "grid"),
        ("It was a dark night.\nNobody came, or so it is said.\nThe end\n\nof it\nall now", "grid"),
        ("<html>\n<p>One</p>\n<p>Two</p>\n</html>", "grid"),
        (
            "from a import b\nimport os, re\nsize = whole / part\n\nimport os\nimport re\n\npass",
            "grid",
        ),
        ("[section]\nkey = value\n\n[other]\nkey = 1", "json"),
        ('{"level": "info"}\n{"level": "error"}\n{"level": "info"}', "json"),
        ("3x2_121212", "tatham"),
    ],
)
def test_an_unknown_form_is_one_error_that_names_the_nearest(text, nearest, caplog):
    (error,) = outcome(text)
    assert f"not recognized: it begins '{text[:6]}" in str(error)
    assert f"nearest format is {nearest}" in str(error)
    assert "row 1" not in str(error)
    assert not caplog.text


def test_boards_after_unknown_text_are_still_read(caplog):
    error, *boards = outcome(
        f"What (if anything)?\nWho; why!\nNot me.\n\nNo!\nNor I.\nNor you, then?\nNo.\n\n{A}\n{B}"
    )
    assert "not recognized" in str(error)
    assert boards == [A, B]
    assert "skipped all from line 1" in caplog.text


def test_a_hash_in_a_broken_json_line_loses_no_other_line():
    assert outcome(f'{{"board":# "{A}"}}\n{{"board": "{B}"}}')[1:] == [B]


def test_a_list_keeps_each_bad_board_in_its_place():
    found = outcome(json.dumps([{}, {"board": B}, {}, {}]))
    assert [item == B for item in found] == [False, True, False, False]


def test_a_size_as_an_argument_suggests_the_option():
    assert "--size 16x16" in run("solve", "16x16", status=2).stderr
    with pytest.raises(flood.BoardError, match="--size 9x7 --colors 4"):
        next(flood.read_boards("9x7c4"))
    with pytest.raises(flood.BoardError, match="--size 14"):
        next(flood.read_boards("14"))


@pytest.mark.parametrize(("name", "kept"), [("Level 1", "Level 1"), (7, 7), (["a"], None)])
def test_a_name_is_kept_if_it_is_text_or_a_whole_number(name, kept):
    (entry,) = read_entries(io.StringIO(json.dumps({"board": B, "name": name})), ReadOptions())
    assert (entry.grid.id, entry.name) == (B, kept)


@pytest.mark.parametrize(("steps", "moves"), [("3213", (3, 1)), ("4314", (3, 1))])
def test_colorfill_steps_are_ranks_unless_they_cannot_be(steps, moves):
    (entry,) = read_entries(f";ColorFill;3;2;4;-1;431143;2;{steps};", ReadOptions())
    assert (entry.grid.id, entry.moves) == ("431/143", moves)


def test_colorfill_ranks_win_where_both_could_be_meant():
    assert records("review", ";ColorFill;3;1;4;-1;134;2;123;")[0]["route"] == ["3", "4"]


def test_writing_more_colors_than_colorfill_takes_gets_one_note():
    options = ["deal", "--format", "colorfill", "--count", 2, "--seed", 1, "--colors"]
    assert run(*options, 7).stderr.count("2 to 6 colors") == 1
    assert not run(*options, 6).stderr
