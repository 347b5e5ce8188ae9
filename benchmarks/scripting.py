"""Times what scripts ask of the engine, as medians over dealt boards.

python benchmarks/scripting.py
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import flood
from flood import Board

BOARDS = 51


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def greedy_game(board: Board) -> tuple[int, ...]:
    return flood.play_out(board, flood.players.biggest_grab)


def timings(seed: int, proof: Path) -> dict[str, float]:
    large, small = Board.random(16, 8, seed), Board.random(12, 6, seed)
    game, solver = greedy_game(large), flood.Solver(large)
    flood.solve(large, proof=proof)
    return {
        "16x16c8: solve": seconds(lambda: flood.solve(large)),
        "16x16c8: solve with best_moves": seconds(lambda: flood.solve(large, best_moves=True)),
        "16x16c8: a greedy game": seconds(lambda: greedy_game(Board(large.rows))),
        "16x16c8: best_moves along that game": seconds(
            lambda: [solver.best_moves(game[:played]) for played in range(len(game))]
        ),
        "16x16c8: review of that game": seconds(lambda: flood.review(large, game)),
        "16x16c8: verify a proof": seconds(lambda: flood.verify(large, proof=proof)),
        "12x12c6: count_routes": seconds(flood.Solver(small).count_routes),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        runs = [timings(seed, Path(folder, "proof.json")) for seed in range(BOARDS)]
    for work in runs[0]:
        median = statistics.median(run[work] for run in runs)
        solves = statistics.median(run[work] / run["16x16c8: solve"] for run in runs)
        print(f"{work:<38}{1000 * median:8.2f} ms{solves:8.2f} solves")


if __name__ == "__main__":
    main()
