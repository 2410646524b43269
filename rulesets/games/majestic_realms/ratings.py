"""The formulas behind a character's rolls: attributes, skills, combat figures and the penalty for wounds."""

from rulesets.engine.figures import Figure, Origin, Term
from rulesets.engine.rulebook import Row, Rulebook

from .facts import START, Facts
from .points import rolls_with


def attribute(facts: Facts, rules: Rulebook, key: str) -> Figure:
    """A primary attribute, or a secondary one with the primary that it follows added in."""
    score = facts.scores.get(key, Figure())
    secondary = rules["secondaries"].by_key.get(key)
    if secondary is None:
        return score
    primary = rules["attributes"][secondary["follows"]]
    return Figure((Term(primary.label, facts[primary.key], secondary.origin), *score.terms))


def _attribute_term(facts: Facts, rules: Rulebook, key: str) -> Term:
    return Term(key.title(), attribute(facts, rules, key).value)


def skill_level(facts: Facts, rules: Rulebook, key: str) -> Figure:
    """The character's level in a skill. One that the steps did not buy rises from its starting level."""
    score = facts.scores.get(f"skill.{key}", Figure())
    if score.terms and score.terms[0].source == START:
        return score
    row = rules["skills"][key]
    return Figure((Term("Starts at", row["start"], row.origin, source=START), *score.terms))


def skill_term(facts: Facts, rules: Rulebook, key: str) -> Term:
    row = rules["skills"][key]
    return Term(f"{row.label} skill", skill_level(facts, rules, key).value, row.origin)


def attribute_roll(facts: Facts, rules: Rulebook, key: str) -> Figure:
    """What is added to the dice on a roll of an attribute alone."""
    total = Figure((_attribute_term(facts, rules, key),))
    return total.plus("Scale", facts["scale"]) if key == "strength" else total


def skill_roll(facts: Facts, rules: Rulebook, key: str) -> Figure:
    """What is added to the dice on a roll of a skill: its level, and the attribute that it rolls with."""
    attribute_key = rolls_with(rules["skills"][key], rules).key
    return Figure((skill_term(facts, rules, key), *attribute_roll(facts, rules, attribute_key).terms))


def _with_shield(figure: Figure, facts: Facts, rules: Rulebook) -> Figure:
    shield = facts.row(rules, "shields", facts.shield)
    return figure.plus(shield.label, shield["bonus"], shield.origin) if shield else figure


def weapon_figures(facts: Facts, rules: Rulebook, weapon: Row) -> dict[str, Figure]:
    """OCV, DCV, Parry and Damage with one weapon, by the keys of their lines."""
    ocv = Figure((_attribute_term(facts, rules, "dexterity"), skill_term(facts, rules, weapon["skill"])))
    dcv = ocv if weapon.get("two_handed") else _with_shield(ocv, facts, rules)
    damage = Figure((Term(weapon.label, weapon["damage"], weapon.origin), _attribute_term(facts, rules, "strength")))
    figures = {"ocv": ocv, "dcv": dcv, "parry": ocv, "damage": damage.plus("Scale", facts["scale"])}
    # What differed on a sheet that was copied in stays with its weapon, whichever is in hand now.
    prefix = "" if weapon.key == facts.weapon_copied else f"weapon.{weapon.key}."
    return {key: facts.as_written(prefix + key, figure) for key, figure in figures.items()}


def defences(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    """The combat figures that hold whatever the weapon: Init, Dodge, Threshold and, with a shield, Block."""
    dexterity = _attribute_term(facts, rules, "dexterity")
    figures = {
        "init": Figure((dexterity, _attribute_term(facts, rules, "constitution"))),
        "dodge": Figure((_attribute_term(facts, rules, "reflex"), skill_term(facts, rules, "combat_dodge"))),
        "threshold": _threshold(facts, rules),
    }
    if facts.shield != "none":
        block = Figure((skill_term(facts, rules, "shield"), dexterity))
        figures["block"] = _with_shield(block, facts, rules)
    return {key: facts.as_written(key, figure) for key, figure in figures.items()}


def _threshold(facts: Facts, rules: Rulebook) -> Figure:
    threshold = Figure((_attribute_term(facts, rules, "fortitude"),))
    if armor := facts.row(rules, "armor", facts.armor):
        threshold = threshold.plus(armor.label, armor["bonus"], armor.origin)
    return threshold.plus("Scale", facts["scale"], Origin.RULING)


def wounds_taken(facts: Facts, rules: Rulebook) -> list[Row]:
    """The rows of the wound track that have a box filled, from the lightest to the worst."""
    return [row for row in rules["wounds"] if facts.wounds(row) > 0]


def wound_penalty(facts: Facts, rules: Rulebook) -> int:
    """What wounds add to every roll. Penalties do not add up: only the worst counts."""
    return min((row.get("penalty", 0) for row in wounds_taken(facts, rules)), default=0)
