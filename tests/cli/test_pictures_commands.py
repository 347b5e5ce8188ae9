"""A picture serves as the board in every command."""

import json
import os
import re
import select
import shlex
import subprocess
import sys

import pytest

import flood
import shots
from flood._cli.pictures import settling_options
from flood._formats.entry import Entry
from flood._pictures import read_picture
from flood._pictures.hints import Hints
from screenshots import pattern, random_scene, whole
from support import ENVIRONMENT, FLOOD, ROOT, posix_only, run

SCENE = random_scene(1, size=(4, 4), colors=3, stage="fresh", format="PNG")
NOTE = "read a 4x4 board with 3 colors from the picture"
SIMPLE = {"size": (7, 7), "colors": 4, "stage": "fresh", "tile": "flat", "format": "PNG"}
TINTED = shots.drawn(shots.tinted, 0, **SIMPLE)
MARKED = shots.drawn(shots.marked_elsewhere, 0, **SIMPLE)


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
    assert "the flood starts at the bottom right" in done.stderr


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


def test_a_damaged_picture_is_one_line():
    done = piped(whole(SCENE)[:500], "solve")
    assert (done.returncode, done.stdout) == (2, b"")
    (line,) = done.stderr.decode().splitlines()
    assert "damaged" in line


def test_a_doubt_is_drawn_and_is_an_error_whose_advice_works_on_a_pipe():
    done = piped(TINTED.data, "solve")
    assert (done.returncode, done.stdout) == (2, b"")
    heading, *rows, _, _, _, error = done.stderr.decode().splitlines()
    assert heading.startswith("The best reading, 7x7 in the box ")
    assert (len(rows), "".join(rows).count("?"), rows[0][1]) == (7, 1, "@")
    assert error.endswith("(--colors), and - as the board")
    advised = piped(TINTED.data, "solve", "-", "--colors", "4", "--json")
    assert TINTED.shows(flood.Board.parse(json.loads(advised.stdout)["board"]))


def test_moving_anywhere_asks_for_no_start():
    shot = shots.drawn(shots.flood_elsewhere, 3, size=(9, 9), tile="flat", format="PNG")
    assert b"--start" in piped(shot.data, "solve").stderr
    done = piped(shot.data, "solve", "--anywhere", "--node-limit", "0", "--json")
    assert shot.shows(flood.Board.parse(json.loads(done.stdout)["board"], start=shot.start))


def test_json_has_the_best_reading():
    done = piped(TINTED.data, "solve", "--json")
    assert done.returncode == 2
    assert TINTED.shows(flood.Board.parse(json.loads(done.stdout)["reading"]))


def answered(answer, *arguments):
    """Runs a command with a terminal for its question, on which this is typed."""
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    streams = {"stdin": terminal, "stderr": terminal, "stdout": subprocess.PIPE}
    done = subprocess.run([FLOOD, *arguments], env=ENVIRONMENT, text=True, **streams)
    shown = b""
    while b"Is this the board" not in shown:
        assert select.select([keyboard], [], [], 5)[0]
        shown += os.read(keyboard, 4096)
    os.close(keyboard)
    os.close(terminal)
    return done


@posix_only
@pytest.mark.parametrize(("answer", "status"), [(b"y\n", 0), (b"\n", 2), (b"\x04", 2)])
def test_a_terminal_is_asked(answer, status, tmp_path):
    (tmp_path / "shot.png").write_bytes(TINTED.data)
    done = answered(answer, "solve", tmp_path / "shot.png")
    assert (done.returncode, "Route:" in done.stdout) == (status, status == 0)


@posix_only
@pytest.mark.parametrize("shot", [TINTED, MARKED], ids=["tinted", "marked"])
def test_a_game_on_a_confirmed_reading_resumes_by_its_file_unasked(shot, tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(shot.data)
    first = answered(b"y\n1\n2\n3\n4\n\x04", "play", path).stdout.splitlines()
    _, *arguments = shlex.split(first[-1].removeprefix("To resume: "))
    assert arguments[:2] == ["play", str(path)]
    assert "--route" in arguments
    assert run(*arguments).stdout.splitlines()[-2:] == first[-2:]


def test_no_options_are_given_that_would_read_another_board(tmp_path):
    (tmp_path / "shot.png").write_bytes(MARKED.data)
    other = read_picture(TINTED.data, Hints(colors=4)).grid
    assert settling_options(tmp_path / "shot.png", Entry(other, confirmed_box=MARKED.box)) is None


def test_a_box_that_passes_the_pictures_edge():
    shot = shots.drawn(shots.shaved, 1, size=(6, 6))
    box = ",".join(map(str, shot.box))
    assert box.startswith("-")
    done = piped(shot.data, "solve", "--json", "--box", box, "--size", "6")
    assert shot.shows(flood.Board.parse(json.loads(done.stdout)["board"]))


def test_steps_are_numbered_and_go_on_after_a_wrong_tap(picture, solved):
    def steps(*arguments):
        route = run("solve", picture, *arguments).stdout.partition("Route:")[2]
        return re.findall(r"(\d+)\. (\w+)", route)

    board = solved.board
    assert steps() == [(str(n), board.label(color)) for n, color in enumerate(solved.route, 1)]
    wrong = next(color for color in board.colors if color not in (board[0, 0], solved.route[0]))
    rest = steps("--route", board.label(wrong))
    assert rest[0][0] == "2"
    route = " ".join([board.label(wrong), *(label for _, label in rest)])
    run("verify", picture, "--route", route)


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
