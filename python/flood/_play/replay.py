"""A route stepped through on the board: the review of a game, or the solver's solution."""

import re
import time

from flood._base.wording import bounds, counted, sentence
from flood._board import Board, board_of, grid_of
from flood._grid.names import color_names
from flood._play.background import Job
from flood._play.ending import losses
from flood._play.grades import Grades, rating
from flood._play.lessons import example_move, lesson, needed
from flood._play.view import Action, Choice, Command, Strip, View

STEP_SECONDS = 0.7

KEYS = {
    **dict.fromkeys(("right", "down"), "next"),
    **dict.fromkeys(("left", "up", "backspace", "delete", "z"), "previous"),
    "home": "first",
    "end": "last",
    "tab": "lost",
    "shift_tab": "previous lost",
    " ": "pause",
    "enter": "play",
    "escape": "back",
}
_MOVE_NUMBER = re.compile(r"#([0-9]{1,9})")


def go_to(number: int) -> str:
    return f"#{number}"


def is_step(command: Command) -> bool:
    """Whether this command moves about in a replay."""
    steps = ("next", "previous", "first", "last", "lost", "previous lost", "pause")
    return command in steps or bool(_MOVE_NUMBER.fullmatch(str(command)))


class Replay:
    """It stands before move `played + 1`, or at the end of the route."""

    def __init__(
        self, first: Board, route: tuple[int, ...], grading: Job[Grades] | None, by_solver: bool
    ) -> None:
        self.route, self.by_solver, self.played = route, by_solver, 0
        self.grades: Grades | None = None
        self.remark = ""
        """It stands in for the lesson until the next step."""
        self._first, self._grading = first, grading
        self._is_untouched = True
        self._next_step = time.monotonic() + STEP_SECONDS if by_solver else None

    @property
    def is_at_end(self) -> bool:
        return self.played == len(self.route)

    def do(self, command: Command) -> None:
        was_running, self._next_step = self._next_step is not None, None
        self._is_untouched, self.remark = False, ""
        match command:
            case "pause" if not was_running:
                self.played = 0 if self.is_at_end else self.played
                self._next_step = time.monotonic() + STEP_SECONDS
            case "next" | "previous":
                self._go(self.played + (1 if command == "next" else -1))
            case "first" | "last":
                self._go(0 if command == "first" else len(self.route))
            case "lost" | "previous lost":
                self._go_to_lost(forward=command == "lost")
            case str() if number := _MOVE_NUMBER.fullmatch(command):
                self._go(int(number[1]) - 1)

    def _go(self, played: int) -> None:
        self.played = max(0, min(played, len(self.route)))

    def _go_to_lost(self, *, forward: bool) -> None:
        if not self.grades:
            return
        numbers = sorted(self.grades.lost or self.grades.open)
        current = self.played + 1
        if not numbers:
            self.remark = "No move was lost."
        elif forward:
            self._go(min((later for later in numbers if later > current), default=numbers[0]) - 1)
        else:
            self._go(max((past for past in numbers if past < current), default=numbers[-1]) - 1)

    def tick(self, *, wait: bool) -> None:
        if self._grading and not self.grades:
            self._grading.wait(None if wait else 0)
            self.grades = self._grading.value
            if self.grades and self._is_untouched and not self.by_solver:
                self._go(min(self.grades.lost, default=1) - 1)
        if self._next_step is not None and not wait and time.monotonic() >= self._next_step:
            self._go(self.played + 1)
            self._next_step = time.monotonic() + STEP_SECONDS
        if wait or self.is_at_end:
            self._next_step = None

    def view(self, board_id: str, *, can_play_on: bool) -> View:
        grid, number, grades = grid_of(self._first), self.played + 1, self.grades
        position = board_of(grid.after(self.route[: self.played]))
        # At the end of an unfinished route no move was made, so none was graded.
        ratings = {
            color: rating(color, position, number, None if self.is_at_end else grades)
            for color in grid.legend.colors
        }
        played = None if self.is_at_end else self.route[self.played]
        marked, message = self._explained(position, Choice(ratings, played, self.by_solver))
        return View(
            title="Solution" if self.by_solver else "Review",
            board=position,
            board_id=board_id,
            facts=self._facts(position),
            message=self.remark or message,
            prompt="",
            actions=self._actions(can_play_on and not self.is_at_end),
            strip=Strip(
                self.route,
                lost=grades.lost if grades else frozenset(),
                open=grades.open if grades else frozenset(),
                current=number,
                is_reviewable=True,
            ),
            marked=marked,
            choice=Choice(ratings, played, self.by_solver),
        )

    def _explained(self, position: Board, choice: Choice) -> tuple[int | None, str]:
        """The color to mark on the board, and the sentence."""
        if self.grades and self.is_at_end:
            review = self.grades.review
            return None, f"{losses(review)}. {sentence(bounds(review.fewest, review.lower_bound))}"
        if self.grades:
            step = self.grades.review.steps[self.played]
            marked = step.color if self.by_solver and step.lost is None else example_move(step)
            return marked, lesson(position, step, choice.ratings)
        if not self.by_solver:
            return None, "Grading the moves..."
        if choice.played is None:
            return None, "That is the solver's route."
        return choice.played, f"The solver plays {color_names(grid_of(position))[choice.played]}."

    def _facts(self, position: Board) -> tuple[str, ...]:
        if self.is_at_end:
            state = "The board is one color" if position.solved else "The board is not finished"
            return f"After {counted(self.played, 'move')}", state
        place = f"Move {self.played + 1} of {len(self.route)}"
        if not self.grades:
            return (place,)
        step = self.grades.review.steps[self.played]
        if step.before == step.before_lower_bound:
            return place, f"{step.before} more would finish from here"
        return place, f"{needed(step.before_lower_bound, step.before)} more are needed from here"

    def _actions(self, can_play_on: bool) -> tuple[Action, ...]:
        has_losses = self.grades is not None and self.grades.review.lost > 0
        running = "pause" if self._next_step else "run again" if self.is_at_end else "run"
        actions = (
            Action("Left", "previous", "previous"),
            Action("Right", "next", "next"),
            Action("Tab", "next lost move", "lost") if has_losses else None,
            Action("Space", running, "pause"),
            Action("Enter", "play from here", "play") if can_play_on else None,
            Action("Esc", "back", "back"),
        )
        return tuple(filter(None, actions))
