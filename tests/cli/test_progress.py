"""The progress display counts toward the right total."""

import json

import pytest

from flood import Board
from flood._cli.app import app
from flood._cli.progress import Progress, progress_line
from support import FIXED

BOARDS = [Board.random(5, 3, seed) for seed in range(6)]
GRIDS = ["\n".join("".join(map(str, row)) for row in board.rows) for board in BOARDS]


@pytest.fixture
def counts(monkeypatch, tmp_path):
    """Runs a command here. Gives what is done and the total, as shown after each step."""
    shown, advance = [], Progress.advance

    def recording(progress):
        advance(progress)
        shown.append((progress._done, progress._total()))

    def run_here(*arguments):
        app([*map(str, arguments), "--json"], standalone_mode=False)
        return shown

    monkeypatch.setattr(Progress, "advance", recording)
    return run_here


def test_the_progress_line_has_a_bar_and_an_estimate():
    assert (
        progress_line("boards", 25, 100, 5, "") == "[###---------] 25/100 boards; about 15 s left"
    )


def test_the_line_is_drawn_and_cleared_with_plain_characters(capsys):
    progress = Progress("boards", lambda: 1)
    progress._draw("10 s")
    progress._draw("9 s")
    with progress.hidden():
        assert capsys.readouterr().err == "\r10 s\r\r9 s \r\r   \r"


@pytest.mark.parametrize(
    "files",
    [
        ["\n".join(board.id for board in BOARDS)],
        ["# a remark\n" * 9 + "\n\n".join(GRIDS) + "\n"],
        ["\n\n".join(GRIDS[:2]), "\n\n".join(GRIDS[2:])],
        [json.dumps(board.rows, indent=1) for board in BOARDS],
    ],
    ids=["lines", "grids", "two files", "a file each"],
)
def test_solve_knows_its_total_from_the_second_board(files, counts, tmp_path):
    paths = [tmp_path / str(number) for number in range(len(files))]
    for path, text in zip(paths, files, strict=True):
        path.write_text(text)
    assert counts("solve", *paths, FIXED)[1:] == [(done, 7) for done in range(2, 8)]


def test_study_counts_every_board_of_every_row(counts):
    shown = counts("study", "--size", "3,4", "--colors", "3,4,5", "--count", 2)
    assert shown == [(done, 12) for done in range(1, 13)]


def test_review_counts_the_moves(counts):
    assert counts("review", FIXED, "--route", "1 0 2 3 1") == [(done, 5) for done in range(1, 6)]
