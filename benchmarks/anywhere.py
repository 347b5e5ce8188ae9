"""Times the proofs of dealt boards when a move may recolor any patch, beside a fixed start.

python benchmarks/anywhere.py
"""

import statistics
import time

import flood

# The size, the colors and the tiling.
KINDS = (
    ((8, 8), 6, "square"),
    ((10, 8), 4, "square"),
    ((10, 10), 4, "square"),
    ((10, 10), 6, "square"),
    ((16, 10), 3, "square"),
    ((12, 12), 4, "square"),
    ((10, 10), 4, "hex"),
    ((12, 8), 4, "triangle"),
)
BOARDS = 9
TIME_LIMIT = 20


def row_of(size: tuple[int, int], colors: int, tiling: str) -> str:
    seconds, results, from_center = [], [], []
    for seed in range(1, BOARDS + 1):
        board = flood.Board.random(size, colors, seed, start="center", tiling=tiling)
        began = time.process_time()
        results.append(flood.anywhere.solve(board, time_limit=TIME_LIMIT))
        seconds.append(time.process_time() - began)
        from_center.append(flood.solve(board).moves)
    columns = [
        f"{size[0]}x{size[1]}, {colors} colors, {tiling}",
        f"{sum(result.optimal for result in results)} of {BOARDS}",
        f"{statistics.mean(result.moves for result in results):.1f}",
        f"{statistics.mean(from_center):.1f}",
        f"{statistics.median(seconds) * 1000:,.0f} ms",
        f"{max(seconds) * 1000:,.0f} ms",
    ]
    return f"| {' | '.join(columns)} |"


def main() -> None:
    print("| Boards | Proven | Mean moves | From the center | Median CPU time | Worst |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind in KINDS:
        print(row_of(*kind), flush=True)


if __name__ == "__main__":
    main()
