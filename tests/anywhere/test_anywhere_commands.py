"""`solve --anywhere` and `verify --anywhere`."""

import json
import re
import signal
import time

import pytest

from support import ENDLESS, ROOT, posix_only, records, run, spawn

GRAPH = {
    "nodes": [{"id": name, "color": color} for name, color in [(5, 1), ("a=b c", 2), ("z", 1)]],
    "edges": [{"source": 5, "target": "a=b c"}, {"source": "a=b c", "target": "z"}],
}


def lines(*objects):
    return "".join(json.dumps(each) + "\n" for each in objects)


def test_the_steps_can_be_followed():
    shown = run("solve", "--anywhere", "12321/").stdout
    assert " 1  2 [1][2] 1" in shown
    assert re.findall(r"(\d)\. (\S+=\S+)", shown) == [("1", "0,2=2"), ("2", "0,3=1")]
    assert "The fewest possible is 2 moves." in shown
    narrow = run("solve", "--anywhere", "triangle:....12321./", COLUMNS="12").stdout
    assert "\n - - 1 2 -\n" in narrow


def test_each_board_has_its_own_rule_and_its_answer_verifies():
    boards = lines(
        {"board": "12321/", "anywhere": True, "claimed": 3},
        {"board": "12321/"},
        {"board": "triangle:.12/3.1", "anywhere": True, "final": "mauve"},
        GRAPH | {"anywhere": True},
    )
    solved = records("solve", input=boards)
    assert [(each["moves"], each["optimal"]) for each in solved[:2]] == [(2, True), (4, True)]
    assert [each.get("anywhere") for each in solved] == [True, None, True, True]
    assert [solved[0]["final"], solved[2]["final"], solved[0]["claimed"]] == [None, "mauve", 3]
    assert solved[0]["route"] == [{"cell": [0, 2], "color": "2"}, {"cell": [0, 3], "color": "1"}]
    assert solved[3]["route"] == [{"cell": "a=b c", "color": "1"}]
    verified = records("verify", input=lines(*solved))
    assert [each["moves"] for each in verified] == [each["moves"] for each in solved]
    assert all(each["accepted"] for each in verified)


def test_a_printed_route_verifies_on_a_graph():
    printed = run("solve", "--anywhere", input=lines(GRAPH, GRAPH)).stdout.splitlines()[0]
    route = printed.partition("Route: ")[2]
    assert route == "a%3Db%20c=1"
    run("verify", "--anywhere", "--route", route, input=lines(GRAPH))


def test_verify_rejects_what_does_not_finish():
    arguments = ("verify", "--anywhere", "12321/", "--route")
    (short,) = records(*arguments, "0,0=1 0,2=2", status=1)
    assert (short["cells_left"], short["idle_moves"], short["finishes"]) == (2, 1, False)
    (elsewhere,) = records(*arguments, "0,2=2 0,2=1", "--final", "3", status=1)
    assert elsewhere["cells_left"] == 5
    assert "finishes in 2 moves" in run(*arguments, "0, 2 = 2\n0,3=blue").stdout


def test_solve_goes_on_from_a_route_and_draws(tmp_path):
    svg = tmp_path / "steps.svg"
    options = ("--anywhere", "--route", "0,2=2", "--svg", svg, "--cells")
    (found,) = records("solve", "12321/", *options)
    assert (found["board"], found["moves"], found["rows"]) == ("12221/", 1, [list("12221")])
    assert ">Done<" in svg.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --final 1", "--final needs --anywhere"),
        ("verify --final 1 --route 1", "--final needs --anywhere"),
        ("solve --anywhere --proof unwritten.json", "--proof is for a fixed start"),
        ("solve --anywhere --count-routes", "--count-routes is for a fixed start"),
        ("solve --anywhere --best-moves", "--best-moves is for a fixed start"),
        ("solve --anywhere --method learning", "--method is for a fixed start"),
        ("verify --anywhere --proof unread.json", "--proof is for a fixed start"),
        ("verify --anywhere", "nothing to verify"),
        ("verify --anywhere --route 0,2=1", "move 1 of the route: the cell 0,2 is a hole"),
        ("verify --anywhere --route 0,9=1", "outside the board"),
        ("verify --anywhere --route 0,0=9", "'9' is not one of this board's colors"),
        ("verify --anywhere --route 2", "neither ROW,COL=COLOR"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    assert cause in run(*arguments.split(), "12.1/", status=2).stderr


def test_a_board_whose_rule_does_not_fit_fails_alone():
    boards = lines({"board": "121/", "anywhere": True}, {"board": "121/", "final": 1}, "121/")
    first, second, third = records("solve", "--best-moves", input=boards, status=2)
    assert "--best-moves is for a fixed start" in first["error"]
    assert "a final color needs" in second["error"]
    assert third["best_moves"] == ["2"]


@posix_only
def test_ctrl_c_gives_the_best_route_so_far():
    with spawn("solve", "--anywhere", "--json", "--time-limit", "inf") as process:
        print("121/", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["optimal"]
        print(ENDLESS, file=process.stdin, flush=True)
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        stopped = process.stdout.read()
    assert json.loads(stopped)["stopped_by"] == "interrupt"
    assert "The route finishes" in run("verify", input=stopped).stdout


def test_the_picture_in_the_docs_is_what_the_command_draws(tmp_path):
    run("solve", "--anywhere", "1212323/", "--svg", tmp_path / "steps.svg")
    drawn = (tmp_path / "steps.svg").read_text("utf-8")
    assert drawn == (ROOT / "docs" / "anywhere.svg").read_text("utf-8")
