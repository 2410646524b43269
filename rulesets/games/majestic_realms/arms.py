"""The choice of weapons, shield, armour and gear."""

from dataclasses import replace

from rulesets.engine.actions.handling import some_of
from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, signed
from rulesets.engine.play import Scene
from rulesets.engine.questions import Number, Option, PickMany, PickOne, Texts
from rulesets.engine.rulebook import Row, Rulebook, Table
from rulesets.engine.things import Thing

from .facts import CARRIED, IN_HAND, UNARMED, WORN, Facts
from .meanings import OPTIONS
from .points import points_to_spend
from .ratings import skill_level


def choose_arms(facts: Facts, ask: Ask) -> list[Thing]:
    """Offer the choice of weapons, shield and armour. Those held now are the defaults."""
    rules = ask.rules
    weapon = ask.offer(_weapon_question(facts, rules))
    shield = ask.offer(_shield_question(facts, rules, weapon))
    armor = ask.offer(_protection_question("armor", "Armour", rules["armor"], default=facts.armor))
    other_weapons = ask.offer(_other_weapons_question(facts, rules))
    chosen = [("weapons", weapon, IN_HAND), *(("weapons", key, CARRIED) for key in other_weapons if key != weapon)]
    chosen += [("shields", shield, WORN), ("armor", armor, WORN)]
    rows = [(table, rules[table].by_key.get(key), place) for table, key, place in chosen if key != UNARMED]
    return [Thing(row.label, 1, row.key, table, row.origin, place) for table, row, place in rows if row]


def take_up(facts: Facts, wanted: list[Thing]) -> None:
    """Put these arms in their places. One that it has is taken from where it is, and any other goes to its gear."""
    for thing in facts.arms:
        if not any((thing.table, thing.row) == (other.table, other.row) for other in wanted):
            facts.alter(thing, place="")
    for thing in wanted:
        same = [held for held in [*facts.arms, *facts.things] if (held.table, held.row) == (thing.table, thing.row)]
        if not same:
            facts.gain(thing)
        elif same[0].count > 1 or same[0].inside:
            facts.gain(replace(facts.lose(same[0], 1), place=thing.place, inside=""))
        elif same[0].place != thing.place:
            facts.alter(same[0], place=thing.place)


def places_for(thing: Thing, rules: Rulebook) -> dict[str, str]:
    if thing.table not in rules.tables or thing.row not in rules[thing.table].by_key:
        return {}
    ready = {IN_HAND: "In hand", CARRIED: "Ready to draw"} if thing.table == "weapons" else {WORN: "Worn"}
    return {**ready, "": "Carried"}


def put(scene: Scene[Facts], thing: Thing, place: str) -> None:
    """Whatever had that place makes way, and so does a shield for a weapon that needs both hands."""
    facts = scene.facts
    for other in facts.arms if place in (IN_HAND, WORN) else ():
        if (other.table, other.place) == (thing.table, place):
            facts.alter(other, place=CARRIED if place == IN_HAND else "")
    facts.alter(some_of(scene, thing, 1) if place else thing, place=place)
    weapon = facts.weapon_row(scene.rules, facts.weapon)
    for shield in [each for each in facts.arms if each.table == "shields" and weapon.get("two_handed")]:
        if thing.table == "shields":
            scene.refuse(f"{weapon.label} needs both hands.")
        facts.alter(shield, place="")


def _with_held(table: Table, *held: str) -> list[Row]:
    """The table's rows, with any that the GM has removed but that the character still holds."""
    return [row for row in table.rows if not row.retired or row.key in held]


def _weapon_question(facts: Facts, rules: Rulebook) -> PickOne:
    weapons = rules["weapons"]
    options = []
    for row in _with_held(weapons, *facts.weapons):
        skill = rules["skills"][row["skill"]]
        level = skill_level(facts, rules, skill.key).value
        hint = f"Damage {signed(row['damage'])}. Your {skill.label} skill is {signed(level)}."
        options.append(Option(row.key, row.label, hint, about=OPTIONS.of(row)))
    return PickOne(
        key="weapon",
        label="Weapon in hand",
        origin=weapons.origin,
        options=options,
        default=facts.weapon,
        replaces=True,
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
    rows = _with_held(rules["weapons"], *facts.weapons)
    return PickMany(
        key="other_weapons",
        label="Other weapons carried",
        help="Any of those above, to change to in a fight.",
        options=[Option(row.key, row.label) for row in rows if row.key != UNARMED],
        default=[key for key in facts.weapons if key != UNARMED],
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
    facts.scores["scale"] = Figure.of("Chosen", scale)
    facts.things = [*chosen, *(Thing(name) for name in gear)]
    if scale:
        ask.warn("scale", f"Scale is {signed(scale)}, not a human’s 0.")
    ask.warn_unspent("skills", points_to_spend(facts, ask))
