"""No output replaces an input, and a stream that fails changes only what it must."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

import flood
from flood._cli.arguments import expanded
from support import ENVIRONMENT, FIXED, FLOOD, posix_only, records, run

BOARD = json.dumps({"board": FIXED})
has_full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder holds the board `in/1.json`."""
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/1.json").write_text(BOARD)


def shell(line, status=0):
    path = os.pathsep.join([os.path.dirname(FLOOD), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-c", line],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | {"PATH": path},
    )
    assert done.returncode == status, done.stderr
    return done


def files():
    return {path: path.read_text() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --proof in/1.json 12/21", "something other than a proof"),
        ("solve --svg in/1.json 12/21", "something other than a drawing"),
        ("solve --svg theirs.svg 12/21", "something other than a drawing"),
        ("solve --svg proofs/2.json 12/21", "something other than a drawing"),
        ("study --csv in/1.json", "something other than a study's table"),
        ("solve 12/21 12/21 --proof in", "something other than a proof"),
        ("solve proofs/2.json --proof linked", "it is an input"),
        ("solve proofs/2.json 12/21 --proof proofs", "it is an input"),
        ("solve 12/21 --proof . --svg 1.json", "need a file each"),
    ],
)
def test_an_output_replaces_no_input_and_no_file_of_another_kind(arguments, cause):
    Path("proofs").mkdir()
    flood.solve(FIXED, proof="proofs/2.json")
    os.link("proofs/2.json", "linked")
    Path("theirs.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')
    before = files()
    done = run(*arguments.split(), status=2)
    assert cause in done.stderr
    assert (done.stdout, files()) == ("", before)


@pytest.mark.parametrize(
    "arguments", ["solve 12/21 --proof", "solve 12/21 --svg", "study --size 3 --count 1 --csv"]
)
def test_an_output_replaces_an_empty_file_and_then_its_own(arguments):
    Path("out").touch()
    run(*arguments.split(), "out")
    Path("out").write_text(Path("out").read_text() + "older")
    run(*arguments.split(), "out")
    assert "older" not in Path("out").read_text()
    assert sorted(os.listdir()) == ["in", "out"]


def test_a_drawing_by_a_release_is_replaced():
    Path("out").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="576" height="120" viewBox="-8 -8 576 120" '
        'font-family="sans-serif" font-size="14">older</svg>'
    )
    run("solve", "12/21", "--svg", "out")
    assert "older" not in Path("out").read_text()


def test_a_proof_that_does_not_fit_leaves_no_older_one():
    flood.solve("16x16c8#1", proof="proof")
    with pytest.warns(RuntimeWarning, match="outgrew"):
        flood.solve("24x24c8#1", proof="proof", memory_limit="300K", node_limit=20_000)
    assert not Path("proof").exists()
    flood.solve("16x16c8#1", proof="proof")
    limits = ["--memory-limit", "300K", "--node-limit", 20_000]
    assert records("solve", "24x24c8#1", "--proof", "proof", *limits)[0]["proof"] is None
    assert not Path("proof").exists()


def test_a_write_that_is_interrupted_leaves_the_old_file_alone(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    flood.solve(FIXED, proof="proof")
    before = files()
    monkeypatch.setattr(os, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        flood.solve("12/21", proof="proof")
    assert (files(), sorted(os.listdir())) == (before, ["in", "proof"])


@posix_only
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve --proof in/1.json < in/1.json", "it is an input"),
        ("solve /dev/stdin --svg link < in/1.json", "it is an input"),
        ("solve link --proof /dev/fd/3 3>> in/1.json", "it is an input"),
        ("solve in/1.json --proof out", "it is an input"),
        ("study --csv link < in/1.json", "it is an input"),
        ("solve 12/21 --proof /dev/fd/3 3< in/1.json", "bad file descriptor"),
        ("solve 12/21 --svg /dev/fd/9", "cannot write /dev/fd/9"),
        ("solve 12/21 --svg astray", "its folder does not exist"),
        ("solve 12/21 12/21 --proof link", "several boards need a folder"),
        ("solve in/1.json >> link", "standard output is redirected to an input: in/1.json"),
        ("solve < link >> link", "standard output is redirected"),
        ("audit link >> in/1.json", "standard output is redirected"),
        ("verify 12/21 --proof link >> link", "standard output is redirected"),
        ("solve link 2>> link", "standard error is redirected"),
        ("solve link >> link 2>&1", ""),
    ],
)
def test_a_link_or_a_redirection_is_checked_before_starting(line, cause):
    Path("link").symlink_to("in/1.json")
    Path("astray").symlink_to("no/folder")
    Path("out").mkdir()
    Path("out/1.json").symlink_to("../link")
    before = files()
    done = shell(f"flood {line}", status=2)
    assert cause in done.stdout + done.stderr
    assert "fewest" not in done.stdout
    assert files() == before


def test_a_folder_of_proofs_replaces_proofs_and_nothing_else():
    done = run("solve", "--proof", "in", input=BOARD, status=2)
    assert "something other than a proof" in done.stderr
    Path("in/1.json").rename("in/board.json")
    for board in ("12/21", "in/board.json"):
        run("solve", board, "--proof", "in")
    assert flood.verify(flood.Board.parse(FIXED), proof="in/1.json").optimal


def test_a_script_does_not_replace_a_board_with_a_proof():
    with pytest.raises(flood.OptionError, match="something other than a proof"):
        flood.solve(FIXED, proof="in/1.json")
    assert Path("in/1.json").read_text() == BOARD


@posix_only
@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("flood solve 12/21 --svg /dev/stdout >> log", ["<svg", "fewest possible is 2"]),
        ("flood solve 12/21 --proof log --json >> log", ["flood-proof", '"optimal"']),
        ("flood solve 12/21 --proof /dev/fd/3 3>> log", ["flood-proof"]),
        ("flood study --size 3 --count 1 --csv /dev/stderr 2>> log", ["width,height"]),
        (
            f"""'{sys.executable}' -c 'import flood; print("before")
flood.solve("12/21", proof="/dev/stdout"); print("after")' >> log""",
            ["before", "flood-proof", "after"],
        ),
    ],
)
def test_a_stream_that_is_open_is_written_to_and_not_replaced(line, written):
    Path("log").write_text("kept\n")
    shell(line)
    log = Path("log").read_text()
    places = [log.rindex(text) for text in ["kept", *written]]
    assert places == sorted(places)


@posix_only
def test_a_replaced_file_keeps_its_permissions():
    Path("private").touch(0o600)
    flood.solve(FIXED, proof="private")
    assert Path("private").stat().st_mode & 0o777 == 0o600


@has_full_device
@pytest.mark.parametrize("errors", ["2> /dev/full", "2>&-"])
def test_standard_error_costs_neither_the_answer_nor_the_status(errors):
    answers = shell(f"flood solve 12/21 12/2 12/21 --json {errors}", status=2).stdout
    assert [json.loads(line).get("moves") for line in answers.splitlines()] == [2, None, 2]
    shell(f"flood solve 12/21 12/21 {errors}", status=0)


@has_full_device
def test_one_output_that_is_full_does_not_cost_another():
    done = shell("flood study --size 3 --count 1 --csv table > /dev/full", status=2)
    assert done.stderr == "error: cannot write the output: no space left on device\n"
    assert Path("table").read_text().startswith("width,height")
    assert "is 2" in shell("flood solve 12/21 --proof /dev/full --svg drawing", status=2).stdout
    assert "<svg" in Path("drawing").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "--version",
        "verify 12/21 --route 2",
        "play 12/21",
        pytest.param("solve 12/21 --proof /dev/stdout", marks=posix_only),
    ],
)
def test_a_closed_pipe_is_141_and_quiet(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": subprocess.PIPE}
    done = subprocess.run([FLOOD, *arguments.split()], env=ENVIRONMENT, **streams)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_a_pipe_that_does_not_block_gets_everything():
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    command = [FLOOD, "deal", "--size", "512", "--format", "grid"]
    with subprocess.Popen(command, stdout=writing) as process, open(reading, "rb") as pipe:
        os.close(writing)
        pipe.peek()
        time.sleep(0.3)  # The pipe fills meanwhile.
        assert len(b"".join(pipe.read().split())) == 512 * 512
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        ("MemoryError", 2, "error: out of memory"),
        ("ImportError('no room', name='zlib')", 2, "error: cannot load zlib: no room"),
        ("KeyError(7)", 70, "error: flood failed at <string>:3: KeyError: 7"),
        ("BaseException('panic')", 70, "error: flood failed at <string>:3: BaseException: panic"),
    ],
)
def test_a_crash_is_not_a_rejection(error, status, said):
    script = f"""import flood._cli, flood._proof.checker
def fail(*_):
    raise {error}
flood._proof.checker.replay = fail
flood._cli.main()"""
    command = [sys.executable, "-c", script, "verify", "12/21", "--route", "2"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (status, said)


@pytest.mark.parametrize("environment", [{}, {"PYTHONIOENCODING": "cp1252"}])
def test_an_id_comes_through_a_pipe_in_any_encoding(environment):
    dealt = run("deal", "--seed", "é水", "--size", 5, **environment).stdout
    assert records("solve", input=dealt, **environment)[0]["board"] == "5x5c6#é水"


@pytest.mark.parametrize("seed", ["~", "%PATH%", "*"])
def test_a_seed_is_taken_as_typed(seed):
    assert run("deal", "--seed", seed).stdout == f"12x12c6#{seed}\n"


def test_on_windows_paths_alone_are_expanded(monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, "in")
    Path("in/[2].json").touch()
    first, second = os.path.join("in", "1.json"), os.path.join("in", "[2].json")
    boards = ["~/*.json", "~/[2].*", "3x3c3#*", "[1]"]
    assert expanded({"boards": boards, "proof": "~", "seed": "~"}) == {
        "boards": [first, second, second, "3x3c3#*", "[1]"],
        "proof": "in",
        "seed": "~",
    }
    assert expanded({"board": "in/?.json"}) == {"board": first}
    with pytest.raises(flood.OptionError, match="several files"):
        expanded({"board": "in/*"})


@pytest.mark.skipif(os.name != "nt", reason="elsewhere the shell does it")
def test_the_command_expands_a_pattern_on_windows():
    assert records("solve", "in/*.json")[0]["board"] == FIXED
