"""What a player is told, through the line mode and the state behind both modes."""

import dataclasses
import shlex
import threading

import pytest

import flood
from flood import Board
from flood._play.challenge_run import ChallengeRun
from flood._play.free_play import FreePlay, verdict
from flood._solving.settings import Settings
from support import FIXED, records, run


def test_the_challenge_from_a_pipe():
    assert "You score 1,000 points" in run("challenge", input="2 1 3 4 2 1 3 4 check").stdout
    shown = run("challenge", input="blue teal check hint nonsense undo undo quit 2").stdout
    for words in (
        "Blue is already the flood's color",
        "Teal took no squares",
        "History: T.",
        "Incomplete, and no mistake",
        "no hints",
        "'nonsense' is no color or command",
        "Nothing to undo",
    ):
        assert words in shown
    assert "Coral took" not in shown


def test_free_play_to_the_end_and_after():
    words = "4 hint 2 1 3 4 2 1 3 4 watch review restart new"
    shown = run("play", FIXED, input=words).stdout
    for words in (
        "Colors: 1 Blue, 2 Coral, 3 Gold, 4 Teal.",
        "Row 1: 1 flooded, Coral, Gold, Teal, Coral.",
        "Teal does not touch the flood",
        "Hint: Coral is a best move, proven.",
        "You finished in 8 moves, with 1 hint. The fewest possible was 8.",
        "The solver's route: Coral, ",
        "No move was lost.",
        "The same board, from the start.",
        "A new board: 5x5c4#",
    ):
        assert words in shown


def test_a_route_from_solve_is_followed_by_name():
    route = run("solve", "red,green,x/x,red,0").stdout.split("Route: ")[1].splitlines()[0]
    assert "Red" in route
    assert "Perfect!" in run("play", "red,green,x/x,red,0", input=route).stdout


def test_the_layers_and_the_floor_in_words():
    shown = run("play", "123/145", input="layers").stdout
    assert "Gold in layer 2" in shown
    assert "Layers: 2, floor: 4 more" in shown


@pytest.mark.parametrize("command", [["play"], ["challenge", "--spare", "2"]])
def test_quitting_prints_the_command_that_resumes(command):
    board = "7x5c4#a seed@2,3"
    keys = " ".join(records("solve", board)[0]["route"][:3])
    *_, status, resume = run(*command, board, input=keys).stdout.splitlines()
    assert "Moves: 3" in status
    arguments = shlex.split(resume.removeprefix("To resume: flood "))
    assert run(*arguments).stdout.splitlines()[-2:] == [status, resume]


def test_the_three_endings():
    proven = flood.solve(Board.parse(FIXED))
    unproven = dataclasses.replace(proven, optimal=False, lower_bound=6)
    assert verdict(9, proven, 0) == "You finished in 9 moves. The fewest possible was 8."
    assert "It was possible to finish in 8" in verdict(8, unproven, 0)
    assert "You beat the solver's route of 8" in verdict(7, unproven, 0)
    assert "fewest" not in verdict(8, unproven, 0) + verdict(7, unproven, 0)


def test_the_default_board_and_the_nine_presets():
    assert "on board 12x12c6#" in run("play").stdout
    controller, seen = FreePlay(Board.random()), set()
    for command in ["size", "size", "colors"] * 3:
        controller.do(command)
        seen.add(controller.view().board_id.split("#")[0])
    controller.close()
    assert seen == {f"{size}x{size}c{colors}" for size in (8, 12, 16) for colors in (4, 6, 8)}


def test_an_unproven_hint_says_so_and_the_proof_stops_on_a_new_game(monkeypatch):
    monkeypatch.setattr("flood._play.free_play.HINT", Settings(nodes=50))
    before = set(threading.enumerate())
    controller = FreePlay(Board.random(40, 10, 1))
    (prover,) = set(threading.enumerate()) - before
    controller.do("hint")
    controller.tick(wait=True)
    assert "it is not proven best" in controller.message
    assert prover.is_alive()
    controller.do("size")
    prover.join(30)
    assert not prover.is_alive()
    controller.close()
    assert set(threading.enumerate()) <= before


def test_a_limit_says_whether_it_is_proven(monkeypatch):
    proven = ChallengeRun(Board.parse(FIXED), spare=2)
    assert proven.game.limit == 10
    assert "the proven minimum, plus 2 spare" in proven.message
    monkeypatch.setattr("flood._play.challenge_run.PROOF_SECONDS", 0)
    assert "not proven shortest" in ChallengeRun(Board.random(40, 9, 1)).message


def test_the_cursor_cycles_and_a_win_freezes_everything():
    controller = ChallengeRun(Board.parse(FIXED))
    cursors = []
    for command in ["next"] * 4 + ["previous"] * 2:
        controller.do(command)
        cursors.append(controller.view().cursor)
    assert cursors == [2, 3, 0, 1, 0, 3]
    for command in [1, 0, 2, 3, 1, 0, 2, "confirm", "check"]:
        controller.do(command)
    won = controller.view()
    assert "Score: 1,000" in won.facts
    for command in [0, "next", "confirm", "undo", "check"]:
        controller.do(command)
        assert controller.view() == won
