"""Times the installed `flood solve` on board files, and another solver's command beside it.

    python benchmarks/compare.py benchmarks/boards/16x16c8.txt --first 20 --other "solver {}"

Each figure is the median of alternating runs. A `.moves` file beside a board file holds the known
answers, and flood is held to them. The other solver's output goes to standard error.
"""

import argparse
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    process_seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def timed(command: list[str], boards: Path) -> Run:
    with boards.open() as stdin, tempfile.TemporaryFile("w+") as stdout:
        began = time.perf_counter()
        try:
            process = subprocess.Popen(command, stdin=stdin, stdout=stdout)
        except OSError as error:
            sys.exit(f"cannot run {command[0]}: {error.strerror}")
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            sys.exit(f"{command[0]} ended with status {os.waitstatus_to_exitcode(status)}")
        unit = 1 if sys.platform == "darwin" else 1024
        stdout.seek(0)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Run(seconds, cpu_seconds, usage.ru_maxrss * unit / 2**20, stdout.read())


def totals(run: Run, answers: Path) -> dict[str, float]:
    """Sums flood's results, once they agree with the known answers."""
    results = [json.loads(line) for line in run.output.splitlines()]
    if answers.exists():
        for result, known in zip(results, map(int, answers.read_text().split()), strict=False):
            if not result["lower_bound"] <= known <= result["moves"]:
                sys.exit(f"{answers}: board {result['index']} needs {known} moves: {result}")
    fields = ("optimal", "moves", "nodes", "seconds")
    return {"boards": len(results)} | {key: sum(each[key] for each in results) for key in fields}


def own_seconds(run: Run, pattern: str) -> float:
    if not (found := re.search(pattern, run.output)):
        sys.exit(f"the other solver's output has no {pattern}")
    return float(found[1]) / 1000


def show(name: str, runs: list[Run], solving: float | None) -> float:
    """Prints a solver's medians, and returns that of the whole process."""
    seconds = statistics.median(run.process_seconds for run in runs)
    cpu = statistics.median(run.cpu_seconds for run in runs)
    megabytes = statistics.median(run.megabytes for run in runs)
    own = "" if solving is None else f", {solving:.3f} s by its own clock"
    whole = f"{seconds:.3f} s as a process ({cpu:.3f} s of CPU)"
    print(f"  {name}: {whole}{own}, {megabytes:.0f} MB", flush=True)
    return seconds


def compare(path: Path, arguments: argparse.Namespace, scratch: Path) -> None:
    boards = scratch / path.name
    lines = path.read_bytes().splitlines(keepends=True)
    command = [*shlex.split(arguments.flood), "solve", str(boards), "--json", "--jobs", "1"]
    if lines[0].startswith(b"# format:"):  # Another solver would not know this line.
        command += ["--format", lines.pop(0).split()[-1].decode()]
    boards.write_bytes(b"".join(lines[: arguments.first]))
    other = [word.replace("{}", str(boards)) for word in shlex.split(arguments.other)]
    ours, theirs = [], []
    for _ in range(arguments.runs):
        ours.append(timed([*command, *shlex.split(arguments.options)], boards))
        if other:
            theirs.append(timed(other, boards))
            print(theirs[-1].output, end="", file=sys.stderr)

    sums = [totals(run, path.with_suffix(".moves")) for run in ours]
    median = {key: statistics.median(each[key] for each in sums) for key in sums[0]}
    counts = "{boards:.0f} boards, {optimal:.0f} proven, {moves:.0f} moves, {nodes:.0f} nodes"
    print(f"{path.name}: {counts.format_map(median)}")
    our_process = show("flood", ours, median["seconds"])
    if theirs:
        clock = arguments.other_clock
        solving = statistics.median(own_seconds(run, clock) for run in theirs) if clock else None
        their_process = show("other", theirs, solving)
        print(f"  flood is {their_process / our_process:.1f} times as fast as a process")
        if solving is not None:
            print(f"  and {solving / median['seconds']:.1f} times by their own clocks")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--first", type=int, help="use only this many lines of each file")
    parser.add_argument("--runs", type=int, choices=range(1, 100), default=3, metavar="N")
    parser.add_argument(
        "--other", default="", help="a command; it gets the file as {} and as input"
    )
    parser.add_argument("--other-clock", help="a pattern whose group is its time in milliseconds")
    parser.add_argument("--options", default="", help='for flood solve: --options="--threads 2"')
    parser.add_argument(
        "--flood", default=shlex.quote(str(Path(sys.executable).with_name("flood")))
    )
    arguments = parser.parse_args()
    for path in arguments.files:
        if not path.is_file():
            sys.exit(f"no such file: {path}")
        with tempfile.TemporaryDirectory() as scratch:
            compare(path, arguments, Path(scratch))


if __name__ == "__main__":
    main()
