"""A hint for one position, worked out in the background."""

from flood._base.wording import counted
from flood._board import grid_of
from flood._games.keys import color_keys
from flood._grid.names import color_names
from flood._play.background import MEMORY, Jobs
from flood._solving.search import Search
from flood._solving.settings import Settings

HINT = Settings(2, MEMORY)


class Hint:
    def __init__(self, search: Search, history: tuple[int, ...], jobs: Jobs) -> None:
        self.color: int | None = None
        self.text = "Thinking..."
        self._job = jobs.add(lambda control: search.solve(history, HINT, control).result)

    def arrives(self, *, wait: bool) -> bool:
        """True once: at the first call after the search has ended."""
        self._job.wait(None if wait else 0)
        result = self._job.value
        if result is None or self.color is not None:
            return False
        self.color = result.route[0]
        name = color_names(grid_of(result.board))[self.color]
        key, moves = color_keys(result.board)[self.color], counted(result.moves, "more move")
        if result.optimal:
            self.text = f"Hint: {name} is a best move, proven. Press {key}, and finish in {moves}."
        else:
            self.text = f"Hint: {name} can finish in {moves}; it is not proven best. Press {key}."
        return True

    def cancel(self) -> None:
        self._job.cancel()
