"""Free play as a player meets it: the game, its hints, and what follows the finish."""

from typing import NamedTuple

from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._games.game import Game, first_board, moves_made
from flood._play import presets
from flood._play.background import BestKnown, Job
from flood._play.controller import PRESS_A_COLOR, QUIT, REVIEW, WAIT_SECONDS, Controller
from flood._play.ending import Ending, best_known, verdict
from flood._play.grades import Grades
from flood._play.hints import Hint
from flood._play.replay import Replay
from flood._play.view import Action, Command, View
from flood._solving.result import Result

_LAYERS_ON = "Layers are on: each square shows how far out it is (a is 10)."
_UNDO = Action("Z", "undo", "undo")
_PLAYING = (
    _UNDO,
    Action("H", "hint", "hint"),
    Action("L", "layers", "layers"),
    Action("R", "restart", "restart"),
)
_FINISHED = (REVIEW, Action("W", "watch solution", "watch"), Action("R", "play again", "restart"))
_DEALING = (
    Action("N", "new game", "new"),
    Action("S", "size 8/12/16", "size"),
    Action("C", "colors 4/6/8", "colors"),
)
_KEYS = {
    **{action.key.lower(): action.command for action in (*_PLAYING, *_FINISHED, *_DEALING)},
    **dict.fromkeys(("backspace", "delete", "u"), "undo"),
}
_DEALERS = {"new": presets.another, "size": presets.next_size, "colors": presets.next_colors}


class _LeftGame(NamedTuple):
    """A game that a new board replaced, as undo brings it back."""

    game: Game
    best: Result | None
    hints: int
    played_on: str


class FreePlay(Controller):
    game: Game
    words = ("undo", "restart", "new", "hint", "layers", "watch", "review", "size", "colors")
    can_play_on = True

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._left_games: list[_LeftGame] = []
        self._is_taking_back = False
        self._open(Game(board))
        self.message = "" if board.solved else "Flood the board with one color, in few moves."
        self._follow_ending()

    def _open(self, game: Game, best: Result | None = None) -> None:
        self._begin(game)
        self._best = BestKnown(first_board(game), self._jobs, best)
        self._solution_gradings: dict[tuple[int, ...], Job[Grades] | None] = {}
        self._hint: Hint | None = None
        self._hints, self._played_on = 0, ""

    def _game_keys(self) -> dict[str, str]:
        return _KEYS

    def _do(self, command: Command) -> None:
        if command == "layers":
            self._shows_layers = not self._shows_layers
            self.message = _LAYERS_ON if self._shows_layers else "Layers are off."
            return
        if command == "hint":
            self._ask_for_hint()
            return
        if self._hint:
            self._hint.cancel()
        replay, self.replay, self._hint = self.replay, None, None
        was_taking_back, self._is_taking_back = self._is_taking_back, False
        match command:
            case int():
                was_solved = self.game.board.solved
                self._try_color(command)
                if self.game.board.solved and not was_solved:
                    self.message = ""  # The ending says it all.
            case "undo" | "held undo":
                # A held key stops at the start of this board.
                self._undo(may_leave_board=command == "undo" or not was_taking_back)
            case "restart":
                self.game, self._played_on = Game(self._first), ""
                self.message = "The same board, from the start."
            case "new" | "size" | "colors":
                self._deal(_DEALERS[command](self._first))
            case "watch":
                self._watch()
            case "play" if replay:
                self._play_on(replay)

    def _undo(self, *, may_leave_board: bool) -> None:
        if self._left_games and may_leave_board and not moves_made(self.game):
            self._bring_back()
        else:
            self._try_undo()
            self._is_taking_back = True

    def _deal(self, board: Board) -> None:
        left = _LeftGame(self.game, self._best.so_far, self._hints, self._played_on)
        self._left_games.append(left)
        self._open(Game(board))
        self.message = f"A new board: {self._board_id}. Undo brings back the game before."

    def _bring_back(self) -> None:
        left, dealt_id = self._left_games.pop(), self._board_id
        self._open(left.game, left.best)
        self._hints, self._played_on = left.hints, left.played_on
        self.message = f"Back to the game before {dealt_id}."

    def _ask_for_hint(self) -> None:
        if self.game.board.solved:
            self.message = "The board is finished, so there is no move to hint at."
            return
        self._hint = self._hint or Hint(self._search, self.game.history, self._jobs)
        self.message = self._hint.text

    def _watch(self) -> None:
        if not self.game.board.solved:
            self.message = "Finish the board first; the solution is offered then."
            return
        route = self._best.result.route
        if route not in self._solution_gradings:
            self._solution_gradings[route] = self._start_grading(route)
        self._show(Replay(self._first, route, self._solution_gradings[route], by_solver=True))

    def _play_on(self, replay: Replay) -> None:
        if replay.is_at_end:
            self.replay = replay
            replay.remark = "No move is left to play here: step back first."
            return
        self.game.restart()
        for color in replay.route[: replay.played]:
            self.game.play(color)
        place = f"move {replay.played + 1} of the {'solution' if replay.by_solver else 'review'}"
        self._played_on = f"playing on from {place}"
        self.message = f"Playing on from {place}."

    def _take_in_results(self, *, wait: bool) -> None:
        if self._hint and self._hint.arrives(wait=wait):
            self._hints += 1
            self.message = self._hint.text
        if wait and self.game.board.solved and not self.replay:
            self._best.proof.wait(WAIT_SECONDS)

    def _ending(self, grades: Grades | None) -> Ending | None:
        if not self.game.board.solved:
            return None
        best, is_proven = best_known(self._best.result, grades.review if grades else None)
        hints = f"with {counted(self._hints, 'hint')}" if self._hints else ""
        aids = tuple(filter(None, (hints, self._played_on)))
        return Ending(("play", self._board_id), moves_made(self.game), best, is_proven, aids=aids)

    def _game_view(self) -> View:
        board, ending = self.game.board, self._current_ending
        facts = [
            f"Moves: {moves_made(self.game)}",
            f"Flooded: {board.flood_size} of {board.width * board.height}",
        ]
        if self._shows_layers:
            layers = max(grid_of(board).position.depths())
            facts.append(f"Layers: {layers}, floor: {board.floor()} more")
        actions = (*_FINISHED, _UNDO) if ending else (*_PLAYING, *self._digits_action())
        return View(
            title="Flood",
            board=board,
            board_id=self._board_id,
            facts=tuple(facts),
            message=f"{verdict(ending)} {self.message}".strip() if ending else self.message,
            prompt="" if ending else PRESS_A_COLOR,
            actions=(*actions, *_DEALING, QUIT),
            strip=self._strip(),
            marked=self._hint.color if self._hint else None,
            ending=ending,
            tally=self._tally(),
        )

    def resume_arguments(self) -> list[str] | None:
        return None if self.game.board.solved else ["play", self._board_id]
