"""Cells that name their colors."""

import io

import pytest

import flood
from flood import Board
from flood._board import grid_of
from flood._grid.names import color_names, is_color_name
from flood._grid.paints import PAINTS, paints
from flood._grid.picture_colors import PICTURE_COLORS
from flood._grid.routes import parse_route

RED, BLUE, GREEN = "\N{LARGE RED SQUARE}", "\N{LARGE BLUE SQUARE}", "\N{LARGE GREEN SQUARE}"
HEART = "\N{HEAVY BLACK HEART}\N{VARIATION SELECTOR-16}"
CIRCLE = "\N{LARGE BLUE CIRCLE}"


def grid(text):
    return grid_of(Board.parse(text))


@pytest.mark.parametrize(
    "text",
    [
        f"{RED}{BLUE}{GREEN}\n{BLUE}{BLUE}{RED}",
        f"{RED} {BLUE} {GREEN}\n{BLUE} {BLUE} {RED}",
        f"{HEART}{CIRCLE}\N{GREEN HEART}\n{CIRCLE}{CIRCLE}{HEART}",
        f"Day\n{RED}{BLUE}{GREEN}\n{BLUE}{BLUE}{RED}",
        f"{RED}{BLUE}{GREEN}/{BLUE}{BLUE}{RED}",
        f'["{HEART}{BLUE}{GREEN}", "{BLUE}{BLUE}{HEART}"]',
    ],
    ids=range(6),
)
def test_emoji_are_labelled_by_their_colors(text):
    assert next(flood.read_boards(text)).id == "red,blue,green/blue,blue,red"


def test_two_emoji_of_one_color_are_refused():
    with pytest.raises(flood.BoardError, match=r"both .* are red"):
        Board.parse(f"{RED}{HEART}\n{BLUE}{RED}")


@pytest.mark.parametrize(
    "text",
    [
        "#e53935,#1E88E5,#b71c1c\n#1e88e5,#1e88e5,#e53935",
        "#e53935 #1e88e5 #b71c1c # top row\n#1e88e5 #1e88e5 #e53935",
        "b = [[0xe53935, 0x1e88e5, 0xb71c1c], ['#1e88e5', '#1e88e5', '#e53935']]",
    ],
)
def test_hex_colors_keep_their_paint_through_an_id(text):
    board = Board.parse(text)
    assert board.id == "red_e53935,blue_1e88e5,red_b71c1c/blue_1e88e5,blue_1e88e5,red_e53935"
    again = grid(board.id)
    assert [paint.hex for paint in paints(again)] == ["#1e88e5", "#b71c1c", "#e53935"]
    assert parse_route(again, "blue #E53935 red_b71c1c") == (1, 3, 2)
    with pytest.raises(flood.MoveError, match="'red'"):
        parse_route(again, "red")


@pytest.mark.parametrize("letters", ["r,g,b,y,o,p/", "R,G,B,Y,O,P/"])
def test_initials_are_named_and_painted_as_their_colors(letters):
    names = ["Blue", "Green", "Orange", "Purple", "Red", "Yellow"]
    assert list(color_names(grid(letters)).values()) == names
    assert paints(grid(letters)) == [PAINTS[name] for name in names]


def test_other_letters_are_named_by_key():
    assert list(color_names(grid("a,b,r/")).values()) == ["Blue", "Coral", "Gold"]


def test_a_pictures_colors_are_names_with_paints():
    for name, seen in PICTURE_COLORS.items():
        assert is_color_name(name)
        (paint,) = paints(grid_of(Board([[name]])))
        assert paint == PAINTS.get(name.capitalize()) or paint.rgb == seen


def test_a_seed_that_is_not_utf8_is_refused():
    with pytest.raises(flood.BoardError, match="not UTF-8"):
        next(flood.read_boards(io.BytesIO(b"5x5c6#\xe9")))
