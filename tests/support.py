"""Boards to test with, and ways to run the installed command."""

import contextlib
import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from hypothesis import strategies as st

from flood import Board

ROOT = Path(__file__).parent.parent
FLOOD = shutil.which("flood", path=sysconfig.get_path("scripts"))
FIXED = "01231/11320/20231/32102/13023"
# No machine proves this one, so only a limit or a signal ends its search.
ENDLESS = "40x40c12#1"
_CHANGING_THE_STREAMS = (
    "COLUMNS",
    "LINES",
    "LC_ALL",
    "PYTHONUTF8",
    "PYTHONIOENCODING",
    "PYTHONUNBUFFERED",
)
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if "COLOR" not in name and name not in _CHANGING_THE_STREAMS
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


@st.composite
def boards(draw, side=4, colors=5, labels=None):
    """Any rectangle from one cell up, with any start."""
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    palette = labels or range(draw(st.integers(1, colors)))
    rng = draw(st.randoms(use_true_random=True))
    rows = [[rng.choice(palette) for _ in range(width)] for _ in range(height)]
    return Board(rows, (rng.randrange(height), rng.randrange(width)))


def run(*arguments, input="", status=0, **environment):
    done = subprocess.run(
        [FLOOD, *map(str, arguments)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | environment,
        timeout=120,
    )
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr
    return done


def records(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]


@contextlib.contextmanager
def spawn(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [FLOOD, *map(str, arguments)]
    with subprocess.Popen(command, encoding="utf-8", env=ENVIRONMENT, **pipes) as process:
        try:
            yield process
        finally:
            # No test may leave a server or an endless search running.
            process.kill()
