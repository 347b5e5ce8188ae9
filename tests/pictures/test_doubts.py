"""A tricky picture is read rightly or doubted, and following the advice gives no wrong board."""

import io
import pickle

import pytest
from PIL import Image

import shots
from flood import Board, BoardError
from flood._pictures import read_picture
from flood._pictures.hints import Hints
from screenshots import pattern

SIMPLE = {
    "size": (9, 9),
    "colors": 5,
    "stage": "fresh",
    "cell": (24, 24),
    "scale": 1,
    "tile": "flat",
    "layout": "window",
    "symbols": False,
    "outline": False,
    "format": "PNG",
}
CUT_OFF, COVERED, _ = shots.SPOILED


def simple(kind, seed=3, **changes):
    return shots.drawn(kind, seed, **SIMPLE | changes)


def doubt(shot, **hints):
    with pytest.raises(BoardError) as caught:
        Board.from_picture(shot.data, **hints)
    return caught.value


@pytest.mark.parametrize("kind", [shots.plain, *shots.TRICKY, *shots.HARD, *shots.SPOILED])
def test_neither_a_reading_nor_its_advice_gives_a_wrong_board(kind):
    for seed in range(3):
        assert "misread" not in shots.outcomes(shots.drawn(kind, seed, layout="window")), seed


@pytest.mark.parametrize("kind", [shots.marked_start, *shots.HARD])
def test_what_is_only_hard_is_read(kind):
    for seed in (0, 1, 3):
        shot = simple(kind, seed)
        assert shot.shows(Board.from_picture(shot.data)), seed


@pytest.mark.parametrize(
    ("kind", "cause", "advice"),
    [
        (shots.marked_elsewhere, "is marked", "start"),
        (shots.flood_elsewhere, "somewhere other than the top left", "start"),
        (shots.tinted, "may be highlighted", "colors"),
        (shots.near_colors, "very alike", "colors"),
    ],
)
def test_a_doubt_offers_the_right_reading_and_only_its_advice_settles_it(kind, cause, advice):
    shot = simple(kind, 4)
    error = doubt(shot)
    assert cause in str(error)
    assert str(error).endswith(f"({advice}=)")
    assert shot.shows(error.reading)
    assert shot.shows(Board.from_picture(shot.data, **shot.hints([advice])))
    assert cause in str(doubt(shot, **shot.hints({"size", "colors", "start"} - {advice})))


@pytest.mark.parametrize("kind", [shots.marked_elsewhere, shots.flood_elsewhere])
def test_under_the_other_rule_nothing_is_asked_or_said_of_a_start(kind):
    shot = simple(kind, 4)
    reading = read_picture(shot.data, Hints(needs_start=False))
    assert pattern(reading.grid.index_rows()) == pattern(shot.rows)
    assert reading.grid.start == (0, 0)
    assert "start" not in reading.note


def test_under_the_other_rule_no_start_is_advised():
    with pytest.raises(BoardError) as caught:
        read_picture(Image.new("RGB", (90, 90)), Hints(needs_start=False))
    assert caught.value.advice == ("box", "size", "colors")


@pytest.mark.parametrize("kind", [shots.walls, shots.triangles, shots.hexagons, shots.holes])
@pytest.mark.parametrize("given", [[], ["size"]])
def test_cells_that_may_not_be_plain_squares_are_not_sent_to_a_box(kind, given):
    shot = simple(kind)
    error = doubt(shot, **shot.hints(given))
    assert "may not be plain squares" in str(error)
    assert "box" not in str(error)


@pytest.mark.parametrize("colors", [None, 6])
def test_counting_holes_as_a_color_is_neither_advised_nor_accepted(colors):
    error = doubt(simple(shots.holes), colors=colors)
    assert "may be a hole" in str(error)
    assert str(error).endswith("type the board")


def test_two_colors_that_shade_joins_are_doubted():
    shot = simple(shots.shaded, 2)
    assert "very alike" in str(doubt(shot))
    assert shot.shows(Board.from_picture(shot.data, colors=5))


def test_white_and_gray_under_shade_are_two_colors():
    assert "very alike" in str(doubt(shots.drawn(shots.shaded, 950331)))


@pytest.mark.parametrize("seed", [950212, 950222])
def test_colors_under_ten_apart_are_doubted_and_then_told_apart(seed):
    shot = shots.drawn(shots.near_colors, seed)
    assert "very alike" in str(doubt(shot))
    assert shots.outcomes(shot) == ("offered", "right")


def test_two_near_colors_are_not_taken_for_shade():
    rows = ["001120", "101002", "012110", "120010", "001221", "210112"]
    shot = simple(shots.near_colors, colors=3, rows=[list(map(int, row)) for row in rows])
    assert shots.outcomes(shot) in [("right", None), ("offered", "right")]


def test_two_near_colors_are_believed_only_if_both_are_common():
    assert shots.outcomes(shots.drawn(shots.near_colors, 1200210)) == ("right", None)
    assert "very alike" in str(doubt(shots.drawn(shots.shaded, 1200340)))


def test_a_lattice_on_half_of_each_tile_does_not_hide_a_cut():
    assert "cut off at the bottom" in str(doubt(shots.drawn(shots.cut_between_rows, 1700267)))


def test_bare_cells_in_the_pages_color_are_holes_however_many():
    assert "may be a hole" in str(doubt(shots.drawn(shots.holes, 1900237)))


def test_walls_are_looked_for_before_a_box_is_advised():
    error = doubt(shots.drawn(shots.walls, 1200272), size=7)
    assert "looks like 7x8, not 7x7, and the cells may not be plain squares" in str(error)
    assert not error.advice


@pytest.mark.parametrize("seed", [1300013, 1300018], ids=["a row too many", "half cells"])
def test_plain_squares_of_the_given_size_are_sent_to_a_box(seed):
    shot = shots.drawn(shots.plain, seed)
    assert "box" in doubt(shot, **shot.hints(["size"])).advice
    assert shots.outcomes(shot)[1] == "right"


@pytest.mark.parametrize(
    ("kind", "seed"),
    [(shots.tinted, 1200205), (shots.marked_elsewhere, 1300220)],
    ids=["a tint near another color", "a mark that mixes to a tint"],
)
def test_the_given_colors_do_not_force_a_color_on_an_odd_cell(kind, seed):
    shot = shots.drawn(kind, seed)
    assert "has none of the" in str(doubt(shot, **shot.hints(["colors", "start"])))


@pytest.mark.parametrize("seed", [1200180, 1500183], ids=["solid", "stringy"])
def test_a_flood_elsewhere(seed):
    assert shots.outcomes(shots.drawn(shots.flood_elsewhere, seed)) == ("offered", "right")


def test_hexagons_are_not_read_as_twice_as_many_oblong_cells():
    assert "may not be plain squares" in str(doubt(shots.drawn(shots.hexagons, 1500302)))


def test_a_board_made_of_clumps_has_no_flood_elsewhere():
    rows = [[(row + 2) // 3 % 2 * 2 + column // 4 for column in range(8)] for row in range(8)]
    rows[0][:2] = 4, 3
    rows[1][0], rows[7][5], rows[4][0] = 1, 4, 4
    shot = simple(shots.plain, rows=rows, tile="gaps")
    assert shot.shows(Board.from_picture(shot.data, size=8, colors=5))


@pytest.mark.parametrize("seed", [1200239, 1400225], ids=["no page", "a shaded page"])
def test_holes_that_match_no_page_are_a_scarce_color(seed):
    assert "may be highlighted or covered" in str(doubt(shots.drawn(shots.holes, seed)))


def test_where_no_board_is_found_the_advice_says_to_type_one_with_walls():
    assert "walls, holes or other shapes must be typed" in str(
        doubt(shots.drawn(shots.walls, 1400271))
    )


def test_a_faint_mark_counts_in_a_clean_picture():
    assert shots.outcomes(shots.drawn(shots.marked_elsewhere, 950176)) == ("offered", "right")


@pytest.mark.parametrize(
    ("rows", "spared"),
    [((6, 9), 8), ((5, 8), -30)],
    ids=["the outer cells' rims show", "a row shows beyond it"],
)
def test_a_message_in_the_pages_color_does_not_end_the_board(rows, spared):
    shot = simple(shots.plain, 4, page=(240, 240, 240))
    picture, (left, top, right, _) = Image.open(io.BytesIO(shot.data)), shot.box
    message = left + spared, top + 24 * rows[0], right - spared, top + 24 * rows[1]
    picture.paste((250, 250, 235), message)
    with pytest.raises(BoardError, match="cut off or covered at the bottom"):
        Board.from_picture(picture)


@pytest.mark.parametrize("seed", [950393, 950394])
def test_a_message_over_round_or_small_tiles(seed):
    assert shots.outcomes(shots.drawn(COVERED, seed)) == ("refused", None)


def test_a_row_of_buttons_is_not_the_rest_of_the_board():
    shot = shots.drawn(shots.plain, 950085)
    assert shot.shows(Board.from_picture(shot.data))


@pytest.mark.parametrize(
    ("kind", "seed", "cause"),
    [(CUT_OFF, 950380, "a cover"), (CUT_OFF, 960129, "a cover"), (COVERED, 960240, "none of the")],
)
def test_in_a_box_a_cover_does_not_pass_for_the_color_that_it_hides(kind, seed, cause):
    shot = shots.drawn(kind, seed)
    assert cause in str(doubt(shot, **shot.hints(["box", "size", "colors"])))


def test_a_margin_is_missing_though_another_is_narrow():
    assert "may be cut off at the bottom" in str(doubt(shots.drawn(shots.cut_between_rows, 950262)))


def test_a_missing_margin():
    shot = simple(shots.cut_between_rows)
    assert "may be cut off at the bottom" in str(doubt(shot))
    assert "looks like 9x9, not 9x13" in str(doubt(shot, **shot.hints(["size"])))


def test_counting_a_highlight_as_a_color_does_not_make_it_one():
    assert "looks highlighted" in str(doubt(simple(shots.tinted), colors=6))


def test_the_best_reading_has_its_box_its_colors_and_the_cell_in_doubt():
    shot = simple(shots.marked_elsewhere)
    best = doubt(shot).best
    assert best.doubtful == (shot.start,)
    assert best.box == pytest.approx(shot.box, abs=1)
    assert len(best.colors) == 5
    again = read_picture(shot.data, Hints((9, 9), 5, best.box, shot.start))
    assert again.grid.id == best.grid.id


def test_a_doubt_survives_a_pickle():
    error = doubt(simple(shots.tinted))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.reading) == (str(error), error.reading)
