"""Dice as a game file has them. A pool may come to no dice at all, and a plain number will do."""

import re

from rulesets.engine.notation import BadDice, Expression, parse

_NO_DICE = re.compile(r"(?<![\dd])0 ?d ?(?:\d+|%|f)!?(?:(?:k[hl]?|d[hl])\d*)?", re.I)


def read_dice(filled_in: str) -> Expression:
    """Raises BadDice."""
    return parse(_NO_DICE.sub("0", filled_in.replace("+-", "-").replace("--", "+")), or_a_number=True)


def why_not_dice(filled_in: str) -> str | None:
    try:
        read_dice(filled_in)
    except BadDice as fault:
        return str(fault)
    return None
