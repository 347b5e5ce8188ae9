"""Draws docs/screenshot.png, an imaginary phone game, for the README to read.

.venv/bin/python scripts/phone_screenshot.py
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from flood import Board

TARGET = Path(__file__).parent.parent / "docs" / "screenshot.png"
COLORS = ("#e5484d", "#f5a524", "#f7e04b", "#46a758", "#3e8ef7", "#8e4ec6")
WIDTH, HEIGHT, CELL, LEFT, TOP = 720, 1080, 80, 40, 220


def main() -> None:
    """Drawn large and then shrunk, which smooths the edges."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "#1d2130")
    draw = ImageDraw.Draw(image)
    draw.text((LEFT, 24), "9:41", "white", ImageFont.load_default(32))
    draw.rounded_rectangle((WIDTH - 100, 30, WIDTH - LEFT, 56), 6, "white")
    draw.text((WIDTH / 2, 150), "Moves  0 / 15", "white", ImageFont.load_default(56), "mm")
    for row, colors in enumerate(Board.random(8, len(COLORS), "phone").rows):
        for column, color in enumerate(colors):
            assert color is not None
            x, y = LEFT + column * CELL, TOP + row * CELL
            draw.rounded_rectangle(
                (x + 3, y + 3, x + CELL - 4, y + CELL - 4), 12, COLORS[color - 1]
            )
    for number, paint in enumerate(COLORS):
        x = LEFT + number * 110
        draw.ellipse((x, 930, x + 90, 1020), paint)
    image.reduce(3).save(TARGET, optimize=True)


if __name__ == "__main__":
    main()
