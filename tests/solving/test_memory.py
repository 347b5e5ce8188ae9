"""The limits fit the memory and the cores that the process really has."""

import json
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import flood
from flood._base import machine
from flood._solving.search import solve_with
from flood._solving.settings import Settings, share_memory
from support import ENVIRONMENT, FLOOD

MB = 2**20
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")

VERSION_1 = {
    "self/cgroup": "4:memory:/jobs/one\n2:cpu,cpuacct:/hidden\n",
    "memory/memory.limit_in_bytes": 9223372036854771712,
    "memory/jobs/memory.limit_in_bytes": 500 * MB,
    "memory/jobs/memory.stat": f"cache {300 * MB}\nrss 0\ntotal_rss {70 * MB}\n"
    f"shmem 0\ntotal_shmem {30 * MB}\n",
    "memory/jobs/one/memory.limit_in_bytes": 900 * MB,
    "cpu/cpu.cfs_quota_us": 250000,
    "cpu/cpu.cfs_period_us": 100000,
}
VERSION_2 = {
    "self/cgroup": "0::/jobs/one\n",
    "jobs/memory.max": "max",
    "jobs/cpu.max": "max 100000",
    "jobs/one/memory.max": 500 * MB,
    "jobs/one/memory.stat": f"anon {70 * MB}\nfile {300 * MB}\nshmem {30 * MB}\n",
    "jobs/one/cpu.max": "250000 100000",
}


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Makes these files all that Linux says of a machine with 64 cores and 8 GB free."""

    def having(files):
        for name, text in ({"meminfo": "MemTotal: 9 kB\nMemAvailable: 8388608 kB"} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        machine._free_in_second.cache_clear()

    monkeypatch.setattr(machine, "_PROC", tmp_path)
    monkeypatch.setattr(machine, "_CGROUPS", str(tmp_path))
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64))
    yield having
    machine._free_in_second.cache_clear()


def test_every_system_says_how_much_memory_it_has():
    assert 16 * MB < machine.free_memory() < math.inf


@linux_only
@pytest.mark.parametrize(
    ("files", "megabytes", "cores"), [({}, 8192, 64), (VERSION_1, 400, 3), (VERSION_2, 400, 3)]
)
def test_a_container_counts(system, files, megabytes, cores):
    system(files)
    assert (machine.free_memory(), machine.available_cores()) == (megabytes * MB, cores)


@linux_only
def test_the_memory_is_divided_among_the_jobs(system):
    def shared(jobs, **settings):
        jobs, each = share_memory(Settings(**settings), jobs)
        return jobs, each.fitted().memory_limit // MB

    system({})
    assert [shared(4), shared(16)] == [(4, 1024), (16, 384)]
    assert [shared(4, memory_limit=size * MB) for size in (4096, 99999)] == [(4, 4096), (4, 6144)]
    system(VERSION_2)
    assert [shared(1), shared(100), shared(1, proof=True)] == [(1, 256), (3, 96), (1, 128)]
    assert shared(10, memory_limit=20 * MB) == (10, 20)


@linux_only
def test_a_lone_board_has_all_of_the_memory_and_several_have_shares(system, monkeypatch):
    given = []

    def recording(board, settings, control=None):
        given.append(settings.fitted().memory_limit // MB)
        return solve_with(board, settings, control)

    system(VERSION_2)
    monkeypatch.setattr("flood._solving.many.solve_with", recording)
    with ThreadPoolExecutor(2) as executor:
        for count, options in ((1, {}), (2, {}), (1, {"executor": executor, "jobs": 2})):
            list(flood.solve_many(["12/21"] * count, **options))
    assert given == [256, 96, 96, 128]


@linux_only
def test_a_search_stops_within_its_container(system):
    system(VERSION_2 | {"jobs/one/memory.max": 110 * MB})
    board, limits = "24x24c8#1", {"method": "astar", "node_limit": 500_000}
    fitted, *others = [flood.solve(board, **limits), *flood.solve_many([board] * 2, **limits)]
    assert {result.stopped_by for result in (fitted, *others)} == {"memory"}


@linux_only
@pytest.mark.parametrize("megabytes", [600])
def test_a_hundred_jobs_end_well_under_ulimit(megabytes):
    boards = [*(f"12x12c6#{seed}" for seed in range(100)), "16x16c40#1"]
    line = f"ulimit -v {megabytes * 1024}; exec '{FLOOD}' solve --json --jobs 100 --method astar"
    done = subprocess.run(
        ["sh", "-c", line], input="\n".join(boards), capture_output=True, text=True, env=ENVIRONMENT
    )
    assert done.returncode == 0, done.stderr
    stops = [json.loads(line)["stopped_by"] for line in done.stdout.splitlines()]
    assert stops == [None] * 100 + ["memory"]
