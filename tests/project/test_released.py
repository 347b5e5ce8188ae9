"""What was released keeps working, and what it stored still opens."""

import json
import pickle

import pytest

import flood
import surface
from support import ROOT

RELEASED = ROOT / "tests" / "released"


def pinned(name):
    return json.loads((RELEASED / f"{name}.json").read_text("utf-8"))


def stored(protocol=5):
    return pickle.loads((RELEASED / f"objects-protocol-{protocol}.pickle").read_bytes())


def is_within(old, new):
    if isinstance(old, dict):
        return all(key in new and is_within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_released_pickles_open_whole_and_can_be_stored_again(protocol):
    objects = stored(protocol)
    again = pickle.loads(pickle.dumps(objects, protocol))
    contents = pinned("objects")
    # Its ID used to leave out the palette, and so gave back a board with other numbers.
    contents["board in mid-game"][0] += "~a,b,c,d,9"
    for name, expected in contents.items():
        assert is_within(expected, surface.contents(objects[name])), name
        assert surface.contents(again[name]) == surface.contents(objects[name])


def test_a_stored_board_keeps_the_colors_that_have_left_it():
    board = stored()["board in mid-game"]
    assert board.play(1).id == "a,a,c/c,a,d~a,b,c,d,9"
    assert hash(board) == hash(flood.Board.parse(board.id))


def test_a_board_stored_through_blank_board_opens():
    board = pickle.loads((ROOT / "tests" / "data" / "board-v2.pickle").read_bytes())
    assert (board.id, board.colors) == ("a,b/c,c@1,0", (1, 2, 3))


def test_stored_games_play_on():
    objects = stored()
    game, challenge = objects["game"], objects["challenge"]
    first = flood.Board.random(6, 4, "pin")
    game.undo()
    assert game.board == first.play(game.history[0]).play(game.history[1])
    game.restart()
    assert game.board == first
    assert challenge.check() is flood.Check.LOCKED
    assert objects["won challenge"].check() is flood.Check.WON


def test_released_signatures_only_gain_optional_parameters():
    now = surface.signatures()
    for name, old in pinned("signatures").items():
        new = now[name]
        if old is None:
            assert new is None, name
            continue
        positional = [parameter for parameter in old if parameter["kind"] != "KEYWORD_ONLY"]
        assert new[: len(positional)] == positional, name
        assert all(parameter in new for parameter in old), name
        assert all("default" in parameter for parameter in new if parameter not in old), name


def test_released_flags_remain():
    now = surface.flags()
    for command, flags in pinned("flags").items():
        assert flags.items() <= now[command].items()


@pytest.mark.parametrize("name", surface.JSON_RUNS)
def test_released_json_fields_remain(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert is_within(pinned("json-fields")[name], surface.json_fields(name))
