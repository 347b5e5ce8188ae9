"""Times a move in the page, and watches the server's memory over a thousand games.

.venv/bin/python benchmarks/page.py

A move is timed in Chromium, from the key's event until the frame that shows it has been painted.
The memory is read from /proc, so that part needs Linux.
"""

import contextlib
import json
import os
import re
import shutil
import statistics
import subprocess
import sysconfig
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page, sync_playwright

import flood

FLOOD = shutil.which("flood", path=sysconfig.get_path("scripts")) or "flood"
BROWSER = os.environ.get("FLOOD_BROWSER") or shutil.which("chromium")
BOARDS, MOVES, GAMES = 5, 12, 1000
# Longer than a move's animation, as between a person's moves.
PAUSE_MILLISECONDS = 400
# A 16x16 is proven too soon to time moves beside its proof, so another tab plays this.
ENDLESS = "40x40c10#1"

TIME_THE_NEXT_KEY = """() => {
  window.timed = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const done = () => resolve(performance.now() - timeStamp);
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(done));
      });
      observer.observe(document.querySelector(".board"), { attributes: true, subtree: true });
    }, { once: true, capture: true });
  });
}"""


@contextlib.contextmanager
def server() -> Iterator[tuple[str, int]]:
    """Its address and its process."""
    command = [FLOOD, "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip(), process.pid
        finally:
            process.terminate()


def visit(page: Page, address: str, board: str) -> None:
    page.goto(f"{address}#play?{urlencode({'board': board})}")
    page.get_by_role("heading", name="0 moves").wait_for()


def move_times(page: Page, address: str) -> Iterator[float]:
    for seed in range(BOARDS):
        board = flood.Board.random(16, 8, seed)
        route = flood.solve(board).route
        visit(page, address, board.id)
        for color in route[:MOVES]:
            page.wait_for_timeout(PAUSE_MILLISECONDS)
            page.evaluate(TIME_THE_NEXT_KEY)
            page.keyboard.press(str(color))
            yield page.evaluate("window.timed")


def time_moves() -> None:
    with server() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_page()
        for name in ("alone", "beside a proof"):
            times = list(move_times(page, address))
            slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
            print(f"A move at 16x16, {name}: {statistics.median(times):.0f} ms; 95% in {slow:.0f}")
            visit(browser.new_page(), address, ENDLESS)


def watch_memory() -> None:
    with server() as (address, process):
        for game in range(1, GAMES + 1):
            board = flood.Board.random(12, 6, game)
            moves = "".join(map(str, flood.solve(board).route))
            question = urlencode({"board": board.id, "moves": moves}).encode()
            is_waiting = True
            while is_waiting:  # Until the game is proven and reviewed.
                with urllib.request.urlopen(f"{address}api/play", question) as response:
                    is_waiting = json.load(response)["is_waiting"]
            if game in (GAMES // 10, GAMES // 2, GAMES):
                status = Path(f"/proc/{process}/status").read_text()
                kilobytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0])
                print(f"The server after {game:,} games: {kilobytes / 1024:.0f} MB")


if __name__ == "__main__":
    time_moves()
    watch_memory()
