"""The choice of the rule, and what `solve` and `verify` do with a board that moves anywhere."""

import collections
import dataclasses
from typing import TYPE_CHECKING, Any

from flood._base.errors import MoveError, OptionError
from flood._base.wording import counted
from flood._board import board_of
from flood._cli import options
from flood._cli.boards import BoardOptions
from flood._engine import HOLE, Control
from flood._formats.entry import Entry, Read
from flood._grid import anywhere_routes as routes
from flood._grid.grid import Grid
from flood._solving.settings import Settings
from flood.anywhere import Result, solve_with

if TYPE_CHECKING:
    from flood._proof.verify import Verification


@dataclasses.dataclass(frozen=True)
class RuleOptions(BoardOptions):
    """The board's options, for a command that takes either rule."""

    anywhere: options.Anywhere = False
    final: options.Final = None

    def check_rule(self, refused: str | None) -> None:
        """`refused` is an option that was given, and that needs a fixed start."""
        if self.anywhere:
            _refuse(refused)
        elif self.final is not None:
            raise OptionError("--final needs --anywhere, as a flood may end in any color")

    def ruled_entries(self, sources: list[str]) -> Read:
        entries = self.entries(sources, needs_start=not self.anywhere)
        for entry in entries:
            if self.anywhere and isinstance(entry, Entry):
                final = entry.final if self.final is None else self.final
                entry = entry._replace(anywhere=True, final=final)
            yield entry


def _refuse(option: str | None) -> None:
    if option:
        raise OptionError(f"{option} is for a fixed start, and cannot go with moving anywhere")


def _with_final(entry: Entry) -> tuple[Grid, int | None]:
    if entry.final is None:
        return entry.grid, None
    return routes.with_color(entry.grid, entry.final, "the final color")


def solve_entry(
    entry: Entry, route: str | None, refused: str | None, settings: Settings, control: Control
) -> tuple[Result, int]:
    """The result, and how many moves of `route` came before its board."""
    _refuse(refused)
    grid, final = _with_final(entry)
    steps = [] if route is None else routes.parse_steps(grid, route)
    position = routes.played(grid, steps)[0] if steps else grid
    return solve_with(board_of(position), final, settings, control), len(steps)


def verify_entry(entry: Entry, route: str | None, proof: str | None) -> "Verification":
    from flood._proof.verify import Verification  # `solve` starts sooner without the checker.

    _refuse(None if proof is None else "--proof")
    given = entry.route if route is None else route
    if given is None:
        raise MoveError("there is nothing to verify: give a route, such as 2,3=red 0,0=blue")
    grid, final = _with_final(entry)
    steps = routes.parse_steps(grid, given)
    end, idle_moves = routes.played(grid, steps)
    counts = collections.Counter(index for index in end.cells() if index != HOLE)
    index = counts.most_common(1)[0][0] if final is None else grid.legend.colors.index(final)
    left = counts.total() - counts[index]
    problem = f"the route leaves {counted(left, 'cell')} in another color than "
    return Verification(
        board=board_of(grid),
        accepted=not left,
        moves=len(steps),
        finishes=not left,
        cells_left=left,
        idle_moves=idle_moves,
        lower_bound=None,
        optimal=False,
        problem=problem + grid.legend.labels[index] if left else None,
    )


def rule_fields(entry: Entry) -> dict[str, Any]:
    grid, final = _with_final(entry)
    return {"anywhere": True, "final": None if final is None else board_of(grid).label(final)}
