"""What the screen and the line mode need of either game: commands in, a view out."""

import abc
import dataclasses
import functools

from flood._base.errors import MoveError
from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._games.game import Played, first_board, last_moves, moves_made
from flood._grid.names import color_names
from flood._play import replay
from flood._play.background import Job, Jobs
from flood._play.ending import Ending, losses, tally
from flood._play.grades import Grades, can_grade, grade
from flood._play.replay import Replay
from flood._play.view import Action, Command, Label, Strip, View
from flood._solving.search import Search

# A view holds no more of the game's moves than this, so its cost does not grow with the game.
STRIP_MOVES = 200
# How long an ending that cannot be redrawn later waits for a search.
WAIT_SECONDS = 2.0

PRESS_A_COLOR = "Press a color's key, or click."
QUIT = Action("Q", "quit", "quit")
REVIEW = Action("V", "review", "review")


class Controller(abc.ABC):
    """One person at one of the games. This class has what both share: the ending and the review."""

    game: Played
    words: tuple[str, ...]
    """The commands that the line mode takes."""
    can_play_on: bool
    """Whether the game may go on from a position of the review."""

    def __init__(self) -> None:
        self.message = ""
        self.can_hide_keys = True
        """False where the keys are all that tells the colors apart."""
        self.replay: Replay | None = None
        self.last_ending: Ending | None = None
        self._jobs = Jobs()
        self._shows_keys, self._shows_layers = True, False
        self._endings: dict[Played, Ending] = {}
        self._ended_route: tuple[int, ...] | None = None
        self._grading: Job[Grades] | None = None

    @abc.abstractmethod
    def resume_arguments(self) -> list[str] | None:
        """The command that carries on from here, less its route; None once the game is over."""

    @abc.abstractmethod
    def _game_keys(self) -> dict[str, str]: ...

    @abc.abstractmethod
    def _do(self, command: Command) -> None: ...

    @abc.abstractmethod
    def _game_view(self) -> View: ...

    @abc.abstractmethod
    def _ending(self, grades: Grades | None) -> Ending | None:
        """None until the game is over."""

    @abc.abstractmethod
    def _take_in_results(self, *, wait: bool) -> None: ...

    @property
    def keys(self) -> dict[str, str]:
        """The commands for keys, by the key's name."""
        shared = {"d": "digits", "v": "review", "q": "quit"}
        return shared | self._game_keys() | (replay.KEYS if self.replay else {})

    @property
    def held_keys_count_once(self) -> bool:
        return False

    def do(self, command: Command) -> None:
        if command == "digits":
            self._toggle_keys()
        elif command == "back":
            self.replay = None
        elif command == "review":
            self._open_review()
        elif self.replay and replay.is_step(command):
            self.replay.do(command)
        elif self.replay and not self.can_play_on and command == "play":
            self.replay.remark = "This review only looks: a restart is all that changes the run."
        elif self.replay and isinstance(command, int):
            self.replay.remark = "This is a replay, so no color is played here."
        elif not self.replay and (replay.is_step(command) or command == "play"):
            self._open_review()
            if self.replay and command != "play":
                self.replay.do(command)
        else:
            self._do(command)
        self._follow_ending()

    def tick(self, *, wait: bool = False) -> None:
        """Takes in what background work has found, and moves a running replay on.

        A caller that cannot redraw later passes `wait`, to wait for what the last command began.
        """
        self._jobs.begin()
        self._take_in_results(wait=wait)
        self._follow_ending()
        if self.replay:
            self.replay.tick(wait=wait)
        elif wait and self._grading:
            self._grading.wait(WAIT_SECONDS)
            self._follow_ending()

    def view(self) -> View:
        if self.replay:
            view = self.replay.view(self._board_id, can_play_on=self.can_play_on)
        else:
            view = self._game_view()
        return view if self._label is Label.KEY else dataclasses.replace(view, label=self._label)

    def close(self) -> None:
        """Stops background work."""
        self._jobs.close()

    def _begin(self, game: Played) -> None:
        """Turns to a game on another board."""
        self._jobs.cancel()
        self.game, self.replay = game, None
        self._ended_route = self._grading = None
        self._board_id = self._first.id
        # Hints and reviews share their cores, and never wait for the proof.
        self._search = Search(self._first)

    @property
    def _first(self) -> Board:
        return first_board(self.game)

    @property
    def _label(self) -> Label:
        if self._shows_layers:
            return Label.LAYER
        return Label.KEY if self._shows_keys else Label.NOTHING

    def _toggle_keys(self) -> None:
        if self.can_hide_keys:
            self._shows_keys, self._shows_layers = not self._shows_keys, False
            self.message = ""
        else:
            self.message = "Without color, the digits are all that tells the squares apart."

    def _digits_action(self) -> tuple[Action, ...]:
        caption = "hide digits" if self._shows_keys else "show digits"
        return (Action("D", caption, "digits"),) if self.can_hide_keys else ()

    @property
    def _grades(self) -> Grades | None:
        return self._grading.value if self._grading else None

    def _start_grading(self, route: tuple[int, ...]) -> Job[Grades] | None:
        if not can_grade(self._first, route):
            return None
        return self._jobs.add(functools.partial(grade, self._search, route))

    def _follow_ending(self) -> None:
        """Grades a game as soon as it is over, and keeps its entry in the tally up to date."""
        ending = self._ending(self._grades)
        if ending is None:
            if self._grading:
                self._grading.cancel()
            self._ended_route = self._grading = None
            return
        if self._ended_route is None:
            self._ended_route = self.game.history
            self._grading = self._start_grading(self._ended_route)
        if grades := self._grades:
            ending = dataclasses.replace(ending, losses=losses(grades.review))
        self._endings[self.game] = self.last_ending = ending

    def _open_review(self) -> None:
        if self._ended_route is None:
            self.message = "The review is offered once the game is over."
        elif self._grading is None:
            self.message = "This game is too large to review."
        else:
            self._show(Replay(self._first, self._ended_route, self._grading, by_solver=False))

    def _show(self, shown: Replay) -> None:
        self.replay, self.message, self._shows_layers = shown, "", False
        shown.tick(wait=False)

    @property
    def _current_ending(self) -> Ending | None:
        return None if self._ended_route is None else self._endings[self.game]

    def _tally(self) -> str:
        return tally(self._endings.values()) if self._current_ending else ""

    def _strip(self, limit: int | None = None) -> Strip:
        colors, grades = last_moves(self.game, STRIP_MOVES), self._grades
        return Strip(
            colors,
            first=moves_made(self.game) - len(colors) + 1,
            lost=grades.lost if grades else frozenset(),
            open=grades.open if grades else frozenset(),
            limit=limit,
            is_reviewable=self._grading is not None,
        )

    def _name(self, color: int) -> str:
        return color_names(grid_of(self._first))[color]

    def _try_color(self, color: int) -> None:
        before = self.game.board.flood_size
        try:
            self.game.play(color)
        except MoveError as refusal:
            self.message = f"Not a move: {refusal}."
            return
        taken = self.game.board.flood_size - before
        squares = counted(taken, "square") if taken else "no squares"
        self.message = f"{self._name(color)} took {squares}."

    def _try_undo(self) -> None:
        last = last_moves(self.game, 1)
        self.game.undo()
        self.message = f"Took back {self._name(last[0])}." if last else "Nothing to undo."
