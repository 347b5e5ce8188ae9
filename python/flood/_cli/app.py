"""The typer application. A command's module is imported only when that command is wanted."""

import importlib
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from flood import _engine
from flood._base.errors import OptionError
from flood._cli.arguments import prepared

# Each is a function of that name, in the module of that name.
COMMANDS = ("solve", "play", "challenge", "web", "review", "verify", "audit", "study", "deal")


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Of two limits the later wins. Two starts or routes may be meant together."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        names = [parameter.name for parameter in given]
        for name in ("start", "route"):
            if names.count(name) > 1 and not ctx.resilient_parsing:
                raise OptionError(f"--{name} is given more than once, and a game has one {name}")
        return super().parse_args(ctx, args)


class _Commands(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        if name not in COMMANDS:
            raise KeyError(name)
        function = getattr(importlib.import_module(f"flood._cli.{name}"), name)
        single = typer.Typer(add_completion=False)
        single.command(name, cls=_Command)(prepared(function))
        return typer.main.get_command(single)

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class _Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _Commands()
        super().__init__(**settings)


app = typer.Typer(
    cls=_Group,
    help="Play Flood-It, and prove the fewest moves for a board.\n\n"
    "Example: flood solve --size 16 --colors 8",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and the vector code path.")
    ] = False,
) -> None:
    if version:
        print(f"flood {_engine.VERSION} ({_engine.code_path()})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())
