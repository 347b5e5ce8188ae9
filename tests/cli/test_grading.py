"""Labels and packs from `solve`, and many routes through `verify` and `review`."""

import json
import signal

import pytest

import brute
import flood
from support import ENDLESS, posix_only, records, run, spawn

GAME = "123/132/223"
ANSWERS = "".join(
    f"{json.dumps(answer)}\n"
    for answer in [
        {"name": "best", "board": GAME, "route": [2, 3, 2]},
        {"name": "one lost", "board": GAME, "route": "2 1 3 2"},
        {"name": "no such color", "board": GAME, "route": ["7"]},
        {"name": "gave up", "board": GAME, "route": ["2", "1", "1"]},
        {"name": "no route", "board": GAME},
        {"board": "12/2", "route": [2]},
    ]
)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_review_of_many_is_in_order_with_each_error_in_its_place(jobs):
    done = run("review", "--json", "--jobs", jobs, input=ANSWERS, status=2)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["index"] for line in found] == [1, 2, 3, 4, 5, 6]
    assert [line.get("lost") for line in found] == [0, 1, None, 2, None, None]
    assert (found[2]["name"], found[2]["source"]) == ("no such color", "<stdin>:3")
    assert "move 1 of the route is '7'" in found[2]["error"]
    summary = done.stderr.splitlines()[-1]
    assert summary.startswith("3 boards, 2 finished, 1 optimal, 1.00 moves lost on average, in ")
    assert summary.endswith("; 3 errors.")


@pytest.mark.parametrize("jobs", [1, 2])
def test_verify_replays_each_boards_own_route(jobs):
    done = run("verify", "--jobs", jobs, input=ANSWERS, status=2)
    assert [line.split(". ")[1] for line in done.stdout.splitlines()] == [
        "best: The route finishes in 3 moves.",
        "one lost: The route finishes in 4 moves",
        "gave up: 2 moves took nothing, and counted all the same",
    ]
    assert done.stderr.splitlines()[-1].startswith("3 boards, 2 finished, 1 rejected, in ")


def test_verify_says_that_a_route_is_over_the_limit():
    for limit, is_over in ((1, True), (2, False)):
        answer = json.dumps({"board": "12/21", "route": [2, 1], "limit": limit})
        assert ("over the limit" in run("verify", input=answer).stdout) == is_over


def test_a_rejection_among_many_is_status_1():
    best, _, _, gave_up, *_ = ANSWERS.splitlines(keepends=True)
    run("verify", input=best + best)
    run("verify", input=best + gave_up, status=1)


def test_a_route_that_a_limit_left_unproven_is_not_called_optimal():
    solved = run("solve", "24x24c8#1", "24x24c8#2", "--json").stdout
    summary = run("review", "--node-limit", 1, input=solved).stderr
    assert " 2 finished, 0 optimal, " in summary
    assert "or more" in summary


def test_what_solve_writes_is_graded_with_its_folder_of_proofs(tmp_path):
    ids = ["hex:1231/3122/2313", "wrap:12.3/3121", "graph:a=1,b=2,c=1/a:b,b:c"]
    solved = run("solve", *ids, "--json", "--best-moves", "--proof", tmp_path).stdout
    done = run("verify", "--proof", tmp_path, "--json", input=solved)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["board"], line["optimal"]) for line in found] == [(id, True) for id in ids]
    (summary,) = done.stderr.splitlines()
    assert "3 proven optimal" in summary
    for number, id in enumerate(ids, 1):
        assert records("verify", "--proof", tmp_path / f"{number}.json")[0]["board"] == id


@posix_only
def test_a_signal_ends_a_stream_of_routes_at_once_and_keeps_its_results():
    with spawn("verify", "--json", "--jobs", 2) as process:
        print(ANSWERS.splitlines()[0], file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["accepted"]
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 143
        assert process.stderr.read() == ""


def test_a_line_of_a_pack_is_a_whole_level():
    dealt = run("deal", "--size", "5x4", "--colors", 4, "--moves", 6, "--count", 3).stdout
    for level in records("solve", "--cells", "--best-moves", input=dealt):
        rows = tuple(tuple(map(int, row)) for row in level["rows"])
        assert rows == flood.Board.parse(level["board"]).rows
        assert level["moves"] == brute.fewest(rows, (0, 0)) == 6
        assert list(map(int, level["best_moves"])) == brute.best_moves(rows, (0, 0))


def test_best_moves_are_given_only_if_asked_and_only_if_proven():
    assert "best_moves" not in records("solve", GAME)[0]
    assert "Best first moves: 2, 3." in run("solve", GAME, "--best-moves").stdout
    assert records("solve", ENDLESS, "--best-moves", "--node-limit", 5)[0]["best_moves"] is None


@pytest.mark.parametrize("board", [GAME, [[1, 2, 3], [1, 3, 2], [2, 2, 3]]], ids=["text", "rows"])
def test_every_function_takes_what_solve_takes(board):
    assert flood.verify(board, [2, 3, 2]).finishes
    assert flood.review(board, [2, 1, 3, 2]).lost == 1
    assert flood.audit(board).moves == flood.Solver(board).solve().moves == 3
    assert flood.Game(board).board == flood.Challenge(board).board == flood.Board.parse(GAME)
    assert flood.players.biggest_grab(board) == flood.players.fewest_layers(board) == 2
    assert flood.players.random(board) in (2, 3)
    assert flood.play_out(board, flood.players.biggest_grab) == (2, 3, 2)
