"""The options that commands share."""

from typing import Annotated

import typer

from flood._formats import FORMATS
from flood._grid.dealing import LEVELS
from flood._grid.ids import TILINGS

STARTS = ["center", "top-left", "top-right", "bottom-left", "bottom-right"]
BOARD_HELP = "A file or a screenshot, - for standard input, or a board's own text or ID."

_PANEL = "Board"

OneBoard = Annotated[
    str | None, typer.Argument(metavar="[BOARD]", help=BOARD_HELP, show_default=False)
]
Boards = Annotated[
    list[str] | None, typer.Argument(metavar="[BOARD]...", help=BOARD_HELP, show_default=False)
]
Size = Annotated[
    str | None,
    typer.Option(
        metavar="N|WxH",
        help="Deal a board of this size, width first (12). With a picture: its size.",
        rich_help_panel=_PANEL,
    ),
]
Colors = Annotated[
    str | None,
    typer.Option(
        metavar="K",
        help="Deal with this many colors, or easy, medium or hard for 4, 6 or 8 (6). "
        "With a picture: how many it has.",
        autocompletion=lambda: list(LEVELS),
        rich_help_panel=_PANEL,
    ),
]
Seed = Annotated[
    str | None,
    typer.Option(metavar="S", help="Deal the board of this seed.", rich_help_panel=_PANEL),
]
Start = Annotated[
    str | None,
    typer.Option(
        metavar="PLACE",
        help=f"Start at {', '.join(STARTS)}, ROW,COL (from 0) or a graph's node.",
        autocompletion=lambda: STARTS,
        rich_help_panel=_PANEL,
    ),
]
Tiling = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"Which cells are neighbors: {', '.join(TILINGS)}.",
        autocompletion=lambda: list(TILINGS),
        rich_help_panel=_PANEL,
    ),
]
Wrap = Annotated[
    bool | None,
    typer.Option(
        "--wrap/--no-wrap", help="Join opposite edges.", show_default=False, rich_help_panel=_PANEL
    ),
]
Box = Annotated[
    str | None,
    typer.Option(
        metavar="L,T,R,B",
        help="In a picture: the board's left, top, right and bottom in pixels. It needs --size.",
        rich_help_panel=_PANEL,
    ),
]
Format = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"The format: {', '.join(FORMATS)}.",
        autocompletion=lambda: list(FORMATS),
        rich_help_panel=_PANEL,
    ),
]
Route = Annotated[
    str | None,
    typer.Option(
        metavar="R",
        help="Labels or color names, split by spaces, commas or dashes; or their file, or -.",
    ),
]
Anywhere = Annotated[
    bool, typer.Option("--anywhere", help="A move recolors any patch, and is written 2,3=red.")
]
Final = Annotated[
    str | None, typer.Option(metavar="COLOR", help="With --anywhere: the color to end in.")
]
Json = Annotated[bool, typer.Option("--json", help="Write one JSON object per line.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="Boards at once (the cores available).")
]

_LIMITS = "Limits"
TimeLimit = Annotated[
    float, typer.Option(metavar="SECONDS", help="Per board; inf lifts it.", rich_help_panel=_LIMITS)
]
MemoryLimit = Annotated[
    str,
    typer.Option(metavar="SIZE", help="Per board, such as 256M or 2G.", rich_help_panel=_LIMITS),
]
NodeLimit = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="On one thread, the result is then repeatable.", rich_help_panel=_LIMITS
    ),
]


Plain = Annotated[
    bool, typer.Option("--plain", help="Play in words, for screen readers and pipes.")
]
