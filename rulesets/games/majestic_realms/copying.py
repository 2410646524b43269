"""Copying a character in from another sheet."""

from dataclasses import replace

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.facts import DIFFERS
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.grid import LARGEST, Cell
from rulesets.engine.questions import Option, PickMany, Text
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing

from .aspects import opens_question
from .facts import BOUGHT, CARRIED, IN_HAND, NONE, SPELL_LEVELS, START, UNARMED, WORN, Aspect, Facts, Slot
from .figures import WEAPON_LABELS
from .points import pyramid_fault, spells_question
from .ratings import skill_level

# How far from +0 a score can be.
FURTHEST = 10
MOST_SLOTS = 20
# As the sheet marks a spell.
_CAST = " (cast)"


def fill(facts: Facts, copy: Copy) -> None:
    _attributes(facts, copy)
    _arms(facts, copy)
    _wounds(facts, copy)
    _aspects(facts, copy)
    for kind in facts.magic:
        _spells(facts, copy, kind)
    _skills(facts, copy)
    _build(facts, copy)


def _score(row: Row, usual: int = 0) -> Cell:
    return Cell(row.key, row.label, usual, -FURTHEST, FURTHEST)


def _attributes(facts: Facts, copy: Copy) -> None:
    for key, value in copy.grid("attributes", "Attributes", map(_score, copy.rules["attributes"])).items():
        facts.scores[key] = Figure.of(LABEL, value, source=BOUGHT)
    table = copy.rules["secondaries"]
    typed = copy.grid("secondaries", "Secondary", (_score(row, facts[row["follows"]]) for row in table))
    for row in table:
        facts.scores[row.key] = Figure().plus(LABEL, typed[row.key] - facts[row["follows"]], source=BOUGHT)


def _thing(rules: Rulebook, table: str, key: str, place: str = "") -> Thing:
    row = rules[table][key]
    return Thing(row.label, 1, row.key, table, row.origin, place)


def _arms(facts: Facts, copy: Copy) -> None:
    rules = copy.rules
    weapons = [Option.of(row) for row in rules["weapons"] if row.key != UNARMED]
    about = "If yours is not listed, take the nearest, and set what differs under Figures."
    in_hand = copy.pick("weapon", "In hand", [Option(UNARMED, "Unarmed"), *weapons], help=about, default=UNARMED)
    if in_hand != UNARMED:
        gain(facts, _thing(rules, "weapons", in_hand), rules)
    for key in copy.answer(PickMany(key="other_weapons", label="Also carries", options=weapons, default=[]), []):
        if key != in_hand:
            facts.gain(_thing(rules, "weapons", key, CARRIED))
    for table, label in (("shields", "Shield"), ("armor", "Armour")):
        key = copy.pick(table, label, [Option(NONE, "None"), *map(Option.of, rules[table])], default=NONE)
        if key != NONE:
            gain(facts, _thing(rules, table, key), rules)


def _wounds(facts: Facts, copy: Copy) -> None:
    *survivable, _ = copy.rules["wounds"]
    cells = (Cell(f"wound.{row.key}", row.label, 0, 0, row["boxes"]) for row in survivable)
    for key, boxes in copy.grid("wounds", "Wounds", cells, help="How many boxes are ticked.").items():
        if boxes:
            facts.add(key, LABEL, boxes)


def _aspects(facts: Facts, copy: Copy) -> None:
    """The GM approves the whole sheet, so an aspect of the player's own needs no ruling."""
    table = copy.rules["aspects"]
    listed = PickMany(key="aspects", label="Aspects", options=[Option.of(row) for row in table], default=[])
    facts.aspects = [Aspect.of(table[key]) for key in copy.answer(listed, [])]
    own = Records(
        key="own_aspects",
        label="Other aspects",
        fields=[
            Text(key="name", label="Aspect"),
            Text(key="gifts", label="Gifts", limit=200, default=""),
            Text(key="complications", label="Complications", limit=200, default=""),
            opens_question(copy.rules),
        ],
        most=20,
        noun="aspect",
        folded=True,
        default=[],
    )
    facts.aspects += [Aspect(origin=Origin.PLAY, **each) for each in copy.answer(own, [])]


def _counts(slots: dict[str, int]) -> list[int]:
    return [slots.get(str(level), 0) for level in range(1, SPELL_LEVELS + 1)]


def _spells(facts: Facts, copy: Copy, kind: str) -> None:
    cells = (Cell(str(level), f"Level {level}", 0, 0, MOST_SLOTS) for level in range(1, SPELL_LEVELS + 1))
    typed = copy.grid(f"{kind}_slots", f"{kind.title()} slots", cells, check=lambda each: pyramid_fault(_counts(each)))
    facts.slots[kind] = _counts(typed)
    for level, count in enumerate(facts.slots_of(kind), 1):
        question = replace(spells_question(kind, level, count), help=f"Put{_CAST} after one that has been cast.")
        names = copy.answer(question, [])
        facts.memorise(kind, level, [name.removesuffix(_CAST) for name in names])
        facts.cast += [Slot(kind, level, place) for place, name in enumerate(names) if name.endswith(_CAST)]


def _skills(facts: Facts, copy: Copy) -> None:
    table = copy.rules["skills"]
    about = "The level alone, without the attribute that it rolls with."
    cells = (_score(row, row["start"]) for row in table)
    for key, level in copy.grid("skills", "Skills", cells, help=about, origin=table.origin).items():
        if level != (start := table[key]["start"]):
            figure = Figure.of("Starts at", start, table[key].origin, START)
            facts.scores[f"skill.{key}"] = figure.plus(LABEL, level - start, source=BOUGHT)


def _cost(facts: Facts, rules: Rulebook) -> int:
    """What its attributes, skills and slots would cost here."""
    attributes = sum(facts[row.key] * row["price"] for row in (*rules["attributes"], *rules["secondaries"]))
    skills = sum(skill_level(facts, rules, row.key).value - row["start"] for row in rules["skills"])
    slots = sum(level * count for kind in facts.magic for level, count in enumerate(facts.slots_of(kind), 1))
    return int(attributes + skills + slots)


def _build(facts: Facts, copy: Copy) -> None:
    cells = [
        Cell("scale", "Scale", 0, -FURTHEST, FURTHEST),
        Cell("points_left", "Points left", 0, 0, LARGEST),
        Cell("points_spent", "Points spent", _cost(facts, copy.rules)),
    ]
    typed = copy.grid("build", "Build", cells, help="The grey number of points spent is at Kinroll’s stand-in prices.")
    facts.scores |= {key: Figure.of(LABEL, typed[key]) for key in ("scale", "points_spent")}
    beyond = typed["points_left"] + typed["points_spent"] - copy.rules.settings["point_budget"]
    facts.scores[DIFFERS + "points_left"] = Figure().plus(LABEL, beyond, Origin.PLAY)


def figures(facts: Facts, rules: Rulebook) -> list[str]:
    carried = [f"weapon.{key}.{name}" for key in facts.weapons[1:] for name in WEAPON_LABELS]
    return ["init", "dodge", "threshold", "block", *WEAPON_LABELS, *carried]


def _free_place(facts: Facts, thing: Thing, rules: Rulebook) -> str:
    if thing.is_put_away or thing.row == UNARMED:
        return ""
    if thing.table == "weapons":
        needs_the_shield_arm = facts.shield != NONE and rules["weapons"][thing.row].get("two_handed")
        is_first = facts.weapons == [UNARMED] and not needs_the_shield_arm
        return IN_HAND if is_first else "" if thing.row in facts.weapons else CARRIED
    if thing.table == "shields":
        return "" if facts.shield != NONE or rules["weapons"][facts.weapon].get("two_handed") else WORN
    return WORN if thing.table == "armor" and facts.armor == NONE else ""


def gain(facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    """It takes up one of any arms that it has a place for, and carries the rest as gear."""
    place = _free_place(facts, thing, rules)
    if not place:
        return facts.gain(thing)
    taken_up = facts.gain(replace(thing, count=1, place=place))
    if thing.count > 1:
        facts.gain(replace(thing, count=thing.count - 1))
    facts.weapon_copied = facts.weapon
    return taken_up


COPYING = Copying(fill, figures, gain, "Leave out the weapons, shield and armour that you picked above.")
