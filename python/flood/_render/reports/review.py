"""A review as a table."""

from flood._analysis.review import BIGGEST_GRAB, PASSED_OVER_FINISH, Review, losses, outcome
from flood._board import grid_of
from flood._grid.routes import named_route


def _span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}-{most}"


def review_lines(review: Review) -> list[str]:
    grid, lines = grid_of(review.board), [outcome(review)]
    if not review.exact:
        lines.append("A limit stopped some proofs, so there are ranges, and best means best found.")
    if not review.steps:
        return lines
    lines += ["", f"Move  {'Color':<10}{'Before':>7}{'After':>7}  Result  Best"]
    for step in review.steps:
        grade = {True: "lost", False: "good", None: "open"}[step.lost]
        before = _span(step.before_lower_bound, step.before)
        after = _span(step.after_lower_bound, step.after)
        color, best = named_route(grid, [step.color]), named_route(grid, step.best)
        row = f"{step.number:>4}  {color:<10}{before:>7}{after:>7}  {grade:<6}  {best}"
        lines.append(row.rstrip())
        if PASSED_OVER_FINISH in step.causes:
            finishable = named_route(grid, step.finishable)
            lines.append(f"      You passed over a color that could be finished: {finishable}.")
        if BIGGEST_GRAB in step.causes:
            lines.append("      The biggest grab was not the best move.")
    return [*lines, "", f"{losses(review)} Before and After are the fewest moves still needed."]
