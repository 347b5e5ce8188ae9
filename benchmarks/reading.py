"""Times the readers on awkward input at one size and at ten times it. Linear is about 10."""

import contextlib
import io
import logging
import statistics
import time
from collections.abc import Callable

import flood

ROWS = "\n012\n120\n201\n"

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


def main() -> None:
    logging.disable()
    print(f"{'input':22}{'small, ms':>12}{'large, ms':>12}{'ratio':>8}")
    for work, shapes in ((read, TEXTS), (replay, ROUTES)):
        for name, (make, size) in shapes.items():
            small, large = (seconds(work, make(n)) for n in (size, 10 * size))
            print(
                f"{name:22}{1000 * small:12.1f}{1000 * large:12.1f}{large / max(small, 1e-6):8.1f}"
            )


if __name__ == "__main__":
    main()
