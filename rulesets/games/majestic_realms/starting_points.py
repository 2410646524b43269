"""How a starting point is followed. One budget pays for every step, so each leaves a share for the next."""

from fractions import Fraction
from typing import Any

from rulesets.engine.budgets import Allocate, Tiers
from rulesets.engine.questions import MISSING, PickMany, PickOne, Texts
from rulesets.engine.rulebook import Row
from rulesets.engine.starting_points import Draft, Guide, phrases
from rulesets.engine.support.shares import Shares

from .facts import Facts
from .ratings import skill_level

# The shares of what is left that each step keeps for those after it.
_KEPT_FROM_ATTRIBUTES = Fraction(3, 5)
_KEPT_FROM_SECONDARIES = Fraction(3, 4)
_KEPT_FOR_SPELLS = Fraction(2, 5)
# The levels that the weapon's skill gets before any other is bought, with magic and without.
_CASTERS_WEAPON_LEVEL = 0
_FIGHTERS_WEAPON_LEVEL = 3
# Outweighs any attributes, so that the kind of magic decides the point.
_FOR_ITS_MAGIC = 10


def _magic_of(point: Row, draft: Draft[Facts]) -> str:
    aspect = draft.rules["aspects"].by_key.get(point.get("aspect", ""))
    return str(aspect.get("opens", "")) if aspect else ""


def _has_chosen_aspects(facts: Facts) -> bool:
    return "points_spent" in facts.scores


def why_closed(point: Row, draft: Draft[Facts]) -> str:
    magic = _magic_of(point, draft)
    if _has_chosen_aspects(draft.facts):
        return f"needs an aspect that opens {magic} spells" if magic and magic not in draft.facts.magic else ""
    offered = [row.key for row in draft.rules["aspects"]]
    return "its aspect is not in this campaign" if point.get("aspect") not in (None, *offered) else ""


def suitability(point: Row, draft: Draft[Facts]) -> float:
    facts = draft.facts
    merit = 2 * facts[point.get("best", "")] + sum(facts[key] > 0 for key in point.get("good", []))
    return merit + (_FOR_ITS_MAGIC if _magic_of(point, draft) in facts.magic else 0)


def aspects(question: PickMany, point: Row, draft: Draft[Facts]) -> list[str]:
    return [key for key in question.open_keys if key == point.get("aspect")]


def _keeping(share: Fraction, question: Allocate) -> Shares:
    return Shares(question, keep=int(question.points * share))


def attributes(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    shares = _keeping(_KEPT_FROM_ATTRIBUTES, question)
    shares.spread([point.get("best", "")])
    shares.spread(point.get("good", []), up_to=1)
    return shares.answer


def secondaries(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    shares = _keeping(_KEPT_FROM_SECONDARIES, question)
    shares.spread(point.get("secondaries", []), up_to=1)
    return shares.answer


def skills(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    is_caster = bool(draft.facts.magic)
    shares = _keeping(_KEPT_FOR_SPELLS, question) if is_caster else Shares(question)
    weapon = draft.rules["weapons"].by_key.get(point.get("weapon", ""))
    if weapon:
        shares.spread([weapon["skill"]], up_to=_CASTERS_WEAPON_LEVEL if is_caster else _FIGHTERS_WEAPON_LEVEL)
    shares.spread(point.get("skills", []))
    shares.spread_the_rest()
    return shares.answer


def slots(question: Tiers, point: Row, draft: Draft[Facts]) -> list[int]:
    """As high a pyramid as the points allow. Each kind of magic that is still to come is left its share."""
    kinds_to_buy = len([kind for kind in draft.facts.magic if kind not in draft.facts.slots])
    keep = question.points - question.points // kinds_to_buy
    counts: list[int] = []
    while True:
        fuller = [question.with_one_more(counts, tier) for tier in range(1, question.tiers + 1)]
        allowed = [pyramid for pyramid in fuller if question.fits(pyramid) and question.left(pyramid) >= keep]
        if not allowed:
            return counts
        counts = allowed[-1]


def spells(question: Texts, point: Row, draft: Draft[Facts]) -> Any:
    """The point's spells in their order, from the lowest level up. They repeat if there are more slots."""
    kind, level = question.key.split("_spells.")
    names = phrases(point, "spells")
    if not names or kind != _magic_of(point, draft):
        return MISSING
    slots_below = sum(draft.facts.slots[kind][: int(level) - 1])
    return [names[(slots_below + place) % len(names)] for place in range(question.most)]


def weapon(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    """The weapon that the character is most skilled with."""

    def merit(key: str) -> tuple[bool, int, bool, int]:
        row = draft.rules["weapons"][key]
        level = skill_level(draft.facts, draft.rules, row["skill"]).value
        return key != "unarmed", level, key == point.get("weapon"), row["damage"]

    return max(question.open_keys, key=merit, default=MISSING)


def _protection(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    wanted = point.get(question.key)
    return wanted if wanted in question.open_keys else "none"


GUIDE = Guide[Facts](
    advisers={
        "aspects": aspects,
        "attributes": attributes,
        "secondary_attributes": secondaries,
        "skills": skills,
        "*_slots": slots,
        "*_spells.*": spells,
        "weapon": weapon,
        "shield": _protection,
        "armor": _protection,
        "other_weapons": lambda question, point, draft: [],
        "gear": lambda question, point, draft: phrases(point, "gear"),
    },
    offered_on=["aspects", "attributes", "secondaries", "skills", "spells", "arms"],
    suitability=suitability,
    why_closed=why_closed,
)
