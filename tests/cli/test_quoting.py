"""A printed command reaches flood unchanged, through each shell that is installed."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from flood._cli.quoting import command_line
from support import posix_only

SEEDS = ["1", "a b", "it's", "$HOME", "it's $5!", 'a"b', "`x`\\", "\u2019$\u201d", "~^*?{a,b};&|é"]
ARGUMENTS = [
    *(f"7x5c4#{seed}@2,3" for seed in SEEDS),
    *("0123/1230", "red,blue/blue,red", "--route", "1-0-2", "007", "1e3", "1kb"),
]
SHELLS = {
    "bash": ["-c"],
    "zsh": ["-f", "-o", "extendedglob", "-c"],
    "pwsh": ["-NoProfile", "-Command"],
}


@posix_only
@pytest.mark.parametrize("shell", SHELLS)
def test_a_command_survives(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    echo = tmp_path / "flood"
    echo.write_text(f"#!{sys.executable}\nimport json, sys\nprint(json.dumps(sys.argv[1:]))\n")
    echo.chmod(0o755)
    printed = subprocess.check_output(
        [shell, *SHELLS[shell], command_line(ARGUMENTS)],
        env=os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"},
    )
    assert json.loads(printed) == ARGUMENTS


def test_an_id_is_quoted_and_a_route_is_not():
    line = command_line(["play", "12x12c6#1", "--route", "1-2"])
    assert line == 'flood play "12x12c6#1" --route 1-2'
