"""The numbers that came with a board, judged."""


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
