"""Describes the installed flood as plain data, to compare with what tests/released/ holds."""

import dataclasses
import enum
import inspect
import json

import typer

import flood
from flood._cli.app import app
from support import run

GAME = "123/132/223"
# A run of each command that shows every JSON field: its arguments, its input and its exit status.
JSON_RUNS = {
    "solve": (["solve", GAME], "", 0),
    "solve with extras": (
        ["solve", "--proof", "proof.json"],
        '{"board": "12/21", "limit": 3, "claimed": 2}',
        0,
    ),
    "solve a bad board": (["solve"], "12/2", 2),
    "verify": (["verify", GAME, "--route", "2-3-2"], "", 0),
    "review": (["review", GAME, "--route", "2-1-3-2"], "", 0),
    "audit": (["audit", GAME], "", 0),
    "study": (["study", "--size", "4", "--colors", "3", "--count", "2"], "", 0),
}


def parameters(function):
    return [
        {"name": name, "kind": parameter.kind.name}
        | ({} if parameter.default is parameter.empty else {"default": repr(parameter.default)})
        for name, parameter in inspect.signature(function).parameters.items()
    ]


def signatures():
    """By dotted name: a callable's parameters, or None for an attribute."""
    public = {name: getattr(flood, name) for name in flood.__all__}
    public |= {f"players.{name}": getattr(flood.players, name) for name in flood.players.__all__}
    found = {}
    for name, value in public.items():
        is_plain_class = isinstance(value, type) and not issubclass(value, Exception | enum.Enum)
        found[name] = parameters(value) if is_plain_class or inspect.isfunction(value) else None
        for owner in getattr(value, "__mro__", ()):
            members = vars(owner) if owner.__module__.startswith("flood") else ()
            for member in (member for member in members if not member.startswith("_")):
                inside = getattr(value, member)
                is_function = inspect.isfunction(inside)
                found[f"{name}.{member}"] = parameters(inside) if is_function else None
    return found


def flags():
    """By command, each flag and whether it takes a value."""
    root = typer.main.get_command(app)
    context = typer.Context(root)
    commands = {name: root.get_command(context, name) for name in root.list_commands(context)}
    return {
        name: {
            flag: not getattr(parameter, "is_flag", False)
            for parameter in command.params
            for flag in parameter.opts
        }
        for name, command in ({"flood": root} | commands).items()
    }


def field_types(value):
    if isinstance(value, dict):
        return {key: field_types(inside) for key, inside in value.items()}
    if isinstance(value, list):
        return [field_types(inside) for inside in value[:1]]
    return type(value).__name__


def json_fields(name):
    arguments, text, status = JSON_RUNS[name]
    return field_types(json.loads(run(*arguments, "--json", input=text, status=status).stdout))


def contents(value):
    """All that a user can see of a stored object."""
    if isinstance(value, flood.Board):
        labels = [value.label(color) for color in value.colors]
        return contents([value.id, value.rows, value.start, labels, value.legal_moves()])
    if isinstance(value, flood.Challenge):
        return contents([value.board, value.history, value.limit, value.mistakes, value.score])
    if isinstance(value, flood.Game):
        return contents([value.board, value.history])
    if isinstance(value, Exception):
        return [type(value).__name__, str(value), getattr(value, "source", None)]
    if dataclasses.is_dataclass(value):
        return {"class": type(value).__name__} | contents(vars(value))
    if isinstance(value, dict):
        return {str(key): contents(inside) for key, inside in value.items()}
    if isinstance(value, list | tuple):
        return [contents(inside) for inside in value]
    return value
