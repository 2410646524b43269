"""Dice as people type them at the table, with the habits of Roll20, Foundry and Avrae, and dice that stand in a text.

A form is read if those three agree on it, or only one has it. Where they differ, it is refused.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from .notation import LONGEST, BadDice, Expression, parse
from .words import fold

_COMMAND = re.compile(r"^[/!](?:roll|r)\b ?")
_INLINE = re.compile(r"^\[\[(.*)\]\]$")
_LABEL = re.compile(r"\[[^\[\]]*\]|#.*")
# Words after a number or a die, up to the next sign. Those that are part of the notation are not among them.
_WORDS = re.compile(r"(?<=[\d%!)f]) (?!(?:[xk]|k[hl]|d[hlf]?|ro)\b)([^\W\d][^\d+()*×−–-]*?) ?(?=[+−–-]|$)")
_CHANGES_THE_ROLL = re.compile(
    r"\b(?:(?:dis)?adv(?:antage)?|dis|explod\w*|keep|drop|re-?roll\w*|halved?|half|doubled?|twice|times|plus|minus"
    r"|best|worst|high(?:est|er)|low(?:est|er))\b"
)
# Each of the others' spellings, with ours.
_SPELLINGS = [
    (re.compile(pattern), ours)
    for pattern, ours in (
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<![^\W\dx])w(?=\d)", "d"),
        (r"(d\d+)d(\d)", r"\1dl\2"),
        (r"(?<=\d)p([hl])", r"d\1"),
        (r"d(\d+)e\1(?!\d)", r"d\1!"),
        (r"(d\d+)x(?= ?(?:[+-]|$))", r"\1!"),
        (r"cs>=", ">="),
        (r"^1?d20([^a-z]*?) adv(?:antage)?$", r"2d20kh1\1"),
        (r"^1?d20([^a-z]*?) dis(?:adv(?:antage)?)?$", r"2d20kl1\1"),
    )
]
_SIGN_FIRST = re.compile(r"([+−–-]) ?\d* ?d ?(\d+|%|f)")
_TIMES_ITS_SIZE = re.compile(r"(\d*d(?!100?x)(\d+))x\2(?!\d)")
_DIFFERS = re.compile(r"\d(?:r\d|(?:ro?)?[<>](?!=))")
_A_POOL = r"\d{0,3}d(?:\d{1,4}|%|(?<=\dd)f)!?(?:k[hl]\d{1,2})?"
_IN_A_TEXT = re.compile(rf"(?<![\w.]){_A_POOL}(?: ?[+−–-] ?(?:{_A_POOL}|\d{{1,4}})| ?[x×*] ?\d{{1,4}})*(?![\w%])", re.I)


def parse_typed(text: str) -> Expression:
    """Raises BadDice. The result's own text can be typed again, and means the same."""
    if len(text) > LONGEST:
        raise BadDice(f"Keep dice to {LONGEST} characters.")
    written = _INLINE.sub(r"\1", _COMMAND.sub("", fold(text)))
    written = " ".join(_LABEL.sub("", written).split())
    for theirs, ours in _SPELLINGS:
        written = theirs.sub(ours, written)
    _refuse_if_ambiguous(written)
    expression = parse(_WORDS.sub("", written), at_the_table=True)
    return replace(expression, text=as_typed(expression.text))


def _refuse_if_ambiguous(written: str) -> None:
    if match := _SIGN_FIRST.match(written):
        die = f"d{match[2]}"
        if match[1] == "+":
            raise BadDice(f"For advantage, write 2{die}kh1. For a plain roll, write {written[1:].strip()}.")
        raise BadDice(f"For disadvantage, write 2{die}kl1. For a negative roll, write 0{written}.")
    if match := _TIMES_ITS_SIZE.search(written):
        raise BadDice(f"For dice that explode, write {match[1]}!. To multiply, write {match[1]}*{match[2]}.")
    if match := _CHANGES_THE_ROLL.search(written):
        raise BadDice(f"“{match[0]}” cannot be read. Write it in the dice, as in 2d20kh1, 4d6dl1, 1d6! or 2d6*2.")
    if _DIFFERS.search(written):
        raise BadDice("Dice rollers differ on that. To reroll ones once, write 2d6ro1. To count sevens up, 6d10>=7.")


def as_typed(stored: str) -> str:
    """Dice in Kinroll's own notation, spelt so that they mean the same when they are typed."""
    written = _TIMES_ITS_SIZE.sub(r"\1*\2", stored)
    return f"0{written}" if _SIGN_FIRST.match(written) else written


def why_untypable(text: str) -> str | None:
    try:
        parse_typed(text)
    except BadDice as fault:
        return str(fault)
    return None


class Found(NamedTuple):
    dice: str
    start: int
    end: int


def dice_at(text: str) -> list[Found]:
    """The rolls that a text names, each with its place."""
    found = []
    for match in _IN_A_TEXT.finditer(text):
        dice = as_typed(fold(match[0]).replace(" ", "").replace("×", "x"))
        if not why_untypable(dice):
            found.append(Found(dice, *match.span()))
    return found


def dice_in_text(text: str) -> list[str]:
    """Each different roll that a text names, as `d6` and `2d4+1` in "bite d6, or tail (2d4 + 1)"."""
    return list(dict.fromkeys(found.dice for found in dice_at(text)))
