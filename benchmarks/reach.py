"""Plots the median CPU time to prove a dealt board, by size and colors. It needs matplotlib.

python benchmarks/reach.py docs/reach.svg
"""

import importlib
import math
import statistics
import sys
import time

import flood

COLORS = (4, 6, 8, 10, 14)
SIDES = (8, 12, 16, 20, 24, 28, 32, 40, 48, 64)
BOARDS = 5
TIME_LIMIT = 4
# Each step in size takes at least this many times longer, so one that cannot fit is not tried.
LEAST_GROWTH = 3


def median_seconds(side: int, colors: int) -> float:
    """Infinite when most of the boards reach the time limit."""
    seconds: list[float] = []
    for seed in range(BOARDS):
        board = flood.Board.random(side, colors, seed)
        began = time.process_time()
        result = flood.solve(board, time_limit=TIME_LIMIT)
        seconds.append(time.process_time() - began if result.optimal else math.inf)
        if 2 * seconds.count(math.inf) > BOARDS:
            return math.inf
    print(f"{side}x{side}c{colors}: {statistics.median(seconds):.4f} s", flush=True)
    return statistics.median(seconds)


def line_of(colors: int) -> list[float]:
    """The medians by size, as far as they are within the time limit."""
    times: list[float] = []
    for side in SIDES:
        if math.isinf(seconds := median_seconds(side, colors)):
            break
        times.append(seconds)
        if seconds * LEAST_GROWTH > TIME_LIMIT:
            break
    return times


def main(path: str) -> None:
    pyplot = importlib.import_module("matplotlib.pyplot")
    pyplot.rcParams["svg.fonttype"] = "none"
    figure, axes = pyplot.subplots(figsize=(7, 4), layout="constrained")
    for colors, paint in zip(
        COLORS, ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000"), strict=True
    ):
        times = line_of(colors)
        axes.semilogy(SIDES[: len(times)], times, "o-", color=paint, label=f"{colors} colors")
    axes.set_xticks(SIDES)
    axes.set_yticks(
        [1e-4, 1e-3, 0.01, 0.1, 1, 10], ["0.1 ms", "1 ms", "10 ms", "0.1 s", "1 s", "10 s"]
    )
    axes.set(xlabel="Cells on a side", ylabel="Median CPU time to prove, one thread")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
