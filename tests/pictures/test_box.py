"""With a box and a size, the cells are sampled and nothing is searched for or suspected."""

import pytest
from PIL import Image

import shots
from flood import Board, BoardError
from screenshots import TILES

RED, GREEN, BLUE = (230, 30, 30), (40, 160, 60), (30, 80, 230)


def boxed(shot, *more):
    return Board.from_picture(shot.data, **shot.hints(["box", "size", *more]))


def stripes(*colors):
    """One row of cells, 10 pixels wide and 40 high."""
    picture = Image.new("RGB", (10 * len(colors), 40))
    for column, color in enumerate(colors):
        picture.paste(color, (10 * column, 0, 10 * column + 10, 40))
    return picture


@pytest.mark.parametrize("kind", [shots.plain, shots.headings, *shots.HARD])
def test_each_hard_kind_is_sampled(kind):
    for seed, tile in enumerate(TILES):
        shot = shots.drawn(kind, seed, tile=tile, size=(7, 6), colors=4, stage="fresh")
        assert shot.shows(boxed(shot, "colors")), tile


def test_nothing_is_suspected():
    shot = shots.drawn(shots.flood_elsewhere, 1)
    assert boxed(shot).start == (0, 0)
    assert shot.shows(boxed(shot, "start"))


def test_a_board_too_small_to_be_searched_for():
    board = Board.from_picture(stripes(RED, BLUE, BLUE), size=(3, 1), box=(0, 0, 30, 40))
    assert board == Board([["red", "blue", "blue"]])


def test_the_box_may_pass_the_pictures_edge_but_no_cell_may_be_lost():
    picture = stripes(RED, BLUE, GREEN, RED).crop((4, 0, 36, 40))
    board = Board.from_picture(picture, size=(4, 1), box=(-4, 0, 36, 40))
    assert board == Board([["red", "blue", "green", "red"]])
    with pytest.raises(BoardError, match="cells outside the picture, which is 32x40"):
        Board.from_picture(picture, size=(5, 1), box=(-4, 0, 46, 40))


@pytest.mark.parametrize(("colors", "cause"), [(2, "2 colors"), (4, "only 3 colors")])
def test_exactly_the_given_colors_are_found(colors, cause):
    picture, hints = stripes(*[RED, GREEN, BLUE] * 3), {"size": (9, 1), "box": (0, 0, 90, 40)}
    assert len(Board.from_picture(picture, colors=3, **hints).colors) == 3
    with pytest.raises(BoardError, match=cause) as caught:
        Board.from_picture(picture, colors=colors, **hints)
    assert caught.value.reading.width == 9


def test_a_flood_that_fills_nearly_all_of_the_box_is_no_cover():
    picture = Image.new("RGB", (60, 60), RED)
    picture.paste(BLUE, (50, 30, 60, 40))
    board = Board.from_picture(picture, size=6, box=(0, 0, 60, 60), colors=2)
    assert (len(board.flooded), board.label(board[3, 5])) == (35, "blue")


def test_noise_is_not_split_to_make_up_the_given_colors():
    picture = stripes(*[RED, BLUE, (227, 30, 30), BLUE] * 2)
    with pytest.raises(BoardError, match="only 2 colors can be told apart"):
        Board.from_picture(picture, size=(8, 1), box=(0, 0, 80, 40), colors=3)


def test_one_more_color_is_not_picked_from_two_that_are_as_likely():
    picture = stripes(*[RED, (218, 30, 30), BLUE, (30, 80, 217)] * 2)
    hints = {"size": (8, 1), "box": (0, 0, 80, 40)}
    assert len(Board.from_picture(picture, colors=4, **hints).colors) == 4
    with pytest.raises(BoardError, match="only 2 colors can be told apart"):
        Board.from_picture(picture, colors=3, **hints)


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        ({"box": (0, 0, 20, 40)}, "needs the board's size"),
        ({"box": (0, 0, 20), "size": 2}, "left, top, right and bottom"),
        ({"box": "0,0,20,40", "size": 2}, "left, top, right and bottom"),
        ({"box": (20, 0, 0, 40), "size": 2}, "sides are swapped"),
        ({"box": (0, 0, 20.5, 40), "size": 2}, "a side of the box"),
        ({"box": (0, 0, 20, 40), "size": 2, "start": (2, 0)}, "outside the board"),
    ],
)
def test_a_bad_box(hints, cause):
    with pytest.raises(BoardError, match=cause):
        Board.from_picture(stripes(RED, BLUE), **hints)
