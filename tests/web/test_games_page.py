"""Play, Challenge and the review, in a real browser."""

import datetime
import io
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

import flood
from browsing import fields_of, headed, on_both_screens, press, rows_of, settle, shows, tap, visit
from serving import serving
from support import FIXED

# As keys, on the fixed board.
SHORTEST, THREE_LOST = "21342134", "23421342134"


@on_both_screens
def test_free_play_by_swatch_square_and_key_with_a_reload(page, server):
    visit(page, server.at("play", board=FIXED))
    page.get_by_role("button", name="Teal", disabled=True).click(force=True)
    shows(page, "Teal does not touch the flood")
    press(page, "Coral")
    headed(page, "1 move")
    tap(page, 0, 2, (5, 5))
    shows(page, "Gold took 2 squares")
    press(page, "Undo")
    press(page, "Hint")
    shows(page, "is a best move, proven, and finishes in 7 more moves")
    page.reload()
    expect(rows_of(page).first).to_have_text("flooded Coral, flooded Coral, Gold, Teal, Coral")
    press(page, "Layers")
    expect(rows_of(page).first).to_contain_text("Gold in layer 1, Teal in layer 2")
    page.keyboard.type(SHORTEST[1:])
    headed(page, "You took 8. The fewest possible was 8. Perfect!")
    shows(page, "Finished with 1 hint.")


@on_both_screens
def test_the_review_and_playing_on(page, server):
    visit(page, server.at("play", board=FIXED, moves=THREE_LOST))
    shows(page, "3 moves lost")
    press(page, "Review")
    shows(page, "Move 2 lost one")
    expect(page.get_by_role("button", name="Gold, played, +1")).to_be_visible()
    line = page.get_by_role("img", name="The best finish went from 8 to 11")
    line.click(position={"x": line.bounding_box()["width"] * 7 / 11, "y": 20})
    shows(page, "Move 7 lost one")
    press(page, "Move 2, Gold, lost one")
    shows(page, "Move 2 lost one")
    page.reload()
    press(page, "Play on from here")
    page.keyboard.type(SHORTEST[1:])
    shows(page, "Finished playing on from move 2.")
    page.go_back()
    headed(page, "You took 11. The fewest possible was 8.")


def test_tab_visits_the_lost_moves_and_then_leaves_the_board(page, server):
    visit(page, server.at("play", board=FIXED, moves=THREE_LOST))
    shows(page, "3 moves lost")
    for key, number in [("v", 2), ("Tab", 4), ("Shift+Tab", 2), ("Tab", 4), ("Tab", 7)]:
        page.keyboard.press(key)
        shows(page, f"Move {number} lost one")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name=re.compile("^Blue"))).to_be_focused()


def test_the_solution_moves_on_by_itself_until_it_is_paused(page, server):
    page.clock.install(time=0)
    visit(page, server.at("play", board=FIXED, moves=THREE_LOST))
    shows(page, "3 moves lost")
    page.clock.pause_at(3600)
    press(page, "Solution")
    shows(page, "Move 1 of the solver's 8")
    page.clock.run_for(700)
    shows(page, "Move 2 of the solver's 8")
    press(page, "Pause")
    page.clock.run_for(700)
    press(page, "Next move")
    shows(page, "Move 3 of the solver's 8")


@on_both_screens
def test_the_challenge_keeps_its_mistakes_over_a_reload(page, server):
    visit(page, server.address + "#challenge")
    press(page, "Check board")
    shows(page, "Incomplete, and no mistake")
    page.keyboard.type("23232323")
    page.keyboard.press("Enter")
    shows(page, "Mistakes: 1 of 2")
    page.reload()
    shows(page, "Mistakes: 1 of 2")
    page.get_by_role("link", name="Solve").click()
    page.get_by_role("link", name="Challenge").click()
    press(page, "Check board")
    headed(page, "Second mistake: the run is locked.")
    press(page, "Restart")
    for key in ["Space", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.get_by_role("status").last).to_have_text("The cursor is on Blue.")
    for key in ["Space", *SHORTEST[2:], "Enter"]:
        page.keyboard.press(key)
    headed(page, "1,000 points! You took 8. The fewest possible was 8. Perfect!")


def test_back_takes_back_no_mistake_of_a_later_visit(page, server):
    visit(page, server.at("challenge", board=FIXED, moves="2323232"))
    page.get_by_role("link", name="Solve").click()
    headed(page, "Find the fewest moves")
    page.get_by_role("link", name="Challenge").click()
    press(page, "Gold")
    page.goto(server.at("challenge", board="?"))
    expect(page.get_by_role("alert")).not_to_be_empty()
    press(page, "Check board")
    page.reload()
    shows(page, "Mistakes: 1 of 2")
    page.go_back()
    expect(page).to_have_url(re.compile("mistakes=1"))
    settle(page)
    page.go_back()
    headed(page, "Find the fewest moves")
    page.go_back()
    shows(page, "8 of 8 movesMistakes: 1 of 2")
    assert fields_of(page)["mistakes"] == "1"
    press(page, "Restart")
    shows(page, "Mistakes: 0 of 2")
    page.go_back()
    shows(page, "8 of 8 movesMistakes: 1 of 2")


def test_a_move_is_drawn_before_its_address_is_written(page, server):
    visit(page, server.at("play", board=FIXED))
    page.evaluate("""() => {
        const heading = document.querySelector("h1");
        const frame = () => heading.textContent === "1 move"
            ? (window.addressThen = location.hash) : requestAnimationFrame(frame);
        const wait = setTimeout;
        window.setTimeout = (work, delay) => wait(work, delay && 1e6);  // Only frames count.
        frame();
    }""")
    press(page, "Coral")
    assert "moves" not in page.evaluate("window.addressThen")
    assert fields_of(page)["moves"] == "2"


def test_a_reload_keeps_a_move_that_is_drawn_and_not_yet_in_the_address(page, server):
    visit(page, server.at("play", board=FIXED))
    page.evaluate("window.requestAnimationFrame = window.setTimeout = () => 0")
    page.keyboard.press("2")
    expect(page.locator("h1")).to_have_text("1 move")
    page.reload()
    assert fields_of(page)["moves"] == "2"


def test_leaving_amid_quick_keys_loses_neither_the_click_nor_the_keys(page, server):
    visit(page, server.at("challenge", board=FIXED, moves="23232323"))
    # The click comes just as the first key is answered.
    page.evaluate("""() => {
        const {text} = Response.prototype;
        Response.prototype.text = async function () {
            Response.prototype.text = text;
            const answer = await text.call(this);
            document.querySelector("nav a:last-child").click();
            return answer;
        };
        for (const key of ["Enter", "z"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }
    }""")
    headed(page, "Find the fewest moves")
    page.go_back()
    shows(page, "7 of 8 movesMistakes: 1 of 2")


@pytest.mark.parametrize("row", ["black,#000000", "white,#fafafa"])
def test_the_outline_shows_between_black_cells_and_between_white_ones(page, server, row):
    visit(page, server.at("play", board=f"{row}/{row}"))
    board = Image.open(io.BytesIO(page.locator(".board").screenshot())).convert("L")
    width, height = board.size
    around_the_line = board.crop((width * 0.4, height * 0.6, width * 0.6, height * 0.9))
    darkest, lightest = around_the_line.getextrema()
    assert lightest - darkest > 128


@on_both_screens
def test_the_keys_are_listed_only_on_a_desktop(page, server, screen):
    visit(page, server.at("challenge", board=FIXED))
    keys = ["1–4", "← →", "Space", "Z", "Enter", "R", "D"]
    expect(page.locator("kbd:visible")).to_have_text(keys if screen == "desktop" else [])


def test_a_held_key_counts_once(page, server):
    visit(page, server.at("challenge", board=FIXED, moves="23232323"))
    for key in ("Enter", "Backspace"):
        for _ in range(5):
            page.keyboard.down(key)
        page.keyboard.up(key)
    page.keyboard.press("h")
    shows(page, "no hints")
    headed(page, "7 of 8 moves")
    shows(page, "Mistakes: 1 of 2")


def test_back_and_undo_bring_back_the_game_before_and_tabs_are_apart(page, server):
    visit(page, server.at("play", board=FIXED, moves="21"))
    other = page.context.new_page()
    visit(other, page.url)
    other.keyboard.press("3")
    headed(other, "3 moves")
    for way_back in (page.go_back, lambda: page.keyboard.press("z")):
        page.keyboard.press("s")
        shows(page, "8 × 8, 4 colors")
        way_back()
        headed(page, "2 moves")


def test_undo_pressed_too_often_goes_back_one_game_and_does_not_leave_the_page(page, server):
    visit(page, server.at("play", board=FIXED))
    page.keyboard.press("n")
    settle(page)
    page.evaluate("() => { window.backs = 0; history.back = () => window.backs++; }")
    page.keyboard.type("zzz")
    settle(page)
    assert page.evaluate("window.backs") == 1


def test_undo_brings_back_the_challenge_before_a_new_board(page, server):
    visit(page, server.at("challenge", board="4x4c3#1", within=9, mistakes=2))
    page.keyboard.press("n")
    shows(page, "Mistakes: 0 of 2")
    page.keyboard.press("Delete")
    headed(page, "Second mistake: the run is locked.")


@pytest.mark.parametrize("cells", ["Diagonals", "Hexagons", "Triangles"])
def test_a_tap_plays_the_cell_under_it_on_every_tiling(page, server, cells):
    page.add_init_script("Math.random = () => 0.5")  # It seeds the board that is dealt.
    visit(page, server.address + "#challenge")
    press(page, "Change the board: 5 × 5, 4 colors")
    page.get_by_label("Cells").select_option(label=cells)
    press(page, "Wrap")
    press(page, "Deal")
    shows(page, f"8 × 8, 4 colors, {cells.lower()}, wrap")
    # The browser says which patch it drew at a point, and the game must agree.
    flood_name = rows_of(page).first.text_content().split(",")[0].removeprefix("flooded ")
    box = page.locator(".board svg").bounding_box()
    find = "([x, y]) => document.elementFromPoint(x, y).dataset.name"
    y = box["y"] + box["height"] * 0.55
    steps = [(box["x"] + box["width"] * (at + 0.4) / 23, y) for at in range(23)]
    points = [point for point in steps if page.evaluate(find, point) not in (None, flood_name)]
    name = page.evaluate(find, points[-1])
    page.mouse.click(*points[-1])
    shows(page, f"{name} took")


def test_a_server_that_goes_away_loses_nothing(page):
    with serving() as server:
        visit(page, server.at("play", board=FIXED, moves="21"))
    page.keyboard.press("3")
    expect(page.get_by_role("alert")).to_contain_text("flood is not answering")
    headed(page, "2 moves")
    with serving(port=urlsplit(server.address).port):
        expect(page.get_by_role("alert")).to_be_empty()
        page.keyboard.type("3n")
        headed(page, "0 moves")
    page.go_back()
    expect(page.get_by_role("alert")).to_contain_text("flood is not answering")
    with serving(port=urlsplit(server.address).port):
        headed(page, "3 moves")


def test_bad_input_gets_a_message_and_a_seed_stays_text(page, server):
    board = "4x4c3#<img src=x>"
    visit(page, server.at("play", board=board))
    page.goto(server.at("play", board="12x12c11#1"))
    expect(page.get_by_role("alert")).to_contain_text("up to 10 colors")
    press(page, "Change the board: 4 × 4, 3 colors")
    shows(page, f"This one is {board}")


def test_the_streak_the_best_result_and_sharing(page, server):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for day, streak in [(30, "1 day"), (31, "2 days")]:
        page.clock.set_fixed_time(datetime.datetime(2027, 1, day, 12, tzinfo=datetime.UTC))
        visit(page, server.at("play", board=FIXED))
        page.get_by_role("link", name="Play today's board").click()
        shows(page, "This is today's board")
        board = fields_of(page)["board"]
        assert re.fullmatch(r"12x12c6#2027-0[12]-\d\d", board)
        route = flood.solve(board).route
        page.keyboard.type("".join(map(str, route)))
        shows(page, f"Streak: {streak}")
    shows(page, "No move was lost")
    press(page, "Share")
    shows(page, "Copied")
    shared = f"Flood, board {board}\nI took {len(route)} moves (perfect).\n{'🟩' * len(route)}"
    assert page.evaluate("navigator.clipboard.readText()") == shared
    page.clock.set_fixed_time(datetime.datetime(2027, 2, 3, 12, tzinfo=datetime.UTC))
    page.reload()
    shows(page, "No streak yet")
    press(page, "Bests")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"6 colors\d+ moves, perfect"))


def test_the_settings_are_kept(page, server):
    def look():
        style = "getComputedStyle(document.querySelector('{}')).{}"
        parts = [("body", "backgroundColor"), (".patch", "fill"), (".button", "transitionDuration")]
        return [page.evaluate(style.format(*part)) for part in parts]

    page.emulate_media(reduced_motion="no-preference")
    visit(page, server.at("play", board=FIXED))
    before = look()
    press(page, "Settings")
    for choice in ("Dark", "Bold", "On", "Reduced"):
        press(page, choice)
    page.reload()
    expect(page.locator(".board text")).to_have_count(24)
    assert all(old != new for old, new in zip(before, look(), strict=True))
