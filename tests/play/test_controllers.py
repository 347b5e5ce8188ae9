"""What a player is told, through the line mode and the state behind both modes."""

import datetime
import io
import re
import shlex
import threading

import pytest

import brute
import flood
from flood import Board
from flood._play.background import BestKnown, Jobs
from flood._play.challenge_run import ChallengeRun
from flood._play.ending import Ending, verdict
from flood._play.free_play import FreePlay
from flood._solving.settings import Settings
from flood._terminal import plain
from playing import ONE_LOST, SHORTEST, fixed_game, screen_text, view_after, view_of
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
        "Hint: Coral is a best move, proven. Press 2,",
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
        return verdict(Ending((), moves, best=8, is_proven=is_proven))

    assert worded(9, True) == "You finished in 9 moves. The fewest possible was 8."
    assert "It was possible to finish in 8" in worded(8, False)
    assert "You beat the solver's route of 8" in worded(7, False)
    assert not re.search("fewest|Perfect", worded(8, False) + worded(7, False))


def test_the_background_proof_publishes_its_result():
    jobs, board = Jobs(), Board.parse("16x16c8#1")
    known = BestKnown(board, jobs, earlier=flood.solve(board, node_limit=0))
    known.proof.wait()
    assert (known.result.moves, known.result.optimal) == (26, True)
    assert brute.replays(board.rows, board.start, known.result.route)


def test_an_ending_claims_no_proof_that_it_lacks(monkeypatch):
    # No thread is to be had, so every search stops at once.
    monkeypatch.setattr("flood._play.background.start_thread", lambda work: None)
    board = Board.parse("16x16c8#1")
    view = view_of(board, *flood.solve(board).route)
    assert not view.ending.is_proven
    assert view.strip.open
    assert "fewest" not in screen_text(view)


def test_an_error_in_the_background_is_raised_in_the_game():
    job = Jobs().add(lambda control: 1 / 0)
    job.wait()
    with pytest.raises(ZeroDivisionError):
        job.value  # noqa: B018


def test_undo_brings_back_the_game_that_a_new_board_replaced():
    with fixed_game() as controller:
        before = view_after(controller, 1, 0, "hint", 2)
        back = view_after(controller, "new", "size", "colors", "undo", "undo", "undo")
        assert (back.board, back.board_id, back.strip) == (before.board, FIXED, before.strip)
        assert "with 1 hint" in view_after(controller, *SHORTEST[3:]).message


def test_the_tally_counts_each_game_once():
    with fixed_game() as controller:
        assert view_after(controller, *ONE_LOST).tally == "1 game, 0 perfect"
        assert view_after(controller, "undo", 3).tally == "1 game, 0 perfect"
        assert view_after(controller, "restart", *SHORTEST).tally == "2 games, 1 perfect"
        aided = view_after(controller, "restart", "hint", *SHORTEST)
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


def test_a_given_limit(monkeypatch):
    assert "Moves: 0 of 25" in run("challenge", "--limit", "25").stdout
    refusal = run("challenge", "--limit", "7", status=2).stderr
    assert "the limit of 7 cannot be met: the fewest possible is 8" in refusal
    assert "not both" in run("challenge", "--limit", "9", "--spare", "1", status=2).stderr
    monkeypatch.setattr("flood._play.challenge_run.PROOF_SECONDS", 0)
    assert "may be too low" in ChallengeRun(Board.random(40, 9, 1), limit=60).message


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
    view = view_of(FIXED, *commands, game=ChallengeRun)
    assert words in view.message
    assert prompt in view.prompt
    assert ("check it" in view.message) == (commands == SHORTEST)


def test_only_a_dealt_challenge_offers_a_new_board_and_only_once_it_is_over():
    def offered(view):
        return {action.command for action in view.actions}

    won = view_of(FIXED, *SHORTEST, "check", "new", game=ChallengeRun)
    assert (offered(won), won.board_id) == ({"review", "restart", "quit"}, FIXED)
    board = Board.random(6, 4, 1)
    assert view_of(board, "new", game=ChallengeRun).board_id == board.id
    winning = [*flood.solve(board).route, "check"]
    assert "new" in offered(view_of(board, *winning, game=ChallengeRun))
    dealt = view_of(board, *winning, "new", game=ChallengeRun, spare=1)
    assert dealt.board_id != board.id
    assert dealt.strip.limit == flood.solve(dealt.board).moves + 1


def test_a_new_board_never_keeps_a_limit_that_it_cannot_meet(monkeypatch):
    monkeypatch.setattr("flood._play.presets.another", lambda board: Board.parse(FIXED))
    board = Board.random(3, 3, 1)
    route = flood.solve(board).route
    view = view_of(board, *route, "check", "new", game=ChallengeRun, limit=len(route))
    assert view.strip.limit == 8 > len(route)


def test_a_move_in_a_long_game_copies_no_history(monkeypatch, capsys):
    with fixed_game(ChallengeRun) as controller:
        monkeypatch.delattr("flood._games.game.Played.history")
        monkeypatch.setattr("sys.stdin", io.StringIO("2 3 2 undo " * 300 + "check"))
        plain.run(controller)
    lines = capsys.readouterr().out.splitlines()
    assert "Moves: 600 of 8. Mistakes: 1" in lines[-1]
    assert max(map(len, lines)) < 200


def test_the_default_board_and_the_nine_presets():
    assert "on board 12x12c6#" in run("play").stdout
    controller, seen = FreePlay(Board.random()), set()
    for command in ["size", "size", "colors"] * 3:
        controller.do(command)
        seen.add(controller.view().board_id.split("#")[0])
    controller.close()
    assert seen == {f"{size}x{size}c{colors}" for size in (8, 12, 16) for colors in (4, 6, 8)}


def test_an_unproven_hint_says_so_and_the_proof_stops_on_a_new_game(monkeypatch):
    monkeypatch.setattr("flood._play.hints.HINT", Settings(nodes=50))
    before = set(threading.enumerate())
    controller = FreePlay(Board.random(40, 10, 1))
    prover = controller._best.proof
    controller.do("hint")
    controller.tick(wait=True)
    assert "it is not proven best" in controller.message
    assert not prover.is_done
    controller.do("size")
    prover.wait(30)
    assert prover.is_done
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
    for command in ["cursor right"] * 4 + ["cursor left"] * 2:
        controller.do(command)
        cursors.append(controller.view().cursor)
    assert cursors == [2, 3, 0, 1, 0, 3]
    for command in [1, 0, 2, 3, 1, 0, 2, "confirm", "check"]:
        controller.do(command)
    controller.tick(wait=True)
    won = controller.view()
    assert "Score: 1,000" in won.facts
    for command in [0, "cursor right", "confirm", "undo", "check"]:
        controller.do(command)
        assert controller.view() == won
