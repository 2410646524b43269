"""How a starting point is followed: from statistics, through each year, to the weapons of the kit."""

from statistics import mean
from typing import Any

from rulesets.engine.budgets import Allocate
from rulesets.engine.questions import MISSING, PickOne
from rulesets.engine.rulebook import Row
from rulesets.engine.starting_points import Draft, Guide
from rulesets.engine.support.shares import Shares, spent_on

from .abilities import TRAINING_CAP
from .facts import Facts
from .years import FOCUS, GROWTH, TRAINING

# What a best statistic is given, before the culture changes it.
_STRONG = 15
_ROOM_WORTH_A_YEAR = 3
# A fitting father counts as much as this many points in each best statistic.
_FOR_THE_FATHER = 2


def why_closed(point: Row, draft: Draft[Facts]) -> str:
    facts = draft.facts
    is_untrained = "siz" in facts.scores and not facts.combat_trained
    return "you were not trained for combat" if is_untrained and point.get("trained") else ""


def suitability(point: Row, draft: Draft[Facts]) -> float:
    """Until the statistics are bought, it goes by what the culture adds to them."""
    facts = draft.facts
    culture = draft.rules["cultures"][facts.culture]
    strengths = [facts[key] if key in facts.scores else culture.get(key, 0) for key in point.get("strengths", [])]
    merit = mean(strengths or [0])
    if facts.father_class in point.get("fathers", []):
        merit += _FOR_THE_FATHER
    trained = draft.inputs.choices.get("combat_trained")
    if trained == bool(point.get("trained")):
        merit += _STRONG
    return float(merit)


def statistics(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    shares = Shares(question)
    shares.spread(point.get("strengths", []), up_to=_STRONG)
    shares.spread_the_rest()
    return shares.answer


def pursuit(question: PickOne, point: Row, draft: Draft[Facts]) -> str:
    """Train for as long as the point's skills have room for it, and then grow."""
    levels = [draft.facts[f"skill.{key}"] for key in point.get("skills", [])]
    room = sum(TRAINING_CAP - level for level in levels if 0 < level < TRAINING_CAP)
    if room >= _ROOM_WORTH_A_YEAR:
        return TRAINING.key
    return GROWTH.key if GROWTH.key in question.open_keys else FOCUS.key


def years_points(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    """On the point's skills or statistics. What they cannot take goes to whatever is already best."""
    shares = Shares(question)
    shares.spread(f"skill.{key}" for key in point.get("skills", []))
    shares.spread(point.get("strengths", []))
    for target in sorted(question.targets, key=lambda target: target.base or 0, reverse=True):
        shares.spread([target.key])
    return shares.answer


def study(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    subjects = [key for key in question.open_keys if key in point.get("skills", [])]
    return draft.rng.choice(subjects) if subjects else MISSING


def weapon(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    """The weapon that the character uses best, of those that it has not yet taken."""
    number = int(question.key.removeprefix("weapon."))
    taken = [draft.inputs.choices.get(f"weapon.{earlier}") for earlier in range(1, number)]

    def merit(key: str) -> tuple[bool, int, bool]:
        skill = draft.rules["weapons"][key].get("skill")
        return key not in taken, draft.facts[f"skill.{skill}"], key in point.get("weapons", [])

    return max(question.open_keys, key=merit, default=MISSING)


GUIDE = Guide[Facts](
    advisers={
        "combat_trained": lambda question, point, draft: bool(point.get("trained")),
        "statistics": statistics,
        "famous_trait": lambda question, point, draft: point.get("trait"),
        "passion_points": lambda question, point, draft: spent_on([point.get("passion", "")], question),
        "skill_points": lambda question, point, draft: spent_on(point.get("skills", []), question),
        "experience.*.spend": years_points,
        "experience.*": pursuit,
        "luck.*.year.*": study,
        "weapon.*": weapon,
    },
    offered_on=["statistics", "traits", "skills", "year-*"],
    suitability=suitability,
    why_closed=why_closed,
)
