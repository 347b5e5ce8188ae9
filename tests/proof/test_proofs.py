import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
import flood
from flood import Board
from flood._board import grid_of
from flood._proof import checker
from flood._proof.writer import puzzle_of
from support import ENDLESS, FIXED, ROOT, boards, records, run

VERSION_1 = ROOT / "tests" / "data" / "proof-v1.json"
VERSION_1_BOARD = "8x7c6#1@3,2"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("proofs") / "proof.json"


def certified(fields, path):
    """The bound that the checker accepts for the file's own board, or None."""
    path.unlink(missing_ok=True)  # Some file systems wait for the disk when a file is rewritten.
    path.write_text(json.dumps(fields))
    try:
        return checker.lower_bound(checker.load(path))
    except checker.Rejected:
        return None


def test_a_version_1_file_still_checks():
    verification = flood.verify(Board.parse(VERSION_1_BOARD), proof=VERSION_1)
    assert (verification.optimal, verification.lower_bound) == (True, 11)


def test_the_checker_runs_alone_on_the_standard_library():
    command = [sys.executable, "-I", "-S", checker.__file__, VERSION_1]
    assert subprocess.check_output(command, text=True).splitlines() == [
        "At least 11 moves are needed.",
        "The route finishes in 11.",
    ]


@settings(max_examples=300)
@given(boards(side=9, colors=8), st.none() | st.integers(0, 60), st.integers(1, 2))
def test_every_answer_has_a_proof_of_its_bound(path, board, node_limit, threads):
    result = flood.solve(board, proof=path, node_limit=node_limit, threads=threads)
    verification = flood.verify(board, proof=path)
    assert verification.accepted
    assert (verification.lower_bound, verification.moves) == (result.lower_bound, result.moves)
    assert verification.optimal == result.optimal


@pytest.mark.parametrize(
    ("board", "limits"),
    [
        ("16x16c8#1", {}),
        ("16x16c8#2", {"threads": 2}),
        ("45x45c4#1", {}),
        (ENDLESS, {"node_limit": 3000}),
        (ENDLESS, {"time_limit": 0}),
    ],
)
def test_large_proofs_check_and_hold_only_needed_lines(board, limits, path):
    board = Board.parse(board)
    result = flood.solve(board, proof=path, **limits)
    assert flood.verify(board, proof=path).lower_bound == result.lower_bound
    lines = json.loads(path.read_text())["lines"]
    cited = {earlier for line in lines for reasons in line[2:] for earlier in reasons}
    assert cited == set(range(len(lines) - 1))


def test_a_proof_stays_whole_when_cores_are_forgotten(path):
    board = Board.random(16, 8, 6)
    unlimited = flood.solve(board)
    forgetful = flood.solve(board, proof=path, memory_limit="2000K")
    assert forgetful.nodes != unlimited.nodes
    assert flood.verify(board, proof=path).optimal


def test_a_proof_that_outgrows_the_memory_says_so_and_the_answer_stands(tmp_path):
    path = tmp_path / "proof.json"
    with pytest.warns(RuntimeWarning, match="memory limit"):
        assert flood.solve(Board.random(16, 8, 6), proof=path, memory_limit="1M").optimal
    done = run("solve", "16x16c8#6", "--proof", path, "--memory-limit", "1M", "--json")
    assert "memory limit" in done.stderr
    assert json.loads(done.stdout)["proof"] is None
    assert not list(tmp_path.iterdir())


def change(fields, rng):
    lines, rows = fields["lines"], fields["board"]
    line = rng.choice(lines) if lines else ["1", 0]
    cells = len(rows) * len(rows[0])
    match rng.choice(
        ["core", "budget", "budgets", "reference", "cell", "start", "drop", "forge", "colors"]
    ):
        case "core":
            line[0] = f"{int(line[0], 16) ^ 1 << rng.randrange(cells):x}"
        case "budget":
            line[1] += rng.choice([-1, 1, 2])
        case "budgets":
            for line in lines:
                line[1] += 1
        case "reference" if len(line) == 3:
            line[2][rng.randrange(len(line[2]))] = rng.randint(-1, len(lines))
        case "cell":
            rng.choice(rows)[rng.randrange(len(rows[0]))] = rng.choice(rng.choice(rows))
        case "start":
            fields["start"] = [rng.randrange(len(rows)), rng.randrange(len(rows[0]))]
        case "drop" if lines:
            del lines[rng.randrange(len(lines))]
        case "forge":
            reasons = [[len(lines) - 1] * len(fields["colors"])] * rng.randint(0, 1)
            lines.append(
                [rng.choice([line[0], f"{rng.getrandbits(cells):x}"]), line[1] + 1, *reasons]
            )
        case "colors":
            fields["colors"] = fields["colors"][1:]
            for line in lines:
                line[2:] = [reasons[1:] for reasons in line[2:] if len(reasons) > 1]


@settings(max_examples=120)
@given(st.integers(), st.randoms(use_true_random=True))
def test_a_changed_proof_never_certifies_too_much(path, seed, rng):
    flood.solve(Board.random((5, 4), 4, seed), proof=path)
    original = path.read_text()
    for _ in range(20):
        fields = json.loads(original)
        for _ in range(rng.randint(1, 3)):
            change(fields, rng)
        if (bound := certified(fields, path)) is not None:
            rows = tuple(map(tuple, fields["board"]))
            assert bound <= brute.fewest(rows, tuple(fields["start"]))


@pytest.mark.parametrize(
    ("rows", "colors", "line", "why"),
    [
        (["012", "112", "222"], "12", ["100", 0], "part of a region"),
        (["012"], "12", ["4", 0], "a core that a free move reaches"),
        (["012"], "12", ["6", 0], "a core that is touched at the start"),
        (["0101"], "01", ["c", 1], "a core that the blind steps finish"),
        (["0101"], "01", ["c", 1, [0, 0]], "a line that cites itself"),
        (["0101"], "01", ["c", 1, []], "a line that answers for no color"),
    ],
)
def test_forgeries_are_rejected(rows, colors, line, why, path):
    fields = {"format": "flood-proof", "version": 1, "board": [list(row) for row in rows]}
    fields |= {"start": [0, 0], "route": [], "colors": list(colors)}
    assert certified(fields | {"lines": []}, path) == 2
    assert certified(fields | {"lines": [line]}, path) is None, why


def test_damaged_files_are_refused(path):
    board, text = Board.parse(VERSION_1_BOARD), VERSION_1.read_text().rstrip()
    fields = json.loads(text)
    junk = [None, True, 2, -1, "x", [], [[]], [["zz", 0]], [[1, 2, 3]], [["1", 10**9]], {}]
    damaged = [text[:cut] for cut in range(0, len(text), 37)]
    damaged += ["[" * 10**6, "9" * 10**6, "\0"]
    damaged += [
        json.dumps(fields | {key: value})
        for key in fields
        for value in junk
        if (key, value) != ("lines", [])
    ]
    for data in damaged:
        path.write_text(data)
        verification = flood.verify(board, proof=path)
        assert not verification.accepted
        assert not verification.optimal


@pytest.mark.parametrize(
    ("name", "changes", "problem"),
    [
        ("v2-hex", {"version": 1}, "version 1, and has holes"),
        ("v2-hex", {"tiling": "hexagon"}, "tiling is unknown"),
        ("v2-hex", {"wrap": "no"}, "wrap field"),
        ("v2-hex", {"board": [["1", "2"]] * 3}, "odd side"),
        ("v2-hex", {"board": [list(map(str, range(65)))] * 2}, "too many colors"),
        ("v2-graph", {"nodes": ["a"] * 8}, "one label for each node"),
        ("v2-graph", {"board": ["red"]}, "one label for each node"),
        ("v2-graph", {"start": -1}, "not one of its nodes"),
        ("v2-graph", {"edges": [[-1, 2]]}, "not pairs of its nodes"),
        ("v2-graph", {"edges": [[0, 8]]}, "not pairs of its nodes"),
        ("v1", {"lines": [["1", -1]]}, "impossible budget"),
        ("v1", {"route": []}, "does not finish"),
    ],
)
def test_the_checker_alone_names_what_is_wrong(name, changes, problem, path):
    fields = json.loads(VERSION_1.with_name(f"proof-{name}.json").read_text())
    path.write_text(json.dumps(fields | changes))
    command = [sys.executable, "-I", "-S", checker.__file__, path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr[:9]) == (1, "Rejected:")
    assert problem in done.stderr


def test_any_layout_of_the_json_is_the_same_proof(path):
    fields = json.loads(VERSION_1.read_text())
    escaped = json.dumps(fields).replace('"lines"', r'"\u006cines"')
    decoy = json.dumps({"notes": {"lines": fields["lines"][:1]}} | fields)
    for text in (json.dumps(fields, indent="\t", sort_keys=True), escaped, decoy):
        for encoding in ("utf-8-sig", "utf-16"):
            path.write_text(text, encoding)
            assert flood.verify(Board.parse(VERSION_1_BOARD), proof=path).lower_bound == 11


@settings(max_examples=200)
@given(boards(side=7, colors=4), st.randoms(use_true_random=True))
def test_the_checker_computes_what_the_docs_define(board, rng):
    color = {(y, x): str(cell) for y, row in enumerate(board.rows) for x, cell in enumerate(row)}

    def beside(cells):
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        return {(y + down, x + across) for y, x in cells for down, across in steps} & set(color)

    def whole(cells):
        wider = cells | {b for a in cells for b in beside({a}) if color[a] == color[b]}
        return cells if wider == cells else whole(wider)

    def play(cells, played):
        touched = {cell for cell in set(color) - cells if color[cell] in played}
        return cells - whole(beside(touched) & cells)

    def settle(cells):
        after = play(cells, set(color.values()) - {color[cell] for cell in cells})
        return cells if after == cells else settle(after)

    def bits(cells):
        return sum(1 << y * board.width + x for y, x in cells)

    regions = checker.Regions(puzzle_of(grid_of(board)))
    density = rng.random() ** 0.3
    cells = {cell for cell in color if rng.random() < density}
    assert regions.is_whole(bits(cells)) == (cells == whole(cells))
    cells = set(color) - whole(set(color) - cells | {board.start})
    assert regions.is_settled(bits(cells)) == (cells == settle(cells))
    left = core = settle(cells)
    for steps in range(1, 8):
        left = settle(play(left, set(color.values())))
        assert regions.outlasts(bits(core), steps) == bool(left)


def test_the_longest_route_is_replayed():
    """A corridor winds through the largest board, and each move takes one cell of it."""
    wall, corridor = ["2"] * 511, ["0", "1"] * 256
    rows = [row for _ in range(128) for row in (corridor, [*wall, "0"], corridor, ["1", *wall])]
    replayed = flood.verify(Board(rows), [1, 0] * 70_000)
    corridor_cells = 256 * 513
    assert (replayed.cells_left, replayed.idle_moves) == (256 * 511, 140_000 - corridor_cells + 1)


def test_an_oversized_file_is_refused(path):
    with path.open("wb") as file:
        file.truncate(checker.MAX_BYTES + 1)
    assert "larger than the limit" in flood.verify(Board.parse(FIXED), proof=path).problem


@pytest.mark.parametrize(
    ("board", "problem"), [("8x7c6#2@3,2", "another board"), ("8x7c6#1", "another start")]
)
def test_a_proof_is_for_one_board(board, problem):
    assert problem in run("verify", board, "--proof", VERSION_1, status=1).stdout


def test_the_commands_say_separately_what_is_established(tmp_path):
    proof = tmp_path / "proof.json"
    run("solve", FIXED, "--proof", proof)
    assert run("verify", FIXED, "--proof", proof).stdout.splitlines() == [
        "The route finishes in 8 moves.",
        "The proof holds: at least 8 are needed.",
        "So the fewest possible is 8.",
    ]
    (longer,) = records("verify", FIXED, "--proof", proof, "--route", "3 1 0 2 3 1 0 2 3")
    assert (longer["moves"], longer["idle_moves"], longer["lower_bound"]) == (9, 1, 8)
    assert (longer["accepted"], longer["optimal"]) == (True, False)


def test_verify_judges_the_inputs_numbers_only_by_what_it_checked(tmp_path):
    board, proof = json.dumps({"board": FIXED, "limit": 8, "claimed": 7}), tmp_path / "proof.json"
    run("solve", FIXED, "--proof", proof)
    for options, status, limit, claim in [
        (["--proof", proof], 0, "can be met", "is wrong"),
        (["--route", "10231023"], 0, "can be met", "may be right"),
        (["--route", "1"], 1, "may be met", "may be right"),
    ]:
        assert run("verify", board, *options, status=status).stdout.splitlines()[-1] == (
            f"The input's limit of 8 {limit}. The input's claimed optimum of 7 {claim}."
        )


def test_a_route_alone():
    assert "1 move took nothing" in run("verify", FIXED, "--route", "310231023").stdout
    assert "leaves 21 cells" in run("verify", FIXED, "--route", "Coral", status=1).stdout


@pytest.mark.parametrize("route", ["1-0-2", "1, 0, 2", "102", "coral BLUE gold", [1, "0", "Gold"]])
def test_route_spellings(route):
    assert flood.review(Board.parse(FIXED), route).route == (1, 0, 2)


def test_several_boards_get_a_folder_named_by_index(tmp_path):
    found = records("solve", FIXED, "12/2", "6x6c4#1", "--proof", tmp_path / "new", status=2)
    assert sorted(file.name for file in (tmp_path / "new").iterdir()) == ["1.json", "3.json"]
    assert flood.verify(Board.parse("6x6c4#1"), proof=found[2]["proof"]).optimal


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("disk full")

    path = tmp_path / "proof.json"
    flood.solve("12/21", proof=path)
    old = path.read_text()
    monkeypatch.setattr("os.replace", fail)
    with pytest.raises(flood.OptionError, match="disk full"):
        flood.solve(Board.parse(FIXED), proof=path)
    assert [file.read_text() for file in tmp_path.iterdir()] == [old]
