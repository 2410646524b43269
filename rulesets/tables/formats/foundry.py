"""A roll table that Foundry Virtual Tabletop exported as JSON."""

import re
from html import unescape
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from rulesets.tables.grid import (
    MOST_ROWS,
    TOO_LONG,
    BadTable,
    FileLine,
    Grid,
    Hint,
    quoted_briefly,
    tidied,
    tidied_cell,
)
from rulesets.tables.layout import Wanted
from rulesets.tables.numbers import dice_in, have_the_same_odds
from rulesets.tables.shapes.secrets import TAG, notes_of_secrets, shown_part

# Such as @UUID[Item.a1b2]{Lamp}.
_LINK = re.compile(r"@\w{1,20}\[([^\[\]]*)\](?:\{([^{}]*)\})?")
# Such as [[/r 1d4]] or [[1d4]]{a few}.
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_LINE_BREAK = re.compile(r"</?(?:br|p|div|li|section)\b[^<>]*>", re.IGNORECASE)
# Such as the [weather] of 1d6[weather].
_LABEL_OF_DICE = re.compile(r"\[[^\[\]]*\]")


class _Result(BaseModel):
    range: tuple[int, int]
    # Version 13 has a name and a description in place of the text.
    text: str | None = None
    name: str | None = None
    description: str | None = None

    @property
    def texts(self) -> list[str]:
        return [html for html in (self.name, self.text, self.description) if html]


class _RollTable(BaseModel):
    results: list[_Result] = Field(fail_fast=True)
    formula: str | None = None


def grid_of(content: Any, wanted: Wanted) -> Grid:
    """Its results, numbered from 1, under headings."""
    try:
        table = _RollTable.model_validate(content)
    except ValidationError:
        raise BadTable(
            "This is JSON, but not one whole roll table as Foundry exports it, with a range for each result, "
            "nor a file of Datasworn or Open5e."
        ) from None
    if len(table.results) > MOST_ROWS:
        raise BadTable(TOO_LONG)
    _check_formula(tidied_cell(table.formula or ""), wanted)
    rows = tidied(FileLine(number, _cells(result)) for number, result in enumerate(table.results, 1))
    cut = [row for row in rows if any(shown_part(html) != html for html in table.results[row.number - 1].texts)]
    headings = ["From", "To", "Result", "Description"]
    width = max((len(row.cells) for row in rows), default=0)
    return Grid([FileLine(0, headings[: max(width, 3)], Hint.HEADINGS), *rows], notes_of_secrets(cut))


def _check_formula(formula: str, wanted: Wanted) -> None:
    if not (formula and wanted.dice):
        return
    dice = dice_in(_LABEL_OF_DICE.sub("", formula))
    if not (dice and have_the_same_odds(dice, wanted.dice)):
        raise BadTable(
            f"In Foundry this table is rolled with {quoted_briefly(formula)}, but here it would be rolled with "
            f"{wanted.dice}. To use it here, change its formula to {wanted.dice} and its ranges to suit."
        )


def _cells(result: _Result) -> list[str]:
    distinct = list(dict.fromkeys(filter(None, map(_plain, result.texts))))
    low, high = result.range
    return [str(low), str(high), *distinct[:1], " ".join(distinct[1:])]


def _plain(html: str) -> str:
    html = shown_part(html)
    for marks in (_LINK, _INLINE_ROLL):
        html = marks.sub(lambda match: match[2] or match[1], html)
    on_one_line = _LINE_BREAK.sub(" ", html)
    return tidied_cell(unescape(TAG.sub("", on_one_line)))
