"""How a starting point is followed: the four budgets, and gear packed so that every rank is in order."""

from collections.abc import Sequence
from typing import Any

from rulesets.engine.questions import MISSING, PickMany, PickOne, Texts
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Row
from rulesets.engine.starting_points import Draft, Guide, phrases
from rulesets.engine.support.shares import spent_on

from .facts import Facts
from .points import EXAMPLE_FLAWS, EXAMPLE_PASSIONS


def suitability(point: Row, draft: Draft[Facts]) -> float:
    dice = [draft.facts[f"dice.{key}"] for key in point.get("strengths", [])]
    mastery = [draft.facts[f"skill.{key}"] for key in point.get("skills", [])]
    return max(dice, default=0) + sum(mastery)


def impediments(question: PickMany, point: Row, draft: Draft[Facts]) -> list[str]:
    return [key for key in question.open_keys if key in point.get("impediments", [])]


def advantages(question: PickMany, point: Row, draft: Draft[Facts]) -> list[str]:
    """The point's own, and then others for as long as the points last."""
    wanted_first = sorted(question.open_keys, key=lambda key: key not in point.get("advantages", []))
    taken: list[str] = []
    for key in wanted_first:
        if question.fits([*taken, key]):
            taken.append(key)
    return taken


def _texts(own: list[str], examples: list[str], count: int) -> list[str]:
    return list(dict.fromkeys(own + examples))[:count]


def passions(question: Texts, point: Row, draft: Draft[Facts]) -> list[str]:
    return _texts(phrases(point, "passions"), EXAMPLE_PASSIONS, question.most)


def flaws(question: Texts, point: Row, draft: Draft[Facts]) -> list[str]:
    return _texts(phrases(point, "flaws"), EXAMPLE_FLAWS, len(draft.facts.passions))


def ship_skill(question: PickOne, point: Row, draft: Draft[Facts]) -> Any:
    held = draft.facts.family("skill")
    return max(held, key=lambda key: held[key].value, default=MISSING)


def _taken(unpacked: list[Row], at_least: int, room: int) -> list[Row]:
    """Take the first items that make up this many handles, and as few more as can be."""
    taken: list[Row] = []
    used = 0
    while used < at_least:
        exact = [item for item in unpacked if used + item["handles"] <= at_least]
        fitting = exact or [item for item in unpacked if used + item["handles"] <= room]
        if not fitting:
            break
        unpacked.remove(fitting[0])
        taken.append(fitting[0])
        used += fitting[0]["handles"]
    return taken


def _packed(items: list[Row], ranks: Sequence[Row], handles_each: int) -> list[dict[str, Any]] | None:
    """The items in these ranks, the first in the fastest. None if some rank would hold more than a slower one."""
    unpacked = list(items)
    entries = []
    in_faster_rank = 0
    for rank in ranks:
        room = rank["handles"]
        wanted = room if rank is ranks[-1] else min(room, max(handles_each, in_faster_rank))
        taken = _taken(unpacked, wanted, room)
        used = sum(item["handles"] for item in taken)
        if used < in_faster_rank:
            return None
        in_faster_rank = used
        entries += [{"entry": item.key, "rank": rank.low} for item in taken]
    return entries


def gear(question: Records, point: Row, draft: Draft[Facts]) -> list[dict[str, Any]]:
    """As much of the point's gear as there is room for. With too little to fill every rank, the fastest stay empty."""
    rows = draft.rules["gear"]
    ranks = draft.rules["ranks"].live
    to_hand = [row for row in rows if row.key in point.get("weapons", [])]
    others = [row for row in rows if row.key in point.get("gear", []) and row not in to_hand]
    packings = (_packed(to_hand + others, ranks[first:], ranks[0]["handles"]) for first in range(len(ranks)))
    return next((entries for entries in packings if entries), [])


GUIDE = Guide[Facts](
    advisers={
        "impediments": impediments,
        "bonus_points": lambda question, point, draft: spent_on(["skills"], question),
        "characteristics": lambda question, point, draft: spent_on(point.get("strengths", []), question),
        "skills": lambda question, point, draft: spent_on(point.get("skills", []), question),
        "advantages": advantages,
        "passions": passions,
        "flaws": flaws,
        "ship_skill": ship_skill,
        "gear": gear,
    },
    offered_on=["impediments", "characteristics", "skills", "advantages", "passions", "gear"],
    suitability=suitability,
)
