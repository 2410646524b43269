"""What an action meant, as JSON. A play entry stores this, so no action is ever run again.

A change has `do`, `field` and `value`, and sometimes a `key` within the field.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from fractions import Fraction
from typing import Any

from . import things
from .figures import TERMS_AT_EACH_END, Amount, Origin

Json = dict[str, Any]

# Add terms to a score, or take it back to where play found it.
ADD = "add"
RESET = "reset"
# Put an item in a list, or drop one from it.
PUT = "put"
DROP = "drop"
# Change how many of a thing there are, or its details.
COUNT = "count"
ALTER = "alter"
SET = "set"
# Changes nothing, but says that the action rested on a field or score as it then stood. Its value is
# what that held, in a list, if this was recorded.
NEED = "need"


def between(before: Json, after: Json, overwritten: Collection[str] = ()) -> list[Json]:
    """The changes that turn one set of facts into the other. An `overwritten` field is set, whatever it held."""
    changes: list[Json] = []
    for field, now in after.items():
        if field in overwritten:
            changes.append({"do": SET, "field": field, "value": now})
        elif now != before[field]:
            changes += _field_changes(field, before[field], now)
    return changes


def _field_changes(field: str, was: Any, now: Any) -> Iterable[Json]:
    if field == "scores":
        return _score_changes(was, now)
    if field == "gear":
        return _gear_changes(was, now)
    if isinstance(now, list):
        return _list_changes(field, was, now)
    if isinstance(now, dict) and isinstance(was, dict) and was.keys() <= now.keys():
        changed = [key for key in now if now[key] != was.get(key)]
        return [{"do": SET, "field": field, "key": key, "value": now[key]} for key in changed]
    return [{"do": SET, "field": field, "value": now}]


def _score_changes(was: Json, now: Json) -> Iterator[Json]:
    """Play adds terms to the end of a score, or removes the whole score."""
    for key in was:
        if key not in now:
            yield reset(key)
    for key, score in now.items():
        earlier_terms = was[key]["terms"] if key in was else []
        new_terms = score["terms"][len(earlier_terms) :]
        if new_terms:
            yield {"do": ADD, "field": "scores", "key": key, "value": new_terms}


def _gear_changes(was: list[Json], now: list[Json]) -> list[Json]:
    difference = things.between(was, now)
    altered = [{"do": ALTER, "field": "gear", "value": value} for value in difference.altered]
    counted = [{"do": COUNT, "field": "gear", "value": value} for value in difference.counted]
    return altered + counted


def _list_changes(field: str, was: list[Any], now: list[Any]) -> Iterator[Json]:
    new_items = list(now)
    for item in was:
        if item in new_items:
            new_items.remove(item)
        else:
            yield {"do": DROP, "field": field, "value": item}
    for item in new_items:
        yield {"do": PUT, "field": field, "value": item}


def add(score: str, label: str, amount: int) -> Json:
    term = {"label": label, "amount": amount, "origin": Origin.PLAY.value}
    return {"do": ADD, "field": "scores", "key": score, "value": [term]}


def reset(score: str) -> Json:
    return {"do": RESET, "field": "scores", "key": score, "value": None}


def need(field: str) -> Json:
    return {"do": NEED, "field": field, "value": None}


def need_score(score: str) -> Json:
    return {"do": NEED, "field": "scores", "key": score, "value": None}


def with_counted_gear(changes: list[Json]) -> list[Json]:
    """One entry's changes. Release 0.1.0 wrote a change of gear as whole stacks dropped and put back."""
    stacks = [change for change in changes if change["field"] == "gear" and change["do"] in (PUT, DROP)]
    was = [change["value"] for change in stacks if change["do"] == DROP]
    now = [change["value"] for change in stacks if change["do"] == PUT]
    return [change for change in changes if change not in stacks] + _gear_changes(was, now)


def applied(facts: Json, changes: Iterable[Json]) -> Json:
    """A copy of the facts with the changes made."""
    facts = deepcopy(facts)
    for change in changes:
        apply(facts, change)
    return facts


def apply(facts: Json, change: Json) -> None:
    do = change["do"]
    field = change["field"]
    # Terms are never changed in place, so they can be shared.
    value = change["value"] if do == ADD else deepcopy(change["value"])
    if do == ADD:
        score = facts[field].setdefault(change["key"], {"terms": []})
        score["terms"] = _folded(score["terms"] + value)
    elif do == RESET:
        facts[field].pop(change["key"], None)
    elif do == PUT:
        facts.setdefault(field, []).append(value)
    elif do == DROP:
        _drop(facts.get(field, []), value)
    elif do == COUNT:
        things.change_count(facts[field], facts.setdefault("owed", []), value)
    elif do == ALTER:
        things.alter(facts[field], value["thing"], value["details"])
    elif do == SET and "key" in change:
        earlier = facts.get(field) or {}
        facts[field] = {**earlier, change["key"]: value}
    elif do == SET:
        facts[field] = value


def _folded(terms: list[Json]) -> list[Json]:
    """A score's terms, with the middle of a long run summed up, so that facts do not grow with the log."""
    middle = terms[TERMS_AT_EACH_END:-TERMS_AT_EACH_END]
    if len(middle) < 2:
        return terms
    count = sum(term.get("stands_for", 1) for term in middle)
    total = _sum(middle)
    amount = int(total) if total.denominator == 1 else str(total)
    summary = {"label": f"{count} more, in the log", "amount": amount, "origin": Origin.PLAY.value, "stands_for": count}
    return [*terms[:TERMS_AT_EACH_END], summary, *terms[-TERMS_AT_EACH_END:]]


def _sum(terms: list[Json]) -> Amount:
    """A fraction is stored as text."""
    amounts = [term["amount"] for term in terms]
    return sum(amount if isinstance(amount, int) else Fraction(amount) for amount in amounts)


def _drop(items: list[Any], meant: Any) -> None:
    # Facts that were made anew under other rules may lack the item.
    for item in _find(items, meant)[:1]:
        items.remove(item)


def _find(items: list[Any], meant: Any) -> list[Any]:
    """The items that could be the one meant. One with a name is still found when new rules have reworded the rest."""
    if meant in items:
        return [meant]
    has_a_name = isinstance(meant, dict) and "name" in meant
    return things.matches(items, meant) if has_a_name else []


def finds_its_items(change: Json, facts: Json) -> bool:
    """Whether the facts hold whatever the change takes away or alters."""
    value = change["value"]
    if change["do"] == DROP:
        return bool(_find(facts.get(change["field"], []), value))
    if change["do"] == COUNT:
        return things.holds(facts["gear"], value, -value.get("count", 1))
    if change["do"] == ALTER:
        return things.holds(facts["gear"], value["thing"], 1)
    return True


def needed_value(change: Json, facts: Json) -> Any:
    """What the field or score that a NEED names holds in these facts."""
    if "key" not in change:
        return facts.get(change["field"])
    score = facts["scores"].get(change["key"], {"terms": []})
    return str(_sum(score["terms"]))


def with_its_value(need: Json, facts: Json) -> Json:
    return {**need, "value": [needed_value(need, facts)]}


def still_holds(change: Json, facts: Json) -> bool:
    """Whether the facts have what the change needs, as it was, and all that it takes away."""
    if change["do"] == NEED:
        return change["value"] is None or change["value"] == [needed_value(change, facts)]
    return finds_its_items(change, facts)


def net(changes: Iterable[Json]) -> Counter[str]:
    """How much these changes add to each score in all."""
    totals = Counter[str]()
    for change in changes:
        if change["do"] == ADD:
            totals[change["key"]] += int(_sum(change["value"]))
        elif change["do"] == RESET:
            del totals[change["key"]]
    return totals
