"""Reads generated screenshots, and counts those read rightly, refused and misread.

    python benchmarks/pictures.py

Of every 14 pictures, 10 show a whole board, and the rest a cut-off board, a covered one, two or
none. It then times a 1080x2400 screenshot. It exits with 1 if any picture was misread.
"""

import argparse
import importlib
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from flood import Board, BoardError

sys.path.append(str(Path(__file__).parent.parent / "tests"))
screenshots = importlib.import_module("screenshots")

KINDS = ["whole"] * 10 + ["cut_off", "covered", "two_boards", "no_board"]
OUTCOMES = ("right", "refused", "misread")


def outcome(kind: str, seed: int) -> str:
    scene = screenshots.random_scene(seed)
    try:
        board = Board.from_picture(getattr(screenshots, kind)(scene))
    except BoardError:
        return "refused"
    # A cut or a message may leave enough of every cell to read it.
    same = screenshots.pattern(board.rows) == screenshots.pattern(scene.rows)
    return "right" if same and kind not in ("two_boards", "no_board") else "misread"


def phone_seconds(side: int, format: str) -> float:
    picture = screenshots.full_size_phone(side, format)
    times = []
    for _ in range(5):
        began = time.process_time()
        Board.from_picture(picture)
        times.append(time.process_time() - began)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1064)
    parser.add_argument("--first-seed", type=int, default=100_000)
    arguments = parser.parse_args()

    counts: Counter[tuple[str, str]] = Counter()
    for number in range(arguments.count):
        kind, seed = KINDS[number % len(KINDS)], arguments.first_seed + number
        result = outcome(kind, seed)
        counts[kind, result] += 1
        if result == "misread":
            print(f"misread: {kind}, seed {seed}", flush=True)
    print(f"{'':12}", *(f"{name:>8}" for name in OUTCOMES))
    for kind in dict.fromkeys(KINDS):
        print(f"{kind:12}", *(f"{counts[kind, name]:8}" for name in OUTCOMES))
    for side in (14, 64):
        for format in ("PNG", "JPEG"):
            print(f"1080x2400 {format}, {side}x{side}: {phone_seconds(side, format):.2f} s of CPU")
    sys.exit(any(result == "misread" for _, result in counts))


if __name__ == "__main__":
    main()
