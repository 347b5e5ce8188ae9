"""`grid`: a row on each line. It claims any block, so it is what an unknown form is nearest to."""

from flood._base.errors import BoardError
from flood._engine import MAX_SIDE
from flood._formats import cells, headings, square
from flood._formats.format import Claim, Fit, Format, Piece, Request, Unrecognized, refusal
from flood._formats.hidden_rows import check_comments, note_headed_parts
from flood._formats.text import Entry, Line, Lines, Read
from flood._grid.grid import Grid

_WANTED = "that is a row of cells on each line, each cell a number, a letter or a color's name"
_ADRIFT = (
    "this line stands alone, and a blank line separates boards: remove the blank line "
    "if it is a row, or give --format if it is a board"
)


class Rows(Format):
    name = "grid"

    def claim(self, lines: Lines, request: Request) -> Claim:
        block = lines.peek_block(MAX_SIDE + 1)
        rows = [line.bare.removesuffix("/").rstrip(" ") for line in block]
        try:
            if square.is_adrift(lines, request):
                raise BoardError(_ADRIFT)
            table, start = cells.table_and_start(rows)
        except BoardError as error:
            problem = _explained(error, block, request)
            return Claim(Fit.DOUBTFUL, refusal(len(block), problem, spoils_block=True))

        def read(block: list[Line]) -> Read:
            try:
                is_packed = cells.separator_of(cells.without_brackets(rows)) == cells.PACKED
                headings.refuse_doubtful(table, request.chosen, is_packed)
                grid = Grid.of_rows(table, start or (0, 0))
            except BoardError as error:
                raise _explained(error, block, request) from None
            check_comments(lines, block, table)
            if not request.chosen:
                note_headed_parts(lines, block)
            for row, oddity in () if request.chosen else headings.oddities(table):
                lines.note(block[row].number, "odd", oddity)
            yield Entry(grid)
            if not request.chosen and grid.width > grid.height and _goes_on_after_blank(lines):
                message = "a blank line ends a board; reading more"
                lines.note(block[-1].number + 1, "blank", message)

        return Claim(Fit.WHOLE, Piece(len(block), read), what="one grid")


def _explained(error: BoardError, block: list[Line], request: Request) -> BoardError:
    if headings.is_data_frame([line.bare for line in block]):
        return BoardError(
            "the first row and the first column look like headings and not colors: remove them"
        )
    if request.chosen or cells.looks_like_cells([line.bare for line in block]):
        return cells.on_its_line(error, block)
    return Unrecognized(_WANTED)


def _goes_on_after_blank(lines: Lines) -> bool:
    return lines.peek(1) is not None and not lines.is_at_inserted_blank()
