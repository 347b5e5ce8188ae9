import pytest

from serving import BROWSER, serving

SCREENS = {"phone": (360, 740), "desktop": (1280, 760)}
# In milliseconds. Only a test that fails waits this long.
PATIENCE = 60_000


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


# Playwright keeps an event loop running, which must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    if BROWSER is None:
        pytest.skip("the page's tests need Chromium: install it, or name it in FLOOD_BROWSER")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def screen():
    return "desktop"


@pytest.fixture
def page(browser, screen):
    """It must raise no error, break no policy, ask no other host, and never scroll sideways."""
    width, height = SCREENS[screen]
    viewport = {"width": width, "height": height}
    with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
        page, faults, asked = context.new_page(), [], []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        yield page
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert [fault for fault in faults if "Failed to load resource" not in fault] == []
    assert all(url.startswith("http://127.0.0.1:") for url in asked)
