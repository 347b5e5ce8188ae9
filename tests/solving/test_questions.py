"""Best moves and counts of routes, at any position."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
import flood
from flood import Board
from support import ENDLESS, FIXED, boards


@settings(max_examples=300)
@given(
    boards(side=5, colors=4) | boards(side=4, colors=7),
    st.randoms(use_true_random=True),
    st.sampled_from(["learning", "astar"]),
)
def test_they_agree_with_brute_force_along_a_game(board, draw, method):
    solver, rows, route = flood.Solver(board), board.rows, []
    while True:
        best = solver.best_moves(route, method=method)
        assert list(best) == brute.best_moves(rows, board.start)
        assert solver.count_routes(route, method=method) == brute.shortest_routes(rows, board.start)
        if not best:
            return
        route.append(draw.choice([*brute.takers(rows, board.start), draw.randrange(9)]))
        rows = brute.step(rows, board.start, route[-1])


@settings(max_examples=300)
@given(boards(side=5, colors=4), st.integers(0, 30), st.sampled_from([1, 80_000, "1G"]))
def test_under_a_limit_an_answer_is_right_or_none(board, nodes, memory):
    limits = {"node_limit": nodes, "memory_limit": memory}
    best = tuple(brute.best_moves(board.rows, board.start))
    assert flood.Solver(board).best_moves(**limits) in (None, best)
    count = brute.shortest_routes(board.rows, board.start)
    assert flood.Solver(board).count_routes(**limits) in (None, count)


def test_a_count_is_the_sum_over_the_best_moves_on_a_real_board():
    solver = flood.Solver(Board.random(12, 6, 1))
    route = solver.solve().route
    for played in range(len(route)):
        after = route[:played]
        counts = [solver.count_routes([*after, color]) for color in solver.best_moves(after)]
        assert solver.count_routes(after) == sum(counts)


def test_the_fixed_board_has_three_routes():
    assert flood.Solver(Board.parse(FIXED)).count_routes() == 3


def test_a_count_is_neither_listed_nor_cut_to_64_bits():
    any_order = Board([[0] * 60, range(1, 61)])
    assert flood.Solver(any_order).count_routes(node_limit=100) == math.factorial(60)


@pytest.mark.parametrize("limit", [{"node_limit": 50}, {"time_limit": 0.01}, {"memory_limit": 9}])
def test_a_limit_gives_none(limit):
    solver = flood.Solver(Board.parse(ENDLESS))
    assert (solver.best_moves(**limit), solver.count_routes(**limit)) == (None, None)


def test_a_count_stops_at_the_memory_limit_though_the_board_is_proven():
    solver = flood.Solver(Board([[0] * 20, range(1, 21), range(21, 41)]))
    assert solver.solve(memory_limit="4M").optimal
    assert solver.count_routes(memory_limit="4M", time_limit=None) is None


def test_a_solve_gives_the_best_moves_only_if_asked():
    dealt = [flood.Board.random(4, 4, seed) for seed in range(20)]
    expected = [tuple(brute.best_moves(board.rows, board.start)) for board in dealt]
    assert [flood.solve(board, best_moves=True).best_moves for board in dealt] == expected
    assert [result.best_moves for result in flood.solve_many(dealt, best_moves=True)] == expected
    assert flood.solve(dealt[0]).best_moves is None
    assert flood.solve("24x24c8#1", best_moves=True, node_limit=10).best_moves is None
