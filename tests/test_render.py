import re

import pytest

from flood import Board
from flood._board import grid_of
from flood._grid.names import KEY_NAMES, OTHER_NAMES, color_letters, color_names
from flood._grid.paints import PAINTS
from flood._play.challenge_run import ChallengeRun
from flood._play.free_play import FreePlay
from flood._render.screen import render
from flood._render.style import Display

TEXT = Display(colors=0, styled=False)


def view_of(board, *commands):
    controller = FreePlay(board)
    for command in commands:
        controller.do(command)
    controller.close()
    return controller.view()


def drawn(view, display=TEXT, size=(80, 24)):
    return [display.text(line) for line in render(view, display, *size).lines]


@pytest.mark.parametrize("colors", [8, 10])
def test_16x16_fits_80x24_with_its_whole_id(colors):
    board = Board([color - 1 for color in row] for row in Board.random(16, colors, 1).rows)
    for view in (view_of(board), ChallengeRun(board).view()):
        lines = drawn(view)
        assert len(lines) <= 24
        assert max(map(len, lines)) <= 80
        assert all(
            word in "".join(lines) for word in (board.id, "Moves: 0", "Orange", "undo", "quit")
        )


def test_without_color_or_unicode_the_flood_and_the_keys_still_show():
    display = Display(colors=0, unicode=False, styled=False)
    board = Board([[0, 0, 1, *[2] * 13], [1, 1, 0, *[2] * 13]])
    lines = drawn(view_of(board), display)
    assert lines[1].startswith("|1@1#2 3 ")
    assert lines[2].startswith("|2 2 1 3 ")
    assert "".join(lines).isascii()


def test_swatches_mark_the_current_color_and_the_gone_ones():
    screen = "\n".join(drawn(view_of(Board.parse("123/223"), 2)))
    assert "(1) Blue gone" in screen
    assert "2  Coral ✓" in screen


def test_the_layers_replace_the_keys():
    view = view_of(Board([[1, 2, 1, 2, *[1] * 12]]), "layers")
    assert drawn(view)[1].startswith("│1◉1 2 3 4 4 ")
    assert "Layers: 4, floor: 4 more" in "".join(drawn(view))


@pytest.mark.parametrize("side", [5, 8, 16])
def test_every_square_is_square_and_can_be_clicked(side):
    board = Board.random(side, 6, 1)
    targets = render(view_of(board), TEXT, 80, 24).targets
    scale = 16 // side
    for y in range(side * scale):
        for x in range(2 * side * scale):
            assert targets[y + 1, x + 1] == board[y // scale, x // (2 * scale)]


def test_a_board_that_does_not_fit_says_so():
    assert "needs a terminal of 104x35" in " ".join(drawn(view_of(Board.random(30, 4, 1))))
    assert len(drawn(view_of(Board.random(8, 4, 1)), size=(1, 1))) == 1


@pytest.mark.parametrize(
    ("colors", "pattern"), [(2**24, "48;2;[0-9;]+"), (256, "48;5;[0-9]+"), (16, ";(?:4|10)[0-7]m")]
)
def test_ten_colors_stay_ten_at_each_depth(colors, pattern):
    screen = "".join(drawn(view_of(Board.random(16, 10, 1)), Display(colors)))
    assert len(set(re.findall(pattern, screen))) == 10


def test_names():
    assert set(PAINTS) == {*KEY_NAMES, *OTHER_NAMES}
    assert "".join(color_letters(grid_of(Board.random(8, 10, 1))).values()) == "BCGTPWSOVL"
    assert list(color_names(grid_of(Board([["a", "blue", "RED"]]))).values()) == [
        "Coral",
        "Blue",
        "Red",
    ]
    assert list(color_letters(grid_of(Board([["gray", "green", "red"]]))).values()) == [
        "Gra",
        "Gre",
        "R",
    ]
    missing_two = next(b for s in range(99) if (b := Board.random(2, 3, s)).colors == (1, 3))
    assert color_names(grid_of(missing_two))[3] == "Gold"
