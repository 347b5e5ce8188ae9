"""Flood-It on any shape, the slow and obvious way. It shares no code with flood."""

import functools


def neighbors(rows, tiling, wrap):
    """For each cell that is no hole, the set of its neighbors."""
    height, width = len(rows), len(rows[0])
    cells = {(r, c) for r in range(height) for c in range(width) if rows[r][c] is not None}

    def around(r, c):
        beside = [(r, c - 1), (r, c + 1)]
        if tiling == "triangle":
            return [*beside, (r + 1 if (r + c) % 2 == 0 else r - 1, c)]
        columns = {
            "square": [c],
            "diagonal": [c - 1, c, c + 1],
            "hex": [c, c + 1] if r % 2 else [c - 1, c],
        }[tiling]
        return beside + [(row, column) for row in (r - 1, r + 1) for column in columns]

    def wrapped(r, c):
        return (r % height, c % width) if wrap else (r, c)

    return {cell: {wrapped(*other) for other in around(*cell)} & cells - {cell} for cell in cells}


class Game:
    """A position is the set of flooded cells."""

    def __init__(self, colors, neighbors, start):
        self.colors, self.neighbors = colors, neighbors
        self.first = self.play(frozenset([start]), colors[start])
        self.fewest = functools.cache(self.fewest)

    def play(self, flood, color):
        while True:
            beside = {other for cell in flood for other in self.neighbors[cell]} - flood
            taken = {cell for cell in beside if self.colors[cell] == color}
            if not taken:
                return flood
            flood |= taken

    def takers(self, flood):
        return [c for c in sorted(set(self.colors.values())) if self.play(flood, c) != flood]

    def is_connected(self):
        flood = self.first
        while takers := self.takers(flood):
            flood = self.play(flood, takers[0])
        return len(flood) == len(self.colors)

    def fewest(self, flood):
        return min((1 + self.fewest(self.play(flood, c)) for c in self.takers(flood)), default=0)

    def best_moves(self, flood):
        needed = self.fewest(flood)
        return [c for c in self.takers(flood) if self.fewest(self.play(flood, c)) < needed]

    def routes(self, flood):
        counts = [self.routes(self.play(flood, color)) for color in self.best_moves(flood)]
        return sum(counts) if counts else 1

    def finishes(self, route):
        return len(functools.reduce(self.play, route, self.first)) == len(self.colors)
