"""The rules of the challenge: a move limit, two strikes, and 1,000 points."""

import enum

from flood._base.checks import whole_number
from flood._base.public import public
from flood._board import Board
from flood._games.game import Played
from flood._solving.solver import solve

FIXED_BOARD = Board([map(int, row) for row in ("01231", "11320", "20231", "32102", "13023")])
POINTS = 1000
STRIKES = 2
PROOF_SECONDS = 3


@public
class Check(enum.StrEnum):
    """What checking the board came to."""

    INCOMPLETE = "incomplete"
    MISTAKE = "mistake"
    LOCKED = "locked"
    WON = "won"


@public
class Challenge(Played):
    """Flood a board within a limit, then check it. Any color but the current one costs a move.

    The default board is the fixed 5x5. The default limit is the board's proven minimum or, if three
    seconds do not prove one, the length of the best route found.

    >>> challenge = Challenge()
    >>> for color in (1, 0, 2, 3, 1, 0, 2, 3):
    ...     challenge.play(color)
    >>> challenge.limit, challenge.check(), challenge.score
    (8, <Check.WON: 'won'>, 1000)
    """

    def __init__(self, board: Board | None = None, limit: int | None = None) -> None:
        super().__init__(FIXED_BOARD if board is None else board)
        if limit is None:
            limit = solve(self._first, time_limit=PROOF_SECONDS).moves
        self._limit = whole_number(limit, "the limit", 0)
        self._mistakes = 0
        self._won = False

    @property
    def limit(self) -> int:
        """The most moves that a winning route may have."""
        return self._limit

    @property
    def score(self) -> int:
        """1,000 once a solved board is checked within the limit, and 0 until then."""
        return POINTS if self._won else 0

    @property
    def mistakes(self) -> int:
        """The failed checks. The second locks the run until `restart`."""
        return self._mistakes

    @property
    def _ended(self) -> Check | None:
        if self._won:
            return Check.WON
        return Check.LOCKED if self._mistakes == STRIKES else None

    def check(self) -> Check:
        """Check the board. Before the limit, an unsolved board is incomplete and no mistake."""
        moves = len(self._history)
        if self._ended:
            return self._ended
        if self._board.solved and moves <= self._limit:
            self._won = True
        elif moves < self._limit:
            return Check.INCOMPLETE
        else:
            self._mistakes += 1
        return self._ended or Check.MISTAKE

    def undo(self) -> None:
        """Take back the last move, unless the run is won or locked."""
        if not self._ended:
            super().undo()

    def restart(self) -> None:
        """Go back to the starting board, with no mistakes and no score."""
        super().restart()
        self._mistakes, self._won = 0, False

    def _refusal(self, color: int, name: str) -> str | None:
        if self._ended:
            return f"the run is {self._ended}; only a restart changes it"
        return super()._refusal(color, name)


def ending_of(challenge: Challenge) -> Check | None:
    """`WON` or `LOCKED` once the run is over, without checking the board."""
    return challenge._ended
