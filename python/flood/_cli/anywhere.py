"""What `solve` and `verify` do with a board whose rule is to move anywhere."""

import collections
import shutil
import sys
from typing import TYPE_CHECKING, Any, NamedTuple

from flood._base.errors import MoveError, OptionError
from flood._base.wording import counted
from flood._board import board_of, grid_of
from flood._cli.batches import Run
from flood._engine import HOLE, Control
from flood._formats.entry import Entry, Read
from flood._grid import anywhere_routes as routes
from flood._grid.grid import Grid
from flood._solving.settings import Settings
from flood.anywhere import Result, solve_with

if TYPE_CHECKING:
    from flood._proof.verify import Verification


class SolvedAnywhere(NamedTuple):
    result: Result
    played: int
    """How many moves of --route came before the result's board."""


def check_rule(anywhere: bool, final: str | None, refused: str | None) -> None:
    """`refused` is an option that was given, and that needs a fixed start."""
    if anywhere:
        _refuse(refused)
    elif final is not None:
        raise OptionError("--final needs --anywhere, as a flood may end in any color")


def with_rule(entries: Read, anywhere: bool, final: str | None) -> Read:
    for entry in entries:
        if anywhere and isinstance(entry, Entry):
            entry = entry._replace(anywhere=True, final=entry.final if final is None else final)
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
) -> SolvedAnywhere:
    _refuse(refused)
    grid, final = _with_final(entry)
    steps = [] if route is None else routes.parse_steps(grid, route)
    position = routes.played(grid, steps)[0] if steps else grid
    return SolvedAnywhere(solve_with(board_of(position), final, settings, control), len(steps))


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


def result_fields(entry: Entry, result: Result) -> dict[str, Any]:
    grid = grid_of(result.board)
    fields = vars(result) | {"board": grid.id, "route": routes.steps_json(grid, result.route)}
    del fields["best_moves"]
    return fields | rule_fields(entry)


def describe(run: Run, entry: Entry, solved: SolvedAnywhere) -> None:
    # JSON does without the renderer, and starts sooner.
    from flood._cli import text
    from flood._render.reports import result as words
    from flood._render.reports.anywhere import one_line, step_lines
    from flood._render.reports.drawing import drawing_lines
    from flood._terminal.display import display_of

    result, played = solved
    given = words.given_numbers(entry.limit, entry.claimed, result.lower_bound, result.moves)
    if run.several:
        text.show_if_picture(entry)
        run.say_line(entry, one_line(result, given))
        return
    display, columns = display_of(sys.stdout), shutil.get_terminal_size().columns
    numbers = routes.move_numbers(grid_of(result.board), result.route)
    lines = drawing_lines(result.board, display, columns, entry.from_picture, numbers)
    if played:
        lines.append(f"That is after the route's {counted(played, 'move')}.")
    lines += [*step_lines(result, display), words.verdict_line(result, display), given]
    text.say_styled(*filter(None, lines))
