"""What `verify` established, in words."""

from flood._base.wording import bounds, counted
from flood._proof.verify import Verification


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
