"""Gear, in handles and ranks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Origin
from rulesets.engine.questions import Number, Option, PickOne, Question, Text
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .facts import Facts


def rank_question(rules: Rulebook) -> PickOne:
    return PickOne(
        key="rank", label="Rank", options=[Option(row.low, f"{row.low}: {row.label}") for row in rules["ranks"]]
    )


def item_questions(rules: Rulebook) -> list[Question]:
    listed = [Option(row.key, f"{row.label} ({row['handles']})") for row in rules["gear"]]
    return [
        PickOne(key="entry", label="Item (handles)", options=[*listed, Option("", "Something else")], default=""),
        rank_question(rules),
        Text(key="name", label="Or your own", default=""),
        Number(key="handles", label="Handles", low=0, high=20, default=None, usually_default=True),
    ]


def possession(entry: dict[str, Any], rules: Rulebook) -> Possession:
    row = rules["gear"].by_key.get(entry["entry"])
    handles = entry["handles"] if entry["handles"] is not None else row["handles"] if row else 1
    details = {"handles": handles, "rank": entry["rank"]}
    if row and row.get("adds"):
        details |= {"adds": row["adds"], "to_rank": row["to_rank"]}
    return Possession(
        entry["name"] or (row.label if row else ""), 1, entry["entry"], row.origin if row else Origin.RULING, details
    )


def pyramid(gear: Sequence[Possession], rules: Rulebook) -> list[dict[str, Any]]:
    ranks, last = [], rules["ranks"].live[-1].low
    for row in rules["ranks"]:
        things = [thing for thing in gear if thing.details.get("rank", last) == row.low]
        room = row["handles"] + sum(one.details["adds"] for one in gear if one.details.get("to_rank") == row.low)
        items = [{"name": str(one), "handles": one.details.get("handles", 1) * one.count} for one in things]
        used = sum(one.details.get("handles", 1) * one.count for one in things)
        ranks.append(
            {
                "rank": row.low,
                "label": row.label,
                "fetch": row.get("fetch", ""),
                "things": items,
                "used": used,
                "room": room,
                "free": list(range(min(room - used, 8))),
            }
        )
    return ranks


def faults(ranks: list[dict[str, Any]]) -> Iterator[str]:
    for rank in ranks:
        if rank["used"] > rank["room"]:
            yield f"Rank {rank['rank']} holds {counted(rank['used'], 'handle')}, and has room for {rank['room']}."
    for faster, slower in pairwise(ranks):
        if faster["used"] > slower["used"]:
            yield f"Rank {faster['rank']} holds more than the slower rank {slower['rank']}."


def gear(facts: Facts, ask: Ask) -> None:
    question = Records(
        key="gear",
        label="What you carry",
        help="There is no money: take what is reasonable. A belt, a pack or a mule adds room to a rank.",
        origin=ask.rules["gear"].origin,
        fields=item_questions(ask.rules),
        most=100,
        usual=5,
        noun="item",
        check=lambda entries: (
            None if all(one["entry"] or one["name"] for one in entries) else "Pick or name each item."
        ),
        default=[],
    )
    try:
        facts.gear = [possession(entry, ask.rules) for entry in ask.choice(question)]
    finally:
        ask.say("", "sheets/swift-swords.html#handles", pyramid(facts.gear, ask.rules))
    for fault in faults(pyramid(facts.gear, ask.rules)):
        ask.warn("gear", fault)
