"""Reading the entries of release 0.1.0, which stored what changed and not what was meant."""

import re

from rulesets.engine import changes
from rulesets.engine.changes import Json

from .facts import BOUGHT_IN_PLAY, STARTS_AT

_SLOT_BOUGHT = re.compile(r"(Divine|Arcane) slot of level (\d) ")


def older_entry(words: str, logged: list[Json]) -> list[Json]:
    return [_as_meant(words, change) for change in logged]


def _as_meant(words: str, change: Json) -> Json:
    is_a_score = change["do"] == changes.ADD
    if is_a_score and words.startswith(("Healed fully", "Returned to play")):
        return changes.reset(change["key"])
    if is_a_score and change["key"].startswith("skill.") and len(change["value"]) > 1:
        # The steps may since have bought the skill, and it must not start twice.
        return {**change, "value": [term for term in change["value"] if term["label"] != STARTS_AT]}
    if change["field"] == "cast" and change["do"] == changes.DROP:
        return {"do": changes.SET, "field": "cast", "value": []}
    slot = _SLOT_BOUGHT.match(words)
    if slot and change["field"] == "slots":
        return changes.add(f"slot.{slot[1].lower()}.{slot[2]}", BOUGHT_IN_PLAY, 1)
    return change
