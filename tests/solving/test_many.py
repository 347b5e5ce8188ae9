import itertools
import re
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import flood
from flood import Board
from flood._solving.batch import checked_jobs
from support import ENDLESS, run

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


@pytest.mark.parametrize("allowed", [0, 1])
def test_a_run_makes_do_with_the_threads_that_it_gets(allowed, monkeypatch):
    start, asked = threading.Thread.start, itertools.count()

    def start_or_refuse(thread):
        if next(asked) >= allowed:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_or_refuse)
    assert [result.board for result in flood.solve_many(BOARDS, jobs=4)] == BOARDS


def test_a_script_can_end_while_boards_are_being_solved():
    script = f"""import flood
results = flood.solve_many(["12/21", *[{ENDLESS!r}] * 3], jobs=2, time_limit=None)
print(next(results).moves)"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60).strip() == b"2"


def test_one_board_as_json_loads_no_pool_and_no_reports():
    done = run("solve", "12x12c6#1", "--json", "--jobs", 2, PYTHONVERBOSE="1")
    loaded = set(re.findall(r"^import '([\w.]+)'", done.stderr, re.MULTILINE))
    assert "flood._solving.batch" in loaded
    assert not loaded & {"concurrent.futures", "logging", "queue", "flood._render", "rich"}


def test_a_failure_while_reading_a_pipe_is_not_the_end_of_the_input():
    script = """import flood._cli, flood._cli.boards as boards
read = boards.read_entries
def failing(*arguments, **options):
    yield from read(*arguments, **options)
    raise MemoryError
boards.read_entries = failing
flood._cli.main()"""
    command = [sys.executable, "-c", script, "solve", "--json"]
    done = subprocess.run(command, input="4x4c3#1\n4x4c3#2\n", capture_output=True, text=True)
    assert len(done.stdout.splitlines()) == 2
    assert (done.returncode, done.stderr) == (2, "error: out of memory\n")
