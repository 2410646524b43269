"""Spending ExP, in down time."""

from collections.abc import Callable
from typing import NamedTuple

from rulesets.engine.play import Scene
from rulesets.engine.questions import Number, Option, PickOne, Text, yes_or_no
from rulesets.engine.rulebook import Row
from rulesets.engine.words import fold

from .facts import BOUGHT, HIGHEST_LEVEL, MASTERY, NORMAL_DICE, Facts, ModSkill
from .figures import mastery
from .points import advantage_points, label_of

# Prices in ExP.
CHARACTERISTIC_PRICE = 5
NEW_SKILL_PRICE = 4
NEXT_MASTERY_PRICE = 3
MOD_SKILL_PRICE = 2
PASSION_PRICE = 1
# For each point that an advantage costs, or that an impediment earns, at creation.
POINT_PRICE = 5


class Purchase(NamedTuple):
    """What was bought, in words that can follow "Bought", and its price in ExP."""

    description: str
    price: int


def _buy_characteristic(scene: Scene[Facts]) -> Purchase:
    table = scene.rules["characteristics"]
    options = []
    for key, dice in scene.facts.family("dice").items():
        closed = "at its highest" if dice.value >= NORMAL_DICE + HIGHEST_LEVEL else ""
        options.append(Option(key, f"{table[key].label} {dice.value}d", closed=closed))
    chosen = scene.pick("characteristic", "Characteristic", options)
    scene.add(f"dice.{chosen}", 1, "Bought with ExP", BOUGHT)
    return Purchase(f"a level of {table[chosen].label}", CHARACTERISTIC_PRICE)


def _buy_skill(scene: Scene[Facts]) -> Purchase:
    table = scene.rules["skills"]
    chosen = scene.pick("skill", "Skill", [_skill_option(scene.facts, skill) for skill in table])
    level = mastery(scene.facts, chosen)
    # Its price depends on the level below.
    scene.me.rests_on(f"skill.{chosen}")
    scene.add(f"skill.{chosen}", 1, "Bought with ExP", BOUGHT)
    return Purchase(f"{MASTERY[level + 1]} {table[chosen].label}", _price_of_next_level(level))


def _skill_option(facts: Facts, skill: Row) -> Option:
    level = mastery(facts, skill.key)
    if level == HIGHEST_LEVEL:
        return Option(skill.key, skill.label, closed="already a Master")
    return Option(skill.key, f"{skill.label}: {MASTERY[level + 1]}, {_price_of_next_level(level)} ExP")


def _price_of_next_level(level: int) -> int:
    return NEXT_MASTERY_PRICE if level else NEW_SKILL_PRICE


def _buy_mod_skill(scene: Scene[Facts]) -> Purchase:
    facts = scene.facts
    held = [scene.rules["skills"][key] for key in facts.family("skill") if mastery(facts, key)]
    skill = scene.pick("of", "Of", map(Option.of, held), none="A Mod skill needs a skill.")
    taken = {fold(mod.speciality) for mod in facts.mods if mod.skill == skill}
    question = Text(
        key="speciality", label="Speciality", check=lambda name: "You have it." if fold(name) in taken else None
    )
    speciality = scene.ask.choice(question)
    scene.me.rests_on(f"skill.{skill}")
    facts.put("mods", ModSkill(skill, speciality))
    return Purchase(f"the Mod skill {speciality}", MOD_SKILL_PRICE)


def _buy_passion(scene: Scene[Facts]) -> Purchase:
    passion, flaw = scene.ask.choices(
        Text(key="passion", label="Passion"),
        Text(key="flaw", label="A new Flaw, which makes it free", default=""),
    )
    scene.facts.put("passions", passion)
    if not flaw:
        return Purchase(f"the Passion “{passion}”", PASSION_PRICE)
    scene.facts.put("flaws", flaw)
    return Purchase(f"the Passion “{passion}”, with the Flaw “{flaw}”,", price=0)


def _buy_advantage(scene: Scene[Facts]) -> Purchase:
    rules = scene.rules
    held = set(scene.facts.advantages)
    question = PickOne(
        key="advantage",
        label="Advantage",
        options=[Option.of(row, closed="you have it" if row.key in held else "") for row in rules["advantages"]],
        own="Or one of your own",
        check=lambda key: "You have it." if key in held else None,
    )
    chosen = scene.ask.choice(question)
    scene.facts.put("advantages", chosen)
    return Purchase(label_of(rules, "advantages", chosen), POINT_PRICE * advantage_points(rules, chosen))


def _buy_off_impediment(scene: Scene[Facts]) -> Purchase:
    labels = {key: label_of(scene.rules, "impediments", key) for key in scene.facts.impediments}
    options = [Option(key, label) for key, label in labels.items()]
    chosen = scene.pick("impediment", "Impediment", options, none="Heroic cannot be bought off.")
    scene.facts.drop("impediments", chosen)
    if chosen in scene.facts.first_impediments:
        scene.facts.put("bought_off", chosen)
    return Purchase(f"freedom from {labels[chosen]}", POINT_PRICE)


class Improvement(NamedTuple):
    """A kind of thing that ExP buys. `buy` asks which one and gives it to the character, but does not charge for it."""

    label: str
    buy: Callable[[Scene[Facts]], Purchase]


IMPROVEMENTS = {
    "characteristic": Improvement(f"A characteristic level: {CHARACTERISTIC_PRICE}", _buy_characteristic),
    "skill": Improvement(f"A new skill: {NEW_SKILL_PRICE}; or its next level: {NEXT_MASTERY_PRICE}", _buy_skill),
    "mod": Improvement(f"A Mod skill: {MOD_SKILL_PRICE}", _buy_mod_skill),
    "passion": Improvement(f"A Passion: {PASSION_PRICE}, or free with a Flaw", _buy_passion),
    "advantage": Improvement(f"An advantage: {POINT_PRICE} a point", _buy_advantage),
    "impediment": Improvement(f"Buy off an impediment: {POINT_PRICE}", _buy_off_impediment),
}


def spend(scene: Scene[Facts]) -> None:
    if not (scene.party.facts.down_time or scene.as_gm):
        scene.refuse("ExP is spent only in down time, which the GM declares.")
    exp = scene.facts["exp"]
    options = [Option(key, improvement.label) for key, improvement in IMPROVEMENTS.items()]
    chosen = scene.pick("buy", f"You have {exp} ExP", options)
    description, price = IMPROVEMENTS[chosen].buy(scene)

    if scene.as_gm:
        # The key holds the usual price, so that the form forgets the GM's figure when that price changes.
        price = scene.ask.offer(Number(key=f"price{price}", label="Its price in ExP", low=0, high=999, default=price))
    if price > exp:
        scene.refuse(f"That costs {price} ExP, and you have {exp}.")
    capitalised = description[0].upper() + description[1:]
    scene.add("exp", -price, capitalised)
    scene.tell(f"Bought {description} for {price} ExP.")


def declare_down_time(scene: Scene[Facts]) -> None:
    party = scene.party.facts
    party.set(down_time=scene.ask.offer(yes_or_no("down_time", "Is it down time?", default=not party.down_time)))
    scene.tell("Down time begins: ExP can be spent." if party.down_time else "Down time is over.")
