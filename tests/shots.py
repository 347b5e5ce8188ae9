"""Each kind of drawn screenshot with the truth about it, and how a reading is judged."""

import io
import itertools
import math
import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import screenshots
from flood import Board, BoardError
from screenshots import BLACK, WHITE, dealt, draw_board, draw_page, encoded, mixed, pattern


class Shot(NamedTuple):
    data: bytes
    rows: list[list[int]]
    box: tuple[int, int, int, int]
    start: tuple[int, int] = (0, 0)
    readable: bool = True  # False if no board of plain squares would be right.

    def shows(self, board):
        same = pattern(board.rows) == pattern(self.rows)
        return self.readable and same and self.start in board.flooded

    def hints(self, names):
        """What a user who looks at the picture would give."""
        known = {
            "size": (len(self.rows[0]), len(self.rows)),
            "colors": len(set(itertools.chain(*self.rows))),
            "box": self.box,
            "start": self.start,
        }
        return {name: known[name] for name in names}


def outcomes(shot):
    """What comes of the picture alone, and then of following the advice of each refusal.

    Each is `right`, `misread`, `refused`, or `offered` with the right reading. The second is None
    if there was no advice.
    """
    first, advice = _outcome(shot, set())
    advised, given = None, set()
    while advice - given:
        given |= advice
        advised, advice = _outcome(shot, given)
    return first, advised


def _outcome(shot, given):
    try:
        board = Board.from_picture(shot.data, **shot.hints(given))
    except BoardError as error:
        is_offered = error.reading and shot.shows(error.reading)
        return "offered" if is_offered else "refused", set(getattr(error, "advice", ()))
    return "right" if shot.shows(board) else "misread", set()


def _shot(scene, board=None, **truth):
    page, box = draw_page(scene, board or draw_board(scene))
    return Shot(encoded(scene, page), scene.rows, _scaled(scene, box), **truth)


def _scaled(scene, box):
    return tuple(round(side * scene.scale) for side in box)


def _center(scene, row, column):
    return (column + 0.5) * scene.cell[0], (row + 0.5) * scene.cell[1]


def _cell_box(scene, row, column):
    across, down = scene.cell
    sides = column * across, row * down, (column + 1) * across, (row + 1) * down
    return [round(side) for side in sides]


def _some_cells(rng, scene, count):
    width, height = scene.size
    return rng.sample(list(itertools.product(range(1, height), range(1, width))), count)


def _marked(scene, rng, start):
    board = draw_board(scene)
    draw, (x, y), side = ImageDraw.Draw(board), _center(scene, *start), min(scene.cell)
    under = scene.palette[scene.rows[start[0]][start[1]]]
    ink = rng.choice([ink for ink in (BLACK, WHITE, (255, 0, 0)) if math.dist(ink, under) > 150])
    radius, line = side * rng.uniform(0.16, 0.36), max(2, round(side / 10))
    around = x - radius, y - radius, x + radius, y + radius
    shape = rng.choice(["disc", "disc", "ring", "cross"])
    if shape == "cross":
        draw.line(around, ink, line)
        draw.line((x - radius, y + radius, x + radius, y - radius), ink, line)
    else:
        draw.ellipse(around, ink if shape == "disc" else None, ink, line)
    return _shot(scene, board, start=start)


def plain(scene, rng):
    return _shot(scene)


def marked_start(scene, rng):
    return _marked(scene, rng, (0, 0))


def marked_elsewhere(scene, rng):
    width, height = scene.size
    scene = replace(scene, rows=dealt(rng, width, height, len(scene.palette)), outline=False)
    return _marked(scene, rng, rng.choice([(height // 2, width // 2), (height - 1, 0)]))


def flood_elsewhere(scene, rng):
    width, height = scene.size
    rows = dealt(rng, width, height, len(scene.palette), rng.uniform(0.25, 0.6))[::-1]
    return _shot(replace(scene, rows=rows, outline=False), start=(height - 1, 0))


def tinted(scene, rng):
    board = draw_board(scene)
    box = _cell_box(scene, *_some_cells(rng, scene, 1)[0])
    cell = board.crop(box)
    tint = Image.new("RGB", cell.size, rng.choice([WHITE, WHITE, BLACK]))
    board.paste(Image.blend(cell, tint, rng.uniform(0.1, 0.5)), box)
    return _shot(scene, board)


def near_colors(scene, rng):
    first, _, *others = scene.palette
    toward = BLACK if sum(first) > 380 else WHITE
    near = mixed(first, toward, rng.uniform(8, 22) / math.dist(first, toward))
    return _shot(replace(scene, palette=[first, near, *others], format="PNG"))


def holes(scene, rng):
    while min(math.dist(scene.page, color) for color in scene.palette) < 30:
        scene = replace(scene, page=tuple(rng.randbytes(3)))  # Else they would be cells.
    board = draw_board(scene)
    for cell in _some_cells(rng, scene, max(2, math.prod(scene.size) // rng.randint(12, 30))):
        board.paste(scene.page, _cell_box(scene, *cell))
    return _shot(scene, board, readable=False)


def headings(scene, rng):
    """A row of letters above the board and a column of numbers beside it, on tiles of their own."""
    width, height = scene.size
    paper = len(scene.palette)
    rows = [[paper] * (width + 1), *([paper, *row] for row in scene.rows)]
    larger = replace(scene, rows=rows, palette=[*scene.palette, (235, 235, 235)], symbols=False)
    board = draw_board(replace(larger, outline=False))
    draw, font = ImageDraw.Draw(board), ImageFont.load_default(min(scene.cell) * 0.6)
    for column in range(width):
        draw.text(_center(scene, 0, column + 1), chr(65 + column % 26), BLACK, font, "mm")
    for row in range(height):
        draw.text(_center(scene, row + 1, 0), str(row + 1), BLACK, font, "mm")
    page, (left, top, right, bottom) = draw_page(scene, board)
    box = left + scene.cell[0], top + scene.cell[1], right, bottom
    return Shot(encoded(scene, page), scene.rows, _scaled(scene, box))


def cut_between_rows(scene, rng):
    """The picture ends where the rest of a tall board is a square."""
    side = scene.size[0]
    scene = replace(scene, rows=dealt(rng, side, side + 4, len(scene.palette)), layout="window")
    page, box = draw_page(scene, draw_board(scene))
    page = page.crop((0, 0, page.width, box[1] + round(side * scene.cell[1])))
    return Shot(encoded(scene, page), scene.rows, _scaled(scene, box), readable=False)


def walls(scene, rng):
    board = draw_board(scene)
    draw, thickness = ImageDraw.Draw(board), max(2, round(min(scene.cell) * rng.uniform(0.1, 0.2)))
    corner = board.getpixel(_cell_box(scene, 1, 1)[:2])  # A wall in the gaps' color would not show.
    ink = BLACK if sum(corner) > 380 else WHITE
    for cell in _some_cells(rng, scene, max(4, math.prod(scene.size) // 12)):
        left, top, right, bottom = _cell_box(scene, *cell)
        draw.line(rng.choice([(left, top, right, top), (left, top, left, bottom)]), ink, thickness)
    return _shot(scene, board, readable=False)


def _polygons(scene, rng, corners_of):
    width, height = scene.size
    shapes = {cell: corners_of(*cell) for cell in itertools.product(range(height), range(width))}
    size = np.max(list(shapes.values()), axis=(0, 1))
    board = Image.new("RGB", (round(2 * size[0]), round(2 * size[1])), scene.page)
    draw, line = ImageDraw.Draw(board), rng.choice([None, scene.page, BLACK])
    for (row, column), corners in shapes.items():
        doubled = [(2 * x, 2 * y) for x, y in corners]
        draw.polygon(doubled, scene.palette[scene.rows[row][column]], line)
    return _shot(scene, board.reduce(2), readable=False)


def triangles(scene, rng):
    across, down = scene.cell[0] * rng.choice([0.58, 1]), scene.cell[0]

    def corners_of(row, column):
        base, tip = (row, row + 1) if (row + column) % 2 else (row + 1, row)
        corners = (column, base), (column + 2, base), (column + 1, tip)
        return [(x * across, y * down) for x, y in corners]

    return _polygons(scene, rng, corners_of)


def hexagons(scene, rng):
    side = scene.cell[0]

    def corners_of(row, column):
        x, y = column + 0.5 + row % 2 / 2, 0.866 * row + 0.577
        turns = [step * math.pi / 3 for step in range(6)]
        return [((x + 0.577 * math.sin(t)) * side, (y + 0.577 * math.cos(t)) * side) for t in turns]

    return _polygons(scene, rng, corners_of)


def oblong_cells(scene, rng):
    side = min(scene.cell[0], 30)
    return _shot(replace(scene, cell=_stretched(rng, side)))


def _stretched(rng, side):
    long = side * rng.uniform(1.4, 2.2)
    return rng.choice([(side, long), (long, side)])


def shaded(scene, rng):
    """Light and shadow lie over the board, a cell or two wide."""
    board, (width, height) = draw_board(scene), scene.size
    shadow = Image.frombytes("L", (width, height), rng.randbytes(width * height))
    shadow = shadow.resize(board.size, Image.Resampling.BICUBIC).point(lambda dark: dark // 7)
    board.paste(BLACK, mask=shadow)
    return _shot(scene, board)


def dithered(scene, rng):
    page, box = draw_page(scene, draw_board(scene))
    file = io.BytesIO()
    page.convert("P", palette=Image.Palette.WEB).save(file, "GIF")
    return Shot(file.getvalue(), scene.rows, box)


def shaved(scene, rng):
    """The screen is a little narrower than the board."""
    scene = replace(scene, layout="phone")
    page, (left, top, right, bottom) = draw_page(scene, draw_board(scene))
    lost = round(scene.cell[0] * rng.uniform(0.08, 0.3))
    page = page.crop((left + lost, 0, right - lost, page.height))
    box = -lost, top, right - left - lost, bottom
    return Shot(encoded(scene, page), scene.rows, _scaled(scene, box))


def _spoiled(draw):
    """A picture of `screenshots` that has no one whole board in it."""

    def kind(scene, rng):
        _, box = draw_page(scene, draw_board(scene))
        # A cut or a message may leave enough of every cell to read it.
        readable = draw in (screenshots.cut_off, screenshots.covered)
        return Shot(draw(scene), scene.rows, _scaled(scene, box), readable=readable)

    kind.__name__ = draw.__name__
    return kind


TRICKY = [
    *(marked_start, marked_elsewhere, flood_elsewhere, tinted, near_colors, holes, headings),
    *(cut_between_rows, walls, triangles, hexagons),
]
HARD = [oblong_cells, shaded, dithered, shaved]
SPOILED = [
    _spoiled(draw) for draw in (screenshots.cut_off, screenshots.covered, screenshots.two_boards)
]


def drawn(kind, seed, **fixed):
    """The tricky and the hard have 6 to 16 cells a side and 3 to 7 colors, as games do."""
    rng = random.Random(seed)
    if kind in TRICKY or kind in HARD:
        fixed = {"size": (rng.randint(6, 16),) * 2, "colors": rng.randint(3, 7)} | fixed
    return kind(screenshots.random_scene(seed, **fixed), rng)
