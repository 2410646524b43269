from collections.abc import Sequence

from rulesets.engine.inputs import Inputs
from rulesets.engine.party import Companion, Matter
from rulesets.engine.questions import MISSING, Option, PickOne
from rulesets.engine.rulebook import Rulebook


def party(companions: Sequence[Companion], inputs: Inputs, rules: Rulebook) -> list[Matter]:
    ranked = sorted((one for one in companions if "estate" in one.sheet.values), key=_claim, reverse=True)
    if not ranked:
        return []
    leader = PickOne(
        key="leader",
        label="Party leader",
        help="Landowners of Social Class 14 or more have first claim; after them, the highest Leadership.",
        options=[Option(one.id, one.name, _standing(one)) for one in ranked],
        default=ranked[0].id,
    )
    return [Matter(leader, inputs.choices.get("leader", MISSING))]


def _claim(companion: Companion) -> tuple[bool, float, float]:
    values = companion.sheet.values
    if values["estate"] == "landowning" and values["social_class"] >= 14:
        return True, values["social_class"], values["leadership"]
    return False, values["leadership"], values["social_class"]


def _standing(companion: Companion) -> str:
    line = companion.sheet.line
    return f"{line['estate'].text}, Social Class {line['social_class'].text}, Leadership {line['leadership'].text}"
