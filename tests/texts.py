"""One board in several forms, and ways to see what a text reads as."""

import io

import flood
from flood._formats import ReadOptions, read_entries

A = "0012/2120/1102"
B = "121/212"
PACKED = "0012\n2120\n1102\n"
COMMAS = "0,0,1,2\n2,1,2,0\n1,1,0,2\n"
SPACED = COMMAS.replace(",", " ")
ROWS = "[0, 0, 1, 2],\n[2, 1, 2, 0],\n[1, 1, 0, 2]"
BRACES = ROWS.replace("[", "{").replace("]", "}")


def outcome(text, **options):
    """Each board's ID, or its error, in order."""
    found = []
    for board in flood.read_boards(io.StringIO(text), on_error=found.append, **options):
        found.append(board.id)
    return found


def refusal(text, **options):
    """The message of the one error that the text gives, with no board."""
    (error,) = outcome(text, **options)
    assert type(error) is flood.BoardError
    assert str(error).isprintable()
    return str(error)


def entries(text, **options):
    return list(read_entries(io.StringIO(text), ReadOptions(**options), "f"))


def save(*records):
    head = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Flood")]
    head += [("PARAMS", "4x3c3m0"), ("DESC", "001221201102,4"), ("UI", "unknown: skipped")]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in [*head, *records])
