"""Flood-It the slow and obvious way. It shares no code with flood."""

import functools


def flood_of(rows, start):
    color = rows[start[0]][start[1]]
    cells, queue = {start}, [start]
    for y, x in queue:
        for cell in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            inside = 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])
            if inside and cell not in cells and rows[cell[0]][cell[1]] == color:
                cells.add(cell)
                queue.append(cell)
    return cells


def step(rows, start, color):
    cells = flood_of(rows, start)
    return tuple(
        tuple(color if (y, x) in cells else old for x, old in enumerate(row))
        for y, row in enumerate(rows)
    )


def colors_of(rows):
    return sorted({color for row in rows for color in row})


def takers(rows, start):
    """The colors that make the flood larger."""
    size = len(flood_of(rows, start))
    return [c for c in colors_of(rows) if len(flood_of(step(rows, start, c), start)) > size]


@functools.lru_cache(maxsize=200_000)
def fewest(rows, start):
    return min((1 + fewest(step(rows, start, c), start) for c in takers(rows, start)), default=0)


def replays(rows, start, route):
    """Whether the route finishes the board with every move taking something."""
    for color in route:
        after = step(rows, start, color)
        if len(flood_of(after, start)) <= len(flood_of(rows, start)):
            return False
        rows = after
    return len(colors_of(rows)) == 1
