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


def best_moves(rows, start):
    needed = fewest(rows, start)
    return [c for c in takers(rows, start) if fewest(step(rows, start, c), start) < needed]


@functools.lru_cache(maxsize=200_000)
def shortest_routes(rows, start):
    counts = [shortest_routes(step(rows, start, c), start) for c in best_moves(rows, start)]
    return sum(counts) if counts else 1


def layers(rows, start):
    """Each ring is what every color at once would add to the flood."""
    cells = {(y, x) for y, row in enumerate(rows) for x in range(len(row))}
    reached, rings = flood_of(rows, start), []
    while reached != cells:
        touching = {
            (y, x)
            for y, x in cells - reached
            if reached & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
        }
        rings.append(set().union(*(flood_of(rows, cell) for cell in touching)))
        reached |= rings[-1]
    return rings
