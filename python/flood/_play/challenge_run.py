"""The challenge as a player meets it: the rules, with a color cursor and words for each outcome."""

import functools

from flood._base.checks import whole_number
from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._engine import Control
from flood._games.challenge import FIXED_BOARD, PROOF_SECONDS, STRIKES, Challenge, Check, ending_of
from flood._games.game import Played, last_moves, moves_made
from flood._grid.names import color_letters
from flood._play import presets
from flood._play.background import Job
from flood._play.controller import PRESS_A_COLOR, QUIT, REVIEW, Controller
from flood._play.ending import Ending, best_known, comparison
from flood._play.grades import Grades
from flood._play.limit import LimitRule, standing, would_fail
from flood._play.view import Action, Command, View
from flood._solving.result import Result
from flood._solving.search import Search
from flood._solving.settings import Settings

MAX_MOVES = 10**6
HISTORY_LETTERS = 40

_RESTART = Action("R", "restart", "restart")
_NEW = Action("N", "new board", "new")
_PLAYING = (
    Action("Arrows", "cursor", "cursor right"),
    Action("Space", "confirm", "confirm"),
    Action("Del", "undo", "undo"),
    Action("Enter", "check", "check"),
    _RESTART,
)
_KEYS = {
    **dict.fromkeys(("right", "down"), "cursor right"),
    **dict.fromkeys(("left", "up"), "cursor left"),
    **dict.fromkeys(("backspace", "delete", "z"), "undo"),
    " ": "confirm",
    "enter": "check",
    "r": "restart",
    "n": "new",
    "h": "hint",
}


def _best_route(board: Board, control: Control) -> Result:
    return Search(board).solve((), Settings(PROOF_SECONDS), control).result


class ChallengeRun(Controller):
    game: Challenge
    words = ("undo", "check", "restart", "review", "new")
    can_play_on = False

    def __init__(self, board: Board, spare: int = 0, limit: int | None = None) -> None:
        super().__init__()
        Played(board)  # Too many colors are refused before the proof's seconds are spent.
        self._asked_rule = LimitRule(
            whole_number(spare, "the spare moves", 0, MAX_MOVES),
            None if limit is None else whole_number(limit, "the limit", 0, MAX_MOVES),
        )
        self._open(_best_route(board, Control()), self._asked_rule)

    def _open(self, best: Result, rule: LimitRule) -> None:
        self._best, self._rule = best, rule
        self._begin(Challenge(best.board, rule.limit_for(best)))
        self._colors = grid_of(best.board).legend.colors
        self._letters = color_letters(grid_of(best.board))
        self._dealing: Job[Result] | None = None
        self._has_just_checked = False
        self._reset_cursor()
        within = counted(self.game.limit, "move")
        self.message = f"Flood the board within {within}, then check it. {rule.basis(best)}"

    def _reset_cursor(self) -> None:
        others = (color for color in self._colors if color != self.game.board.color)
        self._cursor = next(others, self._colors[0])

    def _game_keys(self) -> dict[str, str]:
        return _KEYS

    @property
    def held_keys_count_once(self) -> bool:
        return self.replay is None

    @property
    def _is_dealt(self) -> bool:
        return grid_of(self._first).seed_id is not None

    def _do(self, command: Command) -> None:
        self.replay, self._has_just_checked = None, command == "check"
        if command == "restart":
            if self._dealing:
                self._dealing.cancel()
            self.game, self._dealing = Challenge(self._first, self.game.limit), None
            self._reset_cursor()
            self.message = "Restarted, with no mistakes."
        elif command == "new":
            self._deal()
        elif command == "hint":
            self.message = "The challenge has no hints."
        elif command == "check" or ending_of(self.game):
            self.message = self._failed_check(self.game.check())
        elif command == "undo":
            self._try_undo()
        elif command in ("cursor right", "cursor left"):
            place = self._colors.index(self._cursor) + (1 if command == "cursor right" else -1)
            self._cursor = self._colors[place % len(self._colors)]
        else:
            self._try_color(command if isinstance(command, int) else self._cursor)

    def _deal(self) -> None:
        if not self._is_dealt:
            self.message = "This board was not dealt, so there is no other like it."
        elif not ending_of(self.game):
            self.message = "A new board is offered once the run is won or locked."
        elif not self._dealing:
            self.message = "Dealing a new board..."
            board = presets.another(self._first)
            self._dealing = self._jobs.add(functools.partial(_best_route, board))

    def _take_in_results(self, *, wait: bool) -> None:
        if not self._dealing:
            return
        self._dealing.wait(None if wait else 0)
        if best := self._dealing.value:
            # A limit that was given for one board may be too low for the next.
            given = self._asked_rule.given
            is_too_low = given is not None and given < best.moves
            self._open(best, LimitRule() if is_too_low else self._asked_rule)

    def _failed_check(self, check: Check) -> str:
        """Empty once the run is over, since the ending then speaks."""
        game = self.game
        if check is Check.INCOMPLETE:
            left = counted(game.limit - moves_made(game), "move")
            return f"Incomplete, and no mistake: you have {left} left."
        if check is Check.MISTAKE:
            fault = "was solved past the limit" if game.board.solved else "is not one color"
            return f"Mistake: the board {fault}. Undo and try again; a second one locks the run."
        return ""

    def _ending(self, grades: Grades | None) -> Ending | None:
        game = self.game
        if not ending_of(game):
            return None
        best, is_proven = best_known(self._best, grades.review if grades else None)
        arguments = ("challenge", self._board_id, *self._rule.arguments())
        is_won = ending_of(game) is Check.WON
        return Ending(arguments, moves_made(game), best, is_proven, is_won, game.score)

    def _whole_message(self, ending: Ending | None) -> str:
        if ending is None:
            parts = [self.message, "" if self._has_just_checked else standing(self.game)]
        elif ending.is_won:
            solved = f"Solved in {counted(ending.moves, 'move')}."
            parts = [
                solved,
                f"You score {ending.points:,} points!",
                comparison(ending),
                self.message,
            ]
        else:
            parts = ["Second mistake: the run is locked until you restart.", self.message]
        return " ".join(filter(None, parts))

    def _prompt(self) -> str:
        if would_fail(self.game):
            return "No move is left: undo, or restart."
        return "Press Enter to check the board." if self.game.board.solved else PRESS_A_COLOR

    def _game_view(self) -> View:
        game, ending = self.game, self._current_ending
        letters = [self._letters[color] for color in last_moves(game, HISTORY_LETTERS)]
        if moves_made(game) > len(letters):
            letters.insert(0, "...")
        actions: tuple[Action, ...]
        if ending:
            actions = (REVIEW, _RESTART, _NEW) if self._is_dealt else (REVIEW, _RESTART)
        else:
            actions = (*_PLAYING, *self._digits_action())
        return View(
            title="Challenge",
            board=game.board,
            board_id=self._board_id,
            facts=(
                f"Moves: {moves_made(game)} of {game.limit}",
                f"Mistakes: {game.mistakes} of {STRIKES}",
                f"Score: {game.score:,}",
            ),
            message=self._whole_message(ending),
            prompt="" if ending else self._prompt(),
            actions=(*actions, QUIT),
            strip=self._strip(game.limit),
            history=" ".join(letters),
            cursor=None if ending else self._cursor,
            marked=None if ending else self._cursor,
            ending=ending,
            tally=self._tally(),
        )

    def resume_arguments(self) -> list[str] | None:
        if ending_of(self.game):
            return None
        board = [] if self._first == FIXED_BOARD else [self._board_id]
        return ["challenge", *board, *self._rule.arguments()]
