"""`--scheduler` and a Dask executor, on real clusters on loopback."""

import contextlib
import json
import signal
import socket
import subprocess
import sys

import pytest
from distributed import Client

import flood
from flood._engine import VERSION
from support import ENDLESS, posix_only, spawn

SCHEDULER = """import asyncio, distributed
async def main():
    async with distributed.Scheduler(
        host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0"
    ) as scheduler:
        print(scheduler.address, flush=True)
        await scheduler.finished()
asyncio.run(main())"""
WORKER = """import asyncio, distributed, sys
async def main():
    async with distributed.Worker(sys.argv[1], host="127.0.0.1", nthreads=2) as worker:
        print(worker.address, flush=True)
        await worker.finished()
asyncio.run(main())"""
NO_FLOOD = "import sys; sys.modules['flood'] = None\n"
OTHER_FLOOD = "import flood._engine; flood._engine.VERSION = '99.0'\n"
STOPPED = "error: the cluster could not finish the run: "


class Cluster:
    def __init__(self, stack):
        self._stack = stack
        self.scheduler, self.address = self._start(NO_FLOOD + SCHEDULER)

    def _start(self, script, *arguments):
        command = [sys.executable, "-c", script, *arguments]
        process = self._stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        self._stack.callback(process.kill)
        return process, process.stdout.readline().strip()

    def add_worker(self, prelude=""):
        return self._start(prelude + WORKER, self.address)[0]

    def solve(self, *boards):
        command = spawn("solve", *boards, "--json", "--scheduler", self.address)
        return self._stack.enter_context(command)


@pytest.fixture
def cluster():
    with contextlib.ExitStack() as stack:
        yield Cluster(stack)


def test_a_cluster_that_loses_a_worker_answers_every_board_once(cluster):
    ids = [f"16x16c8#{seed}" for seed in range(40)]
    worker = cluster.add_worker()
    run = cluster.solve()
    print(*ids[:20], sep="\n", file=run.stdin, flush=True)
    lines = [run.stdout.readline()]
    worker.kill()
    print(*ids[20:], sep="\n", file=run.stdin)
    run.stdin.close()
    assert run.stderr.readline() == "note: the cluster has no workers; waiting for one\n"
    cluster.add_worker()
    found = [json.loads(line) for line in [*lines, *run.stdout]]
    assert run.wait(60) == 0
    assert [(r["index"], r["board"], r["optimal"]) for r in found] == [
        (index, board, True) for index, board in enumerate(ids, 1)
    ]


def test_a_cluster_moves_anywhere(cluster):
    cluster.add_worker()
    run = cluster.solve("12321/", "12.3/", "--anywhere", "--final", "mauve")
    found = [json.loads(line) for line in run.stdout]
    assert [(r["moves"], r["route"][-1]["color"]) for r in found] == [(3, "mauve")] * 2


@pytest.mark.parametrize(
    ("end", "reason"),
    [
        (subprocess.Popen.kill, "the connection to the scheduler was lost"),
        pytest.param(
            lambda scheduler: scheduler.send_signal(signal.SIGSTOP),
            "the scheduler has not answered for 10 seconds",
            marks=posix_only,
        ),
    ],
    ids=["dead", "frozen"],
)
def test_a_lost_scheduler_is_one_line_and_costs_no_finished_result(cluster, end, reason):
    cluster.add_worker()
    run = cluster.solve("12/21", ENDLESS, "123/312/231", "--time-limit", "inf")
    assert json.loads(run.stdout.readline())["index"] == 1
    with Client(cluster.address, set_as_default=False) as client:
        # The third is finished, and waits for its turn. A task sent after it comes back after it.
        client.submit(abs, 1, priority=-1).result()
    end(cluster.scheduler)
    assert run.wait(40) == 2
    assert [json.loads(line)["index"] for line in run.stdout] == [3]
    assert run.stderr.read() == f"{STOPPED}{reason}\n"


def test_a_worker_without_this_flood_is_one_line(cluster):
    for prelude, cause in ((NO_FLOOD, "No module named"), (OTHER_FLOOD, "it has 99.0")):
        worker = cluster.add_worker(prelude)
        run = cluster.solve("12/21", "123/312/231")
        assert run.wait(40) == 2
        (line,) = run.stderr.read().splitlines()
        assert line.startswith(f"{STOPPED}a worker does not have flood {VERSION}: {cause}")
        worker.kill()


def test_a_script_hears_of_a_worker_without_flood_and_of_a_dead_scheduler(cluster):
    worker = cluster.add_worker(NO_FLOOD)
    with Client(cluster.address, set_as_default=False, timeout=2) as client:
        with pytest.raises(flood.OptionError, match="a worker does not have flood"):
            list(flood.solve_many(["12/21"], executor=client.get_executor()))
        worker.kill()
        cluster.add_worker()
        boards = ["123/132/223", ENDLESS]
        results = flood.solve_many(boards, executor=client.get_executor(), best_moves=True)
        assert next(results).best_moves == (2, 3)
        cluster.scheduler.kill()
        with pytest.raises(flood.OptionError, match="the connection to the scheduler was lost"):
            next(results)


def test_an_address_that_accepts_and_says_nothing_is_one_line():
    impatient = """import flood._cli, flood._solving.cluster
flood._solving.cluster.SILENT_SECONDS = 0.2
flood._cli.main()"""
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"tcp://127.0.0.1:{server.getsockname()[1]}"
        command = [sys.executable, "-c", impatient, "solve", "12/21", "--scheduler", address]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"error: cannot reach a scheduler at '{address}'")
