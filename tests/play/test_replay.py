"""The review and the solution, as they are stepped through."""

import dataclasses

import pytest

import flood
from flood import Board
from flood._analysis.review import review_with
from flood._play import replay
from flood._play.challenge_run import ChallengeRun
from flood._play.view import Rating
from flood._solving.settings import Settings
from playing import ONE_LOST, SHORTEST, fixed_game, screen_text, view_after, view_of
from support import FIXED, run

THREE_LOST = (1, 2, 3, 1, 0, 2, 3, 1, 0, 2, 3)


@pytest.mark.parametrize(
    ("number", "sentence"),
    [
        (1, "Coral was the only best move."),
        (2, "Gold took the most squares and lost a move. Blue was best: it brings the farthest"),
        (3, "Teal was a best move."),
        (4, "Coral lost a move: as many were needed after it as before. Gold was best"),
        (7, "Coral could have been finished, which never costs a move."),
        (8, "Coral took the last of its color"),
        (12, "3 moves lost. The fewest possible is 8."),
    ],
)
def test_a_sentence_gives_the_cause(number, sentence):
    assert sentence in view_of(FIXED, *THREE_LOST, f"#{number}").message


def test_a_challenge_move_that_took_nothing():
    view = view_of(FIXED, 3, *SHORTEST, "check", "review", game=ChallengeRun, spare=1)
    assert view.message.startswith("Teal took nothing and lost a move. Coral was best")


def test_the_review_in_words():
    shown = run("play", FIXED, input="2 3 1 3 4 2 1 3 4 review next lost play 1").stdout
    for words in (
        "1 move lost. Lost at move 2. So far: 1 game, 0 perfect.",
        "Move 2 of 9. 7 more would finish from here. The flood is Coral. Best: Blue, Teal. "
        "One move more: Gold. Blue takes 1 square.",
        "Move 3 of 9.",
        "play to go on from here",
        "Playing on from move 2 of the review.",
        "Moves: 2. Flooded: 5 of 25.",
    ):
        assert words in shown


def test_the_ending_says_where_the_game_was_played_on_from():
    with fixed_game() as controller:
        view_after(controller, *ONE_LOST, "watch", "#8", "play")
        last = controller.game.board.legal_moves()[0]
        assert "playing on from move 8 of the solution" in view_after(controller, last).message
        assert "playing on" not in view_after(controller, "restart", *SHORTEST).message


def test_the_solution_runs_until_it_is_paused(monkeypatch):
    monkeypatch.setattr(replay, "STEP_SECONDS", 0)
    with fixed_game() as controller:
        view_after(controller, *SHORTEST)
        places = []
        for command in ("watch", None, "pause", None, "previous", "pause"):
            if command:
                controller.do(command)
            controller.tick()
            places.append(controller.view().strip.current)
    assert places == [3, 4, 4, 4, 3, 4]


def test_what_a_limit_left_open_is_shown_as_open_and_the_rest_is_right(monkeypatch):
    monkeypatch.setattr("flood._play.grades.REVIEW", Settings(nodes=30))
    board = Board.parse("12x12c6#1")
    solver, route, position = flood.Solver(board), [], board
    while not position.solved:
        route.append(flood.players.biggest_grab(position))
        position = position.play(route[-1])

    seen = set()
    with fixed_game() as controller:
        controller._deal(board)
        assert "left open" in screen_text(view_after(controller, *route))
        for played in range(len(route)):
            view, best = view_after(controller, f"#{played + 1}"), solver.best_moves(route[:played])
            for color, rating in view.choice.ratings.items():
                assert rating is not (Rating.LOSES if color in best else Rating.BEST)
                seen.add(rating)
            assert ("left open whether" in view.message) == (played + 1 in view.strip.open)
    assert {Rating.OPEN, Rating.BEST, Rating.LOSES} <= seen


def test_the_late_positions_of_an_inexact_review_are_still_rated_in_full(monkeypatch):
    def inexact(*arguments):
        return dataclasses.replace(review_with(*arguments), exact=False)

    monkeypatch.setattr("flood._play.grades.review_with", inexact)
    assert view_of(FIXED, *SHORTEST, "#2").choice.ratings[2] is Rating.LOSES


def test_a_game_too_long_to_review_says_so(monkeypatch):
    monkeypatch.setattr("flood._play.grades.MAX_MOVES", 7)
    assert "too large to review" in view_of(FIXED, *SHORTEST, "review").message
    assert "The solver plays Coral" in view_of(FIXED, *SHORTEST, "watch").message
