"""What is done with the arguments that name files, before any command starts."""

import functools
import io
import os
import sys
from collections.abc import Callable
from typing import Any

from flood._base.errors import OptionError
from flood._base.files import STDERR, STDIN, STDOUT, identity
from flood._base.wording import printable

# The commands' parameters that can name a file. Only `verify` reads its proof.
_INPUTS = ("board", "boards")
_OUTPUTS = ("proof", "svg", "csv")


def with_paths_checked(command: Callable[..., int | None]) -> Callable[..., int | None]:
    reads = (*_INPUTS, "proof") if command.__name__ == "verify" else _INPUTS

    @functools.wraps(command)
    def run(**options: Any) -> int | None:
        if os.name == "nt":
            options = expanded(options)
        _refuse_printing_into([path for name in reads for path in _listed(options.get(name))])
        return command(**options)

    return run


def expanded(options: dict[str, Any]) -> dict[str, Any]:
    """Windows' shells leave ~ and * to the program. Only paths have them: a seed is as typed."""
    options = dict(options)
    for name in _OUTPUTS:
        if options.get(name):
            options[name] = os.path.expanduser(options[name])
    if options.get("boards"):
        options["boards"] = [path for text in options["boards"] for path in _matches(text)]
    if text := options.get("board"):
        options["board"], *others = _matches(text)
        if others:
            raise OptionError(f"{printable(text)} names several files, and one is wanted here")
    return options


def _matches(text: str) -> list[str]:
    path = os.path.expanduser(text)
    if os.path.lexists(path) or not ("*" in path or "?" in path):
        return [path]
    import glob

    # Brackets are more likely a part of a name, or of a board, than a pattern.
    return sorted(glob.glob(path.replace("[", "[[]"), recursive=True)) or [path]


def _listed(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _refuse_printing_into(inputs: list[str]) -> None:
    """What is printed into an input would spoil it, and be read back."""
    names = {identity(path): printable(path) for path in inputs if os.path.exists(path)}
    names.setdefault(identity(STDIN), "standard input's file")
    names.pop(None, None)
    output, errors = names.get(identity(STDOUT)), names.get(identity(STDERR))
    if errors:
        sys.stderr = io.StringIO() if output else sys.stdout  # Nor may the refusal go there.
        raise OptionError(f"standard error is redirected to an input: {errors}")
    if output:
        raise OptionError(f"standard output is redirected to an input: {output}")
