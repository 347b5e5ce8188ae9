"""The package loads only what is used, and still looks whole to every tool."""

import inspect
import pickle
import pickletools
import pydoc
import subprocess
import sys

import pytest

import flood

HEAVY = {"blessed", "curses", "distributed", "numpy", "PIL", "pydantic", "rich", "starlette"}


def fresh_python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def loaded_by(code):
    listing = "import atexit, sys; atexit.register(lambda: print('\\n', *sys.modules))"
    modules = fresh_python(f"{listing}\n{code}").splitlines()[-1].split()
    return {name.split(".")[0] for name in modules}


def command(*arguments):
    return f"sys.argv[1:] = {list(arguments)}; from flood._cli import main; main()"


def test_a_solve_waits_for_no_library_that_it_does_not_use():
    script = "import flood; flood.solve(flood.Board.random(6, 4, 1))"
    assert not loaded_by(script) & (HEAVY | {"typer"})
    assert loaded_by(command("solve", "6x6c4#1")) & (HEAVY | {"typer"}) == {"typer"}


def test_every_name_is_listed_before_it_is_used():
    assert set(flood.__all__) <= set(fresh_python("import flood; print(*dir(flood))").split())
    assert "class Challenge" in pydoc.render_doc(flood, renderer=pydoc.plaintext)
    with pytest.raises(AttributeError, match="no attribute 'nothing'"):
        flood.nothing  # noqa: B018


def test_the_source_can_be_found():
    assert inspect.getsource(flood.Board).startswith("class Board:")
    assert "def solve(" in inspect.getsource(flood.solve)


def test_pickles_name_no_private_module_and_open_in_a_fresh_process():
    board = flood.Board.random(4, 3, 1)
    unpickled = ("Board", "anywhere", "players")
    others = [getattr(flood, name) for name in flood.__all__ if name not in unpickled]
    stored = pickle.dumps([board, flood.solve(board), flood.Game(board), *others])
    texts = [text for _, text, _ in pickletools.genops(stored) if isinstance(text, str)]
    assert [text for text in texts if text.startswith("flood._")] == []
    shown = fresh_python(f"import pickle; print(pickle.loads({stored!r})[0])")
    assert shown == "Board.parse('4x4c3#1')\n"


class Named(flood.Board):
    pass


def test_a_subclass_of_board_pickles_as_itself():
    copy = pickle.loads(pickle.dumps(Named([[1, 2]])))
    assert (type(copy), copy.id) == (Named, "12/")
