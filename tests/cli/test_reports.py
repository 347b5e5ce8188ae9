"""What the commands print for a person, and their help."""

import json
import re
import shlex

import pytest

import flood
from flood._board import grid_of
from flood._cli.app import COMMANDS
from flood._grid.paints import paints
from support import FIXED, records, run, spawn


def route_in(shown):
    return shown.split("Route: ")[1].split("The fewest")[0]


@pytest.mark.parametrize("board", [FIXED, "4x4c10#1", "2,5/5,7", "5x5c4#1"])
def test_a_printed_route_wins_when_typed_into_the_game(board):
    shown = run("solve", board).stdout
    assert shown.count("Route") == 1
    route = route_in(shown)
    assert "Perfect" in run("play", board, input=route).stdout
    assert records("verify", board, "--route", route)[0]["finishes"]


def test_a_route_keeps_its_labels_where_they_cannot_mislead():
    assert route_in(run("solve", "12/23").stdout) == "2 3\n"
    assert route_in(run("solve", "x,y/y,z").stdout) == "y z\n"


def test_many_boards_and_the_audit_name_colors_and_give_their_labels():
    first = run("solve", "01/12", "12/23").stdout.splitlines()[0]
    assert first.endswith("In the input, Blue is 0, Coral is 1, Gold is 2. Route: Coral Gold")
    shown = run("audit").stdout
    assert "  Coral Blue Gold Teal Coral Blue Gold Teal\n" in shown
    assert "Blue is 0" in shown


def test_a_route_is_wrapped_for_a_terminal_and_whole_in_a_pipe():
    whole = route_in(run("solve", "16x16c10#1").stdout)
    assert whole.count("\n") == 1
    wrapped = "Route: " + route_in(run("solve", "16x16c10#1", COLUMNS="40").stdout)
    assert 34 <= max(map(len, wrapped.splitlines())) <= 40
    assert wrapped.split()[1:] == whole.split()


def test_a_route_is_in_the_colors_of_the_board():
    shown = run("solve", "12/23", FORCE_COLOR="1", COLORTERM="truecolor").stdout
    assert re.search("48;2;213;94;0m 2 .*48;2;240;228;66m 3 ", route_in(shown))


def test_counting_routes():
    assert records("solve", FIXED, "--count-routes")[0]["shortest_routes"] == 3
    assert "shortest_routes" not in records("solve", FIXED)[0]
    assert "It has 3 shortest routes." in run("solve", FIXED, "--count-routes").stdout
    stopped = ["solve", "16x16c8#1", "--count-routes", "--node-limit", 3]
    assert records(*stopped)[0]["shortest_routes"] is None
    assert "A limit stopped the count" in run(*stopped).stdout


def test_a_name_is_passed_along():
    named = json.dumps({"board": "12/21", "name": "level \x1b1"})
    assert records("solve", input=named)[0]["name"] == "level \x1b1"
    assert "name" not in records("solve", "12/21")[0]
    assert "2. level \\x1b1: " in run("solve", input=f"{named}\n{named}").stdout


def test_a_proof_is_checked_without_its_board(tmp_path):
    path, board = tmp_path / "proof.json", flood.Board.random((5, 4), 4, 1, start="center")
    flood.solve(board, proof=path)
    (record,) = records("verify", "--proof", path)
    assert (flood.Board.parse(record["board"]), record["optimal"]) == (board, True)
    assert run("verify", "--proof", path).stdout.startswith(f"Board {record['board']}\n")
    assert not records("verify", "--proof", path, "--route", "1", status=1)[0]["finishes"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 9}, "version is not 1 or 2"),
        ({"board": [["?", "!"]]}, "its board cannot be read"),
        # The checker would take these for two colors, and the ID shown would name another board.
        ({"board": [["red", "RED"]], "route": ["RED"], "colors": ["RED"]}, "another board"),
    ],
)
def test_a_proof_without_a_sound_board_is_rejected(change, cause, tmp_path):
    path = tmp_path / "proof.json"
    flood.solve("12/", proof=path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    (record,) = records("verify", "--proof", path, status=1)
    assert (record["accepted"], record["optimal"]) == (False, False)
    assert cause in record["problem"]


@pytest.mark.parametrize(("moves", "wanted"), [("9", {9}), ("7-8", {7, 8})])
def test_dealing_boards_of_an_exact_par(moves, wanted):
    kind = ["deal", "--size", 6, "--colors", 5, "--seed", "s"]
    series = run(*kind, "--count", 100).stdout.split()
    expected = [board for board in series if flood.solve(board).moves in wanted][:5]
    assert run(*kind, "--count", 5, "--moves", moves).stdout.split() == expected


def test_dealing_gives_up_and_says_what_it_saw():
    done = run("deal", "--size", "2x1", "--colors", 2, "--moves", 5, "--time-limit", 0, status=1)
    assert (done.stdout, "seen: 1 (1 board)" in done.stderr) == ("", True)
    # Its best route has 1 to 999 moves, but that is not proven.
    done = run("deal", "--size", 40, "--colors", 9, "--moves", "1-999", "--time-limit", 0, status=1)
    assert (done.stdout, "not proven (1 board)" in done.stderr) == ("", True)
    assert "A at most B" in run("deal", "--moves", "9-3", status=2).stderr


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_a_help_page_is_clean_and_its_example_runs(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = run(*command.split(), "--help", COLUMNS="200").stdout
    assert not re.search(r"<bool>|<list|\[\[|\]\]", page)
    example = shlex.split(re.search("Example: flood (.*)", page)[1])
    assert example[0] == command or not command
    if command == "web":  # It serves until it is stopped.
        with spawn(*example, "--no-open", "--port", 0) as server:
            address = server.stdout.readline()
            server.terminate()
        assert address.startswith("http://127.0.0.1:")
    else:
        assert run(*example).stdout


def test_no_color_of_a_large_palette_is_the_terminals_black():
    sixteen = {paint.of_16 for paint in paints(grid_of(flood.Board([range(64)])))}
    assert sixteen == set(range(1, 16))


def test_a_report_draws_each_tiling_as_it_lies():
    def cells(board):
        return run("solve", board, PYTHONIOENCODING="utf-8").stdout.splitlines()[1:3]

    assert cells("hex:12./231@1,2") == ["1 2 . ", " 2 3 1\u25c9"]
    assert cells("triangle:12./231@1,2") == ["\u25b51 \u25bf2  . ", "\u25bf2 \u25b53 \u25bf1\u25c9"]
    assert run("solve", "graph:a=1,b=2/a:b").stdout.splitlines()[1] == "Route: 2"
