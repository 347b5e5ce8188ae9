"""The formats. A new one is a module with a `Format`, and a row here."""

from flood._base.errors import OptionError
from flood._base.wording import quoted
from flood._formats.colorfill import ColorFill
from flood._formats.format import Format, Parser
from flood._formats.grid import Rows
from flood._formats.header import Header
from flood._formats.ids import JoinedRows
from flood._formats.jsonform import Json
from flood._formats.picture import Picture
from flood._formats.sized import Sized
from flood._formats.square import Squares
from flood._formats.tatham import Tatham

# The more distinctive come first: they are asked first, and win a tie between doubtful claims.
TABLE: tuple[Format, ...] = (
    Picture(),
    ColorFill(),
    Tatham(),
    Json(),
    JoinedRows(),
    Sized(),
    Header(),
    Squares(),
    Rows(),
)

FORMATS = tuple(dict.fromkeys(format.name for format in reversed(TABLE)))


def check_format(name: str | None) -> None:
    if name not in (None, *FORMATS):
        raise OptionError(f"the format must be one of {', '.join(FORMATS)}, not {quoted(name)}")


def formats_named(name: str | None) -> list[Format]:
    """The rows with this name, or all of them for None."""
    return [format for format in TABLE if name in (None, format.name)]


def is_marked(text: str) -> bool:
    return any(format.marks(text) for format in TABLE)


def parser_of(text: str) -> Parser | None:
    for format in TABLE:
        if parser := format.parser_of(text):
            return parser
    return None
