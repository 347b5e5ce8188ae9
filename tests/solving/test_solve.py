import _thread
import dataclasses
import math
import os
import pickle
import sys
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
import flood
from flood import Board
from support import ENDLESS, FIXED, ROOT, boards

METHODS = ("learning", "astar")


@settings(max_examples=400)
@given(boards(side=5, colors=4) | boards(side=4, colors=6))
def test_both_methods_find_the_true_minimum(board):
    fewest = brute.fewest(board.rows, board.start)
    for method in METHODS:
        result = flood.solve(board, method=method)
        assert (result.moves, result.lower_bound, len(result.route)) == (fewest,) * 3
        assert (result.optimal, result.stopped_by, result.board) == (True, None, board)
        assert brute.replays(board.rows, board.start, result.route)


@settings(max_examples=300)
@given(boards(), st.sampled_from(METHODS), st.integers(0, 6), st.sampled_from([1, 80_000, "1G"]))
def test_no_bound_passes_the_minimum(board, method, nodes, memory):
    result = flood.solve(board, method=method, node_limit=nodes, memory_limit=memory)
    assert result.lower_bound <= brute.fewest(board.rows, board.start) <= result.moves
    assert result.optimal == (result.lower_bound == result.moves) == (result.stopped_by is None)
    assert brute.replays(board.rows, board.start, result.route)


def test_the_known_answers_of_the_headline_boards():
    path = ROOT / "benchmarks" / "boards" / "16x16c8.txt"
    known = [int(moves) for moves in path.with_suffix(".moves").read_text().split()]
    results = list(flood.solve_many(flood.read_boards(path)))
    assert [(result.moves, result.optimal) for result in results] == [(n, True) for n in known]
    assert flood.solve(results[0].board, method="astar").lower_bound == known[0]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"time_limit": 0.05}, "time"),
        ({"node_limit": 500}, "nodes"),
        ({"memory_limit": 9}, "memory"),
    ],
)
def test_a_limit_is_a_result(method, limit, reason):
    board = Board.parse(ENDLESS)
    result = flood.solve(board, method=method, **limit)
    assert (result.stopped_by, result.optimal) == (reason, False)
    assert board.floor() <= result.lower_bound < result.moves
    assert flood.verify(board, result.route).accepted


def test_a_board_may_be_given_as_rows_or_text():
    board = Board.parse("123/132/223")
    for given_board in (board.rows, board.id, board.id.encode()):
        assert flood.solve(given_board).board == board


def test_the_plain_search_keeps_every_position_where_the_learning_one_forgets():
    board = Board.random(20, 8, 1)
    assert flood.solve(board, memory_limit="3M").optimal
    assert flood.solve(board, memory_limit="3M", method="astar").stopped_by == "memory"


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_threads_are_really_started():
    solver, before = flood.Solver(Board.parse(ENDLESS)), len(os.listdir("/proc/self/task"))
    worker = threading.Thread(target=lambda: solver.solve(time_limit=20, threads=4))
    worker.start()
    most = 0
    while worker.is_alive():
        most = max(most, len(os.listdir("/proc/self/task")) - before)
        if most >= 4:
            solver.cancel()
        worker.join(0.002)
    assert most >= 4


def test_a_node_limit_makes_the_result_repeatable():
    first, second = (flood.solve(Board.parse(ENDLESS), node_limit=3000) for _ in range(2))
    assert dataclasses.replace(first, seconds=second.seconds) == second
    assert first.nodes == 3000


def test_more_work_closes_the_gap_from_both_ends():
    board = Board.random(32, 10, 1)
    early, late = (flood.solve(board, node_limit=nodes) for nodes in (30, 100_000))
    assert early.lower_bound < late.lower_bound < late.moves < early.moves


def spiral(side):
    rows = [[0] * side for _ in range(side)]
    y, x, down, right = 0, -1, 0, 1
    for length in [side, *(n for n in range(side - 1, 0, -2) for _ in range(2))]:
        for _ in range(length):
            y, x = y + down, x + right
            rows[y][x] = 1
        down, right = right, -down
    return rows


@pytest.mark.parametrize("method", METHODS)
def test_the_largest_boards(method):
    assert flood.solve(Board(spiral(512)), method=method).optimal
    checkered = Board([(y + x) % 2 for x in range(512)] for y in range(512))
    assert flood.solve(checkered, method=method).lower_bound == 1022
    board = Board.random(512, 64, 1)
    result = flood.solve(board, method=method, time_limit=0)
    assert result.stopped_by == "time"
    assert flood.verify(board, result.route).idle_moves == 0


def test_a_thin_board_goes_hundreds_of_moves_deep():
    board = Board.random((512, 2), 6, 1)
    learning, astar = (flood.solve(board, method=method) for method in METHODS)
    assert learning.lower_bound == astar.moves == learning.moves > 300


@given(boards(), st.lists(st.lists(st.integers(0, 5), max_size=4), max_size=4))
def test_a_solver_answers_for_any_position(board, routes):
    solver = flood.Solver(board)
    for after in routes:
        rows = board.rows
        for color in after:
            rows = brute.step(rows, board.start, color)
        result = solver.solve(after=after)
        assert result.board.rows == rows
        assert result.moves == result.lower_bound == brute.fewest(rows, board.start)


def test_a_solver_keeps_what_it_learned():
    solver = flood.Solver(Board.random(16, 8, 1))
    first = solver.solve()
    assert solver.solve().nodes < first.nodes / 10


@pytest.mark.parametrize("threads", [1, 2])
def test_cancel_works_from_another_thread_and_only_once(threads):
    solver, results = flood.Solver(Board.parse(ENDLESS)), []
    worker = threading.Thread(
        target=lambda: results.append(solver.solve(time_limit=math.inf, threads=threads)),
        daemon=True,
    )
    worker.start()
    while worker.is_alive():
        worker.join(0.05)
        solver.cancel()
    assert results[0].stopped_by == "interrupt"
    assert solver.solve(node_limit=10).stopped_by == "nodes"


@pytest.mark.parametrize("method", METHODS)
def test_ctrl_c_reaches_a_script(method):
    board = Board.parse(ENDLESS)
    # The timer only runs because the search releases the interpreter.
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        flood.solve(board, time_limit=None, method=method)


def test_a_result_is_frozen_and_pickles():
    result = flood.solve(Board.parse(FIXED))
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.moves = 1


@pytest.mark.parametrize(
    "option",
    [
        {"time_limit": -1},
        {"time_limit": math.nan},
        {"time_limit": "5"},
        {"memory_limit": "lots"},
        {"memory_limit": 0},
        {"node_limit": -1},
        {"node_limit": 2**64},
        {"method": "beam"},
        {"threads": 0},
        {"proof": "no/such/folder/proof.json"},
        {"proof": True},
        {"proof": "proof.json", "method": "astar"},
    ],
)
def test_a_bad_option_is_refused(option):
    with pytest.raises(flood.OptionError):
        flood.solve(Board.parse(FIXED), **option)


def test_threads_give_way_when_memory_is_short():
    assert flood.solve(Board.random(12, 6, 1), threads=256, memory_limit="4M").optimal


def test_huge_limits_are_no_limits():
    limits = {"time_limit": 1e300, "memory_limit": "99999999999T", "node_limit": 2**63}
    for method in METHODS:
        assert flood.solve(Board.random(12, 6, 1), method=method, **limits).optimal
