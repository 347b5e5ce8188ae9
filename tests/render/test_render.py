"""What the screen shows of a game."""

import collections
import itertools
import re

import pytest
from hypothesis import given

import brute
from flood import Board
from flood._board import grid_of
from flood._games.state import challenge_on
from flood._grid.names import KEY_NAMES, OTHER_NAMES, color_letters, color_names
from flood._grid.paints import PAINTS
from flood._grid.picture_colors import PICTURE_COLORS
from flood._play.commands import GoTo
from flood._render import words
from flood._render.reports.drawing import board_lines, drawing_lines
from flood._render.scene import PackPlace
from flood._render.screen import render
from flood._render.squares import STILL, WAVE_SECONDS, square_lines, wave_frame
from flood._render.style import Display, ink_on
from flood._render.tilings import runs_of
from flood.players import biggest_grab
from playing import COLORED, ONE_LOST, SHORTEST, TEXT, drawn, scene_of, screen_text
from support import FIXED, boards

ASCII = Display(colors=0, unicode=False, styled=False)
# The 1 in the second row touches the flood at a corner only.
CORNER = "1123/2213"


def squares(scene, display=COLORED, scale=1, frame=STILL):
    return [display.text(line) for line in square_lines(scene, display, scale, frame)]


def test_the_flood_is_blank_and_the_squares_outside_carry_their_keys():
    assert squares(scene_of(CORNER)) == ["◉   2 3 ", "2 2 1 3 "]


def test_with_the_digits_hidden_every_square_outside_still_has_a_mark():
    assert squares(scene_of(CORNER, "digits")) == ["◉   · · ", "· · · · "]
    assert squares(scene_of(CORNER, "digits", "digits")) == squares(scene_of(CORNER))


def test_without_color_or_unicode_the_flood_and_the_keys_still_show():
    assert squares(scene_of(CORNER), ASCII) == ["@###2 3 ", "2 2 1 3 "]
    assert squares(scene_of(CORNER, "hint"), ASCII)[1] == "2*2*1 3 "


def test_large_squares_get_an_outline():
    assert squares(scene_of("111/121/113"), scale=2) == [
        "┏━━━━━━━━━━┓",
        "┃◉ ┏━━━━┓  ┃",
        "┃  ┃ 2  ┃  ┃",
        "┃  ┃    ┗━━┛",
        "┃  ┗━━━┓ 3  ",
        "┗━━━━━━┛    ",
    ]


@given(boards(side=5, colors=2))
def test_an_outline_has_no_loose_end(board):
    reaches = {"━": "lr", "┃": "ud", "┏": "rd", "┓": "ld", "┗": "ur", "┛": "ul"}
    steps = {"l": (0, -1, "r"), "r": (0, 1, "l"), "u": (-1, 0, "d"), "d": (1, 0, "u")}
    lines = squares(scene_of(board), scale=3)
    ways = {
        (y, x): reaches.get(char, "") for y, line in enumerate(lines) for x, char in enumerate(line)
    }
    assert any(ways.values()) != board.solved
    for (y, x), directions in ways.items():
        for down, right, back in map(steps.get, directions):
            assert back in ways[y + down, x + right]


def shaped(rows, **shape):
    return Board([[None if cell == "." else int(cell) for cell in row] for row in rows], **shape)


def test_hexagons_are_bricks_and_a_hole_is_a_dot():
    assert squares(scene_of(shaped(["112", "31."], tiling="hex")), scale=2) == [
        "┏━━━━━━┓ 2  ",
        "┗◉━━━━┓┃    ",
        "   3  ┃┗━┓ .  ",
        "      ┗━━┛    ",
    ]


def test_triangles_show_which_way_they_point():
    scene = scene_of(shaped(["112", "132"], tiling="triangle"))
    assert squares(scene) == ["◉   2▵", "  3▵2▿"]
    assert [line.rstrip() for line in squares(scene, ASCII, scale=3)] == [
        "  /#-----/",
        " /@#####/ 2",
        "/######/",
        "\\####/",
        " \\##/ 3   2",
        "  \\/",
    ]


@pytest.mark.parametrize("tiling", ["square", "hex", "triangle"])
@pytest.mark.parametrize("scale", [2, 3])
def test_cells_that_share_a_long_side_in_text_are_neighbors(tiling, scale):
    board = Board.random((5, 4), 3, 1, tiling=tiling)
    runs = list(runs_of(grid_of(board), scale))
    owner = {(run.line, x): divmod(run.cell, 5) for run in runs for x in run.columns}
    assert len(owner) == sum(len(run.columns) for run in runs)
    shared = collections.Counter()
    for (y, x), cell in owner.items():
        shared[cell, owner.get((y, x + 1))] += 2  # A character is twice as high as it is wide.
        shared[cell, owner.get((y + 1, x))] += 1
    tip = 2 if tiling == "triangle" else 0
    touching = {pair for pair, side in shared.items() if side > tip and None not in pair}
    cells = set(owner.values())
    neighbors = {frozenset((cell, other)) for cell in cells for other in board.neighbors(cell)}
    assert {frozenset(pair) for pair in touching if len(set(pair)) == 2} == neighbors


def test_the_frame_and_the_words_tell_the_shape():
    scene = scene_of(shaped(["12.1", "2112"], tiling="diagonal", wrap=True))
    assert "╰ corners join, edges wrap ╌" in screen_text(scene)
    assert "Cells join at their corners too. Opposite edges join." in words.introduction(scene)
    assert words.board_rows(scene.view)[0] == "Row 1: 1 flooded, Coral, hole, 1 flooded."
    assert "Flooded: 4 of 7" in screen_text(scene)


def test_the_title_of_a_packs_level_has_its_name_and_place():
    scene = scene_of(FIXED)
    assert "╭ Lake, 2 of 30 ─" in screen_text(scene._replace(place=PackPlace("Lake", 2, 30)))
    long_name = screen_text(scene._replace(place=PackPlace("\x1b" + "e" * 99, 2, 30)))
    assert re.search(r"╭ \\x1be+…, 2 of 30 ╮", long_name)


def test_a_new_board_keeps_the_tiling_and_the_wrap():
    for command in ("new", "size", "colors"):
        dealt = scene_of(Board.random(4, 3, 1, tiling="hex", wrap=True), command).view.board
        assert (dealt.tiling, dealt.wrap) == ("hex", True)


def test_a_printed_board_shows_its_shape():
    def printed(board):
        return [line.rstrip() for line in drawing_lines(board, ASCII, 80)]

    hexagons = printed(shaped(["112", "31."], tiling="hex"))
    assert hexagons[:3] == ["Board hex:112/31. (hexagons)", "1@1#2", " 3 1#."]
    assert printed(shaped(["112", "13."], tiling="triangle"))[1:3] == ["^1@v1#^2", "v1#^3  ."]
    graph = Board.from_graph([("a", "b")], {"a": 1, "b": 2})
    assert printed(graph) == [f"Board {graph.id}"]


def marked(scene):
    lines = enumerate(squares(scene))
    return {(y, x // 2) for y, line in lines for x, char in enumerate(line) if char == "◆"}


def taken(board, color):
    after = brute.step(board.rows, board.start, color)
    return brute.flood_of(after, board.start) - brute.flood_of(board.rows, board.start)


def test_the_cursor_a_hint_and_the_review_mark_what_the_move_takes():
    cursor = scene_of(FIXED, 1, "cursor right", game=challenge_on)
    assert marked(cursor) == taken(cursor.view.board, 2) == {(0, 2), (2, 0)}
    hint = scene_of(FIXED, 1, 0, "hint")
    assert marked(hint) == taken(hint.view.board, 2) != set()
    assert marked(scene_of(FIXED, 1, 0, "hint", 2)) == set()
    review = scene_of(FIXED, *ONE_LOST, "review")
    assert marked(review) == taken(review.view.board, 0) == {(2, 1)}


def test_with_layers_on_only_layers_are_shown():
    scene = scene_of("11212/21111", "hint", "layers")
    assert squares(scene) == ["◉   1   1 ", "1         "]
    scene = scene_of("12121/", "layers")
    assert squares(scene) == ["◉ 1 2 3 4 "]
    assert "Layers: 4, floor: 4 more" in screen_text(scene)


def test_a_wave_passes_outward_over_the_new_squares_and_ends():
    before = Board.parse("12223/")
    scene, times = scene_of(before, 2), [WAVE_SECONDS * step / 100 for step in range(102)]
    rows = [squares(scene, frame=wave_frame(before, before.play(2), time))[0] for time in times]
    assert [row for row, _ in itertools.groupby(rows)] == [
        "◉ ▒▒2 2 3 ",
        "◉ ▒▒▒▒2 3 ",
        "◉   ▒▒2 3 ",
        "◉   ▒▒▒▒3 ",
        "◉     ▒▒3 ",
        "◉       3 ",
    ]
    assert wave_frame(before.play(2), before, 0) == STILL


def test_swatches_mark_the_current_color_and_the_gone_ones():
    screen = screen_text(scene_of("123/223", 2))
    assert "(1) Blue gone" in screen
    assert "2  Coral ✓" in screen


def test_the_ending_puts_your_moves_beside_the_fewest_and_marks_the_lost_ones():
    lines = drawn(scene_of(FIXED, *ONE_LOST), ASCII)
    assert re.search(r"\| +9 +8\n.*your moves +fewest possible", "\n".join(lines))
    strip = lines.index(" 2  3  1  3  4  2  1  3  4 ")
    assert lines[strip + 1].rstrip() == "    x"
    assert "So far: 1 game, 0 perfect" in "".join(lines)


def test_only_a_perfect_game_is_celebrated():
    perfect, other = (screen_text(scene_of(FIXED, *route)) for route in (SHORTEST, ONE_LOST))
    assert "P  E  R  F  E  C  T" in perfect
    assert "✦" in perfect
    assert not re.search("[★✦]", other)


def test_the_review_shows_which_colors_were_best_and_which_was_played():
    screen = screen_text(scene_of(FIXED, *ONE_LOST, "review"))
    for row in ("Blue +best ◆", "Coral +the flood", r"Gold +\+1 +◂ played", "Teal +best +\n"):
        assert re.search(row, screen + "\n")


def every_screen(board):
    route, position = [], board
    while not position.solved:
        route.append(biggest_grab(position))
        position = position.play(route[-1])
    for commands in ([], ["hint"], route, [*route, "review"], [*route, "watch", "next"]):
        yield scene_of(board, *commands)
    won = [*route, "check"]
    for commands in ([], route[:5], won, [*won, "review", "last"]):
        yield scene_of(board, *commands, game=challenge_on, limit=len(route))


def clicks(scene, display, size):
    return {span.click for line in render(scene, display, *size).lines for span in line}


def with_longest_names(board):
    names = sorted(PICTURE_COLORS, key=len)[-10:]
    return Board([names[color - 1] for color in row] for row in board.rows)


@pytest.mark.parametrize(
    "board", [Board.random(16, 6, 1), with_longest_names(Board.random((16, 3), 10, 1))]
)
def test_every_screen_fits_80x24_with_nothing_cut(board):
    for scene in every_screen(board):
        for display, size in ((TEXT, (80, 24)), (ASCII, (76, 22)), (TEXT, (160, 50))):
            lines = drawn(scene, display, size)
            assert len(lines) <= size[1]
            assert max(map(len, lines)) <= size[0]
            screen = " ".join(" ".join(lines).split())
            assert scene.view.message in screen
            assert clicks(scene, display, size) >= set(scene.actions)
            assert screen.isascii() or display.unicode


def test_a_16x16_id_is_shown_whole_while_playing():
    board = Board([color - 1 for color in row] for row in Board.random(16, 8, 1).rows)
    for scene in (scene_of(board), scene_of(board, game=challenge_on)):
        lines = drawn(scene)
        assert len(lines) <= 24
        assert board.id in "".join(lines)


def test_a_long_strip_shows_the_moves_around_the_current_one():
    locked = [*[1, 2] * 60, "check", "check", "review"]
    for number in (1, 60, 120):
        scene = scene_of(FIXED, *locked, f"#{number}", game=challenge_on)
        screen = render(scene, TEXT, 80, 24)
        line, marks = next((y, text) for y, text in enumerate(drawn(scene)) if "▲" in text)
        assert len(marks) == 80
        assert screen.command_at(line - 1, marks.index("▲")) == GoTo(number)


@pytest.mark.parametrize("side", [5, 8, 16])
def test_every_square_is_square_and_can_be_clicked(side):
    board = Board.random(side, 6, 1)
    screen, scale = render(scene_of(board), TEXT, 80, 24), 16 // side
    for y in range(side * scale):
        for x in range(2 * side * scale):
            assert screen.command_at(y + 1, x + 1) == board[y // scale, x // (2 * scale)]
    assert screen.command_at(0, 0) is screen.command_at(1, 79) is screen.command_at(99, 1) is None


def test_a_board_that_does_not_fit_says_so():
    assert "needs a terminal of 104x36" in " ".join(drawn(scene_of(Board.random(30, 4, 1))))
    assert len(drawn(scene_of(Board.random(8, 4, 1)), size=(1, 1))) == 1


@pytest.mark.parametrize(
    ("colors", "pattern"), [(2**24, "48;2;[0-9;]+"), (256, "48;5;[0-9]+"), (16, ";(?:4|10)[0-7]m")]
)
def test_ten_colors_stay_ten_at_each_depth(colors, pattern):
    screen = screen_text(scene_of(Board.random(16, 10, 1)), Display(colors))
    assert len(set(re.findall(pattern, screen))) == 10


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(rgb):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def test_text_is_legible_on_every_paint():
    for paint in PAINTS.values():
        assert contrast(ink_on(paint, quiet=False), paint.rgb) >= 4.4
        assert contrast(ink_on(paint, quiet=True), paint.rgb) >= 2.3


def test_a_printed_board_shows_every_label():
    lines = board_lines(Board.parse("0,0,12/7,0,12"))
    assert [ASCII.text(line) for line in lines] == ["0@#0##12 ", "7  0##12 "]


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
