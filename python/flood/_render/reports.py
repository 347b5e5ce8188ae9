"""Results as text for a person."""

from flood._analysis.audit import Audit
from flood._analysis.review import BIGGEST_GRAB, PASSED_OVER_FINISH, Review, ReviewedMove
from flood._analysis.study import StudyRow
from flood._base.wording import bounds, counted
from flood._board import Board, grid_of
from flood._grid.names import color_names
from flood._grid.paints import paints
from flood._grid.routes import named_route, route_labels
from flood._proof.verify import Verification
from flood._render.board import board_lines
from flood._render.style import Display, Span
from flood._solving.result import Result, verdict


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def given_numbers(limit: int | None, claimed: int | None, least: int, most: int) -> str:
    """What came with a board, beside our bounds on its fewest moves."""
    sentences = []
    if limit is not None:
        outlook = (
            "can be met" if limit >= most else "cannot be met" if limit < least else "may be met"
        )
        sentences.append(f"The input's limit of {limit} {outlook}.")
    if claimed is not None:
        judged = (
            "is wrong"
            if not least <= claimed <= most
            else "agrees"
            if least == most
            else "may be right"
        )
        sentences.append(f"The input's claimed optimum of {claimed} {judged}.")
    return " ".join(sentences)


def result_lines(result: Result, display: Display, columns: int) -> list[str]:
    board = result.board
    names = color_names(grid_of(board))
    labels = grid_of(board).legend.labels
    lines = [f"Board {board.id if len(board.id) <= 600 else f'of {board.width}x{board.height}'}"]
    drawn = board_lines(board, display, labels=True) if 2 * board.width <= columns else []
    if drawn and sum(len(span.text) for span in drawn[0]) <= columns:
        lines += [display.text(line) for line in drawn]
    else:
        lines.append(f"(It is too wide to draw in {columns} columns; --svg draws it.)")
    long_labels = max(map(len, labels)) > 3
    if long_labels or any(
        label != name for label, name in zip(labels, names.values(), strict=True)
    ):
        legend = []
        for key, (label, name, paint) in enumerate(
            zip(labels, names.values(), paints(grid_of(board)), strict=True), 1
        ):
            mark = str(key) if long_labels else label
            called = (
                name
                if not long_labels or name.casefold() == label.casefold()
                else f"{label} ({name})"
            )
            legend += [Span(f" {mark} " if display.colors else mark, paint), Span(f" {called}  ")]
        lines.append(display.text(legend).rstrip())
    if result.route:
        lines.append(f"Route: {route_text(result.board, result.route)}")
    style = Span(verdict(result), bold=True)
    work = Span(f" Time: {duration(result.seconds)}, {counted(result.nodes, 'node')}.", dim=True)
    return [*lines, display.text([style, work])]


def route_text(board: Board, route: tuple[int, ...]) -> str:
    """The input's labels, and the names that the games use for them."""
    labels, names = route_labels(grid_of(board), route), named_route(grid_of(board), route)
    same = ", ".join(labels).casefold() == names.casefold()
    return " ".join(labels) if same else f"{' '.join(labels)} ({names})"


def verification_lines(verification: Verification) -> list[str]:
    lines = []
    if verification.finishes and verification.moves is not None:
        lines.append(f"The route finishes in {counted(verification.moves, 'move')}.")
    if verification.idle_moves:
        lines.append(
            f"{counted(verification.idle_moves, 'move')} took nothing, and counted all the same."
        )
    if verification.lower_bound is not None:
        lines.append(f"The proof holds: at least {verification.lower_bound} are needed.")
    if verification.problem:
        lines.append(f"Rejected: {verification.problem}.")
    elif verification.optimal and verification.moves is not None:
        lines.append(f"So {bounds(verification.moves, verification.moves)}.")
    elif verification.lower_bound is None:
        lines.append("Without a proof, this says nothing about the fewest possible.")
    else:
        lines.append("That does not show this route to be the shortest.")
    return lines


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}-{most}"


def review_lines(review: Review, only_faults: bool = False) -> list[str]:
    ending = "finishes" if review.finishes else "does not finish"
    fewest = bounds(review.fewest, review.lower_bound)
    lines = [f"The route has {counted(review.moves, 'move')} and {ending}; {fewest}."]
    if not review.exact:
        lines.append("A limit stopped some proofs, so there are ranges, and best means best found.")
    steps = [step for step in review.steps if not only_faults or step.lost is not False]
    if steps:
        lines += ["", f"Move  {'Color':<10}{'Before':>7}{'After':>7}  Result  Best"]
    for step in steps:
        grade = {True: "lost", False: "good", None: "open"}[step.lost]
        before = _span(step.before_lower_bound, step.before)
        after = _span(step.after_lower_bound, step.after)
        color, best = (
            named_route(grid_of(review.board), [step.color]),
            named_route(grid_of(review.board), step.best),
        )
        lines.append(
            f"{step.number:>4}  {color:<10}{before:>7}{after:>7}  {grade:<6}  {best}".rstrip()
        )
        lines += [f"      {lesson}" for lesson in _lessons(review.board, step)]
    known = "" if all(step.lost is not None for step in review.steps) else "At least "
    summary = (
        f"{known}{counted(review.lost, 'move')} lost."
        if review.lost or known
        else "No move was lost."
    )
    return [
        *lines,
        "",
        summary + " Before and After are the fewest moves still needed." * bool(steps),
    ]


def _lessons(board: Board, step: ReviewedMove) -> list[str]:
    finishable = named_route(grid_of(board), step.finishable)
    lessons = {
        PASSED_OVER_FINISH: f"You passed over a color that could be finished: {finishable}.",
        BIGGEST_GRAB: "The biggest grab was not the best move.",
    }
    return [lessons[cause] for cause in step.causes]


def audit_lines(audit: Audit) -> list[str]:
    board = audit.board
    tiles = ", ".join(
        f"{count} {named_route(grid_of(board), [color])}" for color, count in audit.tiles.items()
    )
    return [
        f"Board {board.id}",
        f"Tiles: {tiles}.",
        f"Reachable boards: {audit.reachable:,}. By depth: {', '.join(map(str, audit.by_depth))}.",
        f"None is solved before depth {audit.moves}." if audit.moves else "It is solved already.",
        f"{counted(len(audit.routes), 'shortest route')}:",
        *(f"  {route_text(board, route) or '(no moves)'}" for route in audit.routes),
        f"The prover {'agrees' if audit.prover_agrees else 'DISAGREES: please report this board'}.",
    ]


def study_lines(rows: list[StudyRow], display: Display) -> list[str]:
    players = list(rows[0].players)
    heads = "".join(f"{name.capitalize():>8}" for name in players)
    lines = [
        f"{'Board':<8}{'Colors':>7}{'Fewest (range)':>16}{heads}{'Beam minimal':>14}{'Proven':>8}"
    ]
    for row in rows:
        fewest = f"{row.fewest_median:g} ({row.fewest_min}-{row.fewest_max})"
        means = "".join(f"{mean:>8.1f}" for mean in row.players.values())
        size = f"{row.width}x{row.height}"
        lines.append(
            f"{size:<8}{row.colors:>7}{fewest:>16}{means}{row.beam_minimal:>14.0%}{row.proven:>8.0%}"
        )

    lines += ["", f"Moves above the fewest, as means over {counted(rows[0].count, 'board')}:"]
    gaps = [{name: mean - row.fewest_mean for name, mean in row.players.items()} for row in rows]
    widest = max(1, *(gap for row in gaps for gap in row.values()))
    for row, by_player in zip(rows, gaps, strict=True):
        kind = f"{row.width}x{row.height}c{row.colors}"
        for name, gap in by_player.items():
            bar = display.glyph("█", "#") * round(48 * gap / widest)
            lines.append(f"{kind:<11}{name:<8}{gap:>5.1f} {bar}".rstrip())
            kind = ""
    return lines
