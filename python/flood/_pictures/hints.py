"""What is known of a picture before it is decoded: its first bytes, and what the user says."""

import re
from typing import NamedTuple

from flood._grid.start import Start

MAX_BYTES = 200_000_000
MAX_PIXELS = 50_000_000  # An 8K screen has 33 million.
MIN_SIDE, MAX_SIDE = 4, 64
MAX_COLORS = 10

PixelBox = tuple[int, int, int, int]  # Left, top, right and bottom.


class Hints(NamedTuple):
    """What the user says that the picture shows."""

    size: tuple[int, int] | None = None  # Width and height.
    colors: int | None = None
    box: PixelBox | None = None
    start: Start | None = None
    needs_start: bool = True  # The rule of moving anywhere has none.


# By Pillow's name for the format. A text board may begin with "BM" or "GIF89a", so each signature
# goes on to bytes that text does not have.
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF.{4}WEBPVP8",
    "GIF": rb"GIF8[79]a.{0,24}?[\x00-\x08]",
    "BMP": rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}


def picture_format(data: bytes) -> str | None:
    """The format that these bytes begin, if it is one that is read. 32 of them are enough."""
    matches = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(matches, None)


def is_picture(data: bytes) -> bool:
    return picture_format(data) is not None
