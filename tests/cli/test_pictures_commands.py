"""A picture serves as the board in every command."""

import json
import subprocess
import sys

import pytest

import flood
from screenshots import cut_off, pattern, random_scene, whole
from support import ENVIRONMENT, FLOOD, ROOT, posix_only, run

SCENE = random_scene(1, size=(4, 4), colors=3, stage="fresh", format="PNG")
NOTE = "read a 4x4 board with 3 colors from the picture"


@pytest.fixture(scope="module")
def picture(tmp_path_factory):
    path = tmp_path_factory.mktemp("pictures") / "shot"
    path.write_bytes(whole(SCENE))
    return path


@pytest.fixture(scope="module")
def solved(picture):
    return flood.solve(flood.Board.from_picture(picture))


def piped(data, *arguments):
    return subprocess.run([FLOOD, *arguments], input=data, capture_output=True, env=ENVIRONMENT)


def test_json_has_a_note_and_an_id_that_needs_no_picture(picture):
    done = run("solve", picture, "--json", "--start", "bottom-right")
    board = flood.Board.parse(json.loads(done.stdout)["board"])
    assert pattern(board.rows) == pattern(SCENE.rows)
    assert board.start == (3, 3)
    assert f"{NOTE}: {', '.join(map(board.label, board.colors))}" in done.stderr


@pytest.mark.parametrize("arguments", [[], ["-", "--size", "4", "--colors", "3"]])
def test_standard_input(arguments, solved):
    done = piped(whole(SCENE), "solve", "--json", *arguments)
    assert json.loads(done.stdout)["board"] == solved.board.id


@pytest.mark.parametrize("command", ["solve", "verify", "review", "audit"])
def test_a_report_shows_the_board_that_it_read(command, picture, solved):
    board = solved.board
    route = ["--route", " ".join(map(board.label, solved.route))]
    done = run(command, picture, *(route if command in ("verify", "review") else []))
    assert NOTE in (done.stdout + done.stderr).lower()
    shown = ["".join(filter(str.isdigit, line)) for line in done.stdout.splitlines()]
    assert all("".join(map(str, row)) in shown for row in board.rows)


@pytest.mark.parametrize("command", ["play", "challenge"])
def test_a_game_is_played_on_the_board_that_it_read(command, picture, solved):
    done = run(command, picture)
    assert NOTE in done.stderr
    last_row = ", ".join(solved.board.label(color).capitalize() for color in solved.board.rows[-1])
    assert f"Row 4: {last_row}." in done.stdout


def test_read_boards(picture, solved):
    assert list(flood.read_boards(picture)) == [solved.board]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(whole(SCENE)[:500], "damaged"), (cut_off(random_scene(1, size=(9, 9))), "cut off")],
    ids=["damaged", "cut off"],
)
def test_a_refusal_is_one_line(data, cause):
    done = piped(data, "solve")
    assert (done.returncode, done.stdout) == (2, b"")
    (line,) = done.stderr.decode().splitlines()
    assert cause in line


def test_text_that_begins_like_a_picture_is_text():
    for text in (b"BMBMBMBM\nMBMBMBMB\nBMBMBMBM\nMBMBMBMB\n", b"GIF89a,red\nred,GIF89a\n"):
        assert flood.Board.parse(text).height > 1


def test_a_board_in_text_loads_neither_numpy_nor_pillow(tmp_path):
    (tmp_path / "board.txt").write_bytes(b"12\n21\n")
    imports = run("solve", tmp_path / "board.txt", PYTHONPROFILEIMPORTTIME="1").stderr.split()
    assert "flood._pictures.hints" in imports
    assert not {"numpy", "PIL"} & set(imports)


@posix_only
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not limit address space")
def test_too_little_memory_to_load_numpy_is_an_error(picture):
    limited = ["sh", "-c", 'ulimit -v 140000; exec "$@"', "sh", FLOOD, "solve", picture]
    done = subprocess.run(limited, capture_output=True, env=ENVIRONMENT)
    assert (done.returncode, done.stderr) == (2, b"error: out of memory\n")


def test_the_readmes_picture():
    board = flood.Board.from_picture(ROOT / "docs" / "screenshot.png")
    assert pattern(board.rows) == pattern(flood.Board.random(8, 6, "phone").rows)
