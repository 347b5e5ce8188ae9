"""What a player is told, through the line mode and the state behind both modes."""

import datetime
import re
import shlex
import threading
from unittest import mock

import pytest

import brute
import flood
from flood import Board
from flood._games.state import challenge_on, free_play_on, with_moves
from flood._play import searches
from flood._play.commands import Action
from flood._play.ending import Ending, verdict
from flood._solving.settings import Settings
from playing import (
    ONE_LOST,
    SHORTEST,
    scene_after,
    scene_of,
    screen_text,
    session_on,
    view_after,
    view_of,
)
from support import FIXED, records, run


@pytest.fixture
def no_proof(monkeypatch):
    monkeypatch.setattr(searches, "STAGE_SECONDS", ())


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
        "Hint: Coral is a best move, proven, and finishes in 8 more moves. Press 2.",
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


def test_a_board_of_initials_is_played_by_letter_name_or_key():
    shown = run("play", "r,g,b,y/", input="g blue 4").stdout
    assert "Green took 1 square" in shown
    assert "You finished in 3 moves" in shown


def test_the_layers_and_the_floor_in_words():
    shown = run("play", "123/145", input="layers").stdout
    assert "Gold in layer 2" in shown
    assert "Layers: 2, floor: 4 more" in shown


@pytest.mark.parametrize(
    "command", [["play"], ["challenge", "--spare", "2"], ["challenge", "--limit", "30"]]
)
def test_quitting_prints_the_command_that_resumes(command):
    board = "7x5c4#a seed@2,3"
    keys = " ".join(records("solve", board)[0]["route"][:3])
    *_, status, resume = run(*command, board, input=keys).stdout.splitlines()
    assert "Moves: 3" in status
    arguments = shlex.split(resume.removeprefix("To resume: flood "))
    assert run(*arguments).stdout.splitlines()[-2:] == [status, resume]


def test_the_three_endings():
    def worded(moves, is_proven):
        return verdict(Ending(moves, best=8, is_proven=is_proven))

    assert worded(9, True) == "You finished in 9 moves. The fewest possible was 8."
    assert "It was possible to finish in 8" in worded(8, False)
    assert "You beat the solver's route of 8" in worded(7, False)
    assert not re.search("fewest|Perfect", worded(8, False) + worded(7, False))


def test_the_background_proof_publishes_its_result(monkeypatch):
    monkeypatch.setattr(searches, "STAGE_SECONDS", (600,))
    board = Board.parse("16x16c8#1")
    best = searches.Searches(board).best(wait=True)
    assert (best.moves, best.optimal) == (26, True)
    assert brute.replays(board.rows, board.start, best.route)


def test_an_ending_claims_no_proof_that_it_lacks(monkeypatch, no_proof):
    monkeypatch.setattr("flood._play.grades.REVIEW", Settings(nodes=1))
    route = flood.solve("16x16c8#1").route
    with session_on(game=lambda _: with_moves(free_play_on(Board.random(16, 8, 1)), route)) as game:
        scene = scene_after(game)
    assert not scene.view.ending.is_proven
    assert scene.view.open
    assert "fewest" not in screen_text(scene)


def test_an_error_in_the_background_is_raised_in_the_game(monkeypatch):
    monkeypatch.setattr(searches, "grade", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        view_of(FIXED, *SHORTEST)


def test_a_refused_thread_is_an_error_of_the_system(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", mock.Mock(side_effect=RuntimeError("no thread")))
    with pytest.raises(OSError, match="no thread"):
        view_of(FIXED, "hint")


def test_undo_brings_back_the_game_that_a_new_board_replaced():
    with session_on() as session:
        before = view_after(session, 1, 0, "hint", 2)
        back = view_after(session, "new", "size", "colors", "undo", "undo", "undo")
        assert (back.board, back.first.id, back.moves) == (before.board, FIXED, before.moves)
        assert "with 1 hint" in view_after(session, *SHORTEST[3:]).message


def test_the_tally_counts_each_game_once():
    with session_on() as session:
        assert scene_after(session, *ONE_LOST).tally == "1 game, 0 perfect"
        assert scene_after(session, "undo", 3).tally == "1 game, 0 perfect"
        assert scene_after(session, "restart", *SHORTEST).tally == "2 games, 1 perfect"
        aided = scene_after(session, "restart", "hint", *SHORTEST)
        assert aided.tally == "3 games, 2 perfect (1 aided)"


@pytest.mark.parametrize(
    ("command", "words", "shared"),
    [
        (["play"], "2 3 1 3 4 2 1 3 4 new", "I took 9 moves (fewest: 8)."),
        (["challenge", "--limit", "9"], "2 1 3 4 2 1 3 4 check", "I took 8 moves (perfect)."),
    ],
)
def test_quitting_prints_a_line_to_share(command, words, shared):
    lines = run(*command, FIXED, input=words).stdout.splitlines()
    assert f"{shared} Try: flood {' '.join([command[0], FIXED, *command[1:]])}" in lines[-2:]


@pytest.mark.parametrize("game", ["play", "challenge"])
def test_the_daily_board(game):
    days = {datetime.date.today()}
    first_line = run(game, "--daily").stdout.splitlines()[0]
    days.add(datetime.date.today())
    assert any(first_line.endswith(f"on board 12x12c6#{day}") for day in days)
    assert "--daily" in run(game, "--daily", "--seed", "1", status=2).stderr


def test_a_given_limit(no_proof):
    assert "Moves: 0 of 25" in run("challenge", "--limit", "25").stdout
    refusal = run("challenge", "--limit", "7", status=2).stderr
    assert "the limit of 7 cannot be met: the fewest possible is 8" in refusal
    assert "not both" in run("challenge", "--limit", "9", "--spare", "1", status=2).stderr
    assert "may be too low" in view_of("40x40c9#1", game=challenge_on, limit=60).message


@pytest.mark.parametrize(
    ("commands", "words", "prompt"),
    [
        (SHORTEST[:7], "Gold took 3 squares.", "Press a color's key"),
        (SHORTEST, "one color: check it.", "Press Enter"),
        ([3, *SHORTEST], "1 move past the limit: a check would be a mistake", "undo, or restart"),
        ([3, *SHORTEST, "undo"], "You have reached the limit", "undo, or restart"),
        ([*[1, 2] * 4, "check", 1, 2], "2 moves past the limit: a check would lock", "undo"),
    ],
)
def test_the_challenge_speaks_of_the_limit_before_any_check(commands, words, prompt):
    scene = scene_of(FIXED, *commands, game=challenge_on)
    view = scene.view
    assert words in view.message
    assert prompt in screen_text(scene)
    assert ("check it" in view.message) == (commands == SHORTEST)


def test_only_a_dealt_challenge_offers_a_new_board_and_only_once_it_is_over():
    def offered(view):
        return set(view.actions)

    won = view_of(FIXED, *SHORTEST, "check", "new", game=challenge_on)
    assert (offered(won), won.first.id) == ({"review", "restart"}, FIXED)
    board = Board.random(6, 4, 1)
    assert view_of(board, "new", game=challenge_on).first.id == board.id
    winning = [*flood.solve(board).route, "check"]
    assert "new" in offered(view_of(board, *winning, game=challenge_on))
    dealt = view_of(board, *winning, "new", game=challenge_on, spare=1)
    assert dealt.first.id != board.id
    assert dealt.limit == flood.solve(dealt.board).moves + 1


def test_a_new_board_never_keeps_a_limit_that_it_cannot_meet(monkeypatch):
    monkeypatch.setattr("flood._play.step.dealt_after", lambda *_: Board.parse(FIXED))
    board = Board.random(3, 3, 1)
    route = flood.solve(board).route
    view = view_of(board, *route, "check", "new", game=challenge_on, limit=len(route))
    assert view.limit == 8 > len(route)


def test_a_long_game_keeps_its_lines_short():
    lines = run("challenge", input="2 3 2 undo " * 300 + "check").stdout.splitlines()[:-1]
    assert "Moves: 600 of 8. Mistakes: 1" in lines[-1]
    assert max(map(len, lines)) < 200


def test_the_default_board_and_the_nine_presets(no_proof):
    assert "on board 12x12c6#" in run("play").stdout
    with session_on(Board.random()) as session:
        ids = [view_after(session, command).first.id for command in ["size", "size", "colors"] * 3]
    seen = {board_id.split("#")[0] for board_id in ids}
    assert seen == {f"{size}x{size}c{colors}" for size in (8, 12, 16) for colors in (4, 6, 8)}


def test_an_unproven_hint_says_so_and_the_proof_stops_on_a_new_game(monkeypatch):
    monkeypatch.setattr(searches, "HINT", Settings(nodes=50))
    monkeypatch.setattr(searches, "STAGE_SECONDS", (100,))
    before = set(threading.enumerate())
    with session_on(Board.random(40, 10, 1)) as session:
        assert "it is not proven best" in view_after(session, "hint").message
        searching = set(threading.enumerate()) - before
        session.do(Action.SIZE)
        for thread in searching:
            thread.join(20)
    assert searching
    assert not any(thread.is_alive() for thread in searching)


def test_a_limit_says_whether_it_is_proven(no_proof):
    proven = view_of("123/223", game=challenge_on, spare=2)
    assert proven.limit == 4
    assert "the proven minimum, plus 2 spare" in proven.message
    assert "not proven shortest" in view_of("40x40c9#1", game=challenge_on).message


def test_the_cursor_cycles_and_a_win_freezes_everything():
    with session_on(game=challenge_on) as session:
        moves = ["cursor right"] * 4 + ["cursor left"] * 2
        assert [view_after(session, move).cursor for move in moves] == [2, 3, 0, 1, 0, 3]
        assert view_after(session, 1, 0, 2, 3, 1, 0, 2, "confirm", "check").points == 1000
        won = session.state
        view_after(session, 0, "cursor right", "confirm", "undo", "check")
        assert session.state == won
