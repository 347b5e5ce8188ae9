import json
import signal
import subprocess
import sys
import time

import pytest

from flood import Board
from support import ENDLESS, FIXED, posix_only, records, run, spawn


def test_the_main_job():
    shown = run("solve", "--size", 16, "--colors", "hard", "--seed", 1).stdout
    assert "Board 16x16c8#1" in shown
    assert "The fewest possible is 26 moves." in shown
    assert "\x1b" not in shown


def test_the_board_is_in_color_and_the_route_is_named():
    shown = run("solve", "012/001", FORCE_COLOR="1", COLORTERM="truecolor").stdout
    assert "48;2;0;114;178m" in shown
    assert "Route: Coral Gold" in run("solve", "012/001").stdout
    assert " Coral " in shown


def test_an_unproven_answer_is_worded_differently():
    shown = run("solve", ENDLESS, "--node-limit", 10).stdout
    assert "is possible, and at least" in shown
    assert "stopped by the node limit" in shown
    assert "fewest" not in shown


def test_the_json_fields():
    (record,) = records("solve", FIXED)
    assert "".join(record.pop("route")) in ("10231023", "13210231", "13231023")
    assert record.pop("seconds") > 0
    assert record.pop("nodes") >= 0
    assert record == {
        "moves": 8,
        "lower_bound": 8,
        "optimal": True,
        "stopped_by": None,
        "board": FIXED,
        "index": 1,
        "source": None,
    }


def test_a_bare_256_digit_board_is_an_argument():
    digits = "".join(str(color) for row in Board.random(16, 8, 1).rows for color in row)
    assert records("solve", digits)[0]["moves"] == 26


def test_files_arguments_and_standard_input_in_order(tmp_path):
    path = tmp_path / "my boards"
    path.write_text("# two\n123/132/223\n123/312/231\n")
    found = records("solve", path, "111/111", "-", "--jobs", 2, input="12\n21\n")
    assert [(r["index"], r["moves"], r["source"]) for r in found] == [
        (1, 3, f"{path}:2"),
        (2, 5, f"{path}:3"),
        (3, 0, None),
        (4, 2, "<stdin>:1"),
    ]


def test_piped_input_and_the_start():
    assert records("solve", input="123/321/213")[0]["moves"] == 4
    (record,) = records("solve", "--start", "center", input="123/321/213")
    assert (record["moves"], record["board"]) == (3, "123/321/213@1,1")


def test_a_bad_board_is_reported_in_its_place():
    done = run("solve", "--json", input="12/21\n12/2\n123/312/231\n", status=2)
    good, bad, last = map(json.loads, done.stdout.splitlines())
    error = "<stdin>:2: row 2 has 1 cell, but row 1 has 2"
    assert bad == {"index": 2, "source": "<stdin>:2", "error": error, "reading": None}
    assert (good["moves"], last["moves"], last["index"]) == (2, 5, 3)
    assert "2 boards, 7 moves in all, 100% proven" in done.stderr


def test_an_inputs_own_numbers_stand_beside_ours():
    assert records("solve", "4x3:001221201102,5")[0]["limit"] == 5
    text = "3 4 3\n0 0 1 2\n2 1 2 0\n1 1 0 2\n3\n"
    assert [(r["claimed"], r["moves"]) for r in records("solve", input=text)] == [(3, 4)]
    assert "claimed optimum of 3 is wrong" in run("solve", input=text).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "pc19"], "no such file: pc19"),
        (["solve", "data/abcd"], "no such file: data/abcd"),
        (["solve", "a\x1b[2J[red]b"], r"no such file: a\x1b[2J[red]b"),
        (["solve", "."], "cannot read ."),
        (["solve"], "there is no board"),
        (["solve", "--size", "0"], "from 1 to 512"),
        (["solve", "--size", "big"], "N or WxH"),
        (["solve", "--colors", "65"], "from 2 to 64"),
        (["solve", FIXED, "--size", "5"], "not both"),
        (["solve", FIXED, "--seed", "1"], "not both"),
        (["solve", "--seed", "1", "--box", "0,0,9,9"], "--box is for a picture"),
        (["solve", FIXED, "--box", "0,0,9"], "LEFT,TOP,RIGHT,BOTTOM"),
        (["solve", FIXED, "--svg", "."], "it is a folder"),
        (["verify", "--proof", "p.json", "--wrap"], "holds its own board"),
        (["verify", f"{FIXED}\n{FIXED}", "--proof", "p.json"], "--proof is a folder"),
        (["solve", FIXED, "--start", "5,0"], "outside the board"),
        (["solve", FIXED, "--time-limit", "soon"], "--time-limit"),
        (["solve", FIXED, "--memory-limit", "1Q"], "256M"),
        (["solve", FIXED, "--jobs", "0"], "jobs"),
        (["solve", FIXED, "--format", "xml"], "grid, lines"),
        (["solve", FIXED, FIXED, "--svg", "x.svg"], "one board"),
        (["solve", FIXED, "--svg", "no/folder/x.svg"], "folder does not exist"),
        (["solve", FIXED, "--svg", "z", "--proof", "z"], "need a file each"),
        (["solve", FIXED, "--svg", "x.PNG"], "end its name in .svg"),
        (["solve", FIXED, "--start", "0,0", "--start", "1,1"], "--start is given more than once"),
        (["play", "--start=center", "--start=center"], "--start is given more than once"),
        (["solve", FIXED, "--route", "1", "--route", "0"], "--route is given more than once"),
        (["solve", FIXED, "--route", "moves.txt"], "no such file: moves.txt"),
        (["verify", "-", "--route", "-"], "the board or the route"),
        (["solve", FIXED, "--cells"], "--json"),
        (["study", "--csv", "-"], "a file's name"),
        (["solve", "--nope"], "--nope"),
        (["play", "--colors", "11"], "up to 10 colors"),
        (["play", "123/223", "--route", "9"], "move 1 of the route is '9'"),
        (["challenge", "--spare", "-1"], "spare"),
        (["review", FIXED], "give --route"),
        (["review", FIXED, "--route", "1 7"], "move 2 of the route is '7'"),
        (["verify", FIXED], "nothing to verify"),
        (["verify", FIXED, "--proof", "missing.json"], "cannot read missing.json"),
        (["audit", "17x17c3#1"], "256 cells"),
        (["study", "--count", "0"], "count"),
        (["deal", "--size", "4x3", "--format", "lines"], "square"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    done = run(*arguments, status=2)
    (line,) = done.stderr.splitlines()
    assert cause in line
    assert not done.stdout


@posix_only
@pytest.mark.parametrize("options", [["--jobs", 1], ["--jobs", 2], ["--threads", 2]])
def test_results_stream_and_ctrl_c_gives_the_best_so_far(options):
    with spawn("solve", "--json", "--time-limit", "inf", *options) as process:
        print("8x8c4#1", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["optimal"]
        print(ENDLESS, file=process.stdin, flush=True)
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert json.loads(process.stdout.read())["stopped_by"] == "interrupt"
        assert "Traceback" not in process.stderr.read()


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_results_that_waited_their_turn(name, tmp_path):
    number = getattr(signal, name)
    arguments = ["12/21", ENDLESS, FIXED, "--json", "--jobs", 2, "--proof", tmp_path]
    with spawn("solve", *arguments) as process:
        process.stdout.readline()
        time.sleep(0.5)
        process.send_signal(number)
        assert [json.loads(line)["stopped_by"] for line in process.stdout] == ["interrupt", None]
        assert process.wait(60) == 128 + number
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1.json", "2.json", "3.json"]


@posix_only
@pytest.mark.parametrize(
    ("signals", "steps"),
    [
        ("SIGINT SIGINT", "cancelled on raised 130"),
        ("SIGTERM SIGTERM", "cancelled on on 143"),
        ("SIGHUP SIGTERM", "on cancelled on 143"),
    ],
    ids=["a second Ctrl-C raises", "timeout's echo does not", "nohup is honored"],
)
def test_the_first_signal_only_cancels(signals, steps):
    script = f"""import signal
from flood._cli.stopping import *
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_IGN)
listen_for_signals()
try:
    with stopped_gently(lambda: print("cancelled")):
        for name in {signals.split()}:
            signal.raise_signal(getattr(signal, name))
            print("on")
except KeyboardInterrupt:
    print("raised")
print(stopped_status())"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True).split() == steps.split()
    )


@posix_only
def test_a_signal_that_comes_again_while_python_exits_changes_nothing():
    code = """
import os, signal, flood._cli

class Echo:
    def __del__(self, kill=os.kill, process=os.getpid(), number=signal.SIGTERM, write=os.write):
        kill(process, number)
        write(1, b"survived")

signal.at_exit = Echo()
flood._cli._run = lambda: signal.raise_signal(signal.SIGTERM)
flood._cli.main()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (128 + signal.SIGTERM, "survived")


@posix_only
@pytest.mark.parametrize("command", ["solve", "deal"])
def test_a_closed_pipe_is_quiet(command, tmp_path):
    path = tmp_path / "boards"
    path.write_text("8x8c4#1\n" * 20_000)
    with spawn(command, *([path] if command == "solve" else ["--count", 10**7])) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == ("", 141)


def test_version_and_help():
    assert run("--version").stdout.startswith("flood 0.")
    assert "challenge" in run().stdout


@posix_only
def test_shell_completion():
    def offered(words):
        request = {"COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return run(_FLOOD_COMPLETE="complete_bash", **request).stdout.split()

    assert offered("flood so") == ["solve"]
    assert offered("flood solve --format t") == ["tatham"]
