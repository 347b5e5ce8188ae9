"""Counts the random grids that are refused, and times the readers on awkward input.

Each input is timed at one size and at ten times it, so linear is a ratio of about 10.
"""

import contextlib
import io
import logging
import random
import statistics
import time
from collections.abc import Callable, Sequence

import flood

ROWS = "\n012\n120\n201\n"

SPELLINGS = {
    "digits from 0": "012345678",
    "digits from 1": "123456789",
    "initials": "rgbyopcmw",
    "words": ["red", "green", "blue", "yellow", "plum", "navy", "rust", "pink", "sand"],
}
GRIDS = 20_000


def star(nodes: int) -> str:
    colors = {node: node % 3 for node in range(nodes)}
    return flood.Board.from_graph([(0, node) for node in colors], colors).id


# Each shape, with the smaller of its two sizes.
TEXTS: dict[str, tuple[Callable[[int], str], int]] = {
    "empty columns": (lambda n: ("," * n + "1,2\n") * 512, 200),
    "a long size": (lambda n: "1x" + "1" * n + " a" + ROWS, 40_000),
    "accents in a cell": (lambda n: "a" + "\u0301\u0316" * n + ",b/", 30_000),
    "accents in a link": (lambda n: "http://a" + "\u0301\u0316" * n, 30_000),
    "open brackets": (lambda n: "[\n" * n, 5_000),
    "open comments": (lambda n: "g = [[" + "/*" * n, 40_000),
    "a long array": (lambda n: "g = [" + "[0 1 2]\n" * n + "]", 1_000),
    "a cell on each line": (lambda n: "512 512 2\n" + "1\n" * n, 5_000),
    "spaces in a row": (lambda n: "1 2" + " " * n + "x [" + ROWS, 40_000),
    "spaces in an array": (lambda n: "g = [[1," + " " * n + "2]]", 40_000),
    "a long comment": (lambda n: "# " + "start at " * n + ROWS, 10_000),
    "lone rows": (lambda n: "0 1 2\n\n" * n, 500),
    "wide boards": (lambda n: (("0 1 2 " * 21 + "\n") * 2 + "\n") * n, 50),
    "a star": (star, 2_000),
    "comments among rows": (lambda n: "012\n" + "# a remark\n" * n + "120", 5_000),
    "titled boards": (lambda n: f"Board 1{ROWS}" * n, 200),
    "sized boards": (lambda n: f"3{ROWS}" * n, 500),
    "counted boards": (lambda n: f"{n}\n" + f"3{ROWS}" * n, 500),
    "a long save": (lambda n: "SAVEFILE:1:a\n" + "MOVE    :2:M1\n" * n, 5_000),
    "prose": (lambda n: "Not a board (at all),\nnor is this.\n\n" * n, 200),
}
ROUTES: dict[str, tuple[Callable[[int], str], int]] = {
    "a packed route": (lambda n: "12" * n, 10_000),
    "a counted route": (lambda n: f"{n}\n" + "blue " * n, 10_000),
}


def read(text: str) -> None:
    for _ in flood.read_boards(io.StringIO(text), on_error=lambda error: None):
        pass


def replay(route: str) -> None:
    with contextlib.suppress(flood.MoveError):
        flood.verify(flood.Board.parse("12/21"), route)


def seconds(work: Callable[[str], None], text: str) -> float:
    times = []
    for _ in range(5):
        began = time.process_time()
        work(text)
        times.append(time.process_time() - began)
    return statistics.median(times)


def refused(labels: Sequence[str]) -> int:
    """Of grids with 3 to 9 cells a side and 3 to 9 colors, unless they begin with a header."""
    rng, count = random.Random(0), 0
    separators = ["", " ", ","] if isinstance(labels, str) else [" ", ","]
    for _ in range(GRIDS):
        width, height, colors = (rng.randint(3, 9) for _ in range(3))
        rows = [rng.choices(labels[:colors], k=width) for _ in range(height)]
        try:
            board = flood.Board.parse("\n".join(map(rng.choice(separators).join, rows)))
        except flood.BoardError:
            count += width != 3 or sorted(rows[0][:2]) != sorted([str(height - 1), "3"])
        else:
            assert board == flood.Board(rows)
    return count


def main() -> None:
    logging.disable()
    for name, labels in SPELLINGS.items():
        print(f"{name}: {refused(labels)} of {GRIDS:,} random grids refused")
    print(f"{'input':22}{'small, ms':>12}{'large, ms':>12}{'ratio':>8}")
    for work, shapes in ((read, TEXTS), (replay, ROUTES)):
        for name, (make, size) in shapes.items():
            small, large = (seconds(work, make(n)) for n in (size, 10 * size))
            print(
                f"{name:22}{1000 * small:12.1f}{1000 * large:12.1f}{large / max(small, 1e-6):8.1f}"
            )


if __name__ == "__main__":
    main()
