"""Times the games on a pseudo-terminal: to the first screen, and from a key to its redraw.

.venv/bin/python benchmarks/keys.py

Each figure is a median of wall-clock times, with the 95th percentile beside it.
"""

import collections
import contextlib
import os
import select
import shutil
import statistics
import subprocess
import sysconfig
import termios
import time
from collections.abc import Iterator

import flood

FLOOD = shutil.which("flood", path=sysconfig.get_path("scripts")) or "flood"
TERMINALS = ((80, 24), (160, 50))
BOARDS = 5
# Longer than a wave, so that the next redraw can only be the key's.
PAUSE = 0.3
END_OF_DRAWING = b"\x1b[?2026l"
RIGHT = "\x1b[C"

Times = dict[str, list[float]]


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def seconds_to_drawing(self, began: float) -> float:
        seen = b""
        while END_OF_DRAWING not in seen:
            if not select.select([self._descriptor], [], [], 10)[0]:
                raise TimeoutError("the game drew nothing")
            seen += os.read(self._descriptor, 65536)
        return time.perf_counter() - began

    def press(self, key: str) -> float:
        while select.select([self._descriptor], [], [], PAUSE)[0]:
            os.read(self._descriptor, 65536)
        began = time.perf_counter()
        os.write(self._descriptor, key.encode())
        return self.seconds_to_drawing(began)


@contextlib.contextmanager
def started(arguments: list[str], size: tuple[int, int], times: Times) -> Iterator[Terminal]:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, (size[1], size[0]))
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    began = time.perf_counter()
    with subprocess.Popen(
        [FLOOD, *arguments], stdin=theirs, stdout=theirs, env=environment
    ) as process:
        try:
            terminal = Terminal(ours)
            times[f"first screen, {arguments[0]}"].append(terminal.seconds_to_drawing(began))
            yield terminal
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def time_both_games(board: flood.Board, size: tuple[int, int], times: Times) -> None:
    keys = [str(color) for color in flood.solve(board).route]
    all_but_five = "-".join(keys[:-5])
    with started(["challenge", board.id], size, times) as terminal:
        times["a color"] += map(terminal.press, keys[:5])
    with started(["play", board.id, "--route", all_but_five], size, times) as terminal:
        times["a color"] += map(terminal.press, keys[-5:-1])
        times["the last move"].append(terminal.press(keys[-1]))
        times["a step of the review"] += map(terminal.press, ["v", *[RIGHT] * 4])
        times["a new board"].append(terminal.press("n"))


def main() -> None:
    for size in TERMINALS:
        times: Times = collections.defaultdict(list)
        for seed in range(BOARDS):
            time_both_games(flood.Board.random(16, 8, seed), size, times)
        print("16x16 with 8 colors, at {}x{}".format(*size))
        for name, seconds in sorted(times.items()):
            slow = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
            print(f"  {name:<26}{statistics.median(seconds) * 1000:7.1f} ms{slow * 1000:9.1f} ms")


if __name__ == "__main__":
    main()
