"""How many threads the command gives a board."""

import pytest
import typer.testing

from flood._cli.app import app
from flood._solving.search import solve_with
from support import run


@pytest.mark.parametrize(
    ("arguments", "threads", "waits"),
    [
        (["12/21"], 8, True),
        (["12/21", "--json"], 8, True),
        (["12/21", "--jobs", "1", "--threads", "auto"], 8, True),
        (["12/21", "--node-limit", "99"], 1, False),
        (["12/21", "--threads", "3"], 3, False),
        (["12/21", "123/321", "--json"], 1, False),
        (["12/21", "123/321", "--json", "--jobs", "1"], 1, False),
    ],
)
def test_auto_is_every_core_for_one_board_without_a_node_limit(
    arguments, threads, waits, monkeypatch
):
    used = []

    def noting(board, settings, control):
        used.append((settings.threads, settings.join_after > 0))
        return solve_with(board, settings, control)

    monkeypatch.setattr("flood._solving.settings.available_cores", lambda: 8)
    monkeypatch.setattr("flood._cli.solve.solve_with", noting)
    done = typer.testing.CliRunner().invoke(app, ["solve", *arguments], catch_exceptions=False)
    assert done.exit_code == 0
    assert used == [(threads, waits)] * sum("/" in argument for argument in arguments)


def test_threads_are_a_number_or_auto():
    assert (
        "a number or auto, not 'all'" in run("solve", "12/21", "--threads", "all", status=2).stderr
    )
    assert "from 1 to 256" in run("solve", "12/21", "--threads", "0", status=2).stderr
