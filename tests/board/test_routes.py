"""A route means what it says."""

import pytest

import flood
from flood import Board
from flood._board import grid_of
from flood._grid.names import KEY_NAMES
from flood._grid.routes import named_route, parse_route, route_labels


def played(board, route):
    grid = grid_of(Board.parse(board))
    return route_labels(grid, parse_route(grid, route))


@pytest.mark.parametrize(
    ("board", "route", "labels"),
    [
        ("b,w,y/g,o,r", "white yellow orange", "w y o"),
        ("t,r,y,o/", "teal", "t"),
        ("b,c,g,k,m,r,w,y,o,v/", "white orange violet", "w o v"),
        ("b,w,y/g,o,r", "coral gold pink", "g o w"),
    ],
)
def test_a_boards_own_names_win_over_the_names_by_key(board, route, labels):
    assert played(board, route) == labels.split()


@pytest.mark.parametrize("labels", ["1,2,3,4,5,6,7", "darkblue,blue_,pink,mint", "b,c,g,r"])
def test_the_other_names_by_key_keep_their_meaning(labels):
    grid = grid_of(Board.parse(labels + "/"))
    pairs = zip(grid.legend.labels, KEY_NAMES, strict=False)
    by_key = [label if label == "pink" else name for label, name in pairs]
    assert parse_route(grid, by_key) == grid.legend.colors


@pytest.mark.parametrize("labels", ["r,g,b,y,o,p", "t,r,y,o", "b,c,g,k,m,r,w,y,o,v", "sky,a,mint"])
def test_the_names_that_are_shown_read_back(labels):
    grid = grid_of(Board.parse(labels + "/"))
    assert parse_route(grid, named_route(grid, grid.legend.colors)) == grid.legend.colors


@pytest.mark.parametrize(
    ("board", "route", "moves"),
    [
        ("123/321", "4\n2 3 1 2\n", (2, 3, 1, 2)),
        ("123/321", "4\r\n2\r\n3\r\n1\r\n2", (2, 3, 1, 2)),
        ("123/321", "4\n2312", (2, 3, 1, 2)),
        ("123/321", "12\n" + "2 3 1 " * 4, (2, 3, 1) * 4),
        ("123/321", "2\n3 1 2", (2, 3, 1, 2)),
        ("123/321", "02 03", (2, 3)),
        ("123/321", ' ["2", 3, "blue"]\n', (2, 3, 1)),
        ("light_blue,red/", '["Red", "Light Blue"]', (2, 1)),
        ("012/210", "02 01", (0, 2, 0, 1)),
        ("01,02/03,10", "2 03 10 1", (2, 3, 10, 1)),
        ("01,02/03,01", "231", (2, 3, 1)),
        ("red,blue/", "\U0001f7e6\u2764\ufe0f \U0001f535", (1, 2, 1)),
    ],
    ids=range(12),
)
def test_routes_as_people_write_them(board, route, moves):
    assert parse_route(grid_of(Board.parse(board)), route) == moves


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("5\n2 3 1 2", "move 1 of the route is '5'"),
        ("2\n3 1", "first line, 2, may be its length or a move"),
        ("2\n3\n1", "first line, 2, may be its length or a move"),
        ("[2, 3", "no JSON list"),
        ("[2, null]", "a color must be a whole number"),
        ({"2": 3}, "a route is text or a sequence"),
    ],
)
def test_a_doubtful_route_is_refused(route, cause):
    with pytest.raises(flood.MoveError, match=cause):
        played("123/321", route)


def test_equal_boards_take_the_same_route():
    board = Board([["a", "b", "c"], ["c", "b", "d"]]).play(2)
    assert board.id == "b,b,c/c,b,d~a,b,c,d"
    assert Board.parse(board.id) == board
    assert flood.verify(board.id, flood.solve(board).route).finishes
    assert Board.parse("b,b,c/c,b,d") != board


def test_a_file_name_is_not_taken_for_the_board_that_it_spells(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert flood.solve("data/test").board.width == 4
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "test").write_text("12/21")
    for name in ("data/test", tmp_path / "data" / "test"):
        with pytest.raises(flood.BoardError, match="read_boards"):
            flood.solve(name)


@pytest.mark.parametrize("final", ["grey", "g", "bleu"])
def test_a_final_color_that_is_nearly_one_of_the_boards_is_refused(final):
    with pytest.raises(flood.MoveError, match="or a new color"):
        flood.anywhere.solve("gray,blue/blue,gray", final=final)


@pytest.mark.parametrize("board", ["lightgreen,red,lightgreen/", "r,g,r/"])
def test_a_final_color_is_not_taken_for_a_hidden_name_by_key(board):
    result = flood.anywhere.solve(board, final="blue")
    assert (result.moves, result.board.label(result.route[-1].color)) == (2, "blue")
    assert played(result.board.play(result.route[-1].color).id, "red")[0] in ("r", "red")
