"""Reads the board in a screenshot. docs/pictures.md follows the steps."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from flood._base.errors import BoardError, whole_number
from flood._base.machine import free_addresses
from flood._base.wording import quoted
from flood._pictures.hints import MAX_COLORS, MAX_PIXELS, MAX_SIDE, MIN_SIDE, Hints, PixelBox
from flood._pictures.seen import PictureError, Reading

if TYPE_CHECKING:
    from flood._pictures.decoding import Source

_NUMPY_NEEDS = 200 * 2**20  # Of address space. With less, loading it ends the process.
_number = partial(whole_number, error=BoardError)


def read_picture(source: "Source", hints: Hints) -> Reading:
    if "numpy" not in sys.modules and free_addresses() < _NUMPY_NEEDS:
        raise MemoryError
    from flood._pictures.decoding import decode
    from flood._pictures.search import find_board

    hints = _checked(hints)
    image = decode(source)
    if hints.box and hints.size:
        _check_cells_in_picture(hints.box, hints.size, image.size)
    found, doubt = find_board(image, hints)
    if not hints.needs_start and doubt and doubt.advice == ("start",) and doubt.guess:
        # No start is wanted, but a mark or a flood must still be seen for what it is.
        found, doubt = find_board(image, doubt.guess)
    if found and not doubt:
        return found.reading(hints.start or (0, 0))
    assert doubt
    best = found.guess(doubt) if found and max(found.size) <= MAX_SIDE else None
    advice = tuple(name for name in doubt.advice if hints.needs_start or name != "start")
    raise PictureError.of(doubt.cause, advice, best)


def _checked(hints: Hints) -> Hints:
    size, colors, box = hints.size, hints.colors, hints.box
    if box is not None:
        if size is None:
            raise BoardError("a box needs the board's size too")
        if not isinstance(box, tuple | list) or len(box) != 4:
            raise BoardError(f"a box is left, top, right and bottom in pixels, not {quoted(box)}")
        sides = [_number(side, "a side of the box", -MAX_PIXELS, MAX_PIXELS) for side in box]
        box = sides[0], sides[1], sides[2], sides[3]
    if size is not None:
        pair = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
        what, least = "a side of a board in a picture", 1 if box else MIN_SIDE
        size = _number(pair[0], what, least, MAX_SIDE), _number(pair[1], what, least, MAX_SIDE)
    if colors is not None:
        colors = _number(colors, "the number of colors in a picture", 2, MAX_COLORS)
    return hints._replace(size=size, colors=colors, box=box)


def _check_cells_in_picture(box: PixelBox, size: tuple[int, int], picture: tuple[int, int]) -> None:
    """A box may pass the picture's edge, as long as each cell's center is there to be sampled."""
    for low, high, cells, pixels in zip(box[:2], box[2:], size, picture, strict=True):
        if high - low < cells:
            raise BoardError("the box is too small for its cells, or its sides are swapped")
        half = (high - low) / cells / 2
        if low + half < 0 or high - half > pixels:
            width, height = picture
            raise BoardError(f"the box has cells outside the picture, which is {width}x{height}")
