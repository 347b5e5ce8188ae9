"""The package loads only what is used, and still looks whole to every tool."""

import inspect
import pickle
import pickletools
import pydoc
import subprocess
import sys

import pytest

import flood

HEAVY = {"blessed", "curses", "distributed", "numpy", "PIL", "pydantic", "rich"}
SLOW = {"concurrent", "csv", "logging", "statistics"}


def fresh_python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def loaded_by(code):
    """The other packages, and flood's own layers."""
    listing = "import atexit, sys; atexit.register(lambda: print('\\n', *sys.modules))"
    modules = fresh_python(f"{listing}\n{code}").splitlines()[-1].split()
    return {name.removeprefix("flood.").split(".")[0] for name in modules}


def command(*arguments):
    return f"sys.argv[1:] = {list(arguments)}; from flood._cli import main; main()"


def test_a_script_that_solves_loads_no_more_than_that():
    loaded = loaded_by("import flood; flood.solve(flood.Board.random(6, 4, 1))")
    assert "_solving" in loaded
    assert not loaded & (HEAVY | SLOW | {"typer", "json", "hashlib", "inspect", "pathlib"})
    assert not loaded & {"_analysis", "_cli", "_formats", "_games", "_proof", "_render"}


def test_the_solve_command_loads_no_more_than_it_needs():
    loaded = loaded_by(command("solve", "6x6c4#1", "--json"))
    assert "_solving" in loaded
    assert not loaded & (HEAVY | SLOW | {"_analysis", "_games", "_play", "_proof", "_render"})
    assert not loaded_by(command("solve", "6x6c4#1")) & (HEAVY | {"_analysis", "_play"})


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
    others = [getattr(flood, name) for name in flood.__all__ if name not in ("Board", "players")]
    stored = pickle.dumps([board, flood.solve(board), flood.Game(board), *others])
    texts = [text for _, text, _ in pickletools.genops(stored) if isinstance(text, str)]
    assert [text for text in texts if text.startswith("flood._")] == []
    shown = fresh_python(f"import pickle; print(pickle.loads({stored!r})[0])")
    assert shown == "Board.parse('4x4c3#1')\n"


@pytest.mark.parametrize(
    "first_use",
    [
        "dataclasses.is_dataclass(result) and dataclasses.is_dataclass(flood.Result)",
        "dataclasses.replace(result, nodes=7).nodes == 7",
        "[field.name for field in dataclasses.fields(result)] == list(vars(result))",
        "result == copy.copy(result)",
        "not result != copy.copy(result)",
        "hash(result) == hash(copy.copy(result))",
        "repr(result).startswith('Result(board=Board.parse(')",
        "flood.Result(*vars(result).values()).moves == 2",
        "list(inspect.signature(flood.Result).parameters) == list(vars(result))",
        "'moves' in pydoc.render_doc(flood.Result)",
    ],
)
def test_a_result_is_a_dataclass_whatever_is_asked_of_it_first(first_use):
    start = "import copy, dataclasses, inspect, pydoc, flood; result = flood.solve('12/21')"
    assert fresh_python(f"{start}; print({first_use})") == "True\n"


def test_a_result_is_frozen_from_the_start():
    code = (
        "import flood\ntry: flood.solve('12/21').moves = 1\nexcept Exception as e: print(repr(e))"
    )
    assert fresh_python(code).startswith("FrozenInstanceError")


class Named(flood.Board):
    pass


def test_a_subclass_of_board_pickles_as_itself():
    copy = pickle.loads(pickle.dumps(Named([[1, 2]])))
    assert (type(copy), copy.id) == (Named, "12/")


def test_a_misspelled_limit_is_refused():
    with pytest.raises(TypeError, match=r"solve\(\) got an unexpected keyword argument 'time'"):
        flood.solve("12/21", time=1)
    with pytest.raises(TypeError, match="'method'"):
        flood.review(flood.Board.parse("12/21"), "2", method="astar")
