"""Solve, in a real browser."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import brute
import flood
from browsing import fields_of, headed, on_both_screens, press, rows_of, shows, tap, visit
from flood import Board
from screenshots import random_scene, whole
from support import ENDLESS

COLORS = {"red": (225, 35, 35), "blue": (30, 95, 225), "yellow": (255, 235, 45)}


def upload(page, server, data):
    visit(page, server.address + "#solve")
    file = {"name": "board.png", "mimeType": "image/png", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def board_in_address(page):
    return Board.parse(fields_of(page)["board"])


def labels(board):
    return [[color and board.label(color) for color in row] for row in board.rows]


def follow(page, steps):
    """The words on the large button at each step."""
    orders = []
    for number in range(1, steps + 1):
        step = page.get_by_role("button", name=re.compile(rf"^{number}\. "))
        orders.append(step.text_content().partition(" ")[2])
        step.click()
    shows(page, "The board is one color")
    return orders


@on_both_screens
def test_a_screenshot_is_corrected_and_its_route_followed(page, server):
    picture = whole(random_scene(1, size=(6, 6), colors=4, format="PNG"))
    rows = labels(Board.from_picture(picture))
    upload(page, server, picture)
    headed(page, "Is this your board?")
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    rows[4][1] = next(label for row in rows for label in row if label != rows[4][1])
    press(page, rows[4][1].capitalize())
    tap(page, 4, 1, (6, 6))
    press(page, "Top left")
    tap(page, 5, 5, (6, 6))
    press(page, "Solve")

    board = Board(rows, (5, 5))
    fewest = brute.fewest(board.rows, board.start)
    headed(page, f"{fewest} moves, and none fewer")
    page.reload()
    by_label = {f"Press {board.label(color)}": color for color in board.colors}
    assert brute.replays(board.rows, board.start, map(by_label.get, follow(page, fewest)))


@on_both_screens
def test_a_box_is_dragged_around_a_board_that_was_not_found(page, server):
    rows = [["red", "blue", "yellow"], ["yellow", "red", "red"]]
    cells = Image.new("RGB", (3, 2))
    cells.putdata([COLORS[label] for row in rows for label in row])
    image, data = Image.new("RGB", (400, 400), "white"), io.BytesIO()
    image.paste(cells.resize((240, 160), Image.Resampling.NEAREST), (80, 120))
    image.save(data, "PNG")
    upload(page, server, data.getvalue())
    headed(page, "Drag a box around the board")
    box = page.get_by_role("img", name="Your picture").bounding_box()
    page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + 0.7 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.2 * box["width"], box["y"] + 0.3 * box["height"], steps=3)
    page.mouse.up()
    page.get_by_label("Columns").fill("3")
    page.get_by_label("Rows").fill("2")
    press(page, "Read the board")
    headed(page, "Is this your board?")
    assert labels(board_in_address(page)) == rows

    press(page, "Top left")
    tap(page, 1, 1, (3, 2))
    shows(page, "At row 2, column 2")
    page.get_by_label("Columns").fill("6")
    page.keyboard.press("Enter")
    expect(rows_of(page).first).to_contain_text("Blue, Blue")
    assert board_in_address(page).start == (1, 1)


def hold(page, question):
    """Keeps the next answer to this question back, until the function that it returns is called."""
    held = []
    page.route(f"**/api/{question}*", lambda route: held.append(route), times=1)

    def release():
        while not held:
            page.evaluate("0")  # Playwright calls its handlers only during a call.
        held[0].continue_()

    return release


@pytest.mark.parametrize("way_on", ["Solve", "Play it myself"])
def test_a_size_that_is_typed_is_seen_before_the_board_is_left(page, server, way_on):
    upload(page, server, whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    headed(page, "Is this your board?")
    release = hold(page, "read")
    page.get_by_label("Columns").fill("12")
    page.get_by_role("button", name=way_on).click()
    release()
    assert board_in_address(page).width == 12
    assert page.locator("h1").inner_text() == "Is this your board?"


def test_both_sides_of_a_size_are_typed_while_the_picture_is_read_again(page, server):
    upload(page, server, whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    headed(page, "Is this your board?")
    release = hold(page, "read")
    page.get_by_label("Columns").fill("12")
    page.keyboard.press("Tab")
    page.keyboard.type("12\n")
    release()
    board = board_in_address(page)
    assert (board.width, board.height) == (12, 12)
    expect(page.get_by_label("Rows", exact=True)).to_be_focused()
    page.go_back()
    expect(rows_of(page)).to_have_count(6)


def test_a_new_reading_keeps_what_fits_of_the_settings_and_names_the_rest(page, server):
    upload(page, server, whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    page.get_by_label("Cells").select_option(label="Hexagons")
    press(page, "Wrap")
    press(page, "Top left")
    tap(page, 5, 5, (6.5, 6))
    page.get_by_label("Columns").fill("3")
    page.keyboard.press("Enter")
    board = board_in_address(page)
    assert (board.width, board.tiling, board.wrap, board.start) == (3, "hex", True, (0, 0))
    expect(page.locator(".remark")).to_contain_text("The start that you set does not fit")


def test_a_size_that_is_refused_is_not_left_in_its_field(page, server):
    visit(page, server.at("solve", board="hex+wrap:123/231"))
    rows = page.get_by_label("Rows", exact=True)
    rows.fill("3")
    page.keyboard.press("Enter")
    shows(page, "need an even height")
    assert rows.input_value() == "2"


def picture_with_a_covered_cell():
    cells = Image.new("RGB", (8, 8))
    paints = list(COLORS.values())
    cells.putdata([paints[color - 1] for row in Board.random(8, 3, 1).rows for color in row])
    image, data = Image.new("RGB", (480, 480), "white"), io.BytesIO()
    image.paste(cells.resize((320, 320), Image.Resampling.NEAREST), (80, 80))
    image.paste((0, 0, 0), (80 + 5 * 40 + 6, 80 + 3 * 40 + 6, 80 + 6 * 40 - 6, 80 + 4 * 40 - 6))
    image.save(data, "PNG")
    return data.getvalue()


def test_a_doubtful_cell_is_marked_until_it_is_corrected(page, server):
    upload(page, server, picture_with_a_covered_cell())
    expect(rows_of(page).nth(3)).to_contain_text("marked")
    press(page, "Red")
    tap(page, 3, 5, (8, 8))
    expect(rows_of(page).nth(3)).not_to_contain_text("marked")


def test_a_board_is_painted_by_keyboard_and_back_undoes_a_stroke(page, server):
    visit(page, server.address + "#solve")
    press(page, "Paint a board by hand")
    for name, size in (("Columns", "3"), ("Rows", "2")):
        page.get_by_label(name, exact=True).fill(size)
        page.keyboard.press("Enter")
        expect(rows_of(page).first).to_have_text("flooded Red, flooded Red, flooded Red")
    expect(rows_of(page)).to_have_count(2)
    page.locator(".board").focus()
    for key in ("ArrowRight", "ArrowRight", "3", "Space", "ArrowDown", "4", "Space"):
        page.keyboard.press(key)
    expect(rows_of(page)).to_have_text(["flooded Red, Green, Red", "flooded Red, Blue, Red"])
    page.go_back()
    expect(rows_of(page).last).to_have_text("flooded Red, flooded Red, flooded Red")
    press(page, "A hole")
    tap(page, 1, 1, (3, 2))
    page.keyboard.press("Enter")
    headed(page, "2 moves, and none fewer")


def test_text_is_pasted_or_typed_and_a_refusal_leaves_it_there(page, server):
    visit(page, server.address + "#solve")
    page.get_by_label("Or give it as text").fill("1,2,3\n1,2,?")
    press(page, "Read the text")
    expect(page.get_by_role("alert")).not_to_be_empty()
    expect(page.get_by_label("Or give it as text")).to_have_value("1,2,3\n1,2,?")
    paste = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }"""
    page.evaluate(paste, "6x6c4#1")
    page.get_by_label("Cells").select_option(label="Hexagons")
    press(page, "Solve")
    headed(page, f"{flood.solve(Board.random(6, 4, 1, tiling='hex')).moves} moves, and none fewer")


def test_a_doubt_about_a_text_names_the_control_that_settles_it(page, server):
    visit(page, server.address + "#solve")
    page.get_by_label("Or give it as text").fill("0011\n0O11\n0011")
    press(page, "Read the text")
    shows(page, "To read it as it stands, choose “grid” in Solve, in place of “Any format”.")
    page.get_by_label("Format").select_option("grid")
    press(page, "Read the text")
    headed(page, "Is this your board?")


def test_a_graph_gets_its_route_without_a_drawing(page, server):
    nodes = [{"id": name, "color": color} for name, color in (("<b>", "red"), ("b", "blue"))]
    graph = {"nodes": nodes, "edges": [{"source": "<b>", "target": "b"}]}
    upload(page, server, json.dumps(graph).encode())
    shows(page, "It starts at node <b>")
    press(page, "Solve")
    assert follow(page, 1) == ["Press blue"]


def test_moving_anywhere_to_a_final_color(page, server):
    upload(page, server, b"blue,red,green,red,blue/")
    press(page, "Anywhere")
    page.get_by_label("Final color").select_option(label="Yellow")
    press(page, "Solve")
    headed(page, "3 moves, and none fewer")
    page.reload()
    assert follow(page, 3)[0] == "Red at row 1, column 3"
    expect(rows_of(page)).to_have_text([", ".join(["Yellow"] * 5)])


def test_a_long_search_shows_both_bounds_and_can_be_stopped(page, server):
    visit(page, server.at("solve", board=ENDLESS, step=0))
    headed(page, "Searching…")
    shows(page, re.compile(r"[1-9]\d+is possible[1-9]\d+or more needed"))
    press(page, "Stop, and take this route")
    headed(page, re.compile(r"^\d+ moves$"))
    expect(page.get_by_text("not proven shortest")).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name=re.compile(r"^2\. Press"))).to_be_visible()


@pytest.mark.parametrize(
    ("text", "final", "names"),
    [
        (b"lightgreen,red,lightgreen/", "Blue", "Lightgreen, marked Red, Lightgreen"),
        (b"r,g,r/", "Blue", "Red, marked Green, Red"),
        (b"r,g,r/", "Yellow", "Red, marked Green, Red"),
    ],
)
def test_a_final_color_that_the_board_lacks_is_a_new_one(page, server, text, final, names):
    upload(page, server, text)
    press(page, "Anywhere")
    page.get_by_label("Final color").select_option(label=final)
    press(page, "Solve")
    headed(page, "2 moves, and none fewer")
    expect(rows_of(page)).to_have_text([names])
    follow(page, 2)
    expect(rows_of(page)).to_have_text([", ".join([final] * 3)])


def test_a_correction_keeps_the_final_color(page, server):
    upload(page, server, b'{"rows": [[1, 2, 3, 4]], "anywhere": true, "final": 3}')
    press(page, "Blue")
    tap(page, 0, 1, (4, 1))
    press(page, "Solve")
    headed(page, "2 moves, and none fewer")
    follow(page, 2)
    expect(rows_of(page)).to_have_text(["Gold, Gold, Gold, Gold"])


def test_a_hex_color_stays_one_color_through_corrections(page, server):
    upload(page, server, b"#ff0000,#aa0000,#00ff00,#00ff00/")
    press(page, "red_ff0000")
    for column in (1, 2):
        tap(page, 0, column, (4, 1))
    expect(rows_of(page)).to_have_text(["flooded Red, flooded Red, flooded Red, Green"])
    assert labels(board_in_address(page)) == [["red_ff0000"] * 3 + ["green_00ff00"]]


def test_a_doubtful_picture_outlasts_a_reload_and_a_visit_to_its_route(page, server):
    upload(page, server, picture_with_a_covered_cell())
    doubt = page.locator(".remark").inner_text()
    page.reload()
    press(page, "Solve")
    press(page, "Change the board")
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    expect(rows_of(page).nth(3)).to_contain_text("marked")
    shows(page, doubt)
    press(page, "Draw a box around it")
    headed(page, "Drag a box around the board")
    page.reload()
    press(page, "Read the board")
    expect(rows_of(page)).to_have_count(8)


def test_back_returns_to_the_text_that_was_typed(page, server):
    visit(page, server.address + "#solve")
    page.get_by_label("Or give it as text").fill("1,2,3\n3,2,1")
    press(page, "Read the text")
    headed(page, "Is this your board?")
    page.go_back()
    expect(page.get_by_label("Or give it as text")).to_have_value("1,2,3\n3,2,1")


def test_the_page_says_that_it_is_working(page, server):
    release = hold(page, "read")
    upload(page, server, b"12/21")
    expect(page.get_by_text("Working…")).to_be_visible()
    release()
    headed(page, "Is this your board?")
    expect(page.get_by_text("Working…")).to_have_count(0)


def test_arrows_lead_from_a_button_back_to_the_board(page, server):
    upload(page, server, b"12/21")
    page.get_by_role("button", name="Top left").press("Enter")
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    shows(page, "Coral at row 2, column 1. Space starts the moves there.")
    for key in ("Space", "ArrowRight", ".", "Space"):
        page.keyboard.press(key)
    expect(rows_of(page)).to_have_text(["Blue, Coral", "flooded Coral, hole"])


@pytest.mark.parametrize("screen", ["phone"])
def test_solve_does_not_cover_the_paints_on_a_phone(page, server):
    upload(page, server, whole(random_scene(1, size=(6, 6), colors=4, format="PNG")))
    paint = page.get_by_role("group", name="Paints").get_by_role("button").first
    paint.click()
    page.set_viewport_size({"width": 360, "height": 700})
    expect(paint).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Solve")).not_to_be_in_viewport()
