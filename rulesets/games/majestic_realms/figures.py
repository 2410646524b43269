"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.figures import signed
from rulesets.engine.in_play import purse_line
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, row_line
from rulesets.engine.things import stacked

from .facts import KINDS_OF_MAGIC, MONEY, Facts, Slot
from .points import rolls_with, unspent
from .ratings import attribute, defences, skill_level, skill_roll, weapon_figures
from .wounds import wound_lines

WEAPON_LABELS = {"ocv": "OCV", "dcv": "DCV", "parry": "Parry", "damage": "Damage"}


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _aspects(facts)
    yield from _attributes(facts, rules)
    yield from _skills(facts, rules)
    yield from _magic(facts)
    if "scale" in facts.scores:
        yield from _defences(facts, rules)
        yield from _weapons(facts, rules)
        yield from _build(facts, rules)
        yield from _wounds(facts, rules)
        yield from _points_left(facts, rules)
    if "points_spent" in facts.scores:
        note = "" if facts.copied_in else f"Of {rules.settings['point_budget']}."
        yield figure_line("points_spent", "Points spent", facts.scores["points_spent"], "kit", note=note)
    arms = facts.arms
    gear = stacked(thing for thing in facts.things if thing not in arms)
    yield purse_line(facts, MONEY)
    yield list_line("gear", "Gear", [str(thing) for thing in gear], "gear")


def _aspects(facts: Facts) -> Iterator[Line]:
    for number, aspect in enumerate(facts.aspects, 1):
        text = " ".join(aspect.effects) or "No gifts or complications."
        yield Line(f"aspect.{number}", aspect.name, aspect.name, text, "aspects", origin=aspect.origin)


def _attributes(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for table in ("attributes", "secondaries"):
        for key, row in rules[table].by_key.items():
            if key in facts.scores:
                yield figure_line(key, row.label, attribute(facts, rules, key), part=table, show=signed)


def _skills(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key in facts.family("skill"):
        score = skill_level(facts, rules, key)
        row = rules["skills"][key]
        note = f"With {rolls_with(row, rules).label}."
        aside = f"rolls {signed(skill_roll(facts, rules, key).value)}"
        yield figure_line(f"skill.{key}", row.label, score, "skills", signed, note=note, aside=aside)


def _magic(facts: Facts) -> Iterator[Line]:
    for kind in KINDS_OF_MAGIC:
        counts = facts.slots_of(kind)
        yield Line(f"{kind}_slots", f"{kind.title()} slots", counts, "")
        for level in range(1, len(counts) + 1):
            yield _spell_level(facts, kind, level)


def _spell_level(facts: Facts, kind: str, level: int) -> Line:
    """The line for one level of a pyramid: the spell in each slot, and whether it has been cast."""
    slots = []
    texts = []
    for place, spell in enumerate(facts.memorised(kind, level)):
        is_cast = Slot(kind, level, place) in facts.cast
        slots.append({"spell": spell, "cast": is_cast})
        text = spell or "empty"
        texts.append(f"{text} (cast)" if is_cast else text)
    return Line(f"{kind}_spells.{level}", f"{kind.title()}, level {level}", slots, ", ".join(texts), part=kind)


def _defences(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    figures = defences(facts, rules)
    for key, figure in figures.items():
        yield figure_line(key, key.title(), figure, "combat", signed)
    if "block" not in figures:
        yield Line("block", "Block", None, "")


def _weapons(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    """Five lines for each weapon, its name and then its figures, which the sheet sets out as one row of a table."""
    in_hand = facts.weapon_row(rules, facts.weapon)
    yield row_line("weapon", "In hand", in_hand, "weapons")
    for name, figure in weapon_figures(facts, rules, in_hand).items():
        yield figure_line(name, WEAPON_LABELS[name], figure, "weapons", signed)
    for key in facts.weapons[1:]:
        carried = facts.weapon_row(rules, key)
        yield row_line(f"weapon.{key}.weapon", "Also carries", carried, "weapons")
        for name, figure in weapon_figures(facts, rules, carried).items():
            yield figure_line(
                f"weapon.{key}.{name}", f"{carried.label} {WEAPON_LABELS[name]}", figure, "weapons", signed
            )


def _build(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    if shield := facts.row(rules, "shields", facts.shield):
        yield row_line("shield", "Shield", shield, "kit")
    if armor := facts.row(rules, "armor", facts.armor):
        yield row_line("armor", "Armour", armor, "kit")
    yield figure_line("scale", "Scale", facts.scores["scale"], "kit", signed)


def _wounds(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield from wound_lines(facts, rules)
    yield list_line("attacks", "Attacked by", [attack.by for attack in facts.attacks], "wounds")


def _points_left(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    left = unspent(facts, rules)
    yield figure_line("points_awarded", "Points awarded", facts.tally("points_awarded"), "")
    yield figure_line("points_left", "Points left", left, "kit" if left.value else "")
