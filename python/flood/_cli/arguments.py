"""What is done with a command's arguments before it starts."""

import dataclasses
import functools
import inspect
import io
import os
import re
import sys
from collections.abc import Callable
from typing import Any

from flood._base.errors import OptionError
from flood._base.files import STDERR, STDIN, STDOUT, cannot, same_file
from flood._base.wording import printable

Command = Callable[..., int | None]

MAX_ROUTE_BYTES = 2**24
_OUTPUTS = ("proof", "svg", "csv")


def prepared(command: Command) -> Command:
    """The command as typer should see it: a parameter that is a dataclass becomes its fields.

    Its `route` arrives as text, also where the user named a file or -.
    """
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: parameter.annotation
        for name, parameter in parameters.items()
        if dataclasses.is_dataclass(parameter.annotation)
    }

    @functools.wraps(command)
    def run(**options: Any) -> int | None:
        if os.name == "nt":
            options = expanded(options)
        boards = options.get("boards") or [options.get("board")]
        proof_read = options.get("proof") if command.__name__ == "verify" else None
        _refuse_printing_into(list(filter(None, [*boards, proof_read, options.get("route")])))
        if options.get("route") == "-" and "-" in boards:
            raise OptionError("standard input can hold the board or the route, but not both")
        if options.get("route"):
            options["route"] = _route_text(options["route"])
        for name, group in groups.items():
            fields = dataclasses.fields(group)
            options[name] = group(*(options.pop(field.name) for field in fields))
        return command(**options)

    flat: list[inspect.Parameter] = []
    for name, own in parameters.items():
        flat += inspect.signature(groups[name]).parameters.values() if name in groups else [own]
    flat = [each.replace(kind=each.KEYWORD_ONLY) for each in flat]
    vars(run)["__signature__"] = inspect.Signature(flat)
    run.__annotations__ = {each.name: each.annotation for each in flat}
    return run


def _route_text(route: str) -> str:
    if route != "-" and (os.path.isdir(route) or not os.path.exists(route)):
        if re.fullmatch(r"[^=\n]*\.[A-Za-z]\w{0,4}", route):
            raise OptionError(f"no such file: {printable(route)}")
        return route
    import webencodings

    name = "standard input" if route == "-" else route
    try:
        with open(STDIN if route == "-" else route, "rb", closefd=route != "-") as file:
            data = file.read(MAX_ROUTE_BYTES + 1)
    except OSError as error:
        raise OptionError(cannot("read", name, error)) from None
    if len(data) > MAX_ROUTE_BYTES:
        raise OptionError(f"{printable(name)} has over 16 MB, which is more than any route")
    text: str = webencodings.decode(data, "utf-8")[0]
    return text


def expanded(options: dict[str, Any]) -> dict[str, Any]:
    """Windows' shells leave ~ and * to the program. Only paths have them: a seed is as typed."""
    options = dict(options)
    for name in (*_OUTPUTS, "route"):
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


def _refuse_printing_into(inputs: list[str]) -> None:
    """What is printed into an input would spoil it, and be read back."""
    names = {path: printable(path) for path in inputs} | {STDIN: "standard input's file"}
    output, errors = (
        [name for file, name in names.items() if same_file(file, stream)]
        for stream in (STDOUT, STDERR)
    )
    if errors:
        sys.stderr = io.StringIO() if output else sys.stdout  # Nor may the refusal go there.
        raise OptionError(f"standard error is redirected to an input: {errors[0]}")
    if output:
        raise OptionError(f"standard output is redirected to an input: {output[0]}")
