"""State machines that press every key of both games, and hold the view to the brute force."""

import copy
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import brute
from flood import Board
from flood._board import grid_of
from flood._games.state import challenge_on, free_play_on
from flood._play import step
from flood._play.commands import key_commands
from flood._play.grades import Rating
from flood._terminal.session import Level, Session
from playing import drawn, view_after

small_boards = st.builds(Board.random, st.sampled_from([3, (4, 3)]), st.just(3), st.integers(0, 30))


def replaying(machine):
    return machine.shown is not None


class Keys(RuleBasedStateMachine):
    """It keeps its own moves, and its own place in the route that is being shown."""

    session = None

    def begin(self, state):
        self.session, self.first, self.history = Session(Level(state)), state.first, []
        self.shown, self.place = None, 0
        self.has_digits, self.has_layers = True, False
        self.view = view_after(self.session)

    def teardown(self):
        if self.session:
            self.session.close()

    def press(self, key):
        keys = key_commands(self.session.state) | {"d": "digits"}
        if key in keys:
            self.view = view_after(self.session, keys[key])

    def rows(self, moves=None):
        rows = self.first.rows
        for color in self.history if moves is None else moves:
            rows = brute.step(rows, self.first.start, color)
        return rows

    def best(self, moves=None):
        return brute.best_moves(self.rows(moves), self.first.start)

    def is_solved(self):
        return len(brute.colors_of(self.rows())) == 1

    def lost(self, route):
        return [at for at, color in enumerate(route) if color not in self.best(route[:at])]

    def show(self, route, place):
        self.shown, self.place, self.has_layers = route, place, False

    def play(self, color):
        self.view = view_after(self.session, color)
        if not replaying(self) and color in self.allowed():
            self.history.append(color)

    @rule(color=st.integers(1, 3))
    def play_one(self, color):
        self.play(color)

    @precondition(lambda self: not replaying(self) and not self.is_over())
    @rule(turns=st.randoms(use_true_random=True))
    def finish(self, turns):
        while not self.is_solved():
            self.play(turns.choice(brute.takers(self.rows(), self.first.start)))

    @rule()
    def digits(self):
        self.press("d")
        self.has_digits, self.has_layers = not self.has_digits, False

    @rule()
    def review(self):
        self.press("v")
        if self.is_over():
            self.show(self.history[:], min(self.lost(self.history), default=0))

    @precondition(replaying)
    @rule(key=st.sampled_from(["left", "right", "home", "end", "tab", "shift_tab", "escape"]))
    def step(self, key):
        self.press(key)
        lost, here, end = self.lost(self.shown), self.place, len(self.shown)
        self.place = {
            "left": max(0, here - 1),
            "right": min(end, here + 1),
            "home": 0,
            "end": end,
            "tab": ([at for at in lost if at > here] or lost or [here])[0],
            "shift_tab": ([at for at in lost if at < here] or lost or [here])[-1],
        }.get(key)
        self.shown = None if key == "escape" else self.shown

    @invariant()
    def shows_its_own_position(self):
        moves = self.shown[: self.place] if replaying(self) else self.history
        assert self.session.state.moves == tuple(self.history)
        assert (self.view.first.id, self.view.board.rows) == (self.first.id, self.rows(moves))
        assert self.session.scene().shows_keys == self.has_digits
        assert (self.view.layers is not None) == self.has_layers

    @invariant()
    def rates_colors_as_the_brute_force_does(self):
        assert (self.view.current is not None) == replaying(self)
        if replaying(self) and self.place < len(self.shown):
            moves = self.shown[: self.place]
            ratings = {swatch.color: swatch.rating for swatch in self.view.swatches}
            best, takers = self.best(moves), brute.takers(self.rows(moves), self.first.start)
            assert [color for color in ratings if ratings[color] is Rating.BEST] == best
            assert all(ratings[color] is Rating.LOSES for color in takers if color not in best)
            assert self.view.marked in (best or [None])
            assert self.view.moves[self.view.current - 1] == self.shown[self.place]

    @invariant()
    def ends_with_the_true_result(self):
        assert (self.view.ending is not None) == (self.is_over() and not replaying(self))
        if self.view.ending:
            assert self.view.ending.best == brute.fewest(self.first.rows, self.first.start)
            assert self.view.lost == {at + 1 for at in self.lost(self.history)}

    @invariant()
    def fits_and_prompts_for_a_color_only_in_play(self):
        lines = drawn(self.session.scene())
        assert len(lines) <= 24
        assert max(map(len, lines)) <= 80
        assert ("Press a color" in "".join(lines)) == (not replaying(self) and self.wants_a_color())


class FreePlayKeys(Keys):
    @initialize(board=small_boards)
    def deal(self, board):
        self.begin(free_play_on(board))
        self.left = []

    def allowed(self):
        return brute.takers(self.rows(), self.first.start)

    def is_over(self):
        return self.is_solved()

    def wants_a_color(self):
        return not self.is_solved()

    @precondition(lambda self: not replaying(self))
    @rule(key=st.sampled_from(["z", "backspace"]))
    def undo(self, key):
        self.press(key)
        if self.history:
            self.history.pop()
        elif self.left:
            self.first, self.history = self.left.pop()

    @rule(key=st.sampled_from("nsc"), board=small_boards)
    def new_board(self, key, board):
        with mock.patch.object(step, "dealt_after", return_value=copy.copy(board)):
            self.press(key)
        self.left.append((self.first, self.history))
        self.first, self.history, self.shown = board, [], None

    @rule()
    def restart(self):
        self.press("r")
        self.history, self.shown = [], None

    @rule()
    def layers(self):
        self.press("l")
        self.has_layers = not self.has_layers

    @precondition(lambda self: not self.is_over())
    @rule()
    def hint(self):
        self.press("h")
        assert self.view.marked in self.best()
        key = grid_of(self.first).legend.colors.index(self.view.marked) + 1
        assert f"Press {key}" in " ".join(drawn(self.session.scene()))

    @precondition(lambda self: self.is_over())
    @rule()
    def watch(self):
        self.press("w")
        self.show(list(self.view.moves), 0)
        assert brute.replays(self.first.rows, self.first.start, self.shown)

    @precondition(replaying)
    @rule()
    def play_on(self):
        self.press("enter")
        if self.place < len(self.shown):
            self.history, self.shown = self.shown[: self.place], None


class ChallengeKeys(Keys):
    @initialize(board=small_boards, spare=st.integers(0, 1))
    def deal(self, board, spare):
        self.begin(challenge_on(board, spare))
        self.spare, self.left = spare, []
        self.start_over(board)

    def start_over(self, board):
        self.first, self.history, self.shown, self.mistakes, self.is_won = board, [], None, 0, False
        self.limit = brute.fewest(board.rows, board.start) + self.spare

    def allowed(self):
        return [] if self.is_over() else {1, 2, 3} - {self.rows()[0][0]}

    def is_over(self):
        return self.is_won or self.mistakes == 2

    def wants_a_color(self):
        return not (self.is_over() or self.is_solved() or len(self.history) >= self.limit)

    @rule(times=st.integers(1, 2))
    def enter(self, times):
        for _ in range(times):
            self.press("enter")
            if self.is_over():
                continue
            self.is_won = self.is_solved() and len(self.history) <= self.limit
            self.mistakes += not self.is_won and len(self.history) >= self.limit

    @precondition(lambda self: not replaying(self))
    @rule(key=st.sampled_from(["left", "right"]))
    def move_the_cursor_and_confirm(self, key):
        self.press(key)
        color = self.view.cursor
        assert self.view.marked == color
        self.press(" ")
        self.history += [color] * (color in self.allowed())

    @precondition(lambda self: not replaying(self))
    @rule()
    def undo(self):
        self.press("delete")
        if self.left and not self.history:
            self.first, self.history, self.limit, self.mistakes, self.is_won = self.left.pop()
        elif not self.is_over():
            self.history = self.history[:-1]

    @rule(really=st.booleans())
    def restart(self, really):
        if really:
            self.press("r")
            self.start_over(self.first)

    @rule(board=small_boards)
    def new_board(self, board):
        with mock.patch.object(step, "dealt_after", return_value=copy.copy(board)):
            self.press("n")
        if self.is_over():
            self.left.append((self.first, self.history, self.limit, self.mistakes, self.is_won))
            self.start_over(board)

    @invariant()
    def keeps_the_score(self):
        game = self.view
        assert (game.limit, game.mistakes, game.points) == (
            self.limit,
            self.mistakes,
            1000 * self.is_won,
        )


TestFreePlayKeys, TestChallengeKeys = FreePlayKeys.TestCase, ChallengeKeys.TestCase
TestFreePlayKeys.settings = TestChallengeKeys.settings = settings(
    max_examples=40, stateful_step_count=40
)
