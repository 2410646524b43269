"""How a starting point is followed: from aspecting, through estate and calling, to the purse."""

from dataclasses import replace
from statistics import mean
from typing import Any

from rulesets.engine.budgets import Allocate
from rulesets.engine.questions import MISSING, PickOne
from rulesets.engine.rulebook import Row
from rulesets.engine.shop import Purchase, Shop, Ware
from rulesets.engine.starting_points import Draft, Guide
from rulesets.engine.support.shares import Shares

from .birth import final_social_class
from .calling import KIND_QUESTIONS
from .facts import VICES, Facts
from .skills import stealing
from .station import status_at

# Outweighs any scores, so that a calling which has been asked for decides the point.
_FOR_ITS_CALLING = 100
# The callings that an estate can close.
_BY_ESTATE = ("mage", "thief")
# A weapon takes no more than one part in this many of the purse, unless none is so cheap.
_PURSE_PARTS = 3


def _chance_of_calling(calling: str, estate: str, facts: Facts, draft: Draft[Facts]) -> int:
    """The percentage chance that this calling is open to a member of this estate."""
    status = status_at(facts["social_class"], estate, draft.rules)
    as_member = replace(facts, estate=estate, status=status)
    if calling == "thief" and "stealing" in facts.skills:
        return 0 if facts.skills["stealing"].grade == "no" else 100
    if calling == "thief":
        return stealing(as_member).chance.value
    kinds = KIND_QUESTIONS.get(calling)
    return 100 if kinds and kinds(as_member, draft.rules).open_keys else 0


def _has_a_chance(calling: str, draft: Draft[Facts]) -> bool:
    """Whether the calling might be open, with some estate and sex of those that are still to be chosen."""
    facts = draft.facts
    estates = [facts.estate] if facts.estate else [row.key for row in draft.rules["estates"]]
    possible = [facts] if facts.sex else [_as_sex(sex, draft) for sex in ("male", "female")]
    return any(_chance_of_calling(calling, estate, version, draft) for version in possible for estate in estates)


def _as_sex(sex: str, draft: Draft[Facts]) -> Facts:
    social_class = final_social_class(draft.facts, draft.rules, sex)
    return replace(draft.facts, scores={**draft.facts.scores, "social_class": social_class})


def why_closed(point: Row, draft: Draft[Facts]) -> str:
    calling = point.get("calling")
    if not calling or calling == draft.facts.calling or _has_a_chance(calling, draft):
        return ""
    if calling != "thief":
        return "no type is open to you in this campaign"
    return "you did not learn to steal" if draft.facts.skills else "you cannot learn to steal"


def suitability(point: Row, draft: Draft[Facts]) -> float:
    scores = [draft.facts[key] for key in point.get("strengths", [])]
    is_wanted = point.get("calling", MISSING) == draft.inputs.choices.get("calling")
    return mean(scores or [0]) + (_FOR_ITS_CALLING if is_wanted else 0)


def aspecting(question: Allocate, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    """Raise the strengths and lower the vices. Whatever else must move, they move last the other way."""
    strengths = point.get("strengths", [])
    rising = [target.key for target in question.targets if target.step > 0]
    falling = [target.key for target in question.targets if target.step < 0]
    shares = Shares(question)
    shares.spread(key for key in rising if key in strengths)
    shares.spread(key for key in falling if key in VICES)
    shares.spread(key for key in question.by_key if key not in (*strengths, *VICES, "social_class"))
    shares.spread(key for key in question.by_key if key not in strengths)
    shares.spread_the_rest()
    return shares.answer


def estate(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    """One of the point's estates, unless another gives its calling a better chance."""

    calling = point.get("calling", "")

    def merit(key: str) -> tuple[int, bool, float]:
        chance = _chance_of_calling(calling, key, draft.facts, draft) if calling in _BY_ESTATE else 100
        return chance, key in point.get("estates", []), draft.rng.random()

    return max(question.open_keys, key=merit)


def warrior_type(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    """One of the best armed, and on foot unless the character can ride."""
    can_ride = draft.facts.skills["riding"].grade != "no"

    def merit(key: str) -> tuple[bool, int, float]:
        row = draft.rules["warrior_types"][key]
        return can_ride or not row.get("mounted"), row["least"], draft.rng.random()

    return max(question.open_keys, key=merit, default=MISSING)


def _one_of(wanted: list[str], question: PickOne, draft: Draft[Facts]) -> Any:
    keys = [key for key in question.open_keys if key in wanted] or question.open_keys
    return draft.rng.choice(keys) if keys else MISSING


def _weapon(wares: list[Ware], funds: int) -> list[Ware]:
    """The dearest that leaves most of the purse, or else the cheapest."""
    by_price = sorted(wares, key=lambda ware: ware.price)
    modest = [ware for ware in by_price if ware.price * _PURSE_PARTS <= funds]
    return modest[-1:] or by_price[:1]


def gear(question: Shop, point: Row, draft: Draft[Facts]) -> list[Purchase]:
    """A weapon for anyone who has none, and then the cheapest things first, for as long as the purse lasts."""
    (purse,) = question.pools
    facts = draft.facts
    is_armed = facts.calling == "warrior" and draft.rules["warrior_types"][facts.kind].get("arms")
    weapons = [] if is_armed else [ware for ware in purse.wares if ware.key in point.get("weapons", [])]
    others = [ware for ware in purse.wares if ware.key in point.get("gear", [])]
    basket: list[Purchase] = []
    for ware in _weapon(weapons, purse.funds) + sorted(others, key=lambda ware: ware.price):
        basket = question.with_more(basket, purse.purchase_of(ware.key))
    return basket


GUIDE = Guide[Facts](
    advisers={
        "aspecting": aspecting,
        "estate": estate,
        "calling": lambda question, point, draft: point.get("calling", MISSING),
        "warrior_type": warrior_type,
        "order": lambda question, point, draft: _one_of(point.get("orders", []), question, draft),
        "mage_type": lambda question, point, draft: _one_of(point.get("mage_types", []), question, draft),
        "gear": gear,
    },
    offered_on=["aspecting", "station", "calling", "purse"],
    suitability=suitability,
    why_closed=why_closed,
)
