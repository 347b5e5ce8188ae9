"""A review as a table."""

from flood._analysis.review import BIGGEST_GRAB, PASSED_OVER_FINISH, Review, ReviewedMove
from flood._base.wording import bounds, counted
from flood._board import Board, grid_of
from flood._grid.routes import named_route


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}-{most}"


def review_lines(review: Review) -> list[str]:
    ending = "finishes" if review.finishes else "does not finish"
    fewest = bounds(review.fewest, review.lower_bound)
    lines = [f"The route has {counted(review.moves, 'move')} and {ending}; {fewest}."]
    if not review.exact:
        lines.append("A limit stopped some proofs, so there are ranges, and best means best found.")
    steps = review.steps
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
