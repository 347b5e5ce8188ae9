import itertools
import json
import os
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import flood
from flood import Board
from flood._cli.progress import progress_line
from flood._solving.batch import checked_jobs
from support import ENDLESS, spawn

BOARDS = [Board.random(size, 6, seed) for seed in range(20) for size in (14, 4)]


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_input_order(jobs):
    results = list(flood.solve_many(BOARDS, jobs=jobs))
    assert [(r.board, r.route) for r in results] == [(b, flood.solve(b).route) for b in BOARDS]


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_any_executor_will_do(pool):
    with pool(2) as executor:
        assert [result.board for result in flood.solve_many(BOARDS, executor=executor)] == BOARDS


def test_an_endless_input_is_read_only_a_little_ahead():
    seeds = itertools.count()
    results = flood.solve_many((Board.random(6, 4, seed) for seed in seeds), jobs=2)
    assert len(list(itertools.islice(results, 100))) == 100
    assert next(seeds) <= 100 + 32


def test_leaving_early_stops_the_running_searches():
    before = threading.active_count()
    results = flood.solve_many([BOARDS[0], ENDLESS, ENDLESS], jobs=2, time_limit=None)
    assert next(results).optimal
    results.close()
    assert threading.active_count() <= before


def test_a_bad_board_raises_in_its_place_unless_handled():
    inputs = ["12/21", "12/2", [[1, 2]]]
    results = flood.solve_many(inputs, jobs=2)
    assert next(results).moves == 2
    with pytest.raises(flood.BoardError, match="row 2"):
        next(results)
    seen = []
    for result in flood.solve_many(inputs, on_error=lambda error: seen.append("error")):
        seen.append(result.moves)
    assert seen == [2, "error", 1]


def test_a_bad_board_in_a_reader_loses_none_after_it():
    text, errors = "12/21\n12/2\n123/312/231", []
    results = flood.solve_many(flood.read_boards(text), on_error=errors.append)
    assert ([result.moves for result in results], len(errors)) == ([2, 5], 1)
    with pytest.raises(flood.BoardError):
        list(flood.solve_many((Board.parse(line) for line in text.split()), on_error=print))


def test_a_failing_input_loses_no_earlier_result():
    def failing():
        yield from BOARDS[:3]
        raise OSError("disk")

    results = flood.solve_many(failing(), jobs=2)
    assert len(list(itertools.islice(results, 3))) == 3
    with pytest.raises(OSError, match="disk"):
        next(results)


def test_jobs_times_threads_fits_the_machine(monkeypatch):
    monkeypatch.setattr("flood._solving.batch.available_cores", lambda: 8)
    assert [checked_jobs(None, threads) for threads in (1, 2, 3, 16)] == [8, 4, 2, 1]


def test_the_progress_line_has_a_bar_and_an_estimate():
    assert (
        progress_line("boards", 25, 100, 5, "") == "[###---------] 25/100 boards; about 15 s left"
    )


def test_a_cluster_that_loses_a_worker_answers_every_board_once(tmp_path):
    from distributed import Client, LocalCluster

    ids = [f"16x16c8#{seed}" for seed in range(120)]
    path = tmp_path / "boards"
    path.write_text("\n".join(ids))
    on_loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **on_loopback) as cluster,
        Client(cluster) as client,
        spawn("solve", path, "--json", "--scheduler", cluster.scheduler_address) as process,
    ):
        workers = client.run(os.getpid)
        lines = [process.stdout.readline() for _ in range(10)]
        os.kill(next(iter(workers.values())), 9)
        found = [json.loads(line) for line in [*lines, *process.stdout]]
        assert process.wait(60) == 0
        assert client.run(os.getpid, on_error="ignore") != workers
    assert [(r["index"], r["board"], r["optimal"]) for r in found] == [
        (index, board, True) for index, board in enumerate(ids, 1)
    ]
