"""Screenshots are read rightly or refused, and never misread."""

import io
import random
import struct
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw

import screenshots
from flood import Board, BoardError
from flood._grid.picture_colors import PICTURE_COLORS
from flood._pictures.naming import name_colors
from screenshots import NEAR_REDS, TILES, WHITE, Scene, dealt, pattern, random_scene, whole

NAMES = ["red", "blue", "green", "yellow", "purple", "orange"]
PALETTE = [
    (230, 30, 30),
    (30, 80, 230),
    (40, 160, 60),
    (250, 230, 40),
    (130, 40, 160),
    (250, 140, 0),
]
CELL, MARGIN = 20, 70


def scene_of(size=(10, 10), flooded=0.0, palette=PALETTE, seed=1, **style):
    return Scene(seed, dealt(random.Random(seed), *size, len(palette), flooded), palette, **style)


def on_page(scene, margin=MARGIN):
    board = screenshots.draw_board(scene)
    page = Image.new("RGB", (board.width + 2 * margin, board.height + 2 * margin), scene.page)
    page.paste(board, (margin, margin))
    return page


def paint(page, color, left, top, right, bottom):
    """A rectangle, measured in cells from the board's corner."""
    page.paste(color, [round(MARGIN + CELL * side) for side in (left, top, right, bottom)])
    return page


def with_flooded_sides(scene, rows, columns, color=0):
    flooded = [
        [color if row < rows or column < columns else cell for column, cell in enumerate(line)]
        for row, line in enumerate(scene.rows)
    ]
    return replace(scene, rows=flooded)


def reads(picture, scene, **hints):
    return pattern(Board.from_picture(picture, **hints).rows) == pattern(scene.rows)


def refusal(picture, **hints):
    with pytest.raises(BoardError) as caught:
        Board.from_picture(picture, **hints)
    return str(caught.value)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize("tile", TILES)
@pytest.mark.parametrize(
    "style",
    [
        {"layout": "window", "symbols": True, "cell": (26, 22.5)},
        {"flooded": 0.7, "outline": True, "format": "JPEG", "quality": 70, "scale": 0.8},
    ],
    ids=["symbols", "late"],
)
def test_each_kind_of_tile(tile, style):
    scene = scene_of(tile=tile, **style)
    assert reads(whole(scene), scene)


@pytest.mark.parametrize(
    "scene",
    [
        scene_of((4, 4), cell=(60, 60)),
        scene_of((64, 64), cell=(7.3, 7.3)),
        scene_of((21, 5)),
        scene_of(palette=PALETTE[:2]),
        scene_of(
            palette=[*PALETTE, WHITE, (0, 0, 0), (0, 220, 220), (255, 160, 200)], page=(90,) * 3
        ),
        scene_of(palette=NEAR_REDS, tile="round", format="JPEG"),
        scene_of(palette=[*PALETTE, WHITE], page=WHITE),
        scene_of(layout="page", cell=(12, 12)),
        scene_of(layout="bare", size=(9, 6)),
        scene_of(tile="glossy", cell=(28, 28), seed=4),
    ],
    ids=[
        *("smallest", "largest", "oblong", "two colors", "ten colors", "near reds"),
        *("white on white", "large page", "oblong crop", "sharp highlight"),
    ],
)
def test_boards_at_the_limits(scene):
    assert reads(whole(scene), scene)


def test_random_screenshots_are_mostly_read_and_never_misread():
    read = 0
    for scene in map(random_scene, range(2000, 2025)):
        try:
            assert reads(whole(scene), scene), scene.seed
            read += 1
        except BoardError:
            pass
    assert read >= 0.88 * 25


@pytest.mark.parametrize("kind", ["cut_off", "covered", "two_boards", "no_board"])
def test_random_screenshots_without_one_whole_board_are_refused(kind):
    for seed in range(2000, 2007):
        refusal(getattr(screenshots, kind)(random_scene(seed, size=(9, 9), layout="window")))


@pytest.mark.parametrize(("rows", "columns"), [(6, 0), (0, 5), (4, 4), (7, 7)])
@pytest.mark.parametrize("margin", [0, MARGIN])
def test_flooded_rows_are_part_of_the_board(rows, columns, margin):
    scene = with_flooded_sides(scene_of((12, 12)), rows, columns)
    assert reads(on_page(scene, margin), scene)


def test_the_last_cells_in_a_flood_that_lies_all_around():
    rows = [[0] * 9 for _ in range(9)]
    rows[3][4], rows[4][4], rows[4][5], rows[6][2] = 1, 2, 1, 3
    scene = Scene(1, rows, PALETTE)
    assert reads(on_page(scene), scene)


def test_a_flood_whose_color_is_gone_from_the_rest_is_not_taken_for_the_page():
    scene = with_flooded_sides(scene_of(palette=PALETTE[:5]), 3, 3, color=5)
    scene = replace(scene, palette=PALETTE)
    assert "may be its flood" in refusal(on_page(scene))
    assert "may be its flood" in refusal(on_page(scene, margin=0))
    assert reads(on_page(scene, margin=0), scene, size=10)


def test_a_flood_in_the_pages_color_is_refused_until_the_picture_is_cropped():
    scene = scene_of((12, 12), flooded=0.6, page=WHITE)
    scene = with_flooded_sides(scene, 2, 2, scene.rows[0][0])
    palette = [WHITE if index == scene.rows[0][0] else rgb for index, rgb in enumerate(PALETTE)]
    scene = replace(scene, palette=palette)
    assert "(size=)" in refusal(on_page(scene))
    assert "not 12x12" in refusal(on_page(scene), size=12)
    assert reads(on_page(scene, margin=0), scene, size=12)


@pytest.mark.parametrize("tile", ["flat", "round"])
@pytest.mark.parametrize("kept", [7, 7.15, 7.5, 7.85])
@pytest.mark.parametrize("beyond", [None, (70, 70, 70)], ids=["picture ends", "toolbar"])
def test_a_board_that_is_cut_off(tile, kept, beyond):
    page = on_page(scene_of(tile=tile))
    edge = round(MARGIN + kept * CELL)
    if beyond:
        page.paste(beyond, (0, edge, *page.size))
    else:
        page = page.crop((0, 0, page.width, edge))
    assert "at the bottom" in refusal(page)


@pytest.mark.parametrize("kept", [7.75, 8.4])
def test_a_cut_that_leaves_a_square(kept):
    page = paint(on_page(scene_of((8, 12))), (245, 245, 245), 0, kept, 8, 12)
    assert "at the bottom" in refusal(page)


def test_a_sliver_of_tiles_shows_a_cut_in_the_pages_own_color():
    scene = scene_of(tile="round", palette=PALETTE[:2], cell=(40, 40))
    scene.rows[7][:] = [0] * 10
    page = on_page(scene)
    page.paste(scene.page, (0, MARGIN + 288, *page.size))
    assert "at the bottom" in refusal(page)


def test_an_oblong_board_on_a_shaded_page():
    scene = scene_of((10, 7))
    page = (
        Image.linear_gradient("L").point(lambda gray: gray // 3).convert("RGB").resize((340, 280))
    )
    page.paste(screenshots.draw_board(scene), (MARGIN, MARGIN))
    assert reads(page, scene)


def test_size_confirms_an_oblong_board_at_the_pictures_edge():
    scene = scene_of((10, 7))
    page = on_page(scene).crop((0, 0, 340, MARGIN + 7 * CELL))
    assert "looks like 10x7, but may be cut off" in refusal(page)
    assert reads(page, scene, size=(10, 7))
    assert "looks like 10x7, not 10x10" in refusal(page, size=10)


def test_size_settles_whether_a_plain_row_is_part_of_the_board():
    scene = scene_of((10, 7))
    page = paint(on_page(scene), PALETTE[0], 0, -1, 10, 0)
    assert "flood or frame" in refusal(page)
    assert reads(page, scene, size=(10, 7))


def test_size_settles_a_board_with_too_few_borders():
    scene = Scene(1, [[0] * 8] * 6 + [[0] * 6 + [1] * 2] * 2, PALETTE)
    page = on_page(scene, margin=0)
    assert "size of the board's cells is in doubt" in refusal(on_page(scene))
    assert reads(page, scene, size=8)


def test_buttons_like_cells_right_under_the_board():
    scene = scene_of((6, 6), tile="gaps")
    page = on_page(scene)
    for column, color in enumerate(PALETTE):
        paint(page, color, column + 0.05, 6.5, column + 0.95, 7.4)
    assert reads(page, scene)


@pytest.mark.parametrize("size", [(6, 6), (8, 7)])
def test_buttons_that_could_be_a_row_of_the_board(size):
    page = on_page(scene_of(size), margin=MARGIN).crop((MARGIN, 0, MARGIN + size[0] * CELL, 280))
    for column, color in enumerate(PALETTE):
        top = MARGIN + size[1] * CELL
        page.paste(color, (column * CELL, top, (column + 1) * CELL, top + CELL))
    assert "buttons" in refusal(page)


@pytest.mark.parametrize("gap", [CELL, 47])
def test_two_boards(gap):
    page = Image.new("RGB", (520, 260), "white")
    page.paste(screenshots.draw_board(scene_of()), (20, 30))
    page.paste(screenshots.draw_board(scene_of(seed=2)), (220 + gap, 30))
    assert "more than one board" in refusal(page)


def test_two_small_boards_of_which_one_is_in_doubt():
    assert "more than one board" in refusal(screenshots.two_boards(random_scene(101034)))


def test_an_icon_is_no_board():
    scene = scene_of(cell=(50, 50))
    icon = screenshots.draw_board(scene_of((5, 5), cell=(10, 10)))
    page, blank = on_page(scene), Image.new("RGB", (640, 640), "white")
    for picture in (page, blank):
        picture.paste(icon, (5, 5))
    assert reads(page, scene)
    assert "no unfinished board" in refusal(blank)


def test_a_highlighted_cell_is_refused_until_the_colors_are_given():
    scene = scene_of()
    tint = tuple(min(255, part + 25) for part in PALETTE[scene.rows[4][6]])
    page = paint(on_page(scene), tint, 6, 4, 7, 5)
    assert "row 5, column 7 may be highlighted" in refusal(page)
    assert reads(page, scene, colors=6)


def test_a_cell_that_is_faded_toward_the_page():
    scene = scene_of((7, 7), palette=[(255, 20, 147), *PALETTE[1:4]], page=(47, 79, 79))
    assert "may be highlighted" in refusal(paint(on_page(scene), (205, 50, 130), 3, 2, 4, 3))


def test_two_colors_that_are_nearly_one_are_refused_until_the_colors_are_given():
    scene = scene_of(palette=[*PALETTE[:3], (230, 42, 30)])
    assert "very alike" in refusal(on_page(scene))
    assert reads(on_page(scene), scene, colors=4)


def test_colors_that_drift_over_the_board():
    scene = scene_of((16, 16), palette=[(200, 40, 40), (120, 120, 200), (40, 40, 40)])
    page = on_page(scene)
    glare = Image.linear_gradient("L").resize(page.size).point(lambda value: value // 3)
    page.paste("white", mask=glare)
    assert reads(page, scene)


def test_a_wrong_number_of_colors_is_refused():
    assert "none of the 4 colors" in refusal(on_page(scene_of()), colors=4)
    assert "only 6 colors" in refusal(on_page(scene_of((14, 14))), colors=7)
    near = scene_of(palette=[*NEAR_REDS[:2], *PALETTE[1:3]])
    assert "3 colors" in refusal(on_page(near), colors=3)
    assert "not 8" in refusal(on_page(scene_of(flooded=0.8)), colors=8)


@pytest.mark.parametrize(
    ("color", "box", "cause"),
    [
        ((255, 255, 255), (3, 4, 7, 6), "row 5, column 4 looks highlighted or covered"),
        ((60, 60, 60), (6, 0, 10, 3), "row 1, column 7 looks highlighted or covered"),
        (PALETTE[0], (2.75, 3.75, 7.25, 6.25), "partly covered"),
        ((255, 255, 255), (3, 4, 3.5, 5), "row 5, column 4 may be highlighted or covered"),
    ],
)
def test_something_over_the_board(color, box, cause):
    assert cause in refusal(paint(on_page(scene_of()), color, *box))


def test_a_mouse_pointer_does_no_harm():
    scene = scene_of(cell=(40, 40))
    page = on_page(scene)
    ImageDraw.Draw(page).polygon([(210, 210), (210, 228), (222, 222)], "white", "black")
    assert reads(page, scene)


def test_too_many_cells_or_colors():
    assert "over 64 cells" in refusal(on_page(scene_of((66, 66), cell=(7, 7))))
    palette = [
        (red, green, blue) for red in (0, 120, 230) for green in (0, 200) for blue in (0, 200)
    ]
    assert "more than 10 colors" in refusal(on_page(scene_of((14, 14), palette=palette)))


def test_labels_are_the_colors_names_and_the_id_gives_the_board_back():
    scene = scene_of()
    board = Board.from_picture(whole(scene), start="bottom-right")
    assert board == Board([[NAMES[color] for color in row] for row in scene.rows], (9, 9))
    assert Board.parse(board.id) == board


def test_a_color_with_no_rival_gets_the_plain_name():
    dull = np.array([(70, 20, 85), (204, 204, 115), (110, 70, 235)], float)
    assert name_colors(dull[:2]) == ["purple", "yellow"]
    assert "violet" not in name_colors(dull)


def test_shades_of_one_color_get_names_of_their_own():
    blues = np.array([(10, 20, 110), (20, 70, 240), (130, 190, 255)], float)
    assert name_colors(blues) == ["darkblue", "blue", "lightblue"]
    assert (
        len(set(name_colors(np.array([(20, 20 * step, 20) for step in range(3, 13)], float)))) == 10
    )


def test_the_paint_of_each_name_would_be_given_that_name_among_its_like():
    basic = [name for name in PICTURE_COLORS if name in (*NAMES, "white", "black", "gray", "brown")]
    assert name_colors(np.array([PICTURE_COLORS[name] for name in basic], float)) == basic


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_each_format_is_known_by_its_content(format, tmp_path):
    scene = scene_of(format=format)
    (tmp_path / "board.txt").write_bytes(whole(scene))
    assert reads(tmp_path / "board.txt", scene)
    for length in (33, len(whole(scene)) // 2):
        assert "damaged or incomplete" in refusal(whole(scene)[:length])


def test_exif_orientation():
    scene = scene_of((8, 6))
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(on_page(scene).rotate(90, expand=True), "JPEG", exif=exif)
    assert reads(data, scene)
    assert reads(Image.open(io.BytesIO(data)), scene)


def test_exif_that_cannot_be_parsed_or_written_back():
    scene = scene_of((8, 6))
    assert reads(saved(on_page(scene), exif=b"Exif\0\0not a TIFF header"), scene)
    # The orientation is 6, and the resolution is text where it must be a number.
    tags = struct.pack(">HHHIHHHHI4sI", 2, 0x0112, 3, 1, 6, 0, 0x011A, 2, 4, b"abc\0", 0)
    turned = saved(on_page(scene).rotate(90, expand=True), exif=b"Exif\0\0MM\0*\0\0\0\x08" + tags)
    assert reads(turned, scene)


def test_a_color_profile_is_applied_and_a_broken_one_is_passed_over():
    scene = scene_of(palette=PALETTE[:2])
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    boards = [
        Board.from_picture(saved(on_page(scene), icc_profile=profile))
        for profile in (srgb, swapped, b"broken")
    ]
    assert [board.label(board[0, 0]) for board in boards] == ["red", "blue", "red"]


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_what_is_transparent_is_not_seen(mode):
    scene = scene_of((6, 6))
    page = screenshots.draw_board(scene_of((12, 12), seed=2)).convert("RGBA")
    page.putalpha(0)
    page.paste(screenshots.draw_board(scene), (40, 40))
    assert reads(saved(page.quantize() if mode == "P" else page), scene)


def test_sixteen_bit_gray():
    scene = scene_of(palette=[(gray,) * 3 for gray in (20, 90, 160)])
    deep = np.asarray(on_page(scene).convert("L")).astype(np.uint16) * 257
    assert reads(saved(Image.fromarray(deep)), scene)


@pytest.mark.parametrize("side", [7100, 30_000])
def test_too_many_pixels_are_refused_before_decoding(side):
    header = bytearray(saved(Image.new("RGB", (1, 1)), "BMP"))
    header[18:26] = side.to_bytes(4, "little") * 2
    assert "limit of 50,000,000 pixels" in refusal(bytes(header))


def test_too_many_bytes(monkeypatch, tmp_path):
    monkeypatch.setattr("flood._pictures.decoding.MAX_BYTES", 100)
    (tmp_path / "large.png").write_bytes(whole(scene_of()))
    assert "limit of 100 bytes" in refusal(tmp_path / "large.png")


@pytest.mark.parametrize(
    ("source", "hints", "cause"),
    [
        (b"12/21", {}, "not a PNG, JPEG"),
        (saved(Image.new("RGB", (9, 9)), "TIFF"), {}, "not a PNG, JPEG"),
        ("no-such-file.png", {}, "cannot read no-such-file.png"),
        (3, {}, "a path, bytes or a Pillow image"),
        (Image.new("RGB", (1, 1)), {"size": 4}, "no unfinished board"),
        (Image.new("RGB", (0, 0)), {}, "empty"),
        (Image.new("RGB", (300, 300), "red"), {"size": 10}, "no unfinished board"),
        (b"", {"size": 3}, "from 4 to 64"),
        (b"", {"colors": 11}, "from 2 to 10"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(source, hints, cause):
    assert cause in refusal(source, **hints)
