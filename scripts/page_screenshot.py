"""Takes docs/page.png: the page's review of a game by the biggest grab. It needs Chromium.

.venv/bin/python scripts/page_screenshot.py
"""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright
from screenshot import greedy_route

import flood

FLOOD = shutil.which("flood", path=sysconfig.get_path("scripts")) or "flood"
BROWSER = os.environ.get("FLOOD_BROWSER") or shutil.which("chromium")
PICTURE = Path(__file__).parent.parent / "docs" / "page.png"
BOARD = flood.Board.random(12, 6, 5)


def take(address: str) -> None:
    fields = {"board": BOARD.id, "moves": "".join(map(str, greedy_route(BOARD))), "at": "13"}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER).new_page(
            viewport={"width": 1060, "height": 700}, color_scheme="dark", device_scale_factor=1.5
        )
        page.goto(f"{address}#play?{urlencode(fields)}")
        page.get_by_text("Move 14 lost one").wait_for()
        page.screenshot(path=PICTURE)


def main() -> None:
    command = [FLOOD, "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            take(server.stdout.readline().strip())
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
