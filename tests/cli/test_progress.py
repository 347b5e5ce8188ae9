"""Progress shows on a terminal, and leaves nothing behind."""

import contextlib
import os
import subprocess

import pyte

from support import ENDLESS, ENVIRONMENT, FLOOD, posix_only, run


def on_terminal(*arguments):
    """Every line that the terminal showed at some time, and the lines that are left on it."""
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    environment = ENVIRONMENT | {"TERM": "xterm", "COLUMNS": "2000"}
    screen, shown = pyte.Screen(2000, 10), []
    terminal = pyte.ByteStream(screen)
    with subprocess.Popen([FLOOD, *map(str, arguments)], env=environment, **streams):
        os.close(theirs)
        with contextlib.suppress(OSError):
            while data := os.read(ours, 2**16):
                terminal.feed(data)
                shown += screen.display
    os.close(ours)
    assert not screen.cursor.hidden
    return "\n".join(shown), [line.strip() for line in screen.display if line.strip()]


@posix_only
def test_a_slow_run_shows_its_count_and_both_bounds_and_then_only_its_results(tmp_path):
    path = tmp_path / "boards"
    path.write_text(f"12/21\n{ENDLESS}\n12/21\n")
    shown, left = on_terminal("solve", path, "--time-limit", 2, "--jobs", 1)
    assert "1 of about 3 boards; " in shown
    assert " possible, at least " in shown
    assert [line.split()[0] for line in left] == ["1.", "2.", "3.", "3"]


def test_a_pipe_gets_no_progress():
    assert run("solve", ENDLESS, "--time-limit", 0.8).stderr == ""
