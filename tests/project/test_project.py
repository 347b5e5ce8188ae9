"""The examples run, and the public surface is documented."""

import ast
import doctest
import inspect
import sys
from pathlib import Path

import pytest

import flood
from support import ROOT

PACKAGE = Path(flood.__file__).parent


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_the_python_examples_in_the_docs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = [part.split("```")[0] for part in page.read_text("utf-8").split("```python\n")[1:]]
    assert all(block.startswith(">>>") for block in blocks)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def public_names():
    names = {name: getattr(flood, name) for name in flood.__all__}
    names |= {f"players.{name}": getattr(flood.players, name) for name in flood.players.__all__}
    for name, value in list(names.items()):
        owners = [c for c in getattr(value, "__mro__", ()) if c.__module__.startswith("flood")]
        for member in (member for owner in owners for member in vars(owner) if member[0] != "_"):
            if inspect.isroutine(found := getattr(value, member)) or isinstance(found, property):
                names[f"{name}.{member}"] = found
    return names


@pytest.mark.parametrize(
    ("name", "value"),
    [("flood", flood), *public_names().items()],
    ids=lambda v: v if isinstance(v, str) else "",
)
def test_a_public_name_has_a_docstring_whose_examples_run(name, value):
    text = inspect.getdoc(value)
    assert text
    assert not text.startswith(f"{name}(")
    scope = {public: getattr(flood, public) for public in flood.__all__} | vars(flood.players)
    examples = doctest.DocTestParser().get_doctest(text, scope, name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def imports_of(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_checker_needs_only_the_standard_library():
    packages = {name.partition(".")[0] for name in imports_of(PACKAGE / "_proof" / "checker.py")}
    assert packages <= sys.stdlib_module_names
