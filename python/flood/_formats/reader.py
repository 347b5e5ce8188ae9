"""Reads the boards of a text by one rule: one plausible reading, or a refusal.

A marked form goes to its reader by its first line. Any other block is tried as a grid, and as
boards under a size. Those two only peek at the lines, and neither knows of the other.
"""

import contextlib
import re
from collections.abc import Callable, Iterable

from flood._base.errors import BoardError, Place, Remedy
from flood._base.wording import note, quoted
from flood._engine import MAX_SIDE
from flood._formats import documents, doubts, grids, saves, titles
from flood._formats.entry import Entry, Read, Reading, ReadOptions
from flood._formats.lines import Fatal, Line, LineError, Lines
from flood._formats.objects import boards_in
from flood._formats.one_line import id_format, read_id
from flood._formats.rows import separator_of, split_row
from flood._formats.sized import read_sized

FORMATS = ("grid", "lines", "header", "sized", "json", "tatham", "colorfill", "graph", "picture")

_Outcome = Reading | BoardError | None

_PARTED = (
    "a blank line separates boards, but this could be one board with an empty row, or a row that "
    "stands alone"
)
_UNLESS_PARTED = Remedy(
    "remove the blank line, or give --format if these are whole boards", "format"
)


def mark_of(line: Line) -> str | None:
    """The format whose mark a line has."""
    if not re.search(r"[:;/#=(\[{]", line.text):
        return "lines" if len(line.text) > MAX_SIDE and line.text.isalnum() else None
    if format := saves.format_of(line.text):
        return format
    if (format := id_format(line.text)) in ("tatham", "graph"):
        return format
    if documents.begins_document(line.text):
        return "json"
    # A title may have a slash too, and so may a row's bad cell, such as N/A.
    with contextlib.suppress(BoardError):
        if id_format(line.bare) and (not re.search(r"[\s,;]", line.bare) or read_id(line.bare)):
            return "grid"
    return None


class Reader:
    """One input. What touches a board, with no blank line between, is read in the same form."""

    def __init__(self, chunks: Iterable[str], options: ReadOptions, name: str | None) -> None:
        self._lines, self._options, self._name = Lines(chunks, options.format), options, name
        self._form: str | None = None
        self._is_titled = self._has_noted_title = False
        self._is_first = True

    def entries(self) -> Read:
        is_all_prose = True
        try:
            self._begin()
            while self._skip_blank():
                self._skip_title()
                first = self._lines.peek()
                for item in self._next_items():
                    # A file of something else is one error, not one for each paragraph.
                    is_all_prose = is_all_prose and isinstance(item, BoardError)
                    is_all_prose = is_all_prose and not self._form and titles.has_words(first)
                    if self._is_first or not is_all_prose:
                        yield self._placed(item, first.number)
                    self._is_first = False
        except Fatal as fatal:
            yield self._placed(BoardError(str(fatal)), self._lines.number)

    def _begin(self) -> None:
        if not (first := self._lines.peek()).text:
            has_hex = any(re.match(r"#\w{3}\W+#", comment) for comment in first.comments)
            hint = " (a hex color has six digits)" if has_hex else ""
            raise Fatal(f"there is no board: the input is empty, or all comments{hint}")
        format = self._lines.format
        if format not in (None, *FORMATS):
            raise Fatal(f"the format {quoted(format)} is not one of {', '.join(FORMATS)}")
        self._options = self._options._replace(format=format)

    def _skip_blank(self) -> bool:
        """Returns whether anything is left."""
        if not self._lines.peek().text:
            self._lines.take()
            self._form, self._is_titled = None, False
        return bool(self._lines.peek().text)

    def _skip_title(self) -> None:
        if self._form and not self._is_titled:
            return
        for line in titles.take_title(self._lines, self._mark_of):
            self._form, self._is_titled = None, True
            self._lines.pass_over(line.text)
            if not self._has_noted_title:
                place = Place(self._name, line.number)
                note(place.before(f"skipped the title {quoted(line.text)}"))
        self._has_noted_title |= self._is_titled

    def _mark_of(self, line: Line) -> str | None:
        """Under a named format, only its own marks count."""
        format = self._options.format
        if format == "lines":
            # Words with spaces may be a title.
            return None if " " in line.bare and titles.has_words(line) else format
        if self._form == "lines" and line.bare.isalnum() and len(line.bare) >= grids.BOARD_LINE:
            return "lines"
        mark = mark_of(line)
        return mark if format in (None, mark) or (format, mark) == ("graph", "json") else None

    def _next_items(self) -> Read:
        """Takes at least one line, or else settles the form of the next."""
        format, line = self._options.format, self._lines.peek()
        try:
            if mark := self._mark_of(line):
                self._form = mark
                yield from self._marked(mark, line)
            elif format in (None, "grid", "header", "sized") and self._form in (None, "sized"):
                yield from self._unmarked()
            else:
                self._lines.take()
                if id_format(line.bare) and format in (None, "grid"):
                    read_id(line.bare)  # Its own error says more.
                like = f"in the {format} format" if format else "a board, as the lines near it are"
                raise BoardError(f"{quoted(line.text)} is not {like}")
        except BoardError as error:
            yield error

    def _marked(self, mark: str, line: Line) -> Iterable[Entry | BoardError]:
        if mark == "json":
            return boards_in(documents.take_value(self._lines), self._options)
        if saves.format_of(line.text):
            return [saves.take_game(self._lines)]
        self._lines.take()
        if mark == "lines":
            return [grids.read_line(line.bare, bool(self._options.format))]
        return [read_id(line.bare if mark == "grid" else line.text)]

    def _unmarked(self) -> Read:
        lines, format, parted = self._lines, self._options.format, 0
        if not self._form:
            block = lines.block()
            # Among rows, 2#11 is one with a bad cell, and no seed.
            marked = (line for line in block if not re.fullmatch("[0-9#]+", line.bare))
            if any(map(self._mark_of, marked)) or (len(block) == 1 and id_format(block[0].bare)):
                self._form = "grid"  # These are broken IDs.
                return
            is_whole_input = self._is_first and not lines.peek(len(block) + 1).text
            parted = 0 if format else grids.parted(lines, self._is_titled or is_whole_input)
        may_be_grid = format in (None, "grid") and not (self._form or parted)
        as_grid = _tried(grids.read_grid, lines) if may_be_grid else None
        as_sized = _tried(read_sized, lines)
        match [found for found in (as_grid, as_sized) if isinstance(found, Reading)]:
            case [reading]:
                lines.skip(reading.length)
                self._form = reading.format if reading.format in ("lines", "sized") else None
                yield from reading.entries
                return
            case [_, other]:
                what = f"a board under the header {quoted(lines.peek().bare)}"
                yield doubts.one_grid_or(what, other.format)
            case _ if parted:
                yield BoardError(_PARTED).with_remedy(_UNLESS_PARTED)
            case _:
                yield _nearest(as_grid, as_sized, lines)
        lines.skip(parted)
        lines.skip_block()

    def _placed(self, item: Entry | BoardError, number: int) -> Entry | BoardError:
        if isinstance(item, BoardError):
            number = item.number if isinstance(item, LineError) else number
            return BoardError(item.problem).with_remedy(item.remedy).at(Place(self._name, number))
        place = Place(self._name, item.place.line or number)
        grid = item.grid
        has = {"start": grid.position.start, "tiling": grid.tiling != "square", "wrap": grid.wrap}
        for option, remark in self._lines.remarks.items():
            if getattr(self._options, option) is None and not has[option]:
                doubt = BoardError(f"{quoted(remark)} could give the {option}").at(place)
                return doubt.with_remedy(Remedy(f"give it with --{option}, or remove this", option))
        return item._replace(place=place)


def _tried(read: Callable[[Lines], Reading | None], lines: Lines) -> _Outcome:
    try:
        return read(lines)
    except BoardError as error:
        return error


def _nearest(as_grid: _Outcome, as_sized: _Outcome, lines: Lines) -> BoardError:
    """A first line that is unlike those below is sooner a size or a header than a row."""
    block = lines.block()
    separator = separator_of([line.bare for line in block])
    samples = (block[0], block[len(block) // 2], block[-1])
    first, *below = (len(split_row(line.bare, separator)) for line in samples)
    is_unlike = len(block) > 2 and first not in below
    if is_unlike and isinstance(as_grid, BoardError) and isinstance(as_sized, BoardError):
        as_sized.args = (f"{as_sized.problem}; as a grid, {as_grid.problem}",)
        return as_sized.with_remedy(as_sized.remedy or as_grid.remedy)
    errors = (found for found in (as_grid, as_sized) if isinstance(found, BoardError))
    return next(errors, BoardError(f"{quoted(block[0].text)} is not in the {lines.format} format"))
