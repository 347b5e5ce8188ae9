"""Flood-It, with a solver that proves the fewest moves.

>>> import flood
>>> result = flood.solve(flood.Board.random(16, colors=8, seed=1))
>>> result.moves, result.optimal
(26, True)
"""

from flood import players
from flood._analysis.audit import Audit, audit
from flood._analysis.review import Review, ReviewedMove, review
from flood._analysis.study import StudyRow, study
from flood._base.errors import BoardError, FloodError, MoveError, OptionError
from flood._board import Board
from flood._formats import read_boards
from flood._games.challenge import Challenge, Check
from flood._games.game import Game
from flood._proof.verify import Verification, verify
from flood._solving.batch import solve_many
from flood._solving.solver import Result, Solver, solve
from flood.players import play_out

__all__ = [
    "Audit",
    "Board",
    "BoardError",
    "Challenge",
    "Check",
    "FloodError",
    "Game",
    "MoveError",
    "OptionError",
    "Result",
    "Review",
    "ReviewedMove",
    "Solver",
    "StudyRow",
    "Verification",
    "audit",
    "play_out",
    "players",
    "read_boards",
    "review",
    "solve",
    "solve_many",
    "study",
    "verify",
]

# Pickles and tracebacks name the public place, so the private modules are free to move.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
