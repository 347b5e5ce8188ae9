"""The command and its server, without a browser."""

import json
import signal
import socket
import time
from urllib.parse import parse_qsl, urlsplit

import pytest

import brute
from flood import Board, OptionError
from flood._play.searches import Cache
from flood._web.routes import Routes
from serving import serving
from support import ENDLESS, FIXED, ROOT, posix_only, run


def test_the_page_comes_with_a_strict_policy(server):
    assert server.address.startswith("http://127.0.0.1:")
    for path, expected in [("", 200), ("main.js", 200), ("../server.py", 404), ("%2e%2e/", 404)]:
        status, _, headers = server.request(path)
        assert status == expected
        assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.test"}, 400),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
    ],
)
def test_only_the_pages_own_host_and_origin_are_answered(server, headers, status):
    assert server.request("api/about", b"", **headers)[0] == status


def test_with_a_host_every_request_needs_a_fresh_token():
    with serving("--host", "127.0.0.1") as server, serving("--host", "127.0.0.1") as other:
        token, others = (urlsplit(one.address).path for one in (server, other))
        assert len(token) > 20
        for path, body in [("", None), ("main.js", None), ("api/about", b""), ("api/read", b"1/2")]:
            statuses = [server.request(root + path, body)[0] for root in (token, "/", others)]
            assert statuses == [200, 403, 403]
        assert "█" in server.process.stderr.readline()


def test_a_screenshot_on_the_command_line_opens_at_the_question():
    with serving(ROOT / "docs" / "screenshot.png") as server:
        assert urlsplit(server.address).fragment.startswith("solve?board=")


def test_a_board_for_moving_anywhere_opens_in_solve_with_its_rule():
    with serving('{"board": "121/", "anywhere": true, "final": 3}') as server:
        assert urlsplit(server.address).fragment == "solve?board=121%2F&anywhere=1&final=3"


def test_a_port_in_use_is_refused_if_it_was_asked_for_and_else_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1, port {port}" in run("web", "--port", port, status=2).stderr
    with serving(port=None) as first, serving(port=None) as second:
        assert first.address != second.address
        assert second.request("")[0] == 200


@pytest.mark.parametrize(
    ("arguments", "part", "board"),
    [
        (["--size", 8, "--seed", "a&b", "--tiling", "hex"], "play", "hex:8x8c6#a&b"),
        (["12x12c11#1"], "solve", "12x12c11#1"),
    ],
)
def test_the_address_opens_the_board_that_was_given(arguments, part, board):
    with serving(*arguments) as server:
        opened, _, query = urlsplit(server.address).fragment.partition("?")
        assert (opened, dict(parse_qsl(query))) == (part, {"board": board})


def test_a_request_is_never_taken_as_a_path(server, tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("12\n21\n")
    for question in ("play", "challenge", "correct", "route"):
        assert "12/21" not in server.refusal(question, board=file)
    assert server.request("api/read", str(file).encode())[0] == 400


@pytest.mark.parametrize(
    ("question", "fields", "cause"),
    [
        ("play", {"board": "65x64c4#1"}, "up to 4,096 cells"),
        ("play", {"board": FIXED, "moves": "9"}, "no color of this board"),
        ("play", {"board": FIXED, "moves": "12" * 5001}, "over 10,000 moves"),
        ("play", {"board": FIXED, "at": "1"}, "not over"),
        ("challenge", {"board": FIXED, "within": 8, "won": 1}, "do not win"),
        ("challenge", {"board": FIXED, "mistakes": "-1"}, "not a whole number"),
        ("correct", {"rows": "red,blue/red"}, "ow 2"),
        ("correct", {"board": "123/123/123", "tiling": "hex", "wrap": "yes"}, "even"),
        ("route", {"board": FIXED, "route": "1,0"}, "does not finish"),
        ("route", {"board": "12/", "anywhere": 1, "final": 1, "route": "0,0=2"}, "does not finish"),
        ("route", {"board": "1.2/1.2"}, "cannot be reached"),
    ],
)
def test_bad_input_is_refused_with_its_cause(server, question, fields, cause):
    assert cause in server.refusal(question, **fields)


def test_uploads_have_limits(server):
    assert server.request("api/read", b"", **{"Content-Length": str(21 * 2**20)})[0] == 413
    assert "up to 1 MB of text" in server.request("api/read", b"12\n" * 2**19)[1]


@pytest.mark.parametrize(
    ("text", "option", "values"),
    [
        ("0011\n0O11\n0011", "format", ["grid"]),
        ('[[["red", "gray"], ["grey", "gray"]]]', "format", ["json"]),
        ("0012\n\n2120", "format", []),
        (f"{'12' * 18}\n" * 2, "format", ["grid", "lines"]),
        ("# tiling: hex\n12\n21", "tiling", []),
    ],
)
def test_a_doubt_names_its_option_in_fields_alone(server, text, option, values):
    refusal = json.loads(server.request("api/read", text.encode())[1])
    assert (refusal["option"], refusal["values"]) == (option, values)
    assert "--" not in refusal["problem"]


def test_text_with_more_than_a_board_says_what_was_taken(server):
    answer = json.loads(server.request("api/read", b"4x4c3#1\n4x4c3#2\n")[1])
    assert answer["board"] == "4x4c3#1"
    assert "its first" in answer["remark"]


def test_a_route_in_the_address_is_never_called_shortest_for_being_there(server):
    found = server.ask("route", board=FIXED, route="1,2,0,2,3,1,0,2,3")
    assert len(found["steps"]) == 9 > 8 >= found["lower_bound"]


def searched(routes, **fields):
    while (found := routes.answer(fields))["is_searching"]:
        pass
    return found


def test_a_third_long_search_is_refused_and_a_stopped_one_leaves_a_route(request):
    routes = Routes()
    request.addfinalizer(lambda: [search.stop() for search in routes.cache.values()])
    for board in (ENDLESS, "40x40c12#2"):
        assert routes.answer({"board": board})["is_searching"]
    with pytest.raises(OptionError, match="2 searches are running"):
        routes.answer({"board": FIXED})
    stopped, board = searched(routes, board=ENDLESS, stop="1"), Board.parse(ENDLESS)
    assert stopped["lower_bound"] < len(stopped["steps"])
    assert brute.replays(board.rows, board.start, [step["color"] for step in stopped["steps"]])
    assert searched(routes, board=FIXED)["lower_bound"] == 8


def test_searches_end_when_no_page_asks_and_begin_again():
    with serving() as server:
        for board in (ENDLESS, "40x40c12#2"):
            assert server.ask("route", board=board)["is_searching"]
        # A third is refused for as long as those two run.
        deadline = time.monotonic() + 60
        while server.request("api/route", b"board=12/21")[0] != 200:
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert server.ask("route", board=ENDLESS)["is_searching"]


@posix_only
def test_ctrl_c_ends_the_server_and_its_searches():
    with serving() as server:
        server.ask("route", board=ENDLESS)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 130
        assert "Traceback" not in server.process.stderr.read()


def test_the_cache_drops_and_stops_what_was_asked_for_longest_ago():
    stopped = []

    class Search(str):
        def stop(self):
            stopped.append(self)

    cache = Cache(2)
    for key in "abacb":
        if not cache.get(key):
            cache.put(key, Search(key))
    assert stopped == ["b", "a"]
