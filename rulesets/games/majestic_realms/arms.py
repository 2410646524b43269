"""The choice of weapons, shield, armour and gear."""

from typing import NamedTuple

from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, signed
from rulesets.engine.questions import Number, Option, PickMany, PickOne, Texts
from rulesets.engine.rulebook import Row, Rulebook, Table

from .facts import Facts
from .meanings import OPTIONS
from .points import points_to_spend
from .ratings import skill_level


class Arms(NamedTuple):
    weapon: str
    shield: str
    armor: str
    other_weapons: list[str]


def choose_arms(facts: Facts, ask: Ask) -> Arms:
    """Offer the choice of weapons, shield and armour. Those held now are the defaults."""
    rules = ask.rules
    weapon = ask.offer(_weapon_question(facts, rules))
    shield = ask.offer(_shield_question(facts, rules, weapon))
    armor = ask.offer(_protection_question("armor", "Armour", rules["armor"], default=facts.armor))
    other_weapons = ask.offer(_other_weapons_question(facts, rules))
    return Arms(weapon, shield, armor, other_weapons)


def _with_held(table: Table, *held: str) -> list[Row]:
    """The table's rows, with any that the GM has removed but that the character still holds."""
    return [row for row in table.rows if not row.retired or row.key in held]


def _weapon_question(facts: Facts, rules: Rulebook) -> PickOne:
    weapons = rules["weapons"]
    options = []
    for row in _with_held(weapons, facts.weapon, *facts.other_weapons):
        skill = rules["skills"][row["skill"]]
        level = skill_level(facts, rules, skill.key).value
        hint = f"Damage {signed(row['damage'])}. Your {skill.label} skill is {signed(level)}."
        options.append(Option(row.key, row.label, hint, about=OPTIONS.of(row)))
    default = facts.weapon or "unarmed"
    return PickOne(
        key="weapon", label="Weapon in hand", origin=weapons.origin, options=options, default=default, replaces=True
    )


def _shield_question(facts: Facts, rules: Rulebook, weapon_key: str) -> PickOne:
    weapon = rules["weapons"][weapon_key]
    if weapon.get("two_handed"):
        closed = f"the {weapon.label.lower()} needs both hands"
        return _protection_question("shield", "Shield", rules["shields"], default="none", closed=closed)
    return _protection_question("shield", "Shield", rules["shields"], default=facts.shield)


def _protection_question(key: str, label: str, table: Table, *, default: str, closed: str = "") -> PickOne:
    rows = _with_held(table, default)
    options = [Option("none", "None", "You go without.")]
    options += [Option.of(row, signed(row["bonus"]), closed, about=OPTIONS.of(row)) for row in rows]
    return PickOne(key=key, label=label, origin=table.origin, options=options, default=default, replaces=not closed)


def _other_weapons_question(facts: Facts, rules: Rulebook) -> PickMany:
    rows = _with_held(rules["weapons"], facts.weapon, *facts.other_weapons)
    return PickMany(
        key="other_weapons",
        label="Other weapons carried",
        help="Any of those above, to change to in a fight.",
        options=[Option(row.key, row.label) for row in rows if row.key != "unarmed"],
        default=[key for key in facts.other_weapons if key != "unarmed"],
        replaces=True,
    )


def arms(facts: Facts, ask: Ask) -> None:
    chosen = choose_arms(facts, ask)
    scale, gear = ask.choices(
        Number(
            key="scale",
            label="Scale",
            help="0 is human. Each level is half as big again.",
            low=-2,
            high=2,
            default=0,
            usually_default=True,
        ),
        Texts(
            key="gear",
            label="Other gear",
            help="Whatever you and the GM find reasonable.",
            most=100,
            noun="item",
            default=[],
        ),
    )
    # The arms are not taken up until now, because a sheet that has a weapon needs the scale too.
    facts.weapon, facts.shield, facts.armor, facts.other_weapons = chosen
    facts.scores["scale"] = Figure.of("Chosen", scale)
    facts.gear = [Possession(name) for name in gear]
    if scale:
        ask.warn("scale", f"Scale is {signed(scale)}, not a human’s 0.")
    ask.warn_unspent("skills", points_to_spend(facts, ask))
