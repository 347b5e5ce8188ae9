"""Several readings, or none: one error that names the cause, and no board."""

import json
import re

import pytest

import flood
from texts import BRACES, COMMAS, PACKED, ROWS, SPACED, A, B, outcome, refusal, save

SQUARE = "2,1,3,3\n3,2,1,4\n1,4,2,3\n4,1,3,2\n"
ANSWER = json.dumps({"board": B, "route": [2, 1]})
TRIPLES = "".join(f"{row} {column} {row ^ column}\n" for row in range(2) for column in range(3))


def dealt(size):
    return "".join(" ".join(map(str, row)) + "\n" for row in flood.Board.random(size, 6, 1).rows)


def beside(numbers, width=10):
    rows = dealt((width, len(numbers))).splitlines()
    return "".join(f"{number} {row}\n" for number, row in zip(numbers, rows, strict=True))


@pytest.mark.parametrize(
    ("text", "cause", "formats"),
    [
        ("2 3 2\n1 1 2\n2 2 1", "one grid or a board under the header", ["grid", "header"]),
        ("3 3 2\n1 2 3\n2 3 1\n3 1 2", "header '3 3 2'", ["grid", "header"]),
        ("2 4 2 1 1 2 2 2 1 1 2", "header", ["grid", "header"]),
        ("3 2\n1 2\n2 3\n3 1", "one grid or a board under the header", ["grid", "sized"]),
        ("3 4 3\n0 2 1\n2 1 1\n0 0 2\n1 2 1", "header with its width first", ["grid"]),
        ("3,2,4\n1,4,2\n3,1,1", "header with its width first", ["grid"]),
        ("0,1,2,3\n" + SQUARE, "headings", ["grid"]),
        ("0,1,2\n1,2,2\n2,1,1\n1,1,2", "headings", ["grid"]),
        ("0,1,2,3\n" + COMMAS[:-8], "headings", ["grid"]),
        ("01234567\n76543210\n13572460", "headings", ["grid"]),
        ("1,2,1,3,3\n2,3,2,1,4\n3,1,4,2,3\n4,4,1,3,2", "row numbers", ["grid"]),
        ("A,B,C,D\nR,G,B,Y\nB,G,Y,R\nR,R,G,B\nY,B,G,R", "headings", ["grid"]),
        ("left,right\nred,blue\nblue,red", "headings", ["grid"]),
        ("red,blue,notes\nblue,red,ok\nred,red,ok", "remarks", ["grid"]),
        ("easy\nabcd\nefab\ncdef\nbadc", "title", ["grid"]),
        ("1,1,5,6\n1,2,2,1\n2,1,1,2\n1,1,2,2\n2,2,1,1", "headings", ["grid"]),
        ("board\nabcde\ndcbae\ncabde\nbadce\neeabc", "title", ["grid"]),
        ("level\nrgbyr\nbyrgb\nggrby", "title", ["grid"]),
        ("easy\nrgby\ngbry\nhard\nbbry\ngrgy", "title", ["grid"]),
        ("0011\n0O11\n0011", "row 2 has 'O', a letter among numbers", ["grid"]),
        ("0011O0110", "'O', a letter among numbers", ["lines"]),
        ("0,1,2\nred,blue,red\nblue,red,red", "a number among words", ["grid"]),
        ("red,blue\nr,b\nb,r", "a word among letters", ["grid"]),
        ("red,green\ngreen,gren\nred,red", "row 2 has 'gren', which could be 'green'", ["grid"]),
        ("red,gray\ngrey,gray\nred,red", "'grey', which could be 'gray'", ["grid"]),
        ('[["red", "gray"], ["grey", "gray"]]', "'grey'", ["json"]),
        (TRIPLES, "a line for each cell", ["grid"]),
        ("[[0,0,1],[0,1,2],[1,0,2],[1,1,1]]", "a line for each cell", ["json"]),
        ("[[[9,0,0],[0,0,9]],[[0,255,0],[255,0,0]]]", "pixel", ["json"]),
        ("1123,\n3231,\n2213,", "packed cells", ["grid"]),
        ("1231\n##12\n3121\n2213", "'##12' could be a comment, or a row", ["grid"]),
        ("1 2 3\n 2 3 1\n3 1 2\n 1 1 2", "the tiling hex", ["grid"]),
        (beside(range(10, 0, -1)), "first column", ["grid"]),
        (beside(range(101, 131, 3)), "first column", ["grid"]),
        (beside(range(101, 131, 3), width=7), "first column", ["grid"]),
        (beside(range(6, 0, -1), width=6), "first column", ["grid"]),
        (dealt(6) + "1 2 3 4 5 6", "last row", ["grid"]),
        (dealt(6) + "21 19 23 21 18 25", "last row", ["grid"]),
        ("1 2 2 1", "a row or a 2x2 board", ["grid"]),
        ("SHOW", "only a word", ["lines"]),
        ("the cat\nsat down", "only a word or words", ["grid"]),
        ("1.0\n2.0\n1.0", "decimal", ["grid"]),
        (".12\n121\n212", "hole or mark the start", ["grid"]),
        ("0012\n#120\n1102", "'#120' could be a comment, or a row", ["grid"]),
        ("0012\n#120", "'#120' could be a comment, or a row", ["lines"]),
        ("red,blue\n#00f,red\nred,red", "a comment, or a row", ["grid"]),
        ("123\n231\n312\n# next\n321\n132\n213", "one board or two", ["grid"]),
        ("# easy\n121\n212\n# hard\n112\n211", "one board or two", ["grid"]),
        ("2,1,3,3\n3,2,1,4\n,,,\n1,4,2,3\n4,1,3,2", "one board with an empty row", ["grid"]),
        ("My board\n" + SQUARE.replace("4\n", "4\n\n", 1), "empty row", ["grid"]),
        ("2133142\n3214221\n\n1423312\n4132131\n1122341", "empty row", ["grid"]),
        ("0 0 1 2\n0 2 1 1\n1 1 0 2\n2 2 2 0", "headings and row numbers", ["grid"]),
        ("My board\n\nr g\ng b", "stands alone", ["grid"]),
        ("21331\n\n32142\n14233", "stands alone", ["grid"]),
        ("32142\n14233\n\n21331", "stands alone", ["grid"]),
        ("0012\n\n2120", "stands alone", ["grid", "lines"]),
        (f"{[1, 2] * 18}\n" * 2, "a row or a 6x6 board", ["json"]),
        ("1,2,3\n1,3,2\n2,2,1\n3,1,3", "headings", ["grid"]),
        ("0 0 2 1\n1 1 1 0\n2 2 0 2", "row numbers", ["grid"]),
        ("1 2 3 4 5 6\n" + dealt((6, 4)), "headings", ["grid"]),
        ("012345678901\n" + "213314213314\n" * 3, "headings", ["grid"]),
        ("2,1,3,3,9\n3,2,1,4,10\n1,4,2,3,10", "totals", ["grid"]),
        ('[["A","B","C"], ["r","g","g"], ["y","y","r"], ["g","r","y"]]', "headings", ["json"]),
        ("2 1   3\n3   1 1\n  2 2 1", "wide gaps.*holes", ["grid"]),
        ("3 3\n2 1   3\n3   1 1\n  2 2 1", "wide gaps.*holes", ["sized"]),
        ("2 1  3 1\n1 1  2 3", "wide gaps.*two boards", ["grid"]),
        ("2,1,\t3,1\n1,1,\t2,3\n".expandtabs(), "wide gaps", ["grid"]),
        ("2 1\t3 1\n1 1\t2 3", "wide gaps", ["grid"]),
        ("red  blue      red red\nblue red       red blue", "wide gaps", ["grid"]),
        ("1231\n 2312\n  3112\n   1223", "indents", ["grid"]),
        ("12 31\n21 12\n33 21", "groups of packed cells", ["grid"]),
        ("RG BY\nBB YG\nRG BY\nBB RG", "groups of packed cells", ["grid"]),
        ("1\n2\n2\n1\n2\n1\n1\n2\n2", "3x3 board", ["grid"]),
        (json.dumps(list("122121122")), "3x3 board", ["json"]),
        (("1,2," * 12 + "1\n") * 2, "5x5 board", ["grid"]),
        ("3 1 2 2 1 2 1 1 2 2", "begin with a size", ["grid"]),
        ("0 1\n0 2\n1 2\n1 3\n2 4\n3 4\n4 5", "edge", ["grid"]),
        (TRIPLES + "2 0 1\n2 2 1", "a line for each cell", ["grid"]),
        ("rot,blau\nblau,rot\nrot,balu\nrot,rot", "'balu', which could be 'blau'", ["grid"]),
        ("ROG\nG\N{CYRILLIC CAPITAL LETTER O}R\nRRO", "non-Latin", ["grid"]),
        ("2 4\n0011\n0O11", "'O', a letter among numbers", ["sized"]),
        ("| 1 | 2 |\n|---|---|\n| 2 | 1 |\n| 1 | 1 |", "stands alone", ["grid"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_doubt_is_a_refusal_that_a_named_format_settles(text, cause, formats):
    assert re.search(cause, refusal(text))
    for format in formats:
        assert all(isinstance(board, str) for board in outcome(text, format=format))
        assert outcome(f"# format: {format}\n{text}") == outcome(text, format=format)


@pytest.mark.parametrize(
    ("count", "length", "shapes"),
    [
        (1, 16, [(4, 4)]),
        (5, 16, [(16, 5)]),
        (49, 49, [(49, 49)]),
        (3, 20, [(20, 3)]),
        (31, 64, [(8, 8)] * 31),
        (129, 64, [(8, 8)] * 129),
        (600, 400, [(20, 20)] * 600),
        (3, 25, None),
        (32, 64, None),
        (128, 64, None),
    ],
)
def test_packed_lines_of_square_length(count, length, shapes):
    text = (("12" * length)[:length] + "\n") * count
    if shapes is None:
        assert "--format grid or --format lines" in refusal(text)
        assert [len(outcome(text, format=name)) for name in ("grid", "lines")] == [1, count]
    else:
        assert [(board.width, board.height) for board in flood.read_boards(text)] == shapes


@pytest.mark.parametrize(
    "remark",
    [
        "# start: 2,2",
        "start x=2 y=1",
        "Start at (1, 2)",
        "// origin = center",
        "# flood from bottom-left",
    ],
)
def test_a_remark_that_gives_a_start_needs_the_option(remark):
    assert "--start" in refusal(f"{remark}\n{PACKED}")
    assert outcome(f"{remark}\n{PACKED}", start=(2, 2)) == [A + "@2,2"]


@pytest.mark.parametrize(
    "text",
    [f"grid = [{ROWS}]\nstart = (1, 1)", f"{PACKED}\nStart: 1,1", f"3 4\n{PACKED}\nstart 1 1"],
)
def test_a_start_below_a_board_keeps_it_from_being_read_at_the_top_left(text):
    assert A not in outcome(text)
    assert outcome(text, start=(1, 1))[0] == A + "@1,1"


def test_a_remark_that_gives_a_tiling_or_wrap_needs_the_option():
    assert "--tiling" in refusal(f"# tiling: hex\n{PACKED}")
    assert "--wrap" in refusal(f"# wrap: true\n{PACKED}")
    assert outcome(f"# tiling: hex\nhex:{A}") == [f"hex:{A}"]
    assert outcome(f"# A hex on you, and that's a wrap\n{PACKED}") == [A]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0012\n212\n1102", "line 2: row 2 has 3 cells, but row 1 has 4"),
        ("0,0,1\n2,1,2,0\n1,1,0,2", "row 1 has 3 cells, but row 2 has 4"),
        ("red,blue\nred,blue,red\nblue,red,red", "row 1 has 2 cells"),
        ("0,0,1,2\n2,,2,0\n1,1,0,2", "line 2: .*cell 2 is empty"),
        ("0,0,1,2\n2,1,2,\n1,1,0,2", "line 2: .*cell 4 is empty"),
        ("0\t0\t1\n2\t\t2\n1\t1\t0", "line 2: .*cell 2 is empty"),
        ("0,0,1,2\n#N/A,1,2,0\n1,1,0,2", "line 2: .*'#N/A'"),
        ("0,N/A,1,2\n2,1,2,0\n1,1,0,2", "'N/A'"),
        ("0,0,1,2\n2,NaN,2,0\n1,1,0,2", "'NaN'"),
        (",0,1\n0,1,2\n1,2,1", "cell 1 is empty"),
        ("p y o\nr g b r\nr g b b", "row 1 has 3 cells"),
        ("16x16c8#1 # best", "remark"),
        ("4x3c2:001221201102,4", "says 2 colors"),
        ('{"rows": 3, "grid": [[0,1],[1,0]]}', "'rows' is given as 3"),
        ("0,0,1,2\n2,inf,2,0", "'inf'"),
        ("0012 2120 1102", "'0012'"),
        ("00123", "not a square board"),
        ("rR/Rr", "both 'r' and 'R'"),
        ("3 4 3\n0 0 1 2\n2 1 2 0 0\n1 1 0 2", "row 2 has 5 cells"),
        ("[[0,1],[1]]", "row 2 has 1 cell"),
        ("[[0,1],\n[1,,0]]", "line 2: this is not JSON"),
        ('{"id": "8x8c4#1", "data": [[0,1],[2,3]]}', "needs its cells under"),
        ('{"links": [[0,1],[1,2]], "colors": [1,2,1]}', "needs its cells under"),
        ("1231\n2#11\n3112", "line 2: .*a hole is written"),
        (";ColorFill;3;2;4;-1;431143;2;4314;", "the step 4, but 3 colors"),
        ('{"solution": [[0,1],[2,3]]}', "needs its cells under"),
        ('{"board": "12/21", "shape": "hex"}', "'shape: hex' could change the rules"),
        ('{"board": "12/21", "neighbors": 8}', "could change the rules"),
        ('{"nodes": [{"id": 1, "color": 1, "start": true}], "edges": []}', "says start"),
        ('{"index": 1, "error": "row 2 is short"}', "records an error: row 2 is short"),
        ("1,2,-1\n2,1,1", "a hole is written '.'"),
        ("[[true,false]]", "not colors"),
        ("int b[2][2] = {0, 1, 1, 0};", "this list is flat"),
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
        ("12\n2\x1b[0m", r"\\x1b"),
        ("# only this", "no board"),
        ("nan 0 1 2\n2 1 2 0\n1 1 0 2", "'nan'"),
        ("ade\nbcbc\nadea\ndaeb", "row 1 has 3 cells"),
        ("grid = " + PACKED, "row 1"),
        ("4 3 3\n" + SPACED, "'4 3 3' means 4 rows of 3.*as a grid, row 1 has 3 cells"),
        ("3 3 3\n1 2 3\n2 3 1\n3 1 1 2", "line 4: row 4 has 4 cells"),
        ("3 3 3\n1 2 3 1\n2 3\n3 1 2", "row 2 has 4 cells"),
        ("3x4\n" + PACKED, "means 4 rows of 3"),
        ("3 5\n" + SPACED, "the rows have 4 cells"),
        ("3\n012\n120\n201\n210", "more lines follow"),
        ("3\n012\n12\n201", "line 3: row 2 has 2 cells"),
        ("3 4\n3 0\n" + SPACED, "start 3,0 is outside"),
        ("3\n3 4\n" + PACKED + "2 3\n121\n212", "counts 3 boards, but there are 2"),
        ("1\n3 4\n" + PACKED + "2 3\n121\n212", "counts 1 board, but there are 2"),
        (f"int b[4][4] = {{{BRACES}}};", "declared as 4 by 4, but its cells make it 3 by 4"),
        ("b = [[0, 1]] * 2", r"'\*' is out of place"),
        ("b = np.array([[0, 1], [1, 1]]).T", "out of place"),
        ("b = np.transpose([[0, 1], [1, 1]])", "not a color"),
        ("[[0, 1, ..., 1], [1, 1, ..., 0]]", "out of place"),
        ("[[0, -2], [1, 0]]", "not a color"),
        ("b = [[True, False]]", "out of place"),
        (f"[{ROWS}", "never closed"),
        ("[1][2][3]\n[2][3][1]", "each cell is in brackets"),
        ('{"board": "12/21",}', "comma"),
        ("1\n2\n12\n21\n2\n21\n12", "counts 1 board, but there are 2"),
        (("12" * 18 + "\n") * 5 + "12" * 17 + "1?", "line 6: .*'[?]'"),
        (json.dumps([[["9" * 5000, 1, 1]]]), "pixel"),
        ("0[0]12\n21[2]0", "one start"),
        ("0[0]12/2120@1,1", "not the start"),
        ("/* the first\n" + PACKED, "never closed"),
        ("#f00,#00f\n#00f,#f00", "six digits"),
        ("red blue\nblue #00f", "six digits"),
        ("0012 <- top\n2120\n1102", "row 1"),
        ("BEGIN\n3 3 3\n1 2 3\n1 3 2\n2 2 3\n7\nEND\nPICK 0 1\nSHOW\nSHOW", "more lines follow"),
        ("size(2).\n\nat(1,1,a).\nat(1,2,b).\n\nat(2,1,b).\nat(2,2,a).", "not a color"),
        ("hex+wrap:012/120/201", "even"),
        ("red,blue/blue,red~red", "palette lacks 'blue'"),
        ("graph:a=1,b=2/a:c", "unknown node 'c'"),
        ("1\x002\x00\n\x00", "byte-order mark"),
        ("# format: csv\n12/21", "'csv' is not one of"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_input_is_one_error(text, message):
    assert re.search(message, refusal(text))


@pytest.mark.parametrize(
    ("lines", "bad"),
    [
        (["[[0,1],[1,0]", "[[1,2,1],[2,1,2]]", "[[1,2,1],[2,1,2]]"], [0]),
        (["4x4c3-1", B, B], [0]),
        ([B, "not a board", "1221", "1,2/1", B], [1, 2, 3]),
        ([f'{{"board": "{B}"}}', '{"board": [[1,', f'{{"board": "{B}"}}', "oops"], [1, 3]),
        (["Sorry I cannot", ANSWER, ANSWER[:-2], "Sorry", ANSWER], [0, 2, 3]),
        (["1000", "12" * 32, "12" * 31, "12" * 32, "12" * 32], [0, 2]),
    ],
)
def test_a_bad_line_is_one_error_in_its_place(lines, bad):
    found = outcome("\n".join(lines))
    assert len(found) == len(lines)
    assert [at for at, item in enumerate(found) if not isinstance(item, str)] == bad


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("pc19", "lines"),
        ("data/abcd", "grid"),
        ("my games/level one", None),
        ("[a] b.txt", None),
        ("../12", None),
        ("set,v2", None),
    ],
)
def test_a_mistyped_name_is_a_missing_file(name, format):
    with pytest.raises(flood.BoardError, match="no such file"):
        next(flood.read_boards(name, format=format))


def test_a_size_as_an_argument_suggests_the_option():
    with pytest.raises(flood.BoardError, match="--size 9x7 --colors 4"):
        next(flood.read_boards("9x7c4"))
    with pytest.raises(flood.BoardError, match="--size 14"):
        next(flood.read_boards("14"))
