import itertools
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import flood
from flood import Board
from flood._solving.batch import Batch, checked_jobs
from flood._solving.settings import Settings
from support import ENDLESS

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


def test_a_refused_thread_is_a_failure_of_the_system(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    with pytest.raises(OSError, match="can't start new thread"):
        list(flood.solve_many(BOARDS, jobs=4))


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_batch_maps_any_function_and_keeps_errors_in_their_places(jobs):
    unreadable, refusal = flood.BoardError("unreadable"), flood.MoveError("odd")

    def halve(number, settings, control):
        if number % 2:
            raise refusal
        return number // 2

    answers = Batch(halve, Settings(), jobs).map([0, None, unreadable, 3, None, 8])
    assert list(answers) == [(1, 0, 0), (2, unreadable, unreadable), (3, 3, refusal), (4, 8, 4)]


def test_a_script_can_end_while_boards_are_being_solved():
    script = f"""import flood
results = flood.solve_many(["12/21", *[{ENDLESS!r}] * 3], jobs=2, time_limit=None)
print(next(results).moves)"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60).strip() == b"2"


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
