"""`flood study`."""

import csv as csv_format
import io
import sys
from typing import Annotated

import typer

from flood._analysis.study import COLORS, COUNT, PLAYERS, SIZES, StudyRow, checked_kinds, study_rows
from flood._base.files import STUDY_TABLE, Output
from flood._cli import options
from flood._cli.boards import parse_colors, parse_size
from flood._cli.output import as_json, say, say_json
from flood._cli.progress import Progress
from flood._render.reports.analysis import study_lines
from flood._solving.settings import TIME_LIMIT
from flood._terminal.display import display_of


def study(
    size: Annotated[
        list[str] | None,
        typer.Option(
            "--size", "--sizes", metavar="LIST", help="Sizes, N or WxH, split by commas (8,12,16)."
        ),
    ] = None,
    colors: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="Numbers of colors, split by commas (4,6,8)."),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="Boards in each row.")] = COUNT,
    seed: Annotated[str, typer.Option(metavar="S", help="The first seed of each row.")] = "1",
    tiling: options.Tiling = None,
    wrap: options.Wrap = None,
    time_limit: options.TimeLimit = TIME_LIMIT,
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also write the table as CSV.")
    ] = None,
    json: options.Json = False,
) -> None:
    """Compare three simple players with the fewest moves, by size and colors.

    Example: flood study --sizes 8,12 --colors 6 --count 10
    """
    sizes = [parse_size(text) for text in ",".join(size).split(",")] if size else SIZES
    counts = [parse_colors(text) for text in ",".join(colors).split(",")] if colors else COLORS
    output = None if csv is None else Output(csv, STUDY_TABLE)
    kinds = checked_kinds(sizes, counts, tiling or "square", bool(wrap))
    rows: list[StudyRow] = []
    try:
        with Progress("boards", lambda: len(kinds) * count) as progress:
            for row in study_rows(PLAYERS, kinds, count, seed, time_limit, progress.advance):
                rows.append(row)
                if json:
                    with progress.hidden():
                        say_json(as_json(row))
    finally:
        # After Ctrl-C, the finished rows are still worth having.
        if rows:
            _keep(rows, output, as_table=not json)


def _keep(rows: list[StudyRow], output: Output | None, *, as_table: bool) -> None:
    """If the table or the file cannot be written, the other still is."""
    try:
        if as_table:
            say(*study_lines(rows, display_of(sys.stdout)))
    finally:
        if output:
            output.write(_as_csv(rows))


def _as_csv(rows: list[StudyRow]) -> str:
    records = [as_json(row) | row.players for row in rows]
    text = io.StringIO()
    columns = [name for name in records[0] if name != "players"]
    writer = csv_format.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()
