from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, signed
from rulesets.engine.questions import Number, Option, PickMany, PickOne, Texts
from rulesets.engine.rulebook import Rulebook

from .facts import Facts
from .points import points_left


def take_up(facts: Facts, ask: Ask) -> tuple[str, str, str, list[str]]:
    """The weapon in hand, the shield, the armour and the other weapons. Those held now are the defaults."""
    rules = ask.rules
    weapons = rules["weapons"]
    arms = [
        Option(row.key, row.label, f"Damage {signed(row['damage'])}; {rules['skills'][row['skill']].label}")
        for row in weapons
    ]
    weapon = ask.offer(
        PickOne(
            key="weapon", label="Weapon in hand", origin=weapons.origin, options=arms, default=facts.weapon or "unarmed"
        )
    )
    closed = f"the {weapons[weapon].label.lower()} needs both hands" if weapons[weapon].get("two_handed") else ""
    shield = ask.offer(_protection(rules, "shield", "Shield", "shields", "none" if closed else facts.shield, closed))
    armor = ask.offer(_protection(rules, "armor", "Armour", "armor", facts.armor))
    others = [Option(row.key, row.label) for row in weapons if row.key != "unarmed"]
    carried = ask.offer(
        PickMany(
            key="other_weapons",
            label="Other weapons carried",
            options=others,
            default=[key for key in facts.other_weapons if key != "unarmed"],
        )
    )
    return weapon, shield, armor, carried


def _protection(rules: Rulebook, key: str, label: str, table: str, default: str, closed: str = "") -> PickOne:
    options = [Option.of(row, signed(row["bonus"]), closed) for row in rules[table]]
    return PickOne(
        key=key, label=label, origin=rules[table].origin, options=[Option("none", "None"), *options], default=default
    )


def arms(facts: Facts, ask: Ask) -> None:
    chosen = take_up(facts, ask)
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
        Texts(key="gear", label="Other gear", most=100, noun="item", default=[]),
    )
    facts.weapon, facts.shield, facts.armor, facts.other_weapons = chosen
    facts.scores["scale"], facts.gear = Figure.of("Chosen", scale), list(map(Possession, gear))
    if scale:
        ask.warn("scale", f"Scale is {signed(scale)}, not a human’s 0.")
    ask.warn_unspent("skills", points_left(facts, ask.rules))
