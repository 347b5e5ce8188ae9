"""Boards and solutions as SVG."""

import itertools
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given

import brute
import flood
from flood import Board
from flood._board import grid_of
from flood._drawing.svg import solution_svg
from flood._grid.plane import Plane
from support import FIXED, boards, run

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_a_solution_numbers_each_cell_by_the_move_that_takes_it(tmp_path):
    result = flood.solve(Board.random((7, 5), 4, 1, start="center"))
    positions = list(itertools.accumulate(result.route, Board.play, initial=result.board))
    cells = itertools.product(range(5), range(7))
    moves = [
        next(n for n, board in enumerate(positions) if cell in board.flooded) for cell in cells
    ]
    numbers = [
        text
        for text in texts(solution_svg(grid_of(result.board), result.route, ""))
        if text.isdecimal()
    ]
    assert numbers == [str(move) for move in moves if move]
    run("solve", FIXED, "--svg", tmp_path / "picture.svg")
    assert "1. Coral" in texts((tmp_path / "picture.svg").read_text())


def test_notebooks_get_a_board_and_a_strip():
    board = Board.parse(FIXED)
    assert "".join(texts(board._repr_svg_())) == FIXED.replace("/", "")
    captions = texts(flood.solve(board)._repr_svg_())
    assert (captions[1:3], len(captions)) == (["Start", "1. Coral"], 10)


@given(boards())
def test_the_outline_is_the_edges_with_the_flood_on_one_side_only(board):
    flood_cells = brute.flood_of(board.rows, board.start)
    expected = set()
    for y, x in flood_cells:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        expected ^= {frozenset(side) for side in itertools.pairwise([*corners, corners[0]])}
    paths = ElementTree.fromstring(board._repr_svg_()).iter(f"{SVG}path")
    (outline,) = (path.get("d") for path in paths if path.get("stroke") == "#000")
    sides = [tuple(map(int, side.split())) for side in outline.split("M")[1:]]
    assert len(sides) == len(expected)
    assert {frozenset([side[:2], side[2:]]) for side in sides} == expected


def test_text_is_dark_on_light_cells_and_light_on_dark_ones():
    picture = ElementTree.fromstring(Board([["white", "navy", "yellow", "black"]])._repr_svg_())
    inks = {node.text: node.get("fill", "#000") for node in picture.iter(f"{SVG}text")}
    assert inks == {"whi": "#000", "nav": "#fff", "yel": "#000", "bla": "#fff"}
    assert picture.find(f"{SVG}circle").get("stroke") == "#000"


def test_a_review_shows_its_line_and_marks_each_lost_move():
    review = flood.review("123/132/223", "2 1 3 2")
    picture = ElementTree.fromstring(review._repr_svg_())
    points = picture.find("{*}polyline").get("points").split()
    first, second, *later = [int(point.split(",")[1]) for point in points]
    assert first == second < later[0] == later[-1]
    assert [text.text for text in picture.findall("{*}text")].count("\u2717") == 1
    assert len(repr(review)) < 200


@pytest.mark.parametrize("tiling", ["square", "hex", "triangle"])
def test_cells_share_a_side_in_the_plane_exactly_when_they_are_neighbors(tiling):
    board = flood.Board.random((5, 4), 3, 1, tiling=tiling)
    plane = Plane(grid_of(board))
    for one, other in itertools.combinations(range(20), 2):
        shared = set(plane.corners(one)) & set(plane.corners(other))
        assert (len(shared) == 2) == (divmod(other, 5) in board.neighbors(divmod(one, 5)))


def test_a_hole_is_striped_and_joined_corners_are_crossed():
    def shapes(board, name, value):
        paths = ElementTree.fromstring(Board.parse(board)._repr_svg_()).iter(f"{SVG}path")
        return [path.get("d") for path in paths if path.get(name) == value]

    assert shapes("12./221", "fill", "url(#hole)") == ["M2 0 3 0 3 1 2 1"]
    (crosses,) = shapes("diagonal:121/221", "stroke", "#222")
    assert re.findall(r"M(\d \d)", crosses) == ["1 1", "2 1"]
    assert not shapes("121/221", "stroke", "#222")


def test_a_notebook_gets_one_picture_of_a_long_game():
    captions = texts(flood.solve("64x64c3#1", node_limit=0)._repr_svg_())
    assert "Start" not in captions
    assert sum(caption.startswith("1. ") for caption in captions) == 1


def test_a_graph_has_no_picture_for_a_notebook():
    board = flood.Board.from_graph([(1, 2)], {1: 1, 2: 2})
    assert (board._repr_svg_(), flood.solve(board)._repr_svg_()) == (None, None)
