"""The rules of both games."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import brute
import flood
from flood import Board, Challenge, Check, Game
from support import FIXED, boards

ROUTE = (1, 0, 2, 3, 1, 0, 2, 3)


def played(game, colors):
    for color in colors:
        game.play(int(color))
    return game


@pytest.mark.parametrize(
    ("route", "color", "reason"),
    [
        ((), 1, "Blue is already the flood's color"),
        ((), 3, "Gold does not touch the flood"),
        ((2,), 1, "Blue is gone from the board"),
        ((), 7, "not a color of this board"),
        ((2, 3), 2, "already one color"),
    ],
)
def test_free_play_refuses_with_the_reason(route, color, reason):
    game = played(Game(Board.parse("123/223")), route)
    with pytest.raises(flood.MoveError, match=reason):
        game.play(color)
    assert game.history == route


def test_the_games_take_ten_colors():
    assert Game(Board.random(8, 10, 1)).history == ()
    for game in (Game, Challenge):
        with pytest.raises(flood.BoardError, match="up to 10 colors"):
            game(Board.random(8, 11, 1))


def test_the_fixed_challenge():
    challenge = Challenge()
    assert (challenge.board.id, challenge.limit, challenge.score, challenge.mistakes) == (
        FIXED,
        8,
        0,
        0,
    )
    challenge.play(1)
    assert sorted(5 * row + column for row, column in challenge.board.flooded) == [0, 1, 5, 6]


@pytest.mark.parametrize("route", ["10231023", "13210231", "13231023"])
def test_each_shortest_route_scores_once_checked(route):
    challenge = played(Challenge(), route)
    assert challenge.score == 0
    assert (challenge.check(), challenge.check(), challenge.score) == (Check.WON, Check.WON, 1000)


def test_a_color_that_touches_nothing_costs_a_move_and_the_current_one_is_disabled():
    challenge = played(Challenge(), [3])
    assert (challenge.history, len(challenge.board.flooded)) == ((3,), 1)
    with pytest.raises(flood.MoveError, match="Teal is already"):
        challenge.play(3)


def test_two_strikes():
    challenge = played(Challenge(), "1212121")
    assert (challenge.check(), challenge.mistakes) == (Check.INCOMPLETE, 0)
    challenge.play(2)
    assert (challenge.check(), challenge.mistakes) == (Check.MISTAKE, 1)
    challenge.undo()
    assert challenge.check() == Check.INCOMPLETE
    played(challenge, "03")
    assert (challenge.check(), challenge.check(), challenge.mistakes) == (
        Check.LOCKED,
        Check.LOCKED,
        2,
    )
    challenge.restart()
    assert (challenge.board.id, challenge.history, challenge.mistakes) == (FIXED, (), 0)


def test_solving_too_late_fails_and_a_mistake_costs_no_points():
    challenge = played(Challenge(), (3, *ROUTE))
    assert challenge.board.solved
    assert (challenge.check(), challenge.score) == (Check.MISTAKE, 0)
    for _ in range(9):
        challenge.undo()
    assert (played(challenge, ROUTE).check(), challenge.score) == (Check.WON, 1000)


def test_the_limit_on_another_board(monkeypatch):
    assert Challenge(Board.parse("16x16c8#1")).limit == 26
    assert played(Challenge(limit=10), ROUTE).check() == Check.WON
    monkeypatch.setattr("flood._games.challenge.PROOF_SECONDS", 0)
    board = Board.random(40, 10, 1)
    assert Challenge(board).limit == flood.solve(board, time_limit=0).moves


class Machine(RuleBasedStateMachine):
    """Keeps its own history, and holds the game to that history's replay."""

    def begin(self, game, board):
        self.game, self.first, self.history = game, board, []
        self.mistakes, self.ended = 0, None

    def rows(self):
        rows = self.first.rows
        for color in self.history:
            rows = brute.step(rows, self.first.start, color)
        return rows

    @rule(colors=st.lists(st.integers(0, 4), min_size=1, max_size=4))
    def play(self, colors):
        for color in colors:
            if color in self.allowed():
                self.game.play(color)
                self.history.append(color)
            else:
                with pytest.raises(flood.MoveError):
                    self.game.play(color)

    @rule()
    def undo(self):
        self.game.undo()
        self.history = self.history if self.ended else self.history[:-1]

    @rule(really=st.integers(0, 3))
    def restart(self, really):
        if really == 3:
            self.game.restart()
            self.begin(self.game, self.first)

    @invariant()
    def is_its_history_replayed(self):
        assert (self.game.history, self.game.board.rows) == (tuple(self.history), self.rows())


class FreePlayMachine(Machine):
    @initialize(board=boards())
    def deal(self, board):
        self.begin(Game(board), board)

    def allowed(self):
        return brute.takers(self.rows(), self.first.start)


class ChallengeMachine(Machine):
    @initialize(board=boards(side=3, colors=3), spare=st.integers(0, 2))
    def deal(self, board, spare):
        self.limit = brute.fewest(board.rows, board.start) + spare
        self.begin(Challenge(board, self.limit), board)

    def allowed(self):
        row, column = self.first.start
        return [] if self.ended else set(self.first.colors) - {self.rows()[row][column]}

    @rule()
    def check(self):
        expected = self.ended
        if not expected:
            if len(brute.colors_of(self.rows())) == 1 and len(self.history) <= self.limit:
                expected = self.ended = Check.WON
            elif len(self.history) < self.limit:
                expected = Check.INCOMPLETE
            else:
                self.mistakes += 1
                self.ended = Check.LOCKED if self.mistakes == 2 else None
                expected = self.ended or Check.MISTAKE
        assert self.game.check() == expected

    @invariant()
    def scores_all_or_nothing(self):
        assert (self.game.score, self.game.mistakes) == (
            1000 * (self.ended == Check.WON),
            self.mistakes,
        )


TestFreePlay, TestChallenge = FreePlayMachine.TestCase, ChallengeMachine.TestCase
TestFreePlay.settings = TestChallenge.settings = settings(max_examples=60, stateful_step_count=25)


@pytest.mark.parametrize("game", [Game, Challenge])
def test_the_games_take_what_solve_takes_and_show_their_board(game):
    for board in ("123/223", [[1, 2, 3], [2, 2, 3]]):
        played = game(board)
        played.play(2)
        assert played._repr_svg_() == Board.parse("123/223").play(2)._repr_svg_()


@pytest.mark.parametrize("game", [Game, Challenge])
@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (Board.from_graph([("a", "b")], {"a": 1, "b": 2}), "this one is a graph"),
        ([[None, 1], [1, 2]], "the start 0,0 is a hole"),
        ([[1, None, 2]], "the cell 0,2 cannot be reached"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_with_the_cause(game, board, cause):
    with pytest.raises(flood.BoardError, match=cause):
        game(board)
