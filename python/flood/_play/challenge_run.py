"""The challenge as a player meets it: the rules, with a color cursor and words for each outcome."""

from flood._base.checks import whole_number
from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._games.challenge import FIXED_BOARD, PROOF_SECONDS, STRIKES, Challenge, Check, ending_of
from flood._games.game import Played
from flood._grid.names import color_letters
from flood._play.controller import Action, Command, Controller, View
from flood._solving.solver import solve

_ACTIONS = (
    Action("Arrows", "cursor", "next"),
    Action("Space", "confirm", "confirm"),
    Action("Del", "undo", "undo"),
    Action("Enter", "check", "check"),
    Action("R", "restart", "restart"),
    Action("Q", "quit", "quit"),
)


class ChallengeRun(Controller):
    game: Challenge
    words = ("undo", "check", "restart")
    keys = {  # noqa: RUF012 - never changed
        **dict.fromkeys(("right", "down"), "next"),
        **dict.fromkeys(("left", "up"), "previous"),
        **dict.fromkeys(("backspace", "delete", "z"), "undo"),
        " ": "confirm",
        "enter": "check",
        "r": "restart",
        "h": "hint",
        "q": "quit",
    }
    held_keys_count_once = True

    def __init__(self, board: Board, spare: int = 0) -> None:
        Played(board)  # Too many colors are refused before the proof's seconds are spent.
        self._first, self._spare = board, whole_number(spare, "the spare moves", 0, 10**6)
        best = solve(board, time_limit=PROOF_SECONDS)
        self.game = Challenge(board, best.moves + spare)
        self._colors = grid_of(board).legend.colors
        self._reset_cursor()
        basis = (
            "the proven minimum" if best.optimal else "the best route found, not proven shortest"
        )
        self.message = (
            f"Flood the board within {counted(self.game.limit, 'move')}, then check it. "
            f"The limit is {basis}{f', plus {spare} spare' if spare else ''}."
        )

    def _reset_cursor(self) -> None:
        others = (color for color in self._colors if color != self.game.board.color)
        self._cursor = next(others, self._colors[0])

    def do(self, command: Command) -> None:
        if command == "restart":
            self.game.restart()
            self._reset_cursor()
            self.message = "Restarted, with no mistakes."
        elif command == "hint":
            self.message = "The challenge has no hints."
        elif command == "check" or ending_of(self.game):
            self.message = self._outcome(self.game.check())
        elif command == "undo":
            self.try_undo()
        elif command in ("next", "previous"):
            place = self._colors.index(self._cursor) + (1 if command == "next" else -1)
            self._cursor = self._colors[place % len(self._colors)]
        else:
            self.try_color(command if isinstance(command, int) else self._cursor)
            if self.game.board.solved:
                self.message += " The board is one color: check it."

    def _outcome(self, check: Check) -> str:
        game = self.game
        moves = len(game.history)
        match check:
            case Check.WON:
                return f"Solved in {counted(moves, 'move')}. You score {game.score:,} points!"
            case Check.INCOMPLETE:
                left = counted(game.limit - moves, "move")
                return f"Incomplete, and no mistake: you have {left} left."
            case Check.LOCKED:
                return "Second mistake: the run is locked until you restart."
        fault = "was solved past the limit" if game.board.solved else "is not one color"
        return f"Mistake: the board {fault}. Undo and try again; a second one locks the run."

    def view(self) -> View:
        game, letters = self.game, color_letters(grid_of(self._first))
        return View(
            title="Challenge",
            board=game.board,
            board_id=self._first.id,
            facts=(
                f"Moves: {len(game.history)} of {game.limit}",
                f"Mistakes: {game.mistakes} of {STRIKES}",
                f"Score: {game.score:,}",
            ),
            message=self.message,
            actions=_ACTIONS,
            history=" ".join(letters[color] for color in game.history),
            cursor=self._cursor,
        )

    def summary(self) -> str:
        ending = ending_of(self.game)
        return self._outcome(ending) if ending else ""

    def resume_arguments(self) -> list[str] | None:
        if ending_of(self.game):
            return None
        board = [] if self._first == FIXED_BOARD else [self._first.id]
        return ["challenge", *board, *(["--spare", str(self._spare)] if self._spare else [])]
