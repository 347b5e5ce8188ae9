"""How large a picture, and the board in it, may be."""

MAX_BYTES = 200_000_000
MAX_PIXELS = 50_000_000  # An 8K screen has 33 million.
MIN_SIDE, MAX_SIDE = 4, 64
MAX_COLORS = 10
