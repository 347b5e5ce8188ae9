"""The board generator. It is that of Simon Tatham's Flood, so a seed ID opens in that game too.

Nothing here may change: a seed ID must give the same board for good.
"""

import functools
import itertools
import numbers
import os
from collections.abc import Iterator
from hashlib import sha1

from flood._base.errors import BoardError
from flood._base.wording import quoted

MAX_SEED = 200
# The numbers of colors that have a name.
LEVELS = {"easy": 4, "medium": 6, "hard": 8}


def seed_text(seed: int | str | None) -> str:
    """The seed as the text that is hashed; a fresh one for None."""
    if seed is None:
        return str(int.from_bytes(os.urandom(8)) % 10**9)
    if not isinstance(seed, str):
        if not isinstance(seed, numbers.Integral) or abs(int(seed)) >= 10**MAX_SEED:
            raise BoardError(f"a seed is text or a whole number, not {quoted(seed)}")
        seed = str(int(seed))
    if " #" in seed:
        raise BoardError(f"the seed {quoted(seed)} has a remark in it: put that on its own line")
    if not 0 < len(seed) <= MAX_SEED or not seed.isprintable() or seed != seed.strip():
        raise BoardError(
            f"the seed {quoted(seed)} must be 1 to {MAX_SEED} printable characters, "
            "with no space at either end"
        )
    return seed


def seed_series(seed: int | str | None) -> Iterator[str]:
    """S, S-2, S-3 and so on."""
    first = seed_text(seed)
    return itertools.chain([first], (f"{first}-{number}" for number in itertools.count(2)))


def deal_cells(count: int, colors: int, seed: str) -> bytes:
    """`count` colors from 0, not all the same."""
    blocks = _blocks(seed)
    drawn = bytearray()
    while True:
        while len(drawn) < count:
            drawn += _colors_in(next(blocks), colors)
        cells = bytes(drawn[:count])
        if cells.count(cells[0]) < count:
            return cells
        del drawn[:count]


def _blocks(seed: str) -> Iterator[bytes]:
    counter = sha1(seed.encode(), usedforsecurity=False).digest()
    salt = sha1(counter, usedforsecurity=False).digest()
    for number in itertools.count(int.from_bytes(counter, "little")):
        counter = (number % 2**160).to_bytes(20, "little")
        yield sha1(counter + salt, usedforsecurity=False).digest()


def _colors_in(block: bytes, colors: int) -> bytes:
    bits = colors.bit_length() + 3
    if bits <= 8:
        return block.translate(*_byte_tables(colors))
    share = 2**bits // colors
    draws = ((high << 8 | low) % 2**bits for high, low in zip(block[::2], block[1::2], strict=True))
    return bytes(draw // share for draw in draws if draw < share * colors)


@functools.cache
def _byte_tables(colors: int) -> tuple[bytes, bytes]:
    """Each byte's color, and the bytes that are drawn again to keep the colors equally likely."""
    span = 2 ** (colors.bit_length() + 3)
    table = bytes(byte % span // (span // colors) for byte in range(256))
    return table, bytes(byte for byte in range(256) if table[byte] >= colors)
