"""Free play as a player meets it: the game, its hints, and what follows the finish."""

import functools
import time
from collections.abc import Callable
from typing import Any

from flood._analysis.review import Review, is_too_large, review_with
from flood._base.wording import counted
from flood._board import Board, grid_of
from flood._engine import Control
from flood._games.game import Game
from flood._grid.dealing import LEVELS
from flood._grid.routes import named_route
from flood._play.background import MEMORY, BestKnown, Job
from flood._play.controller import Action, Command, Controller, View
from flood._solving.result import Result
from flood._solving.search import Search
from flood._solving.settings import Settings

SIZES = (8, 12, 16)

HINT = Settings(2, MEMORY)
REVIEW = Settings(8, MEMORY)
WAIT_FOR_PROOF = 2.0
WATCH_STEP = 0.5

_LAYERS_ON = "Layers are on: each square shows how far out it is (a is 10)."
_PLAYING = (
    Action("Z", "undo", "undo"),
    Action("H", "hint", "hint"),
    Action("L", "layers", "layers"),
    Action("R", "restart", "restart"),
)
_FINISHED = (
    Action("R", "play again", "restart"),
    Action("W", "watch solution", "watch"),
    Action("V", "review", "review"),
    Action("Z", "undo", "undo"),
)
_ALWAYS = (
    Action("N", "new game", "new"),
    Action("S", "size 8/12/16", "size"),
    Action("C", "colors 4/6/8", "colors"),
    Action("Q", "quit", "quit"),
)


def verdict(moves: int, best: Result, hints: int) -> str:
    """The three endings differ, since only one of them is a proof."""
    text = f"You finished in {counted(moves, 'move')}"
    text += f", with {counted(hints, 'hint')}. " if hints else ". "
    if best.optimal:
        return text + f"The fewest possible was {best.moves}." + " Perfect!" * (moves == best.moves)
    if moves < best.moves:
        return text + f"You beat the solver's route of {best.moves}!"
    return text + f"It was possible to finish in {best.moves}; that is not proven to be the least."


class FreePlay(Controller):
    words = ("undo", "restart", "new", "hint", "layers", "watch", "review", "size", "colors")
    keys = {  # noqa: RUF012 - never changed
        **{action.key.lower(): action.command for action in (*_PLAYING, *_FINISHED, *_ALWAYS)},
        **dict.fromkeys(("backspace", "delete", "u"), "undo"),
        "escape": "back",
    }

    def __init__(self, board: Board) -> None:
        self._show_layers = False
        self._told = ""
        self._task: tuple[Job[Any], Callable[[Any], None]] | None = None
        self._begin(board)

    def _begin(self, board: Board) -> None:
        self.game = Game(board)
        self._first = board
        self._best = BestKnown(board)
        # Hints and reviews share their cores, and never wait for the proof.
        self._adviser = Search(board)
        self._hints = 0
        self._leave_extras()
        self.message = "" if board.solved else "Flood the board with one color, in few moves."

    def _leave_extras(self) -> None:
        if self._task:
            self._task[0].cancel()
        self._task = None
        self._review: Review | None = None
        self._page = 0
        self._watched: tuple[tuple[int, ...], int] | None = None
        self._next_step = 0.0

    def do(self, command: Command) -> None:
        if command == "review" and self._review:
            self._page += 1
            return
        self._leave_extras()
        board = self._first
        size, colors = (board.width, board.height), max(2, len(grid_of(board).legend.colors))
        match command:
            case int():
                moves = len(self.game.history)
                self.try_color(command)
                if self.game.board.solved and len(self.game.history) > moves:
                    self.message = ""  # The ending says it all.
            case "back":
                self.message = ""
            case "undo":
                self.try_undo()
            case "restart":
                self.game.restart()
                self.message = "The same board, from the start."
            case "new":
                self._deal(size if size != (1, 1) else SIZES[1], colors, keep_start=True)
            case "size":
                self._deal(_next(SIZES, board.width), colors if colors in LEVELS.values() else 6)
            case "colors":
                side = board.width if size in zip(SIZES, SIZES, strict=True) else SIZES[1]
                self._deal(side, _next(tuple(LEVELS.values()), colors))
            case "layers":
                self._show_layers = not self._show_layers
                self.message = _LAYERS_ON if self._show_layers else "Layers are off."
            case "hint" if self.game.board.solved:
                self.message = "The board is finished, so there is no move to hint at."
            case "hint":
                self.message = "Thinking..."
                self._task = (
                    Job(functools.partial(self._advise, self.game.history)),
                    self._tell_hint,
                )
            case "watch" | "review" if not self.game.board.solved:
                self.message = f"Finish the board first; {command} is offered then."
            case "watch":
                self._watched = self._best.result.route, 0
                self._next_step = time.monotonic() + WATCH_STEP
                self.message = (
                    f"The solver's route: {named_route(grid_of(board), self._watched[0])}."
                )
            case "review" if is_too_large(board, self.game.history):
                self.message = "This game is too large to review."
            case "review":
                self.message = "Reviewing..."
                work = functools.partial(review_with, self._adviser, self.game.history, REVIEW)
                self._task = Job(work), self._open_review

    def _deal(self, size: int | tuple[int, int], colors: int, keep_start: bool = False) -> None:
        self._best.proof.cancel()
        self._begin(Board.random(size, colors, start=self._first.start if keep_start else (0, 0)))
        self.message = f"A new board: {self._first.id}."

    def _advise(self, history: tuple[int, ...], control: Control) -> Result:
        return self._adviser.solve(history, HINT, control).result

    def _tell_hint(self, result: Result) -> None:
        self._hints += 1
        name, moves = self.name(result.route[0]), counted(result.moves, "more move")
        if result.optimal:
            self.message = f"Hint: {name} is a best move, proven. You can finish in {moves}."
        else:
            self.message = f"Hint: {name} can finish in {moves}; it is not proven best."

    def _open_review(self, review: Review) -> None:
        self._review, self.message = review, ""

    def tick(self, *, wait: bool = False) -> bool:
        before = self.message, self._review, self._watched
        if self._task:
            job, take = self._task
            job.wait(None if wait else 0)
            if job.value:
                self._task = None
                take(job.value)
        elif self._watched:
            route, shown = self._watched
            if wait:
                self._watched = route, len(route)
            elif shown < len(route) and time.monotonic() >= self._next_step:
                self._watched, self._next_step = (route, shown + 1), time.monotonic() + WATCH_STEP
        elif self.game.board.solved and wait:
            self._best.proof.wait(WAIT_FOR_PROOF)
        news, self._told = self._told != self.summary(), self.summary()
        return news or before != (self.message, self._review, self._watched)

    def view(self) -> View:
        board, moves = self.game.board, f"Moves: {len(self.game.history)}"
        if self._watched and self._watched[1]:
            route, shown = self._watched
            board = functools.reduce(Board.play, route[:shown], self._first)
            moves = f"Solution: move {shown} of {len(route)}"
        elif self._watched:
            board = self._first
        cells = board.width * board.height
        facts = [moves, f"Flooded: {board.flood_size} of {cells}"]
        if self._show_layers:
            facts.append(
                f"Layers: {max(grid_of(board).position.depths())}, floor: {board.floor()} more"
            )
        is_busy = self._task or self._watched
        return View(
            title="Flood",
            board=board,
            board_id=self._first.id,
            facts=tuple(facts),
            message=self.message if is_busy else f"{self.summary()} {self.message}".strip(),
            actions=(*(_FINISHED if self.game.board.solved else _PLAYING), *_ALWAYS),
            show_layers=self._show_layers,
            review=self._review,
            page=self._page,
        )

    def summary(self) -> str:
        if not self.game.board.solved:
            return ""
        return verdict(len(self.game.history), self._best.result, self._hints)

    def resume_arguments(self) -> list[str] | None:
        return None if self.game.board.solved else ["play", self._first.id]

    def close(self) -> None:
        jobs = [self._best.proof, *(self._task[:1] if self._task else ())]
        for job in jobs:
            job.cancel()
            job.wait()


def _next(presets: tuple[int, ...], current: int) -> int:
    return next((preset for preset in presets if preset > current), presets[0])
