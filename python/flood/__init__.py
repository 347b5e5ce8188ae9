"""Flood-It, with a solver that proves the fewest moves.

>>> import flood
>>> result = flood.solve(flood.Board.random(16, colors=8, seed=1))
>>> result.moves, result.optimal
(26, True)
"""

import importlib as _importlib
import typing as _typing

from flood._board import Board
from flood._board import _blank_board as _blank_board
from flood._solving.result import Result
from flood._solving.solver import Solver, solve

if _typing.TYPE_CHECKING:
    from flood import anywhere, players
    from flood._analysis.audit import Audit, audit
    from flood._analysis.review import Review, ReviewedMove, review
    from flood._analysis.study import StudyRow, study
    from flood._base.errors import BoardError, FloodError, MoveError, OptionError
    from flood._games.challenge import Challenge
    from flood._games.game import Game
    from flood._games.state import Check
    from flood._proof.verify import Verification, verify
    from flood._reading import read_boards
    from flood._solving.many import solve_many
    from flood.players import play_out
else:
    # Nearly every script solves a board. The other names are imported when they are first used.
    _HOMES = {
        "Audit": "_analysis.audit",
        "BoardError": "_base.errors",
        "Challenge": "_games.challenge",
        "Check": "_games.state",
        "FloodError": "_base.errors",
        "Game": "_games.game",
        "MoveError": "_base.errors",
        "OptionError": "_base.errors",
        "Review": "_analysis.review",
        "ReviewedMove": "_analysis.review",
        "StudyRow": "_analysis.study",
        "Verification": "_proof.verify",
        "audit": "_analysis.audit",
        "play_out": "players",
        "read_boards": "_reading",
        "review": "_analysis.review",
        "solve_many": "_solving.many",
        "study": "_analysis.study",
        "verify": "_proof.verify",
    }

    def __getattr__(name: str) -> object:
        if name in ("anywhere", "players"):
            return _importlib.import_module(f"flood.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'flood' has no attribute {name!r}")
        globals()[name] = getattr(_importlib.import_module(f"flood.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
    "anywhere",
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
