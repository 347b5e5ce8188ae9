"""JSON objects: the keys that are honored, those that are refused, and graphs."""

import json

import networkx
import pytest

import flood
from flood import Board
from support import run
from texts import B, entries, outcome, refusal


def text_of(**fields):
    return json.dumps({"board": B} | fields)


@pytest.mark.parametrize(
    ("fields", "board"),
    [
        ({"board": [[1, None], [-1, 2]], "Tiling": "hex", "wrap": True}, "hex+wrap:1./.2"),
        ({"board": "hex:12/21", "tiling": "square"}, "12/21"),
        ({"board": B, "rows": [["9"]]}, B),
        ({"board": B, "start": ["1", 2.0], "id": 7, "difficulty": "easy"}, B + "@1,2"),
        ({"rows": 2, "columns": 3, "maxSteps": 9, "map": [[1, 2, 1], [2, 1, 2]]}, B),
        ({"board": B, "anywhere": False, "final": None, "reading": None}, B),
    ],
)
def test_an_object_is_read(fields, board, caplog):
    assert outcome(json.dumps(fields)) == [board]
    assert not caplog.text


@pytest.mark.parametrize(
    "key",
    ["startRow", "origin", "targetColor", "GOAL", "final_color", "walls", "topology", "torus"],
)
def test_a_key_that_speaks_of_a_rule_is_refused(key):
    assert key.lower() in refusal(text_of(**{key: 1}))
    assert key.lower() in refusal(text_of(rules={key: 1}), format="json")
    assert key.lower() in refusal(text_of(players=[{"name": "a"}, {key: 1}]))


def test_an_option_settles_only_the_rule_that_it_speaks_to():
    assert entries(text_of(start_row=1), start=(1, 0))[0].grid.id == B + "@1,0"
    assert entries(text_of(topology="hex"), tiling="hex")[0].grid.id == "hex:" + B
    assert "'topology'" in str(entries(text_of(topology="hex"), start=(1, 0))[0])


def test_an_entry_keeps_what_came_with_its_board():
    route = [{"cell": [0, 1], "color": "1"}]
    (entry,) = entries(text_of(anywhere=True, final="red", route=route, name=7, limit="9"))
    assert (entry.anywhere, entry.final, entry.route) == (True, "red", route)
    assert (entry.name, entry.limit) == (7, 9)
    assert "true or false" in str(entries(text_of(anywhere="no"))[0])


@pytest.mark.parametrize("fields", [{"anywhere": True}, {"final": 1}])
def test_a_bare_board_cannot_carry_another_rule(fields):
    assert f"says '{next(iter(fields))}'" in refusal(text_of(**fields))
    with pytest.raises(flood.BoardError, match="says"):
        Board.parse(text_of(**fields))


def test_a_list_keeps_each_bad_board_in_its_place():
    found = outcome(json.dumps([{}, {"board": B}, {}, {}]))
    assert [item == B for item in found] == [False, True, False, False]


@pytest.mark.parametrize(
    "command",
    [
        ["solve", "--cells", "--best-moves", "--count-routes"],
        ["verify", "--route", "hex wall"],
        ["review", "--route", "hex wall"],
        ["audit"],
    ],
)
def test_what_a_command_writes_reads_back_with_no_note(command, caplog):
    board = "hex:wall,hex/wall,wall@1,1"
    assert outcome(run(*command, board, "--json").stdout) == [board]
    assert not caplog.text


def node_link(graph, **options):
    networkx.set_node_attributes(graph, {node: at % 3 for at, node in enumerate(graph)}, "color")
    return json.dumps(networkx.node_link_data(graph, **options), indent=1)


@pytest.mark.parametrize("edges", ["edges", "links"])
@pytest.mark.parametrize("format", [None, "graph", "json"])
def test_a_node_link_file_is_its_graph(edges, format):
    graph = networkx.grid_2d_graph(2, 3)
    graph.graph["start"] = (1, 2)
    text = node_link(graph, edges=edges)
    board = Board.from_graph(graph.edges, dict(graph.nodes(data="color")), start=(1, 2))
    assert Board.parse(text, format=format) == board
    assert Board.parse(text, format=format, start="(0, 1)").start == (0, 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"directed": True}, "directed"),
        ({"nodes": [{"id": 0}]}, "no color"),
        ({"nodes": [{"id": 0, "color": 1}] * 2}, "listed twice"),
        ({"nodes": [0, 1]}, "objects with id"),
        ({"edges": [{"source": 0, "target": 9}]}, "unknown node 9"),
        ({"graph": {"target": 1}}, "'target'"),
    ],
)
def test_a_bad_graph_is_refused(change, message):
    fields = json.loads(node_link(networkx.path_graph(2), edges="edges"))
    assert message in refusal(json.dumps(fields | change))


def test_a_graph_may_have_more_values_than_rows_may():
    edges = ",".join(['{"source":0,"target":1}'] * 400_000)
    nodes = '[{"id":0,"color":1},{"id":1,"color":2}]'
    assert outcome(f'{{"nodes":{nodes},"edges":[{edges}]}}') == ["graph:0=1,1=2/0:1"]
    assert "1,048,576 values" in refusal(json.dumps([[[0, 1] * 4] * 8] * 15000))
