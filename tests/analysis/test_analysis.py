"""The review, the audit, the players and the study."""

import csv
import itertools
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
import flood
from flood import Board, players
from flood._analysis.review import best_finishes, grade_route
from flood._engine import Control
from flood._solving.search import Search
from flood._solving.settings import Settings
from support import FIXED, boards, posix_only, records, run, spawn

LIMITS = [{}, {"node_limit": 0}, {"node_limit": 2}, {"time_limit": 0}]


@settings(max_examples=300)
@given(boards(), st.lists(st.integers(0, 4), max_size=8), st.sampled_from(LIMITS))
def test_a_review_agrees_with_brute_force(board, route, limits):
    graded = flood.review(board, route, **limits)
    assert graded.exact or limits
    rows, start = board.rows, board.start
    assert [step.color for step in graded.steps] == route
    for step in graded.steps:
        before, best = brute.fewest(rows, start), brute.best_moves(rows, start)
        grabs = {
            color: len(brute.flood_of(brute.step(rows, start, color), start))
            for color in brute.takers(rows, start)
        }
        for color in step.best:
            assert brute.fewest(brute.step(rows, start, color), start) < step.before
        is_biggest = step.color in grabs and grabs[step.color] == max(grabs.values())
        assert ("biggest_grab" in step.causes) == bool(step.lost and is_biggest)
        rows = brute.step(rows, start, step.color)
        after = brute.fewest(rows, start)
        assert step.before_lower_bound <= before <= step.before
        assert step.after_lower_bound <= after <= step.after
        assert step.after <= step.before
        assert step.before_lower_bound <= step.after_lower_bound + 1
        assert step.lost in (None, after == before)
        if graded.exact:
            assert (step.before, step.lost, list(step.best)) == (before, after == before, best)
    assert graded.finishes == (len(brute.colors_of(rows)) == 1)
    assert graded.lower_bound <= brute.fewest(board.rows, start) <= graded.fewest


def test_a_review_names_the_lessons():
    board = Board.random(16, 8, 1)
    graded = flood.review(board, flood.play_out(board, players.biggest_grab))
    assert (graded.exact, graded.fewest, graded.lost) == (True, 26, graded.moves - 26)
    for step in graded.steps:
        assert ("biggest_grab" in step.causes) == step.lost
        assert ("passed_over_finish" in step.causes) == bool(step.lost and step.finishable)
    shown = run("review", "02112/11112", "--route", "2 1 2").stdout
    assert "1 move lost" in shown
    assert "passed over a color that could be finished: Coral" in shown


def test_a_big_grab_that_loses_is_told_from_a_small_one():
    board = Board.random(16, 8, 1)
    steps = flood.review(board, flood.play_out(board, players.random)).steps
    assert {"biggest_grab" in step.causes for step in steps if step.lost} == {True, False}


def test_a_review_searches_nothing_past_its_deadline_and_nothing_for_an_idle_move(monkeypatch):
    searched, grade = [], Search.grade
    monkeypatch.setattr(Search, "grade", lambda *given: searched.append(given[1]) or grade(*given))
    board = Board.parse("123/132/223")
    flood.review(board, [2, 3, 2], time_limit=0)
    assert searched == [(2, 3, 2)]
    searched.clear()
    assert flood.review(board, [2, *[1, 2] * 500]).lost == 1000
    assert searched == [(2,), ()]


def test_a_stopped_review_gives_ranges_and_says_so():
    arguments = ["review", "16x16c8#1", "--route", "1 2 3 4", "--node-limit", 5]
    assert "A limit stopped some proofs" in run(*arguments).stdout
    (record,) = records(*arguments)
    assert not record["exact"]
    assert record["lower_bound"] < 26 <= record["fewest"]


def test_moves_that_take_nothing_do_not_widen_a_stopped_review():
    board = Board.random(9, 6, 1)
    short, long = (flood.review(board, [board.color] * n, time_limit=0) for n in (1, 10))
    assert short.fewest == long.fewest == flood.solve(board, time_limit=0).moves


@pytest.mark.parametrize(("size", "moves"), [(512, 39), (2, 100_001)])
def test_a_game_too_large_to_review_is_refused(size, moves):
    with pytest.raises(flood.MoveError, match="too large to review"):
        flood.review(Board.random(size, 6, 1), [1] * moves)


def test_a_stopped_review_tells_which_positions_it_settled():
    board = Board.random(14, 7, 1)
    route = flood.solve(board).route
    stopped, settled = grade_route(Search(board), route, Settings(nodes=5), Control())
    assert 1 not in settled
    assert len(route) in settled
    whole = flood.review(board, route)
    assert all(stopped.steps[n - 1].best == whole.steps[n - 1].best for n in settled)


def test_the_best_finish_grows_with_each_lost_move():
    finishes = best_finishes(flood.review("123/132/223", "2 1 3 2"))
    assert finishes == [(3, 3), (3, 3), (4, 4), (4, 4), (4, 4)]


def test_the_audit_of_the_fixed_board():
    assert records("audit") == [
        {
            "board": FIXED,
            "reachable": 415,
            "by_depth": [1, 3, 3, 9, 13, 26, 56, 90, 91, 72, 45, 6],
            "moves": 8,
            "routes": [list("10231023"), list("13210231"), list("13231023")],
            "tiles": {"0": 5, "1": 7, "2": 7, "3": 6},
            "prover_agrees": True,
        }
    ]
    assert "The prover agrees." in run("audit").stdout


@given(boards(side=3, colors=3))
def test_an_audit_lists_exactly_the_shortest_routes(board):
    census = flood.audit(board)
    candidates = itertools.product(board.colors, repeat=brute.fewest(board.rows, board.start))
    assert list(census.routes) == [
        r for r in candidates if brute.replays(board.rows, board.start, r)
    ]
    assert census.prover_agrees


def test_the_audit_notices_a_prover_that_disagrees(monkeypatch):
    monkeypatch.setattr("flood._analysis.audit.solve", lambda _: flood.solve(Board.parse("12/21")))
    assert not flood.audit().prover_agrees


def test_a_board_too_large_for_a_census_is_refused():
    with pytest.raises(flood.BoardError, match="100,000 colorings"):
        flood.audit(Board.random(16, 8, 1))


def test_the_audit_of_a_long_strip_ends():
    board = Board.random((256, 1), 64, 1)
    (row,) = board.rows
    assert flood.audit(board).routes == (tuple(color for color, _ in itertools.groupby(row))[1:],)


def test_a_board_of_too_many_shortest_routes_is_refused():
    with pytest.raises(flood.BoardError, match="10,000 shortest routes"):
        flood.audit(Board([range(17)], "center"))


@given(boards(side=6).filter(lambda board: not board.solved))
def test_the_players_do_what_their_names_say(board):
    after = {color: board.play(color) for color in board.legal_moves()}
    assert players.random(board) in after
    assert len(after[players.biggest_grab(board)].flooded) == max(
        len(b.flooded) for b in after.values()
    )
    ranks = {color: (len(b.layers()), -len(b.flooded)) for color, b in after.items()}
    assert ranks[players.fewest_layers(board)] == min(ranks.values())
    assert brute.replays(board.rows, board.start, flood.play_out(board, players.random))


def test_the_random_player_varies_and_repeats():
    dealt = [Board.random(6, 6, seed, start="center") for seed in range(40)]
    places = [board.legal_moves().index(players.random(board)) for board in dealt]
    assert set(places) >= {0, 1, 2}
    assert places == [board.legal_moves().index(players.random(board)) for board in dealt]


def test_a_player_that_stalls_is_stopped():
    with pytest.raises(flood.MoveError, match="the player chose 0"):
        flood.play_out(Board.parse(FIXED), lambda board: board.color)


def test_a_study_of_ones_own_player():
    def lowest(board):
        return board.legal_moves()[0]

    (row,) = flood.study([lowest], sizes=[(5, 4)], colors=[4], count=3, seed="s")
    dealt = [Board.random((5, 4), 4, seed) for seed in ("s", "s-2", "s-3")]
    fewest = sorted(brute.fewest(board.rows, board.start) for board in dealt)
    assert [row.fewest_min, row.fewest_median, row.fewest_max] == fewest
    assert row.players == {"lowest": sum(len(flood.play_out(b, lowest)) for b in dealt) / 3}
    assert (row.proven, row.beam_minimal) == (1, 1)


def test_a_study_counts_only_what_was_proven(monkeypatch):
    (stopped,) = flood.study([], sizes=[20], colors=[8], count=2, time_limit=0)
    assert (stopped.proven, stopped.beam_minimal) == (0, 0)
    monkeypatch.setattr("flood._analysis.study.BEAM_40", Settings(method="beam", beam_width=1))
    (narrow,) = flood.study([], sizes=[14], colors=[7], count=12)
    assert narrow.proven == 1
    assert 0 < narrow.beam_minimal < 1


def test_a_study_gives_bounds_where_it_proved_nothing():
    stopped = ["study", "--size", 20, "--colors", 8, "--count", 1, "--time-limit", 0]
    found = flood.solve("20x20c8#1", time_limit=0)
    least, most = found.lower_bound, found.moves
    shown = run(*stopped).stdout
    assert f" {least} to {most} ({least}-{most}) " in shown
    assert "above the fewest" not in shown


def test_a_study_too_large_for_its_players_is_refused_before_any_work():
    with pytest.raises(flood.OptionError, match="512x512 with 4 colors is too large"):
        flood.study([pytest.fail], sizes=[4, 512])


def test_the_study_command(tmp_path):
    path = tmp_path / "table.csv"
    assert "█" in run("study", "--count", 2, "--csv", path, PYTHONIOENCODING="utf-8").stdout
    table = list(csv.DictReader(path.read_text().splitlines()))
    assert [(int(r["width"]), int(r["colors"])) for r in table] == list(
        itertools.product((8, 12, 16), (4, 6, 8))
    )
    (record,) = records("study", "--count", 2, "--size", 16, "--colors", "hard")
    assert record["players"]["grab"] == float(table[-1]["grab"])


@posix_only
def test_a_signal_keeps_the_studys_finished_rows(tmp_path):
    table = tmp_path / "table.csv"
    with spawn("study", "--sizes", "4,40", "--colors", 12, "--json", "--csv", table) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 143
    assert [line[:7] for line in table.read_text().splitlines()] == ["width,h", "4,4,12,"]
    assert list(tmp_path.iterdir()) == [table]
