"""What the page's tests do with a page."""

from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

on_both_screens = pytest.mark.parametrize("screen", ["phone", "desktop"])


def settle(page):
    """Until the page has done all that it was asked, and has noted that in its address."""
    page.locator('main[aria-busy="false"]').wait_for(state="attached")


def visit(page, address):
    page.goto(address)
    settle(page)
    expect(page.locator("h1")).to_be_visible()


def fields_of(page):
    settle(page)
    return dict(parse_qsl(page.evaluate("location.hash").partition("?")[2]))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def shows(page, text):
    expect(page.locator("body")).to_contain_text(text)
    settle(page)


def headed(page, text):
    expect(page.locator("h1")).to_have_text(text)
    settle(page)


def tap(page, row, column, size):
    """On a board of squares."""
    board = page.locator(".board")
    box = board.bounding_box()
    x, y = (column + 0.5) * box["width"] / size[0], (row + 0.5) * box["height"] / size[1]
    board.click(position={"x": x, "y": y})
    settle(page)


def rows_of(page):
    """As a screen reader has them."""
    return page.get_by_role("list", name="The board's rows").get_by_role("listitem")
