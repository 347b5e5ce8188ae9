"""The review and the solution, as they are stepped through."""

import pytest

import flood
from flood import Board
from flood._games.state import challenge_on
from flood._play.commands import Action
from flood._play.grades import Rating
from flood._render.scene import Switch
from flood._solving.settings import Settings
from playing import ONE_LOST, SHORTEST, scene_after, screen_text, session_on, view_after, view_of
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
    view = view_of(FIXED, 3, *SHORTEST, "check", "review", game=challenge_on, spare=1)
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
    with session_on() as session:
        view_after(session, *ONE_LOST, "watch", "#8", "play")
        last = session.state.board.legal_moves()[0]
        assert "playing on from move 8 of the solution" in view_after(session, last).message
        assert "playing on" not in view_after(session, "restart", *SHORTEST).message


def test_the_solution_runs_until_it_is_paused(monkeypatch):
    monkeypatch.setattr("flood._terminal.session.STEP_SECONDS", 0)
    with session_on() as session:
        view_after(session, *SHORTEST)
        places = []
        for command in (Action.WATCH, None, Switch.PAUSE, None, Action.PREVIOUS, Switch.PAUSE):
            if command:
                session.do(command)
            session.tick()
            places.append(session.scene().view.current)
    assert places == [2, 3, 3, 3, 2, 3]


def test_what_a_limit_left_open_is_shown_as_open_and_the_rest_is_right(monkeypatch):
    monkeypatch.setattr("flood._play.grades.REVIEW", Settings(nodes=30))
    board = Board.parse("12x12c6#1")
    solver, route, position = flood.Solver(board), [], board
    while not position.solved:
        route.append(flood.players.biggest_grab(position))
        position = position.play(route[-1])

    seen = set()
    with session_on(board) as session:
        assert "left open" in screen_text(scene_after(session, *route))
        for played in range(len(route)):
            view, best = view_after(session, f"#{played + 1}"), solver.best_moves(route[:played])
            for swatch in view.swatches:
                assert swatch.rating is not (Rating.LOSES if swatch.color in best else Rating.BEST)
                seen.add(swatch.rating)
            assert ("left open whether" in view.message) == (played + 1 in view.open)
    assert {Rating.OPEN, Rating.BEST, Rating.LOSES} <= seen


def test_the_late_positions_of_an_inexact_review_are_still_rated_in_full(monkeypatch):
    monkeypatch.setattr("flood._play.grades.REVIEW", Settings(nodes=30))
    route = flood.solve("12x12c6#1").route
    view = view_of("12x12c6#1", *route, f"#{len(route) - 4}")
    assert view.open
    ratings = {swatch.rating for swatch in view.swatches}
    assert Rating.LOSES in ratings
    assert Rating.OPEN not in ratings


def test_a_game_too_long_to_review_says_so(monkeypatch):
    monkeypatch.setattr("flood._play.grades.MAX_MOVES", 7)
    assert "too large to review" in view_of(FIXED, *SHORTEST, "review").message
    assert "The solver plays Coral" in view_of(FIXED, *SHORTEST, "watch").message
