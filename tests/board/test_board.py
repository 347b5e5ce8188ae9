import itertools
import pickle

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
import flood
from flood import Board
from support import FIXED, boards


def expected_of(rows, start):
    """What each of a board's methods should give, by brute force."""
    flooded, layers = brute.flood_of(rows, start), brute.layers(rows, start)
    beyond = [{rows[y][x] for layer in layers[at:] for y, x in layer} for at in range(len(layers))]
    far_colors = beyond[1] if len(layers) > 1 else set()
    return {
        "rows": rows,
        "cells": [color for row in rows for color in row],
        "shape": (len(rows[0]), len(rows), start),
        "color": rows[start[0]][start[1]],
        "colors": brute.colors_of(rows),
        "solved": len(brute.colors_of(rows)) == 1,
        "flooded": flooded,
        "flood_size": len(flooded),
        "layers": layers,
        "floor": max((before + len(colors) for before, colors in enumerate(beyond)), default=0),
        "legal_moves": brute.takers(rows, start),
        "finishable": [c for c in brute.takers(rows, start) if c not in far_colors],
    }


def found_in(board):
    return {
        "rows": board.rows,
        "cells": [board[y, x] for y in range(-board.height, 0) for x in range(board.width)],
        "shape": (board.width, board.height, board.start),
        "color": board.color,
        "colors": list(board.colors),
        "solved": board.solved,
        "flooded": board.flooded,
        "flood_size": board.flood_size,
        "layers": list(board.layers()),
        "floor": board.floor(),
        "legal_moves": list(board.legal_moves()),
        "finishable": list(board.finishable()),
    }


@settings(max_examples=200)
@given(boards(side=7) | boards(side=12, labels=(1, 3, 4, 8)), st.randoms(use_true_random=True))
def test_every_method_agrees_with_brute_force_along_a_game(board, draw):
    rows, earlier = board.rows, []
    for _ in range(12):
        assert found_in(board) == expected_of(rows, board.start)
        for copy in (Board(rows, board.start), Board.parse(board.id), copy_of(board)):
            assert (copy, hash(copy)) == (board, hash(board))
        assert all((board == other) == (rows == other.rows) for other in earlier)
        assert all((hash(board) == hash(other)) == (rows == other.rows) for other in earlier)
        assert all(board.label(color) == str(color) for color in board.colors)
        earlier.append(board)
        color = draw.choice([*board.legal_moves(), draw.randrange(10)])
        board, rows = board.play(color), brute.step(rows, board.start, color)


def copy_of(value):
    return pickle.loads(pickle.dumps(value))


def test_a_move_in_a_new_color_keeps_the_labels_and_has_a_limit():
    assert Board([["a", "b", "c"]]).play(0).play(2).play(7).id == "7,7,c/~0,a,b,c,7"
    full = Board([range(1, 64)]).play(0)
    with pytest.raises(flood.MoveError, match="one more than the 64 allowed"):
        full.play(99)


def test_a_corner_does_not_connect():
    assert Board.parse("12/21").flooded == {(0, 0)}
    assert Board.parse("12/21").play(2).flooded == {(0, 0), (0, 1), (1, 0)}


@settings(max_examples=300)
@given(boards())
def test_the_floor_is_a_bound_and_finishing_a_color_never_costs(board):
    fewest = brute.fewest(board.rows, board.start)
    assert board.floor() <= fewest
    for color in board.legal_moves():
        after = board.play(color)
        finished = sum(row.count(color) for row in after.rows) == len(after.flooded)
        assert (color in board.finishable()) == finished
        if finished:
            assert brute.fewest(after.rows, board.start) == fewest - 1


def test_a_color_near_and_far_raises_the_floor():
    assert Board.parse("12324/").floor() == 4
    assert len(Board.parse("123/145").layers()) == 2
    assert Board.parse("123/145").floor() == 4


@pytest.mark.parametrize(
    ("seed_id", "cells", "fewest"),
    [
        # From Simon Tatham's Flood, which counts colors from 0.
        ("6x6c6m5#967543368167853", "032242034203340350204502505323231342", 11),
        ("12x12c10m5#637467359431429", "294723777378937939986122616759379057", 25),
        ("12x12c6m0#668276603006993", "312103112305522134143104305140222001", 19),
    ],
)
def test_the_generator_is_tathams(seed_id, cells, fewest):
    board = Board.parse(seed_id)
    assert "".join(str(color - 1) for row in board.rows for color in row).startswith(cells)
    assert flood.solve(board).moves == fewest


def test_dealing_many_colors_never_changes():
    assert Board.random((6, 1), 31, "a").rows == ((17, 25, 11, 1, 14, 1),)
    assert Board.random((6, 1), 64, "a").rows == ((29, 1, 33, 41, 42, 50),)


def test_a_dealt_board_is_never_solved_and_its_seed_is_text():
    assert not any(Board.random((2, 1), 2, seed).solved for seed in range(200))
    assert Board.random(8, 4, 7) == Board.random(8, 4, "7") != Board.random(8, 4, "007")
    assert Board.random(8, 4) != Board.random(8, 4)


LABELS = [(0, 1, 2), (7, 10, 255), ("a", "b", "1"), ("red", "Blue", "x"), ("01", "02"), ("é", "ж")]


@settings(max_examples=300)
@given(st.sampled_from(LABELS).flatmap(lambda labels: boards(labels=labels)), st.booleans())
def test_id_repr_and_pickle_give_back_the_board(board, played):
    board = board.play(board.colors[-1]) if played else board
    copies = [Board.parse(board.id), eval(repr(board)), pickle.loads(pickle.dumps(board))]
    for copy in [*copies, *flood.read_boards(board.id)]:
        assert (copy, hash(copy), copy.id, copy.start) == (
            board,
            hash(board),
            board.id,
            board.start,
        )


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (Board([[0, 1, 2]]), "012/"),
        (Board([[0, 1], [1, 0]], (1, 0)), "01/10@1,0"),
        (Board([[10, 1], [1, 0]]), "10,1/1,0"),
        (Board([[10], [11]]), "10,/11,"),
        (Board(["ab", "ba"]), "a,b/b,a"),
        (Board.random((5, 3), 4, "s", start="center"), "5x3c4#s@1,2"),
        (Board.random(4, 4, "flood.html#1"), "4x4c4#flood.html#1"),
        (Board.random(4, 4, "x@1,1"), "4x4c4#x@1,1@0,0"),
    ],
)
def test_ids(board, expected):
    assert board.id == expected
    assert Board.parse(expected) == board


def test_boards_differ_by_cells_labels_shape_or_start():
    texts = ["12/21", "21/12", "a,b/b,a", "1221/", "12/21@0,1"]
    assert all(Board.parse(a) != Board.parse(b) for a, b in itertools.combinations(texts, 2))


def test_words_are_numbered_from_one_and_keep_their_labels():
    board = Board([["red", "Blue"], ["BLUE", "red"]])
    assert (board.rows, board.label(1), board.label(2)) == (((2, 1), (1, 2)), "Blue", "red")
    assert Board(["9a", "b1"]).rows == ((9, 10), (11, 1))


def test_a_board_is_immutable():
    with pytest.raises(AttributeError):
        Board.parse(FIXED).width = 3


def test_numpy_goes_in_and_comes_out():
    array = numpy.array([[0, 1, 2], [2, 1, 0]], dtype=numpy.uint8)
    board = Board(array, start=numpy.array([1, 2]))
    assert board == Board(array.astype(float), (1, 2)) == Board.parse("012/210@1,2")
    assert numpy.array_equal(numpy.asarray(board), array)
    assert board.play(numpy.int64(1)).color == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board([]), "no cells"),
        (lambda: Board([[1, 2], [1]]), "row 2 has 1 cell, but row 1 has 2"),
        (lambda: Board([1, 2]), "a row must be a sequence"),
        (lambda: Board("12/21"), "Board.parse"),
        (lambda: Board([[1, -2]]), "cell 2 is -2"),
        (lambda: Board([[1, 1.5]]), "cell 2 is 1.5"),
        (lambda: Board([[1, float("nan")]]), "cell 2 is nan"),
        (lambda: Board([[1, ""]]), "cell 2 is empty"),
        (lambda: Board([[[1], [2]]]), "not a color"),
        (lambda: Board([[10**5000]]), "a huge number"),
        (lambda: Board(numpy.zeros((2, 2, 3))), "not a color"),
        (lambda: Board(numpy.ma.masked_equal([[1, 2]], 2)), "cell 2 is masked"),
        (lambda: Board.random(4, 3, 1.5), "text or a whole number"),
        (lambda: Board([range(65)]), "65 colors"),
        (lambda: Board([[0] * 513]), "512"),
        (lambda: Board(itertools.repeat([1])), "512"),
        (lambda: Board([[1, 2]], (1, 0)), "outside the board"),
        (lambda: Board([[1, 2]], (0, -1)), "0 or more"),
        (lambda: Board([[1, 2]], "middle"), "center"),
        (lambda: Board.random(513), "from 1 to 512"),
        (lambda: Board.random(1), "two cells"),
        (lambda: Board.random(5, 65), "from 2 to 64"),
        (lambda: Board.random(5, 3, "a\nb"), "printable"),
        (lambda: Board.parse(FIXED).play("red"), "whole number"),
        (lambda: Board.parse(FIXED).label(9), "not a color of this board"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(flood.FloodError, match=cause) as caught:
        make()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(copy, ValueError)
    assert (type(copy), str(copy)) == (caught.type, str(caught.value))
