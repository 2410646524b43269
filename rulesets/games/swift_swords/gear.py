"""Gear, in handles and ranks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypedDict

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Origin
from rulesets.engine.questions import Number, Option, PickOne, Question, Text
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import counted

from .facts import Facts

# What an item takes if neither the gear list nor the player says.
USUAL_HANDLES = 1
MOST_FREE_HANDLES_DRAWN = 8


class HeldItem(TypedDict):
    name: str
    handles: int


class Rank(TypedDict):
    """One rank of gear, as the sheet stores it and its template draws it."""

    rank: int | None
    label: str
    # What it takes to fetch an item from this rank.
    fetch: str
    things: list[HeldItem]
    # The handles that are taken, and those that the rank has in all.
    used: int
    room: int
    # An element for each empty box, since a template can only loop over a list.
    free: list[int]


def rank_question(rules: Rulebook) -> PickOne:
    options = [Option(row.low, f"{row.low}: {row.label}") for row in rules["ranks"]]
    return PickOne(key="rank", label="Rank", options=options)


def item_questions(rules: Rulebook) -> list[Question]:
    listed = [Option(row.key, f"{row.label} ({row['handles']})") for row in rules["gear"]]
    return [
        PickOne(key="entry", label="Item (handles)", options=[*listed, Option("", "Something else")], default=""),
        rank_question(rules),
        Text(key="name", label="Or your own", default=""),
        Number(key="handles", label="Handles", low=0, high=20, default=None, usually_default=True),
    ]


def item_from(answers: dict[str, Any], rules: Rulebook) -> Thing:
    """The item that answers to `item_questions` describe. The player's name and handles override the list's."""
    row = rules["gear"].by_key.get(answers["entry"])
    own_handles = {} if answers["handles"] is None else {"handles": answers["handles"]}
    place = str(answers["rank"])
    if not row:
        return Thing(answers["name"], origin=Origin.RULING, place=place, state={"handles": USUAL_HANDLES} | own_handles)
    table = "" if own_handles or answers["name"] else "gear"
    return Thing(answers["name"] or row.label, 1, row.key, table, row.origin, place, _as_listed(row) | own_handles)


def _as_listed(row: Row) -> dict[str, int]:
    room = {"adds": row["adds"], "to_rank": row["to_rank"]} if row.get("adds") else {}
    return {"handles": row["handles"], **room}


def follow_gear_list(facts: Facts, rules: Rulebook) -> None:
    """Give each item the handles that its row has now, unless its player gave it a name or handles of their own."""
    rows = rules["gear"].by_key
    facts.things = [
        replace(item, state=_as_listed(rows[item.row])) if item.table and item.row in rows else item
        for item in facts.things
    ]


def pyramid(gear: Sequence[Thing], rules: Rulebook) -> list[Rank]:
    """The gear sorted into its ranks, fastest first. An item with no rank goes in the slowest."""
    slowest = rules["ranks"].live[-1].low
    ranks = []
    for row in rules["ranks"]:
        items = [item for item in gear if item.is_on_its_owner and (item.place or str(slowest)) == str(row.low)]
        added_room = sum(item.state["adds"] for item in gear if item.state.get("to_rank") == row.low)
        ranks.append(_rank(row, items, room=row["handles"] + added_room))
    return ranks


def _rank(row: Row, items: Sequence[Thing], room: int) -> Rank:
    held = [HeldItem(name=str(item), handles=item.number("handles", USUAL_HANDLES) * item.count) for item in items]
    used = sum(item["handles"] for item in held)
    free = min(room - used, MOST_FREE_HANDLES_DRAWN)
    return Rank(
        rank=row.low,
        label=row.label,
        fetch=row.get("fetch", ""),
        things=held,
        used=used,
        room=room,
        free=list(range(free)),
    )


def _packing_warnings(ranks: list[Rank]) -> Iterator[str]:
    for rank in ranks:
        if rank["used"] > rank["room"]:
            yield f"Rank {rank['rank']} holds {counted(rank['used'], 'handle')}, and has room for {rank['room']}."
    for faster, slower in pairwise(ranks):
        if faster["used"] > slower["used"]:
            yield f"Rank {faster['rank']} holds more than the slower rank {slower['rank']}."


def _any_unnamed(items: list[dict[str, Any]]) -> str | None:
    if all(item["entry"] or item["name"] for item in items):
        return None
    return "Pick or name each item."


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
        check=_any_unnamed,
        default=[],
    )
    try:
        facts.things = [item_from(answers, ask.rules) for answers in ask.choice(question)]
    finally:
        # An unanswered question stops the step, but the empty ranks should still be drawn below it.
        ask.say("", template="sheets/swift-swords.html#handles", data=pyramid(facts.things, ask.rules))
    for warning in _packing_warnings(pyramid(facts.things, ask.rules)):
        ask.warn("gear", warning)
