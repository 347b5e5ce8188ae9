"""What `play` and `challenge` take: packs, saves, pictures, and boards that they refuse."""

import json
import shlex

import pytest

from screenshots import random_scene, whole
from support import FIXED, records, run

LEVELS = [
    {"board": "123/223", "name": "Puddle"},
    {"board": "12/21", "limit": 5},
    {"board": FIXED, "name": "Lake", "route": [1, 0, 2, 3, 1, 0, 2, 3]},
]


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "pack.jsonl"
    path.write_text("".join(json.dumps(level) + "\n" for level in LEVELS))
    return path


def resume_arguments(done):
    return shlex.split(done.stdout.splitlines()[-1].removeprefix("To resume: flood "))


@pytest.mark.parametrize(("game", "title"), [("play", "Flood"), ("challenge", "Challenge")])
def test_a_pack_is_played_in_order_and_each_level_afresh(pack, game, title):
    shown = run(game, pack, input="2 3 new new new").stdout
    assert [line for line in shown.splitlines() if "on board" in line] == [
        f"{title}, level 1 of 3: Puddle, on board 123/223",
        f"{title}, level 2 of 3, on board 12/21",
        f"{title}, level 3 of 3: Lake, on board {FIXED}",
    ]
    assert "Moves: 0" in shown.split("This is the last level of the pack.")[1]


@pytest.mark.parametrize("game", ["play", "challenge"])
def test_undo_brings_back_a_level_that_was_left_unfinished(pack, game):
    arguments = resume_arguments(run(game, pack, input="2 new undo"))
    assert arguments == [game, str(pack), "--level", "1", "--route", "2"]


@pytest.mark.parametrize(("game", "ending"), [("play", ""), ("challenge", "check")])
def test_after_a_finished_level_a_pack_resumes_at_the_next(pack, game, ending):
    arguments = resume_arguments(run(game, pack, input=f"2 3 {ending}"))
    assert arguments == [game, str(pack), "--level", "2"]
    last = run(game, pack, "--level", 3, input=f"2 1 3 4 2 1 3 4 {ending}")
    assert "To resume" not in last.stdout


def test_a_pack_resumes_at_its_level(pack):
    arguments = resume_arguments(run("play", pack, input="new new 2"))
    assert arguments == ["play", str(pack), "--level", "3", "--route", "1"]
    assert "Moves: 1. Flooded: 4 of 25" in run(*arguments).stdout
    assert "no level 4: the input has 3" in run("play", pack, "--level", 4, status=2).stderr


@pytest.mark.parametrize(
    ("options", "limit"), [([], 5), (["--limit", 3], 3), (["--spare", 1], 3), (["--spare", 0], 2)]
)
def test_a_boards_own_limit_holds_unless_an_option_gives_another(pack, options, limit):
    assert f"Moves: 0 of {limit}." in run("challenge", pack, "--level", 2, *options).stdout


def test_a_saves_idle_move_counts_as_in_the_review(tmp_path):
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Flood"),
        ("PARAMS", "3x2c3m5"),
        ("CPARAMS", "3x2c3m5"),
        ("DESC", "012112,7"),
        ("NSTATES", "4"),
        ("STATEPOS", "4"),
        *(("MOVE", f"M{color}") for color in (2, 1, 2)),
    ]
    save = tmp_path / "game.sav"
    save.write_text("".join(f"{name:8}:{len(text)}:{text}\n" for name, text in fields))
    assert records("review", save)[0]["moves"] == 3
    assert "You finished in 3 moves. The fewest possible was 2." in run("play", save).stdout


def test_a_game_from_a_picture_resumes_by_its_file(tmp_path):
    picture = tmp_path / "my board.png"
    picture.write_bytes(whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    done = run("challenge", picture, "--size", 6, "--spare", 2, input="1 2 3")
    arguments = resume_arguments(done)
    assert arguments[:6] == ["challenge", str(picture), "--size", "6", "--spare", "2"]
    assert run(*arguments).stdout.splitlines()[-2:] == done.stdout.splitlines()[-2:]


@pytest.mark.parametrize("game", ["play", "challenge"])
@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ({"board": "12x12c11#1"}, "the games take up to 10 colors"),
        ({"board": "12/21", "anywhere": True}, "this board is for moving anywhere"),
        ({"board": "1.2/1.2"}, "the cell 0,2 cannot be reached"),
    ],
)
def test_a_bad_level_is_refused_with_its_line_before_any_is_played(pack, game, level, cause):
    pack.write_text(pack.read_text() + json.dumps(level))
    assert f"pack.jsonl:4: {cause}" in run(game, pack, status=2).stderr
