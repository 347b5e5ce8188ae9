"""What `flood deal` writes beside the cells."""

import pytest

import flood
from flood import Board
from support import run

KIND = ["deal", "--size", "6x5", "--colors", 4, "--seed", "s"]


@pytest.mark.parametrize("format", ["json", "colorfill"])
def test_a_format_that_can_hold_the_start_does(format):
    written = run(*KIND, "--start", "2,4", "--format", format).stdout
    assert Board.parse(written) == Board.random((6, 5), 4, "s", start=(2, 4))


def test_the_limit_in_tathams_form_can_just_be_met():
    written = run(*KIND, "--format", "tatham").stdout
    assert int(written.split(",")[1]) == flood.solve(written).moves > 0
