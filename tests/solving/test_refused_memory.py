"""The engine stops growing when the system refuses memory, whatever limit it was given."""

import subprocess
import sys

import pytest

from support import ENVIRONMENT

# The process's limit is set behind the back of the settings, which would otherwise fit it.
SCRIPT = """
import resource, sys
import flood
from flood._solving.settings import Settings

Settings.fitted = lambda settings: settings._replace(memory_limit=2**33)
board, method, threads, nodes = flood.Board.random(32, 8, 2), sys.argv[1], *map(int, sys.argv[2:])
solver = flood.Solver(board)
with open("/proc/self/statm") as sizes:
    room = int(sizes.read().split()[0]) * resource.getpagesize() + 12 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (room, room))
try:
    print(solver.solve(method=method, threads=threads, node_limit=nodes).stopped_by)
except MemoryError:
    print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
@pytest.mark.parametrize(
    ("method", "threads", "stopped_by"), [("astar", 1, "memory"), ("learning", 8, "refused")]
)
def test_a_search_under_a_tight_address_limit_ends_well(method, threads, stopped_by):
    command = [sys.executable, "-c", SCRIPT, method, str(threads), "100000"]
    done = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)
    assert (done.stdout.strip(), done.stderr) == (stopped_by, "")
