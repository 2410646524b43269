"""Facts and logs as releases 0.1.0 and 0.2.0 stored them, turned into things and operations.

It serves one migration and the older character files. It is frozen, so it works on JSON and imports no rule.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

Json = dict[str, Any]

FANTASY_WARGAMING = "fantasy-wargaming"
LOST_SONGS = "lost-songs"
CROWNS_OF_BLOOD = "crowns-of-blood"
SWIFT_SWORDS = "swift-swords"
MAJESTIC_REALMS = "majestic-realms"
MAJESTIC_TABLES = ("weapons", "shields", "armor")
_ARMS = ("weapon", "other_weapons", "shield", "armor")
_SOURCES = {
    SWIFT_SWORDS: {"Levels bought": "bought", "Bought with ExP": "bought"},
    MAJESTIC_REALMS: {"Starts at": "start", "Bought": "bought", "Bought in play": "bought"},
}


@dataclass(frozen=True)
class Rules:
    # Blank for one that is written in a file.
    game: str
    # The labels by key of each table that things come from: a game file's gear, or Majestic Realms' arms.
    tables: dict[str, dict[str, str]]


def upgraded_facts(old: Json, rules: Rules) -> Json:
    facts = {name: value for name, value in old.items() if name != "gear"}
    things = [_thing(thing, rules) for thing in old.get("gear", [])]
    if rules.game == MAJESTIC_REALMS:
        things = _arms(old, rules) + things
        facts = {name: value for name, value in facts.items() if name not in _ARMS}
        facts["spells"] = {key: name for kind, levels in old["spells"].items() for key, name in _slots(kind, levels)}
    if rules.game == SWIFT_SWORDS:
        facts["first_impediments"] = old["impediments"]
    facts["things"] = []
    merges = rules.game in (LOST_SONGS, FANTASY_WARGAMING, "")
    for thing in things:
        if same := next((held for held in facts["things"] if merges and _stack(held) == _stack(thing)), None):
            same["count"] += thing["count"]
        else:
            facts["things"].append({**thing, "id": ""})
    # In the order in which the steps gave them. An outfit comes last, but is listed first.
    for thing in sorted(facts["things"], key=lambda thing: thing["place"] == "outfit"):
        thing["id"] = _step_id(thing, facts["things"])
    names = old.get("skill_names", {})
    facts["scores"] = {
        key: {"terms": _terms(key, score["terms"], rules, names)} for key, score in old["scores"].items()
    }
    return facts


class LogUpgrade:
    """Follows one log from its start, which is in today's form, since the old changes told things by likeness."""

    def __init__(self, rules: Rules, start: Json, other_weapons: Any = None) -> None:
        self.rules = rules
        self.start = start
        things = deepcopy(start.get("things", []))
        self.arms = [thing for thing in things if rules.game == MAJESTIC_REALMS and thing["place"]]
        self.gear = [thing for thing in things if thing not in self.arms]
        self.owed: list[Json] = []
        self.spells = dict(start.get("spells", {}))
        self.skill_names = dict(start.get("skill_names", {}))
        rows = {(thing["table"], thing["place"]): thing["row"] for thing in self.arms}
        self.held: Json = {
            "weapon": rows.get(("weapons", "hand"), "unarmed"),
            "other_weapons": list(other_weapons or []),
            "shield": rows.get(("shields", "worn"), "none"),
            "armor": rows.get(("armor", "worn"), "none"),
        }

    def would_be(self, words: str, changes: list[Json]) -> list[Json]:
        """The operations of an entry that has had no effect."""
        return deepcopy(self, {id(self.rules): self.rules, id(self.start): self.start}).operations(words, changes)

    def operations(self, words: str, changes: list[Json]) -> list[Json]:
        changes = _as_meant(self.rules.game, words, changes)
        for change in changes:
            if change["field"] == "skill_names" and "key" in change:
                self.skill_names[change["key"]] = change["value"]
        operations = [operation for change in changes for operation in self._operations(change)]
        if self.rules.game == MAJESTIC_REALMS and any(change["field"] in _ARMS for change in changes):
            operations += self._changed_arms()
        return operations + list(self._implied(words, changes))

    def _operations(self, change: Json) -> Iterator[Json]:
        do, field, value = change["do"], change["field"], change["value"]
        is_majestic = self.rules.game == MAJESTIC_REALMS
        if do == "count":
            yield from self._count(_thing(value, self.rules))
        elif do == "alter":
            yield from self._alter(value["thing"], value["details"])
        elif field == "scores":
            terms = _terms(change["key"], value, self.rules, self.skill_names) if do == "add" else value
            yield {"do": do, "name": change["key"], "value": terms}
        elif is_majestic and field in _ARMS:
            self._hold(do, field, value)
        elif is_majestic and field == "spells":
            for kind, levels in ({change["key"]: value} if "key" in change else value).items():
                yield from self._memorise(kind, levels)
        elif do == "drop" and isinstance(value, dict) and "name" in value:
            by = [key for key in ("key", "note") if key in value] if value.get("key") else ["name"]
            yield {"do": do, "name": field, "value": {key: value[key] for key in by}}
        else:
            yield {"do": do, "name": field, "value": value, "path": [change["key"]] if "key" in change else []}

    def _implied(self, words: str, changes: list[Json]) -> Iterator[Json]:
        """What today's actions record besides."""
        if self.rules.game == SWIFT_SWORDS and words.startswith("Bought freedom from "):
            for change in changes:
                if change["field"] == "impediments" and change["value"] in self.start.get("first_impediments", ()):
                    yield {"do": "put", "name": "bought_off", "value": change["value"]}
        rank = re.match(r"Bought Social Class (\d+) for ", words)
        if self.rules.game == FANTASY_WARGAMING and rank and "social_class" in self.start.get("scores", {}):
            terms = self.start["scores"]["social_class"]["terms"]
            born = sum(int(term["amount"]) for term in terms if term.get("origin") not in ("in play", "GM’s call"))
            yield {"do": "set", "name": "bought_rank", "value": [int(rank[1]), born]}

    def _count(self, thing: Json) -> Iterator[Json]:
        """Whatever is not there to take is owed, and the next of its kind pays for it."""
        gains = thing["count"] > 0
        do, source, target = ("gain", self.owed, self.gear) if gains else ("lose", self.gear, self.owed)
        left = abs(thing["count"])
        for taken in _take(source, thing, left):
            left -= taken["count"]
            yield _moving(do, taken)
        if left:
            yield _moving(
                do, _put(target, {**thing, "count": left}, uuid4().hex[:12] if gains else _step_id(thing, []))
            )

    def _alter(self, old: Json, details: Json) -> Iterator[Json]:
        meant = _thing(old, self.rules)
        for taken in _take(self.gear, meant, meant["count"]):
            was = {**taken["state"], **_marks(taken, self.rules)}
            now = {name: value for name, value in (was | details).items() if value is not None}
            altered = _thing({**taken, "key": taken["row"], "details": now}, self.rules)
            is_all_of_it = not any(held["id"] == taken["id"] for held in self.gear)
            moved = _put(self.gear, altered, taken["id"] if is_all_of_it else uuid4().hex[:12])
            if moved == {**taken, "place": moved["place"]}:
                yield {"do": "alter", "name": moved["id"], "value": {"place": moved["place"]}}
            else:
                yield from (_moving("lose", taken), _moving("gain", moved))

    def _hold(self, do: str, field: str, value: Any) -> None:
        if do == "set":
            self.held[field] = deepcopy(value)
        elif do == "put":
            self.held[field].append(value)
        elif do == "drop" and value in self.held[field]:
            self.held[field].remove(value)

    def _changed_arms(self) -> Iterator[Json]:
        left = {(thing["table"], thing["row"]): thing for thing in self.arms}
        self.arms = []
        for thing in _arms(self.held, self.rules):
            held = left.pop((thing["table"], thing["row"]), None)
            self.arms.append({**thing, "id": held["id"] if held else uuid4().hex[:12]})
            if not held:
                yield _moving("gain", self.arms[-1])
            elif held["place"] != thing["place"]:
                yield {"do": "alter", "name": held["id"], "value": {"place": thing["place"]}}
        for thing in left.values():
            yield _moving("lose", thing)

    def _memorise(self, kind: str, levels: list[list[str]]) -> Iterator[Json]:
        emptied = {key: "" for key in self.spells if key.startswith(f"{kind}.")}
        for key, name in (emptied | dict(_slots(kind, levels))).items():
            if name != self.spells.get(key, ""):
                self.spells[key] = name
                yield {"do": "set", "name": "spells", "value": name, "path": [key]}


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _step_id(thing: Json, held: list[Json]) -> str:
    kind = hashlib.sha256((thing["row"] or _fold(thing["name"]).replace(" ", "_")).encode()).hexdigest()[:8]
    return f"step-{kind}-{1 + sum(other['id'].startswith(f'step-{kind}-') for other in held)}"


def _thing(old: Json, rules: Rules) -> Json:
    name, row, state = old["name"], old.get("key", ""), dict(old.get("details", {}))
    table = place = ""
    if rules.game == FANTASY_WARGAMING:
        table = "equipment" if row else ""
    elif rules.game == SWIFT_SWORDS:
        table = "gear" if state.pop("as_listed", 0) else ""
        place = str(state.pop("rank", ""))
    elif rules.game == CROWNS_OF_BLOOD:
        place = "outfit" if state.pop("outfit", 0) else ""
    elif rules.game == MAJESTIC_REALMS:
        table = next((key for key, rows in rules.tables.items() if row in rows), "")
    else:
        rows = ((key, *each) for key, labels in rules.tables.items() for each in labels.items())
        table, row, name = next((found for found in rows if _fold(found[2]) == _fold(name)), ("", row, name))
    count, origin = int(old.get("count", 1)), old.get("origin", "source")
    return {"name": name, "count": count, "row": row, "table": table, "origin": origin, "place": place, "state": state}


def _marks(thing: Json, rules: Rules) -> Json:
    """The old details that are now its table and its place."""
    if rules.game == SWIFT_SWORDS:
        return {"as_listed": 1 if thing["table"] else None, "rank": thing["place"] or None}
    return {"outfit": 1} if rules.game == CROWNS_OF_BLOOD and thing["place"] else {}


def _arms(held: Json, rules: Rules) -> list[Json]:
    others = [key for key in dict.fromkeys(held.get("other_weapons", [])) if key != held["weapon"]]
    places = [("weapons", held["weapon"], "hand"), *(("weapons", key, "carried") for key in others)]
    places += [("shields", held["shield"], "worn"), ("armor", held["armor"], "worn")]
    return [
        {"name": rules.tables[table].get(row, row), "count": 1, "row": row, "table": table, "place": place, "state": {}}
        for table, row, place in places
        if row not in ("", "none", "unarmed")
    ]


def _slots(kind: str, levels: list[list[str]]) -> list[tuple[str, str]]:
    return [
        (f"{kind}.{level}.{place}", name) for level, names in enumerate(levels, 1) for place, name in enumerate(names)
    ]


def _terms(score: str, terms: list[Json], rules: Rules, skill_names: dict[str, str]) -> list[Json]:
    """Each with what the rules used to read from its label."""
    upgraded = []
    for term in terms:
        label = term["label"]
        source, note = _SOURCES.get(rules.game, {}).get(label, ""), ""
        if rules.game == CROWNS_OF_BLOOD and (pursuit := re.match("(Training|Focus|Growth) at ", label)):
            source = pursuit[1].lower()
        if rules.game == LOST_SONGS and (skill := skill_names.get(score.removeprefix("skill."))):
            craft = re.fullmatch(rf"{re.escape(skill)} \((.+)\), from the .+ list", label)
            note = craft[1] if craft else ""
        upgraded.append(term | {key: value for key, value in (("source", source), ("note", note)) if value})
    return upgraded


def _moving(do: str, thing: Json) -> Json:
    return {"do": do, "name": thing["id"], "value": {key: value for key, value in thing.items() if value}}


def _stack(thing: Json) -> list[Any]:
    return [thing[key] for key in ("name", "row", "table", "place", "state")]


def _likeness(held: Json, meant: Json) -> int:
    same_row, same_name = held["row"] == meant["row"], held["name"] == meant["name"]
    if same_row and (same_name or meant["row"]):
        return 3 if same_name else 2
    return 1 if same_name and not (held["row"] and meant["row"]) else 0


def _take(held: list[Json], meant: Json, count: int) -> list[Json]:
    """Remove up to `count` of those that are most like the one meant, and return what was removed."""

    def closeness(thing: Json) -> tuple[int, int]:
        ours, theirs = ({**one["state"], "place": one["place"], "table": one["table"]} for one in (thing, meant))
        return _likeness(thing, meant), -sum(ours.get(key) != theirs.get(key) for key in ours | theirs)

    taken = []
    for thing in sorted((thing for thing in held if _likeness(thing, meant)), key=closeness, reverse=True):
        if (share := min(count, thing["count"])) > 0:
            taken.append({**thing, "count": share})
            thing["count"] -= share
            count -= share
    held[:] = [thing for thing in held if thing["count"]]
    return taken


def _put(held: list[Json], thing: Json, new_id: str) -> Json:
    """Add the thing to its stack, or else as a new one. Returns it with that stack's id."""
    for stack in held:
        if _stack(stack) == _stack(thing):
            stack["count"] += thing["count"]
            return {**thing, "id": stack["id"]}
    held.append({**thing, "id": new_id})
    return {**thing, "id": new_id}


# Release 0.1.0 stored what differed after an action. What follows gives what 0.2.0 read that as.


def _as_meant(game: str, words: str, changes: list[Json]) -> list[Json]:
    stacks = [change for change in changes if change["field"] == "gear" and change["do"] in ("put", "drop")]
    changes = [change for change in changes if change not in stacks] + _counted(stacks)
    needs = []
    if words.startswith(("Left everything to ", "Returned to play")):
        needs.append({"do": "need", "field": "fate", "value": None})
    if game == FANTASY_WARGAMING:
        changes = [meant for change in changes for meant in _in_fantasy_wargaming(change)]
    elif game == LOST_SONGS and words.startswith("Recovered fully."):
        changes = [_reset(change) for change in changes]
    elif game == CROWNS_OF_BLOOD and words.startswith("Training at "):
        needs.append(_need("training_points"))
    elif game == SWIFT_SWORDS:
        changes = _in_swift_swords(words, changes)
    elif game == MAJESTIC_REALMS:
        changes = [_in_majestic_realms(words, change) for change in changes]
    return needs + changes


def _counted(stacks: list[Json]) -> list[Json]:
    """Whole stacks were dropped and put back. Those that differ only in their details were altered."""
    net: dict[str, Json] = {}
    for change in sorted(stacks, key=lambda change: change["do"]):
        thing = change["value"]
        stack = repr([thing.get("key", ""), thing["name"], sorted(thing.get("details", {}).items())])
        net.setdefault(stack, {**thing, "count": 0})["count"] += thing.get("count", 1) * (change["do"] == "put" or -1)
    counted = [thing for thing in net.values() if thing["count"]]
    altered = []
    for lost in [thing for thing in counted if thing["count"] < 0]:
        match = (lost.get("key", ""), lost["name"], -lost["count"])
        if same := next((new for new in counted if (new.get("key", ""), new["name"], new["count"]) == match), None):
            counted = [thing for thing in counted if thing not in (lost, same)]
            was, now = lost.get("details", {}), same.get("details", {})
            details = {name: now.get(name) for name in was | now if was.get(name) != now.get(name)}
            altered.append({"thing": {**lost, "count": same["count"]}, "details": details})
    changes = [("alter", value) for value in altered] + [("count", value) for value in counted]
    return [{"do": do, "field": "gear", "value": value} for do, value in changes]


def _need(score: str) -> Json:
    return {"do": "need", "field": "scores", "key": score, "value": None}


def _one_more(score: str, label: str) -> Json:
    return {"do": "add", "field": "scores", "key": score, "value": [{"label": label, "amount": 1, "origin": "in play"}]}


def _reset(change: Json) -> Json:
    return {**change, "do": "reset", "value": None} if change["do"] == "add" else change


def _in_fantasy_wargaming(change: Json) -> list[Json]:
    match change["field"]:
        case "studies":
            return [_need("intelligence"), _need("social_class"), _one_more("studies", "Studied")]
        case "extra_languages":
            return [_one_more("languages_learnt", "Learnt")]
        case "kind":
            return [_need("level.mage"), {**change, "field": "promoted_to"}]
    return [change]


def _in_swift_swords(words: str, changes: list[Json]) -> list[Json]:
    parts = [change for change in changes if change["field"] == "last_roll" and "key" in change]
    if not parts:
        return changes
    roll = re.match(r"(?!Good Luck |Bad Luck )(.+): ([1-6 ]+), [0-9]+ success", words)
    if not roll:
        # Luck was used on the last roll.
        return [{"do": "need", "field": "last_roll", "value": None}, *changes]
    set_dice = [change for change in changes if change["field"] == "preset"]
    pool = {"label": roll[1], "faces": [int(face) for face in roll[2].split()], "fixed": len(set_dice)}
    return [change for change in changes if change not in parts] + [{"do": "set", "field": "last_roll", "value": pool}]


def _in_majestic_realms(words: str, change: Json) -> Json:
    if words.startswith(("Healed fully", "Returned to play")):
        return _reset(change)
    if change["do"] == "add" and change["key"].startswith("skill.") and len(change["value"]) > 1:
        # The steps may since have bought the skill, and it must not start twice.
        return {**change, "value": [term for term in change["value"] if term["label"] != "Starts at"]}
    if change["field"] == "cast" and change["do"] == "drop":
        return {"do": "set", "field": "cast", "value": []}
    slot = re.match(r"(Divine|Arcane) slot of level (\d) ", words)
    if slot and change["field"] == "slots":
        return _one_more(f"slot.{slot[1].lower()}.{slot[2]}", "Bought in play")
    return change
