"""The numbers that came with a board, judged."""


def given_numbers(limit: int | None, claimed: int | None, least: int, most: int) -> str:
    """What came with a board, beside our bounds on its fewest moves."""
    sentences = []
    if limit is not None:
        sentences.append(f"The input's limit of {limit} {_limit_outlook(limit, least, most)}.")
    if claimed is not None:
        judged = _claim_outlook(claimed, least, most)
        sentences.append(f"The input's claimed optimum of {claimed} {judged}.")
    return " ".join(sentences)


def _limit_outlook(limit: int, least: int, most: int) -> str:
    if limit >= most:
        return "can be met"
    return "cannot be met" if limit < least else "may be met"


def _claim_outlook(claimed: int, least: int, most: int) -> str:
    if not least <= claimed <= most:
        return "is wrong"
    return "agrees" if least == most else "may be right"
