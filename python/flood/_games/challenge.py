"""The challenge for scripts."""

from flood._base import public
from flood._board import Board, BoardLike, as_board
from flood._games import state as rules
from flood._games.game import Played
from flood._games.state import Check
from flood._solving.solver import solve

FIXED_BOARD = Board([map(int, row) for row in ("01231", "11320", "20231", "32102", "13023")])
# How long a challenge waits for the proof of its minimum.
PROOF_SECONDS = 3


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

    def __init__(self, board: BoardLike | None = None, limit: int | None = None) -> None:
        state = rules.challenge_on(FIXED_BOARD if board is None else as_board(board), limit=limit)
        if limit is None:
            state = state._replace(limit=solve(state.first, time_limit=PROOF_SECONDS).moves)
        self._state = state

    @property
    def limit(self) -> int:
        """The most moves that a winning route may have."""
        assert self._state.limit is not None
        return self._state.limit

    @property
    def score(self) -> int:
        """1,000 once a solved board is checked within the limit, and 0 until then."""
        return self._state.points

    @property
    def mistakes(self) -> int:
        """The failed checks. The second locks the run until `restart`."""
        return self._state.mistakes

    def check(self) -> Check:
        """Check the board. Before the limit, an unsolved board is incomplete and no mistake."""
        outcome = rules.outcome(self._state)
        self._state = rules.check(self._state)
        return outcome
