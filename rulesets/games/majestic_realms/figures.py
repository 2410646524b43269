"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulesets.engine.figures import Figure, Origin, Term, signed
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, row_line

from .facts import Facts
from .points import rolls_with


def attribute(facts: Facts, rules: Rulebook, key: str) -> Figure:
    if not (row := rules["secondaries"].by_key.get(key)):
        return facts.scores.get(key, Figure())
    primary = Term(rules["attributes"][row["follows"]].label, facts[row["follows"]], row.origin)
    return Figure((primary, *facts.scores.get(key, Figure()).terms))


def _term(facts: Facts, rules: Rulebook, key: str) -> Term:
    return Term(key.title(), attribute(facts, rules, key).value)


def skill_term(facts: Facts, rules: Rulebook, key: str) -> Term:
    row = rules["skills"][key]
    return Term(
        f"{row.label} skill", facts[f"skill.{key}"] if f"skill.{key}" in facts.scores else row["start"], row.origin
    )


def skill_roll(facts: Facts, rules: Rulebook, key: str) -> Figure:
    partner = rolls_with(rules["skills"][key], rules).key
    total = Figure((skill_term(facts, rules, key), _term(facts, rules, partner)))
    return total.plus("Scale", facts["scale"]) if partner == "strength" else total


def _shielded(figure: Figure, facts: Facts, rules: Rulebook) -> Figure:
    shield = rules["shields"].by_key.get(facts.shield)
    return figure.plus(shield.label, shield["bonus"], shield.origin) if shield else figure


def weapon_figures(facts: Facts, rules: Rulebook, weapon: Row) -> dict[str, Figure]:
    ocv = Figure((_term(facts, rules, "dexterity"), skill_term(facts, rules, weapon["skill"])))
    damage = Figure((Term(weapon.label, weapon["damage"], weapon.origin), _term(facts, rules, "strength")))
    dcv = ocv if weapon.get("two_handed") else _shielded(ocv, facts, rules)
    return {"ocv": ocv, "dcv": dcv, "parry": ocv, "damage": damage.plus("Scale", facts["scale"])}


def defences(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    threshold, armor = Figure((_term(facts, rules, "fortitude"),)), rules["armor"].by_key.get(facts.armor)
    threshold = threshold.plus(armor.label, armor["bonus"], armor.origin) if armor else threshold
    figures = {
        "init": Figure((_term(facts, rules, "dexterity"), _term(facts, rules, "constitution"))),
        "dodge": Figure((_term(facts, rules, "reflex"), skill_term(facts, rules, "combat_dodge"))),
        "threshold": threshold.plus("Scale", facts["scale"], Origin.RULING),
    }
    if facts.shield != "none":
        figures["block"] = _shielded(
            Figure((skill_term(facts, rules, "shield"), _term(facts, rules, "dexterity"))), facts, rules
        )
    return figures


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    for number, aspect in enumerate(facts.aspects, 1):
        text = " ".join(aspect.effects) or "No gifts or complications."
        yield Line(f"aspect.{number}", aspect.name, aspect.name, text, "aspects", origin=aspect.origin)
    for table in ("attributes", "secondaries"):
        for key, row in rules[table].by_key.items():
            if key in facts.scores:
                yield figure_line(key, row.label, attribute(facts, rules, key), table, signed)
    for key, score in facts.family("skill").items():
        row = rules["skills"][key]
        aside = f"rolls {signed(skill_roll(facts, rules, key).value)}"
        yield figure_line(
            f"skill.{key}",
            row.label,
            score,
            "skills",
            signed,
            note=f"With {rolls_with(row, rules).label}.",
            aside=aside,
        )
    yield from _magic(facts)
    if facts.weapon:
        yield from _combat(facts, rules)
        yield from _in_play(facts, rules)
    if "points_spent" in facts.scores:
        yield figure_line(
            "points_spent",
            "Points spent",
            facts.scores["points_spent"],
            "kit",
            note=f"Of {rules.settings['point_budget']}.",
        )
    yield list_line("gear", "Gear", list(map(str, facts.gear)), "gear")


def _magic(facts: Facts) -> Iterator[Line]:
    for kind in ("divine", "arcane"):
        counts = facts.slots.get(kind, [])
        yield Line(f"{kind}_slots", f"{kind.title()} slots", counts, "")
        for level, count in enumerate(counts, 1):
            known = [name for names in facts.spells.get(kind, [])[level - 1 : level] for name in names]
            names = [*known, *[""] * count][:count]
            slots = [{"spell": name, "cast": (kind, level, place) in facts.cast} for place, name in enumerate(names)]
            text = ", ".join(f"{slot['spell'] or 'empty'}{' (cast)' if slot['cast'] else ''}" for slot in slots)
            yield Line(f"{kind}_spells.{level}", f"{kind.title()}, level {level}", slots, text, kind)


LABELS = {"ocv": "OCV", "dcv": "DCV", "parry": "Parry", "damage": "Damage"}


def _combat(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    guards = defences(facts, rules)
    yield from (figure_line(key, key.title(), figure, "combat", signed) for key, figure in guards.items())
    if "block" not in guards:
        yield Line("block", "Block", None, "")
    for key in dict.fromkeys([facts.weapon, *facts.other_weapons]):
        row, prefix = rules["weapons"][key], "" if key == facts.weapon else f"weapon.{key}."
        yield row_line(f"{prefix}weapon", "In hand" if key == facts.weapon else "Also carries", row, "weapons")
        for name, figure in weapon_figures(facts, rules, row).items():
            yield figure_line(
                prefix + name, f"{row.label} {LABELS[name]}" if prefix else LABELS[name], figure, "weapons", signed
            )
    for key, label, table in (("shield", "Shield", "shields"), ("armor", "Armour", "armor")):
        if worn := rules[table].by_key.get(getattr(facts, key)):
            yield row_line(key, label, worn, "kit")
    yield figure_line("scale", "Scale", facts.scores["scale"], "kit", signed)


def penalty(facts: Facts, rules: Rulebook) -> int:
    """Only the worst wound's counts."""
    return min((row.get("penalty", 0) for row in rules["wounds"] if facts[f"wound.{row.key}"] > 0), default=0)


def _in_play(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for row in rules["wounds"]:
        aside = f"{signed(row['penalty'])} to rolls" if row.get("penalty") else ""
        line = figure_line(f"wound.{row.key}", row.label, facts.tally(f"wound.{row.key}"), "wounds", aside=aside)
        yield replace(line, text=f"{line.text} of {row['boxes']}")
    worst = next((row.label for row in reversed(rules["wounds"].live) if facts[f"wound.{row.key}"] > 0), "")
    yield Line("worst_wound", "Worst wound", worst, worst)
    yield list_line("attacks", "Attacked by", [attack.by for attack in facts.attacks], "wounds")
    budget = Figure.of("The budget", rules.settings["point_budget"], Origin.STAND_IN)
    left = budget.plus("Awarded", facts["points_awarded"], Origin.PLAY).plus(
        "Spent", -facts["points_spent"], Origin.STAND_IN
    )
    yield figure_line("points_awarded", "Points awarded", facts.tally("points_awarded"), "")
    yield figure_line("points_left", "Points left", left, "kit" if left.value else "")
