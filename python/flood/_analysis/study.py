"""How far simple players are from the fewest moves, by board size and number of colors."""

import dataclasses
import itertools
import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

import flood.players as simple
from flood._base import public
from flood._base.errors import OptionError, whole_number
from flood._board import Board
from flood._grid.dealing import seed_series, seed_text
from flood._solving.many import solve_many
from flood._solving.search import solve_with
from flood._solving.settings import BEAM_40, TIME_LIMIT

Player = Callable[[Board], int]
Size = int | tuple[int, int]

SIZES = (8, 12, 16)
COLORS = (4, 6, 8)
COUNT = 35
# No time limit can stop a player, since half a game is no result.
MAX_CELL_COLORS = 100_000
PLAYERS: dict[str, Player] = {
    "random": simple.random,
    "grab": simple.biggest_grab,
    "layers": simple.fewest_layers,
}


@public
@dataclasses.dataclass(frozen=True)
class StudyRow:
    """One size and number of colors.

    fewest_median, fewest_min, fewest_max, fewest_mean: of the shortest routes found.
    players: each player's mean moves, by name.
    beam_minimal: the share of boards where a beam of width 40 found a proven minimum.
    proven: the share of boards whose minimum was proven.
    lower_bound_median, lower_bound_min: of the moves proven to be needed. They equal the figures of
        the routes unless a limit stopped a proof. A row stored by version 0.2 or earlier has None.
    """

    width: int
    height: int
    colors: int
    count: int
    fewest_median: float
    fewest_min: int
    fewest_max: int
    fewest_mean: float
    players: dict[str, float] = dataclasses.field(hash=False)
    beam_minimal: float
    proven: float
    lower_bound_median: float | None = None
    lower_bound_min: int | None = None
    tiling: str = "square"
    wrap: bool = False


class Kind(NamedTuple):
    size: tuple[int, int]
    colors: int
    tiling: str
    wrap: bool

    def dealt(self, seed: str) -> Board:
        return Board.random(self.size, self.colors, seed, tiling=self.tiling, wrap=self.wrap)


@public
def study(
    players: Mapping[str, Player] | Iterable[Player] | None = None,
    *,
    sizes: Iterable[Size] = SIZES,
    colors: Iterable[int] = COLORS,
    count: int = COUNT,
    seed: int | str = 1,
    time_limit: float | None = TIME_LIMIT,
    tiling: str = "square",
    wrap: bool = False,
) -> tuple[StudyRow, ...]:
    """Solve `count` dealt boards of each size and number of colors, and let each player play them.

    `players` maps names to players, or lists functions, which go by their own names. The default is
    the three of `flood.players`, as "random", "grab" and "layers". `time_limit` is for each board's
    solve. A row whose cells times colors are over 100,000 raises `OptionError`.

    >>> [row.proven for row in study(sizes=[8], colors=[4, 6], count=5)]
    [1.0, 1.0]
    """
    if not all(isinstance(values, Iterable) for values in (sizes, colors)):
        raise OptionError("sizes and colors are lists, such as sizes=[12] and colors=[4, 6]")
    kinds = checked_kinds(sizes, colors, tiling, wrap)
    return tuple(study_rows(_named(players), kinds, count, seed, time_limit))


def _named(players: Mapping[str, Player] | Iterable[Player] | None) -> Mapping[str, Player]:
    if players is None or isinstance(players, Mapping):
        return PLAYERS if players is None else players
    listed = list(players)
    named = {getattr(player, "__name__", repr(player)): player for player in listed}
    if len(named) < len(listed):
        raise OptionError("two players have the same name: give a mapping from names to players")
    return named


def study_rows(
    players: Mapping[str, Player],
    kinds: list[Kind],
    count: int,
    seed: int | str,
    time_limit: float | None,
    advance: Callable[[], object] = lambda: None,
) -> Iterator[StudyRow]:
    """`advance` is called as each board is done."""
    count, seed = whole_number(count, "the count", 1), seed_text(seed)
    for kind in kinds:
        boards = map(kind.dealt, itertools.islice(seed_series(seed), count))
        fewest, least, proven, beam_minimal = [], [], 0, 0
        totals = dict.fromkeys(players, 0)
        for result in solve_many(boards, time_limit=time_limit):
            fewest.append(result.moves)
            least.append(result.lower_bound)
            if result.optimal:
                proven += 1
                beam_minimal += solve_with(result.board, BEAM_40).result.moves == result.moves
            for name, player in players.items():
                totals[name] += len(simple.play_out(result.board, player))
            advance()
        yield StudyRow(
            width=kind.size[0],
            height=kind.size[1],
            colors=kind.colors,
            count=count,
            fewest_median=statistics.median(fewest),
            fewest_min=min(fewest),
            fewest_max=max(fewest),
            fewest_mean=statistics.fmean(fewest),
            players={name: total / count for name, total in totals.items()},
            beam_minimal=beam_minimal / count,
            proven=proven / count,
            lower_bound_median=statistics.median(least),
            lower_bound_min=min(least),
            tiling=kind.tiling,
            wrap=kind.wrap,
        )


def checked_kinds(
    sizes: Iterable[Size], colors: Iterable[int], tiling: str, wrap: bool
) -> list[Kind]:
    """Dealing one board of each kind refuses a bad one before any work is done."""
    kinds = []
    for size, number in itertools.product(sizes, colors):
        board = Board.random(size, number, 1, tiling=tiling, wrap=wrap)
        if board.width * board.height * number > MAX_CELL_COLORS:
            raise OptionError(
                f"{board.width}x{board.height} with {number} colors is too large to study: "
                f"the limit for cells times colors is {MAX_CELL_COLORS:,}"
            )
        kinds.append(Kind((board.width, board.height), int(number), board.tiling, wrap))
    return kinds
