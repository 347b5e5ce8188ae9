"""Seeded screenshots of imaginary Flood-It games, for the tests and for benchmarks/pictures.py."""

import colorsys
import io
import itertools
import math
import random
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

TILES = ("flat", "lines", "gaps", "rounded", "glossy", "bevel", "round", "balls", "borders")
STAGES = ("fresh", "middle", "late")
LAYOUTS = ("phone", "window", "page", "bare")
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
NEAR_REDS = [(237, 28, 56), (240, 58, 84), (244, 100, 120)]


@dataclass(frozen=True)
class Scene:
    """Everything that a screenshot is drawn from."""

    seed: int
    rows: list[list[int]]
    palette: list[tuple[int, int, int]]
    cell: tuple[float, float] = (20, 20)
    tile: str = "flat"
    layout: str = "phone"
    page: tuple[int, int, int] = (245, 245, 245)
    symbols: bool = False
    outline: bool = False
    scale: float = 1
    format: str = "PNG"
    quality: int = 85

    @property
    def size(self):
        return len(self.rows[0]), len(self.rows)


def pattern(rows):
    """The rows with their colors numbered in order of appearance, so that boards compare."""
    order = list(dict.fromkeys(itertools.chain(*rows)))
    return [[order.index(color) for color in row] for row in rows]


def flood_of(rows):
    found, edge = {(0, 0)}, [(0, 0)]
    for row, column in edge:
        for cell in _beside(rows, row, column):
            if cell not in found and rows[cell[0]][cell[1]] == rows[0][0]:
                found.add(cell)
                edge.append(cell)
    return found


def _beside(rows, row, column):
    around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return [(r, c) for r, c in around if 0 <= r < len(rows) and 0 <= c < len(rows[0])]


def dealt(rng, width, height, colors, flooded=0.0):
    """A random board, played at random until this share of it is flooded, but never to the end."""
    rows = [[0]]
    while len(set(itertools.chain(*rows))) < 2:
        rows = [[rng.randrange(colors) for _ in range(width)] for _ in range(height)]
    flood = flood_of(rows)
    while len(flood) < flooded * width * height:
        border = sorted({near for cell in flood for near in _beside(rows, *cell)} - flood)
        row, column = rng.choice(border)
        played = [list(line) for line in rows]
        for r, c in flood:
            played[r][c] = rows[row][column]
        flood = flood_of(played)
        if len(flood) == width * height:
            break
        rows = played
    return rows


def _random_color(rng):
    parts = colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.3, 1), rng.uniform(0.45, 1))
    return tuple(round(255 * part) for part in parts)


def _palette(rng, colors):
    palette = list(rng.choice([[]] * 6 + [[WHITE], [WHITE, (150, 150, 150)], [BLACK], NEAR_REDS]))
    while len(palette) < colors:
        color = _random_color(rng)
        if all(math.dist(color, other) >= 50 for other in palette):
            palette.append(color)
    return rng.sample(palette[:colors], colors)


def random_scene(seed, **fixed):
    """A scene in any style. `fixed` sets its fields, and also `size`, `colors` and `stage`."""
    rng = random.Random(seed)
    sides = [
        rng.randint(*rng.choice([(4, 9), (10, 16), (10, 16), (17, 28), (4, 64)])) for _ in "wh"
    ]
    width, height = fixed.pop("size", sides if rng.random() < 0.25 else sides[:1] * 2)
    colors = fixed.pop("colors", rng.choice([2, 3, 4, 5, 6, 6, 6, 7, 8, 9, 10]))
    stage = fixed.pop("stage", rng.choice(STAGES))
    flooded = {"fresh": 0, "middle": rng.uniform(0.1, 0.5), "late": rng.uniform(0.5, 0.85)}[stage]
    side = min(70, max(11, rng.uniform(260, 620) / max(width, height)))
    stretch = rng.uniform(0.85, 1.2) if rng.random() < 0.2 else 1
    scene = Scene(
        seed=seed,
        rows=dealt(rng, width, height, colors, flooded),
        palette=_palette(rng, colors),
        cell=(side, side * stretch),
        tile=rng.choice(("flat", "flat", *TILES)),
        layout=rng.choice(("phone", "window", *LAYOUTS)),
        page=rng.choice([WHITE, BLACK, (240, 240, 240), (32, 33, 36), _random_color(rng)]),
        symbols=side >= 18 and rng.random() < 0.25,
        outline=rng.random() < 0.2,
        scale=rng.choice([1, rng.uniform(max(0.5, 9 / side), 1.4)]),
        format=rng.choice(["PNG", "PNG", "PNG", "JPEG", "JPEG", "JPEG", "WEBP", "GIF", "BMP"]),
        quality=rng.randint(65, 95),
    )
    return replace(scene, **fixed)


def mixed(color, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(color, other, strict=True))


def _ink(color):
    return BLACK if sum(color) > 380 else WHITE


def _tile(scene, index, backing):
    """One cell, drawn large so that shrinking it smooths its edges."""
    rng = random.Random(scene.seed)  # Every color gets the same shape.
    color, side = scene.palette[index], 96
    tile = Image.new("RGB", (side, side), color)
    draw = ImageDraw.Draw(tile)
    if scene.tile == "glossy":
        shine, sharp = rng.uniform(0.15, 0.45), rng.random() < 0.4
        for y in range(side):
            share = shine * (y < side / 2) / 2 if sharp else shine * (1 - y / side)
            draw.line((0, y, side, y), mixed(color, WHITE, share))
    if scene.tile == "bevel":
        rim = rng.randint(6, 13)
        draw.polygon([(0, 0), (side, 0), (0, side)], mixed(color, WHITE, 0.45))
        draw.polygon([(side, side), (side, 0), (0, side)], mixed(color, BLACK, 0.35))
        draw.rectangle((rim, rim, side - 1 - rim, side - 1 - rim), color)
    if scene.tile == "balls":
        for radius in range(70, 0, -2):
            shade = mixed(color, WHITE, 0.7 * (1 - radius / 70) ** 3)
            draw.ellipse((36 - radius, 34 - radius, 36 + radius, 34 + radius), shade)
    if scene.symbols and rng.random() < 0.3:
        draw.regular_polygon((48, 48, rng.randint(18, 30)), 3 + index % 4, 45 * index, _ink(color))
    elif scene.symbols:
        font = ImageFont.load_default(rng.randint(40, 60))
        symbol = rng.choice(["1234567890", "ABCDEFGHKM", "+x#o*=%@?&"])[index]
        draw.text((side / 2, side / 2), symbol, _ink(color), font, "mm")
    if scene.tile in ("gaps", "rounded", "glossy", "round", "balls"):
        gap = rng.randint(2, 8 if scene.symbols or scene.cell[0] < 24 else 16)
        radius = {"gaps": 0, "round": side, "balls": side}.get(scene.tile, rng.randint(10, 26))
        shape = Image.new("L", tile.size)
        ImageDraw.Draw(shape).rounded_rectangle(
            (gap, gap, side - 1 - gap, side - 1 - gap), radius, 255
        )
        tile = Image.composite(tile, Image.new("RGB", tile.size, backing), shape)
    return tile


def draw_board(scene):
    rng = random.Random(scene.seed)
    (width, height), (across, down) = scene.size, scene.cell
    xs = [round(column * across) for column in range(width + 1)]
    ys = [round(row * down) for row in range(height + 1)]
    backing = rng.choice([scene.page, scene.page, (20, 20, 20), (200, 200, 200)])
    tiles = [_tile(scene, index, backing) for index in range(len(scene.palette))]
    board, sized = Image.new("RGB", (xs[-1], ys[-1])), {}
    for row, column in itertools.product(range(height), range(width)):
        index, size = scene.rows[row][column], (xs[column + 1] - xs[column], ys[row + 1] - ys[row])
        if (index, size) not in sized:
            sized[index, size] = tiles[index].resize(size, Image.Resampling.BOX)
        board.paste(sized[index, size], (xs[column], ys[row]))

    draw = ImageDraw.Draw(board)
    thickness = max(1, round(across * rng.uniform(0.02, 0.1)))
    if scene.tile == "lines":
        ink = rng.choice([BLACK, WHITE, (110, 110, 110)])
        for x in xs:
            draw.line((x, 0, x, ys[-1]), ink, thickness)
        for y in ys:
            draw.line((0, y, xs[-1], y), ink, thickness)
    flood, ink = flood_of(scene.rows), rng.choice([BLACK, WHITE])
    for row, column in itertools.product(range(height), range(width)):
        left, top, right, bottom = xs[column], ys[row], xs[column + 1], ys[row + 1]
        for (r, c), line in {
            (row - 1, column): (left, top, right, top),
            (row + 1, column): (left, bottom, right, bottom),
            (row, column - 1): (left, top, left, bottom),
            (row, column + 1): (right, top, right, bottom),
        }.items():
            inside = 0 <= r < height and 0 <= c < width
            if inside and scene.rows[r][c] == scene.rows[row][column]:
                continue
            if scene.outline and (row, column) in flood:
                draw.line(line, ink, thickness + 1)
            elif scene.tile == "borders":
                draw.line(line, BLACK, thickness)
    return board


def _write(draw, rng, place, size, ink, words):
    text = " ".join(rng.choices(["Moves", "12 / 25", "New game", "flood", "the", "Best"], k=words))
    draw.text(place, text, ink, ImageFont.load_default(size))


def _draw_buttons(draw, rng, scene, left, top, width):
    """One for each color. Half the time they are as large as cells, and in line with them."""
    if rng.random() < 0.5 and len(scene.palette) * scene.cell[0] <= width:
        step, side = scene.cell[0], scene.cell[0] * rng.uniform(0.85, 1)
    else:
        step = min(90, max(width, 200) / len(scene.palette))
        side = step * rng.uniform(0.6, 0.9)
    radius = side * rng.choice([0, 0.2, 0.5])
    for number, color in enumerate(scene.palette):
        x = left + number * step
        draw.rounded_rectangle((round(x), top, round(x + side), round(top + side)), radius, color)


def draw_page(scene, board):
    """The board among a game's furniture, and the box where it lies."""
    rng = random.Random(scene.seed + 1)
    thin, roomy = rng.choice([0, rng.randint(2, 30)]), rng.randint(10, 90)
    left, top, right, bottom = {
        "bare": (thin,) * 4,
        "phone": (thin, rng.randint(90, 200), thin, rng.randint(170, 280)),
        "window": (roomy, rng.randint(70, 110), rng.randint(10, 220), rng.randint(60, 150)),
        "page": (rng.randint(300, 520), rng.randint(100, 240), 380, rng.randint(120, 240)),
    }[scene.layout]
    box = (left, top, left + board.width, top + board.height)
    page = Image.new("RGB", (box[2] + right, box[3] + bottom), scene.page)
    if rng.random() < 0.15:
        shade = Image.linear_gradient("L").rotate(rng.choice([0, 90])).resize(page.size)
        page.paste(mixed(scene.page, _random_color(rng), 0.4), mask=shade)
    draw, ink = ImageDraw.Draw(page), _ink(scene.page)
    if scene.layout != "bare":
        bar = rng.choice([_random_color(rng), rng.choice(scene.palette), (60, 60, 60)])
        draw.rectangle((0, 0, page.width, 28), bar)
        _write(draw, rng, (34, 6), 14, _ink(bar), 3)
        page.paste(board.resize((20, 20)), (4, 4))
        _write(draw, rng, (left + 4, top - rng.randint(26, 38)), 18, ink, 2)
        _draw_buttons(draw, rng, scene, left, box[3] + rng.randint(10, 50), board.width)
    if scene.layout == "page":
        for y in range(50, page.height - 20, 22):
            _write(draw, rng, (12, y), 13, ink, 4)
        for y in range(60, page.height - 120, 150):
            draw.rectangle((box[2] + 80, y, box[2] + 330, y + 110), _random_color(rng))
            _write(draw, rng, (box[2] + 90, y + 10), 26, WHITE, 2)
    if rng.random() < 0.25:
        frame = rng.randint(1, 5)
        draw.rectangle((left - frame, top - frame, box[2] + frame - 1, box[3] + frame - 1), ink)
    page.paste(board, box[:2])
    return page, box


def encoded(scene, image):
    if scene.scale != 1:
        size = round(image.width * scene.scale), round(image.height * scene.scale)
        filters = Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS
        image = image.resize(size, filters[scene.seed % 3])
    file = io.BytesIO()
    image.save(file, scene.format, quality=scene.quality, compress_level=1, method=0)
    return file.getvalue()


def whole(scene):
    return encoded(scene, draw_page(scene, draw_board(scene))[0])


def cut_off(scene):
    """The picture ends, or a toolbar begins, from 15% to 85% of the way through a row."""
    rng = random.Random(scene.seed + 2)
    page, box = draw_page(scene, draw_board(scene))
    side = rng.randrange(4)
    cells = rng.randrange(scene.size[side % 2] // 2) + rng.uniform(0.15, 0.85)
    kept = [0, 0, *page.size]
    kept[side] = round(box[side] + (1 if side < 2 else -1) * cells * scene.cell[side % 2])
    shown = page.crop(kept)
    if rng.random() < 0.3:
        covered = Image.new("RGB", page.size, (70, 74, 82))
        covered.paste(shown, kept[:2])
        shown = covered
    return encoded(scene, shown)


def covered(scene):
    """A message lies over several cells."""
    rng = random.Random(scene.seed + 5)
    board = draw_board(scene)
    width = rng.uniform(2.5 * scene.cell[0], board.width)
    height = rng.uniform(1.5 * scene.cell[1], board.height / 2)
    left, top = rng.uniform(0, board.width - width), rng.uniform(0, board.height - height)
    draw, color = ImageDraw.Draw(board), rng.choice([(250, 250, 235), (50, 50, 50)])
    draw.rounded_rectangle((left, top, left + width, top + height), 6, color)
    draw.text((left + 8, top + 4), "Paused", _ink(color), ImageFont.load_default(14))
    return encoded(scene, draw_page(scene, board)[0])


def two_boards(scene):
    """Two games side by side."""
    rng = random.Random(scene.seed + 3)
    other = replace(scene, rows=dealt(rng, *scene.size, len(scene.palette)))
    first, second = draw_board(scene), draw_board(other)
    gap = round(rng.choice([scene.cell[0], rng.uniform(8, 80)]))
    both = Image.new("RGB", (2 * first.width + gap, first.height), scene.page)
    both.paste(first)
    both.paste(second, (first.width + gap, 0))
    return encoded(scene, draw_page(replace(scene, layout="window"), both)[0])


def no_board(scene):
    """The game's page, with text, stripes, blots, noise or a table where the board would be."""
    rng = random.Random(scene.seed + 4)
    panel = Image.new("RGB", (360, 360), scene.page)
    draw, kind = ImageDraw.Draw(panel), scene.seed % 5
    for y in range(0, 360, 30):
        if kind in (0, 1):
            _write(draw, rng, (4, y + 6), 16, _ink(scene.page), 6)
        if kind == 1:
            draw.line((0, y, 360, y), (128, 128, 128))
            draw.line((y, 0, y, 360), (128, 128, 128))
        if kind == 2:
            draw.rectangle((0, y, 360, y + 30), rng.choice(scene.palette))
        if kind == 3:
            x, top, side = rng.randrange(300), rng.randrange(300), rng.randint(20, 90)
            draw.rounded_rectangle(
                (x, top, x + side, top + side), y % 20, rng.choice(scene.palette)
            )
    if kind == 4:
        noise = Image.frombytes("RGB", (12, 12), rng.randbytes(432))
        panel = noise.resize(panel.size, Image.Resampling.BICUBIC)
    return encoded(scene, draw_page(scene, panel)[0])


def full_size_phone(side, format):
    """1080x2400, with a board of this side nearly as wide as the screen."""
    fixed = {"size": (side, side), "colors": 6, "stage": "fresh", "cell": (1000 / side,) * 2}
    scene = random_scene(side, **fixed, tile="rounded", layout="phone", scale=1, format=format)
    page, _ = draw_page(scene, draw_board(scene))
    screen = Image.new("RGB", (1080, 2400), scene.page)
    screen.paste(page, ((1080 - page.width) // 2, 300))
    return encoded(scene, screen)
