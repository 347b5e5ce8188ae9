"""Times the installed `flood solve` on board files, and another solver's command beside it.

    python benchmarks/compare.py benchmarks/boards/16x16c8.txt --first 20 --other "solver {}"

Times are for whole processes, start-up included. A `.moves` file beside a board file holds the
known answers, and flood is held to them. The other solver's output goes to standard error.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, NamedTuple


class Run(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: list[str], stdin: Path, stdout: IO[str]) -> Run:
    began = time.perf_counter()
    with stdin.open() as boards:
        try:
            process = subprocess.Popen(command, stdin=boards, stdout=stdout)
        except OSError as error:
            sys.exit(f"cannot run {command[0]}: {error.strerror}")
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} ended with status {os.waitstatus_to_exitcode(status)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - began, usage.ru_maxrss * unit / 2**20)


def compare(path: Path, arguments: argparse.Namespace, scratch: Path) -> None:
    boards = scratch / path.name
    boards.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[: arguments.first]))
    command = [*shlex.split(arguments.flood), "solve", str(boards), "--json", "--jobs", "1"]
    with (scratch / "results").open("w+") as output:
        ours = timed([*command, *shlex.split(arguments.options)], boards, output)
        output.seek(0)
        results = [json.loads(line) for line in output]

    if (answers := path.with_suffix(".moves")).exists():
        for result, known in zip(results, map(int, answers.read_text().split()), strict=False):
            if not result["lower_bound"] <= known <= result["moves"]:
                sys.exit(f"{path}: board {result['index']} needs {known} moves: {result}")
    moves, proven, nodes, solving = (
        sum(result[field] for result in results)
        for field in ("moves", "optimal", "nodes", "seconds")
    )
    print(f"{path.name}: {len(results)} boards, {proven} proven, {moves} moves, {nodes} nodes")
    print(
        f"  flood: {ours.seconds:.2f} s ({solving:.3f} s solving), {ours.megabytes:.0f} MB",
        flush=True,
    )

    if arguments.other:
        command = [word.replace("{}", str(boards)) for word in shlex.split(arguments.other)]
        theirs = timed(command, boards, sys.stderr)
        print(f"  other: {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB")
        print(f"  flood is {theirs.seconds / ours.seconds:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--first", type=int, help="use only this many lines of each file")
    parser.add_argument("--other", help="a command; it gets the file as {} and on standard input")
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
