"""The options that say which position is meant: a route, a save, a start, a tiling and wrap."""

import pytest

from support import records, run

GAME = "123/132/223"
# It has played Coral and then Blue on the same board, and so lost a move.
SAVE = ";ColorFill;3;3;3;-1;123132223;2;121;"


def test_solving_from_after_a_route_given_as_text_a_file_or_standard_input(tmp_path):
    (tmp_path / "route").write_text('["2", "1"]', encoding="utf-16")
    for route, input in [("2-1", ""), (tmp_path / "route", ""), ("-", "coral\nblue\n")]:
        (found,) = records("solve", GAME, "--route", route, input=input)
        assert (found["board"], found["moves"]) == ("113/132/113", 2)


def test_a_save_is_answered_for_its_opening_and_its_position():
    (found,) = records("solve", SAVE)
    assert (found["board"], found["moves"]) == (GAME, 3)
    assert found["saved"] == {
        "board": "113/132/113",
        "route": ["3", "2"],
        "moves": 2,
        "lower_bound": 2,
        "optimal": True,
    }
    assert "From the saved position, after 2 moves:" in run("solve", SAVE).stdout


def test_a_proofs_route_is_not_taken_for_a_saves(tmp_path):
    run("solve", SAVE, "--proof", tmp_path / "proof")
    (found,) = records("verify", SAVE, "--proof", tmp_path / "proof", status=1)
    assert (found["moves"], found["finishes"], found["lower_bound"]) == (2, False, 3)


@pytest.mark.parametrize(
    ("arguments", "board", "moves"),
    [
        (["12/21"], "12/21", 2),
        (["graph:a=1,b%20c=2/a:b%20c", "--start", "b%20c"], "graph:a=1,b%20c=2/a:b%20c@b%20c", 1),
        (["12/21", "--tiling", "diagonal"], "diagonal:12/21", 1),
        (["1212/", "--wrap"], "wrap:1212/", 2),
        (["hex+wrap:12/21", "--no-wrap", "--tiling", "square"], "12/21", 2),
        (["graph:a=1,b=2,c=1/a:b,b:c", "--start", "b"], "graph:a=1,b=2,c=1/a:b,b:c@b", 1),
    ],
)
def test_the_options_override_the_input(arguments, board, moves):
    (found,) = records("solve", *arguments)
    assert (found["board"], found["moves"]) == (board, moves)


def test_dealing_auditing_and_studying_take_a_shape():
    shape = ["--size", 4, "--colors", 3, "--seed", 1, "--tiling", "triangle", "--wrap"]
    assert run("deal", *shape).stdout == "triangle+wrap:4x4c3#1\n"
    (audit,), (row,) = records("audit", *shape), records("study", *shape, "--count", 1)
    assert audit["board"] == "triangle+wrap:4x4c3#1"
    assert (row["tiling"], row["wrap"], row["fewest_mean"]) == ("triangle", True, audit["moves"])


def test_a_hole_is_null_in_a_levels_rows():
    assert records("solve", "12./121", "--cells")[0]["rows"] == [["1", "2", None], ["1", "2", "1"]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", GAME, "--start", "1,1", "--start", "0,0"], "--start is given more than once"),
        (["solve", GAME, "--tiling", "hex", "--wrap"], "even"),
        (["solve", GAME, "--tiling", "round"], "the tiling is one of"),
        (["solve", "graph:a=1,b=2/a:b", "--json", "--cells"], "needs a board with rows"),
        (["solve", "graph:a=1,b=2/a:b", "--wrap"], "needs a board with rows"),
        (["review", "1.2/1.2", "--route", "2"], "cell 0,2 cannot be reached"),
        (["review", '{"board": "12/21", "anywhere": true, "route": [2]}'], "moving anywhere"),
        (["audit", '{"board": "12/21", "anywhere": true}'], "moving anywhere"),
        (["play", '{"board": "12/21", "final": 1}'], "a final color needs"),
        (["deal", "--tiling", "hex", "--format", "grid"], "hex"),
    ],
)
def test_a_refusal_names_its_cause(arguments, cause):
    (line,) = run(*arguments, status=2).stderr.splitlines()
    assert cause in line
