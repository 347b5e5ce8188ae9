"""The examples run, and the public surface is documented."""

import ast
import doctest
import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import flood
from support import ENVIRONMENT, FLOOD, ROOT

PACKAGE = Path(flood.__file__).parent


PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks_of(page, language):
    return re.findall(f"^```(?:{language})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks_of(page, "python")], ids=lambda page: page.name
)
def test_the_examples_in_the_docs(page, tmp_path, monkeypatch):
    """The recipes' commands run too, since their scripts go on from them."""
    monkeypatch.chdir(tmp_path)
    commands = blocks_of(page, "sh") if page.name == "recipes.md" else []
    if commands and os.name != "posix":
        pytest.skip("the recipes are for a POSIX shell")
    for command in commands:
        path = f"{Path(FLOOD).parent}{os.pathsep}{os.environ['PATH']}"
        subprocess.run(["sh", "-ec", command], env=ENVIRONMENT | {"PATH": path}, check=True)
    scope = {}
    for block in blocks_of(page, "python"):
        if not block.startswith(">>>"):
            exec(block, scope)
            continue
        examples = doctest.DocTestParser().get_doctest(block, scope, page.name, str(page), 0)
        assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
        scope = examples.globs


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_in_the_docs_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], link


def public_names():
    names = {name: getattr(flood, name) for name in flood.__all__}
    for module in ("anywhere", "players"):
        names |= {f"{module}.{own}": getattr(names[module], own) for own in names[module].__all__}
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
