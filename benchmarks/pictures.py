"""Reads drawn screenshots of each kind, follows the advice of each refusal, and counts the results.

    python benchmarks/pictures.py

It then times a 1080x2400 screenshot. It exits with 1 if over 3% of the tricky pictures are misread,
or under 88% of the plain ones are read.
"""

import argparse
import importlib
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from flood import Board

sys.path.append(str(Path(__file__).parent.parent / "tests"))
screenshots, shots = map(importlib.import_module, ("screenshots", "shots"))

GROUPS = {
    "plain": [shots.plain],
    "tricky": shots.TRICKY,
    "hard": shots.HARD,
    "spoiled": shots.SPOILED,
}
COLUMNS = ("right", "offered", "refused", "misread", "then right", "then misread")


def phone_seconds(side: int, format: str) -> float:
    picture = screenshots.full_size_phone(side, format)
    times = []
    for _ in range(5):
        began = time.process_time()
        Board.from_picture(picture)
        times.append(time.process_time() - began)
    return statistics.median(times)


def print_row(name: str, counts: Counter[str]) -> None:
    print(f"{name:18}", *(f"{counts[column]:12}" for column in COLUMNS), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=15, help="of each kind; of plain, ten times")
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    arguments = parser.parse_args()

    print(f"{'':18}", *(f"{column:>12}" for column in COLUMNS))
    totals: dict[str, Counter[str]] = {group: Counter() for group in GROUPS}
    seed = arguments.first_seed
    for group, kinds in GROUPS.items():
        for kind in kinds:
            counts: Counter[str] = Counter()
            for _ in range(arguments.count * (10 if group == "plain" else 1)):
                first, advised = shots.outcomes(shots.drawn(kind, seed))
                counts.update([first, f"then {advised}", "all"])
                if "misread" in (first, advised):
                    print(f"misread: {kind.__name__}, seed {seed}", file=sys.stderr)
                seed += 1
            print_row(kind.__name__, counts)
            totals[group] += counts
    for group, counts in totals.items():
        print_row(f"all {group}", counts)
    for side in (14, 64):
        for format in ("PNG", "JPEG"):
            print(f"1080x2400 {format}, {side}x{side}: {phone_seconds(side, format):.2f} s of CPU")
    plain, tricky = totals["plain"], totals["tricky"]
    sys.exit(tricky["misread"] > 0.03 * tricky["all"] or plain["right"] < 0.88 * plain["all"])


if __name__ == "__main__":
    main()
