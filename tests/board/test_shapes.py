"""Every tiling, wrap, holes and graphs, against a brute force with neighbors of its own."""

import itertools
import json
import pickle
import random

import networkx
import numpy
import pytest

import brute_shapes
import flood
from flood import Board
from flood._proof import checker
from support import ROOT

TILINGS = ("square", "diagonal", "hex", "triangle")


def tiled_games(tiling, wrap, holes):
    draw = random.Random(f"{tiling} {wrap} {holes}")
    for _ in range(40):
        width = draw.choice([2, 4] if wrap and tiling == "triangle" else [1, 2, 3, 4, 5])
        height = draw.choice([2, 4] if wrap and tiling in ("hex", "triangle") else [1, 2, 3, 4])
        palette = [1, 2, 3, 4, 1, 2, 3, *[None] * holes]
        rows = [[draw.choice(palette) for _ in range(width)] for _ in range(height)]
        start = draw.randrange(height), draw.randrange(width)
        rows[start[0]][start[1]] = 1
        neighbors = brute_shapes.neighbors(rows, tiling, wrap)
        colors = {(row, column): rows[row][column] for row, column in neighbors}
        board = Board(rows, start, tiling=tiling, wrap=wrap)
        yield board, brute_shapes.Game(colors, neighbors, start)


def graph_games():
    draw = random.Random(1)
    for seed in range(120):
        graph = networkx.gnp_random_graph(draw.randint(1, 14), draw.uniform(0.15, 0.5), seed)
        graph = networkx.relabel_nodes(graph, lambda node: f"n {node}" if node % 2 else node)
        colors = {node: draw.randint(1, 4) for node in graph}
        start = draw.choice(list(graph))
        neighbors = {node: set(graph[node]) for node in graph}
        board = Board.from_graph(graph.edges, colors, start=start)
        yield board, brute_shapes.Game(colors, neighbors, start)


def check(board, game, path):
    assert {cell: set(board.neighbors(cell)) for cell in game.colors} == game.neighbors
    assert (board.flooded, list(board.legal_moves())) == (game.first, game.takers(game.first))
    assert pickle.loads(pickle.dumps(board)) == board
    if not game.is_connected():
        for refusing in (flood.solve, flood.audit, lambda board: flood.verify(board, [])):
            with pytest.raises(flood.BoardError, match="cannot be reached"):
                refusing(board)
        return

    fewest, routes = game.fewest(game.first), game.routes(game.first)
    result = flood.solve(board, proof=path, best_moves=True)
    assert (result.moves, result.optimal, game.finishes(result.route)) == (fewest, True, True)
    assert list(result.best_moves) == game.best_moves(game.first)
    assert flood.solve(board, method="astar").moves == fewest
    assert flood.Solver(board).count_routes() == routes
    assert flood.verify(board, proof=path).optimal
    assert not (fewest and flood.verify(board, result.route[:-1]).finishes)
    assert flood.review(board, result.route).lost == 0
    audit = flood.audit(board)
    assert (audit.moves, len(audit.routes), audit.prover_agrees) == (fewest, routes, True)


@pytest.mark.parametrize("holes", [0, 2])
@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("tiling", TILINGS)
def test_every_tiling_agrees_with_the_brute_force(tiling, wrap, holes, tmp_path):
    for number, (board, game) in enumerate(tiled_games(tiling, wrap, holes)):
        check(board, game, tmp_path / f"{number}.json")


def test_graphs_agree_with_the_brute_force(tmp_path):
    for number, (board, game) in enumerate(graph_games()):
        check(board, game, tmp_path / f"{number}.json")


def test_a_proof_for_one_shape_passes_for_no_other(tmp_path):
    shapes = itertools.product(TILINGS, [False, True])
    boards = [Board.random(8, 5, 1, tiling=tiling, wrap=wrap) for tiling, wrap in shapes]
    path, versions = tmp_path / "proof.json", []
    for board in boards:
        flood.solve(board, proof=path)
        versions.append(json.loads(path.read_text())["version"])
        assert [other for other in boards if flood.verify(other, proof=path).accepted] == [board]
    assert versions == [1] + [2] * 7


def test_a_proof_does_not_hold_once_its_shape_is_edited(tmp_path):
    path = tmp_path / "proof.json"
    flood.solve(Board.random(8, 5, 1, tiling="triangle"), proof=path)
    path.write_text(path.read_text().replace('"triangle"', '"square"'))
    assert flood.verify(Board.random(8, 5, 1), proof=path).lower_bound is None


def test_a_proof_for_one_graph_passes_for_no_other(tmp_path):
    colors, path = {"a": 1, "b": 2, "c": 1, "d": 2}, tmp_path / "proof.json"
    flood.solve(Board.from_graph(["ab", "bc", "cd"], colors), proof=path)
    shortcut = Board.from_graph(["ab", "bc", "cd", "ad"], colors)
    assert "another shape" in flood.verify(shortcut, proof=path).problem


def stored_boards():
    rows = [list(row) for row in Board.random(8, 4, 1).rows]
    rows[2][3] = None
    nodes = [1, "b", (2, 3), *"defgh"]
    colors = dict(zip(nodes, itertools.cycle(["red", "tan", "sky"])))
    return [
        Board(rows, (1, 1), tiling="hex", wrap=True),
        Board.from_graph(itertools.pairwise(nodes), colors, start="b"),
    ]


def test_stored_shapes_and_their_proofs_still_open():
    data = ROOT / "tests" / "data"
    opened = pickle.loads((data / "board-v3.pickle").read_bytes())
    assert opened == stored_boards()
    assert opened[1].neighbors("b") == (1, (2, 3))
    for board, name in zip(opened, ["proof-v2-hex.json", "proof-v2-graph.json"], strict=True):
        assert flood.verify(board, proof=data / name).optimal


def test_holes_in_and_out_of_numpy():
    board = Board(numpy.array([[1, 1, -1], [2, 1, 2]]))
    assert board.rows == ((1, 1, None), (2, 1, 2))
    assert numpy.asarray(board).tolist() == [[1, 1, -1], [2, 1, 2]]
    assert board.flood_mask().tolist() == [[True, True, False], [False, True, False]]


def test_proofs_of_tangled_graphs_check(tmp_path):
    """The checker follows these edge by edge, and those of small graphs as it does a tiling's."""
    path = tmp_path / "proof.json"
    for seed in range(20):
        graph, draw = (
            networkx.connected_watts_strogatz_graph(60, 2, 0.7, seed=seed),
            random.Random(seed),
        )
        board = Board.from_graph(graph.edges, {node: draw.randint(1, 4) for node in graph})
        fewest = flood.solve(board, method="astar").moves
        flood.solve(board, proof=path)
        assert flood.verify(board, proof=path).lower_bound == fewest
        regions = checker.Regions(checker.load(path).puzzle)
        nodes = draw.sample(range(60), 5)
        near = {*nodes, *(other for node in nodes for other in graph[node])}
        assert set(checker.members(regions.near(checker.bits(nodes, 60)))) == near


def test_a_networkx_graph_is_a_board():
    graph = networkx.path_graph("abcde")
    networkx.set_node_attributes(graph, dict(zip("abcde", [1, 2, 3, 2, 1], strict=True)), "color")
    assert flood.solve(graph).moves == 4
    graph.graph["start"] = "c"
    assert flood.solve(graph).route == (2, 1)
    with pytest.raises(flood.BoardError, match="directed"):
        flood.solve(graph.to_directed())


def test_a_corridor_longer_than_16_bits_can_count():
    nodes = 70_000
    board = Board.from_graph(itertools.pairwise(range(nodes)), {n: n % 3 for n in range(nodes)})
    result = flood.solve(board, node_limit=10)
    assert result.moves == board.floor() == nodes - 1


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: flood.solve([[None, 1], [1, 2]]), "start 0,0 is a hole"),
        (lambda: flood.solve([[1, None, 2]]), "cell 0,2 cannot be reached"),
        (lambda: flood.play_out([[1, None, 2]], flood.players.random), "cannot be reached"),
        (lambda: Board.random((4, 3), 3, tiling="hex", wrap=True), "even"),
        (lambda: Board.random((3, 4), 3, tiling="triangle", wrap=True), "even"),
        (lambda: Board.random(4, 3, tiling="round"), "the tiling is one of"),
        (lambda: Board.from_graph([(1, 2)], {1: 1, 2: None}), "node 2 has no color"),
        (lambda: Board.from_graph([(1, 3)], {1: 1, 2: 2}), "unknown node 3"),
        (lambda: Board.from_graph([(1, 2, 3)], {1: 1, 2: 2}), "a pair of nodes"),
        (lambda: Board.from_graph([], {}), "no nodes"),
        (lambda: Board.from_graph([], {1: 1}, start=2), "start 2 is not a node"),
        (lambda: Board.from_graph([(1, 2)] * (2**21 + 1), {1: 1, 2: 2}), "limit of .* edges"),
        (lambda: Board.parse("graph:a=1,a=2/"), "listed twice"),
        (lambda: Board.parse("graph:a=1,b=2/a-b"), "NAME:NAME"),
        (lambda: Board([[None, None]]), "only holes"),
        (lambda: Board([[1, 2]], wrap="no"), "true or false"),
        (lambda: Board.from_graph([], {1: 1, "1": 2}), "two nodes"),
        (lambda: Board.from_graph([], dict.fromkeys(range(2**18 + 1), 1)), "limit"),
        (lambda: Board.from_graph([(1, 2)], {1: 1, 2: 2}).rows, "graph"),
    ],
)
def test_a_bad_shape_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(flood.BoardError, match=cause):
        attempt()
