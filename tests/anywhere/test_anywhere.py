"""`flood.anywhere`. The search itself meets a search of every game in rust/core/tests."""

import pickle
import random
import threading
import time
import xml.etree.ElementTree as ET

import pytest

from flood import Board, MoveError, anywhere
from flood._engine import Control
from flood._solving.settings import Settings
from support import ENDLESS


def recolored(board, colors, cell, color):
    """The rule, on a dict from each cell to its color."""
    before, pending, colors = colors[cell], [cell], dict(colors)
    assert before != color
    while pending:
        if colors[cell := pending.pop()] == before:
            colors[cell] = color
            pending += board.neighbors(cell)
    return colors


def colors_by_cell(board):
    rows = enumerate(board.rows)
    return {(r, c): color for r, row in rows for c, color in enumerate(row) if color is not None}


@pytest.mark.parametrize("tiling", ["square", "diagonal", "hex", "triangle"])
def test_routes_finish_and_play_follows_the_rule(tiling):
    draw = random.Random(tiling)
    for _ in range(25):
        rows = [[draw.choice([None, 1, 2, 5, 7]) for _ in range(6)] for _ in range(4)]
        board, final = Board(rows, tiling=tiling, wrap=draw.random() < 0.3), draw.choice([None, 3])
        result, colors = anywhere.solve(board, final=final), colors_by_cell(board)
        assert result.optimal
        assert (result.moves, result.lower_bound) == (len(result.route),) * 2
        for move in result.route:
            colors, board = recolored(board, colors, *move), anywhere.play(board, *move)
            assert colors_by_cell(board) == colors
        assert board.solved
        assert final is None or board.colors == (final,)


def test_islands_choose_the_ending_that_suits_most():
    # Alone, each takes one move and could end in either of its colors.
    result = anywhere.solve("12.23.42/")
    assert (result.optimal, [move.color for move in result.route]) == (True, [2, 2, 2])
    assert anywhere.solve("12.23.42/", final=1).moves == 5


def test_a_graphs_moves_name_its_nodes():
    board = Board.from_graph([("a", (1, 2)), ((1, 2), 3)], {"a": "red", (1, 2): "blue", 3: "red"})
    result = anywhere.solve(board)
    assert result.route == (anywhere.Move((1, 2), 2),)
    assert anywhere.play(board, (1, 2), "red").solved
    assert result._repr_svg_() is None


@pytest.mark.parametrize(
    ("final", "color", "label", "moves"),
    [("RED", 2, "red", 1), (1, 1, "blue", 2), ("amber", 3, "amber", 2), (7, 7, "7", 2)],
)
def test_the_final_color_need_not_be_on_the_board(final, color, label, moves):
    result = anywhere.solve("red,blue,red/", final=final)
    assert (result.route[-1].color, result.board.label(color)) == (color, label)
    assert (result.moves, result.board.rows) == (moves, ((2, 1, 2),))
    position = result.board
    for move in result.route:
        position = anywhere.play(position, *move)
        assert Board.parse(position.id) == position


@pytest.mark.parametrize(
    ("cell", "color", "cause"),
    [
        ((0, 2), 1, "0,2 is a hole"),
        ((1, 0), 1, "outside the board"),
        ((0, -1), 1, "row or column"),
        (3, 1, "the cell"),
        ((0, 0), "mauve", "'mauve' is not one of this board's colors"),
        ((0, 0), -1, "a color"),
    ],
)
def test_a_bad_move_names_its_cause(cell, color, cause):
    with pytest.raises(MoveError, match=cause):
        anywhere.play("12.1/", cell, color)


@pytest.mark.parametrize("final", ["", "a=b", -1, 1.5, [1]])
def test_a_bad_final_color_is_refused(final):
    with pytest.raises(MoveError, match="the final color"):
        anywhere.solve("121/", final=final)


@pytest.mark.parametrize("final", [99, "mauve"])
def test_a_final_color_may_not_be_the_65th(final):
    with pytest.raises(MoveError, match="64 allowed"):
        anywhere.solve([list(range(64))], final=final)


def test_a_result_pickles():
    result = anywhere.solve("red,blue,red/", final="amber")
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, type(copy.route[0]), copy.board.label(3)) == (result, anywhere.Move, "amber")


def test_the_largest_boards_get_a_route_and_a_bound():
    result = anywhere.solve("512x512c6#1", node_limit=0)
    assert result.stopped_by == "nodes"
    assert 100 < result.lower_bound < result.moves < 2000
    size = 100_001
    edges, colors = [(n, n + 1) for n in range(size - 1)], {n: n % 2 for n in range(size)}
    result = anywhere.solve(Board.from_graph(edges, colors), node_limit=0)
    assert (result.moves, result.optimal) == (size // 2, True)


def test_another_thread_watches_it_and_cancels_it():
    control, results = Control(), []
    arguments = Board.parse(ENDLESS), None, Settings(), control
    thread = threading.Thread(target=lambda: results.append(anywhere.solve_with(*arguments)))
    thread.start()
    while thread.is_alive() and not control.progress()[2]:
        time.sleep(0.01)
    control.cancel()
    thread.join()
    (result,) = results
    assert (result.stopped_by, result.optimal) == ("interrupt", False)
    assert control.progress()[:2] == (result.moves, result.lower_bound)


def texts_of(result):
    return [node.text for node in ET.fromstring(result._repr_svg_()).findall(".//{*}text")]


def test_a_notebook_shows_each_move_or_else_every_number():
    caption, *rest = texts_of(anywhere.solve("red,blue,gold,blue,red/"))
    assert caption == "The fewest possible is 2 moves."
    assert [text.lower() for text in rest] == ["1. 0,2 blue", "1", "2. 0,3 red", "2", "done"]
    large = anywhere.solve("60x60c4#1", node_limit=0)
    assert sorted(map(int, texts_of(large)[2:])) == list(range(1, large.moves + 1))
