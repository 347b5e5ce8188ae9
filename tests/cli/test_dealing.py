"""What `flood deal` writes beside the cells."""

from unittest.mock import Mock

import pytest

import flood
from flood import Board
from flood._cli.boards import DealOptions
from flood._cli.deal import deal
from flood._solving.search import solve_with
from support import run

KIND = ["deal", "--size", "6x5", "--colors", 4, "--seed", "s"]


@pytest.mark.parametrize("format", ["json", "colorfill"])
def test_a_format_that_can_hold_the_start_does(format):
    written = run(*KIND, "--start", "2,4", "--format", format).stdout
    assert Board.parse(written) == Board.random((6, 5), 4, "s", start=(2, 4))


def test_the_limit_in_tathams_form_can_just_be_met():
    written = run(*KIND, "--format", "tatham").stdout
    assert int(written.split(",")[1]) == flood.solve(written).moves > 0


def test_the_limit_of_a_huge_board_is_found_with_few_nodes(monkeypatch):
    monkeypatch.setattr("flood._cli.deal.solve_with", solved := Mock(wraps=solve_with))
    deal(source=DealOptions(size="400", colors="9", format="tatham"))
    assert solved.call_args.args[1].nodes < 200
