"""The six skills: the chance of having each, and who excels at it."""

from collections.abc import Callable
from typing import NamedTuple

from rulesets.engine.ask import Ask, Check
from rulesets.engine.figures import Figure, Origin

from .facts import Facts, Skill
from .meanings import SCORES

HOMELAND_FACTOR = 5
GRADES = {"no": "No", "yes": "Yes", "well": "Well", "professional": "Professional"}


class Prospect(NamedTuple):
    """A character's chance of having a skill, and whether it would then excel at it."""

    chance: Figure
    excels: bool = False


def riding(facts: Facts) -> Prospect:
    agility = facts["agility"]
    social_class = facts["social_class"]
    if facts.status == "noble":
        chance = Figure.of("Every noble rides", 100)
    elif facts.status == "free":
        chance = Figure.of(f"2 × Agility {agility}", 2 * agility)
        chance = chance.plus(f"2 × Social Class {social_class}", 2 * social_class)
    else:
        chance = Figure.of(f"Half of Agility {agility}, rounded down", agility // 2)
    return Prospect(chance, excels=rides_well(facts))


def rides_well(facts: Facts) -> bool:
    return (facts.calling == "warrior" and facts["agility"] >= 10) or rides_well_by_estate(facts)


def rides_well_by_estate(facts: Facts) -> bool:
    return facts.estate == "clergy" and facts["agility"] >= 14


def swimming(facts: Facts) -> Prospect:
    return _learnt_at_home(facts, homeland="water", where="by the water")


def climbing(facts: Facts) -> Prospect:
    return _learnt_at_home(facts, homeland="mountains", where="in the mountains")


def _learnt_at_home(facts: Facts, homeland: str, where: str) -> Prospect:
    agility = facts["agility"]
    chance = Figure.of("Agility", agility)
    if homeland in facts.homeland:
        chance = chance.plus(f"Five times that, for growing up {where}", (HOMELAND_FACTOR - 1) * agility)
    return Prospect(chance, excels=agility >= 14)


def tracking(facts: Facts) -> Prospect:
    if facts.status != "noble" and facts.estate != "rural":
        return Prospect(Figure.of("Only nobles and rural dwellers track", 0))
    agility = facts["agility"]
    intelligence = facts["intelligence"]
    chance = Figure.of(f"2 × Agility {agility}", 2 * agility, Origin.RULING)
    chance = chance.plus(f"2 × Intelligence {intelligence}", 2 * intelligence, Origin.RULING)
    return Prospect(chance, excels=intelligence >= 12)


def stealing(facts: Facts) -> Prospect:
    agility = facts["agility"]
    if facts.status == "unfree":
        return Prospect(Figure.of("One of the unfree", 50, Origin.RULING), excels=agility >= 14)
    if facts.status not in ("poor_free", "slave"):
        return Prospect(Figure.of("Only slaves, the unfree and the poor free steal", 0))
    if agility <= 6:
        return Prospect(Figure.of(f"It takes Agility 7, and yours is {agility}", 0, Origin.RULING))
    return Prospect(Figure.of("Poor free or a slave, with Agility over 6", 100), excels=agility >= 10)


def singing(facts: Facts) -> Prospect:
    charisma = facts["charisma"]
    if facts.estate == "clergy":
        return Prospect(Figure.of("The whole Clergy estate sings", 100, Origin.RULING), excels=charisma >= 10)
    if facts.status == "noble":
        return Prospect(Figure.of("A lay noble", 66), excels=charisma >= 14)
    if facts.status == "slave":
        return Prospect(Figure.of("A slave", 50), excels=charisma >= 14)
    return Prospect(Figure.of("Neither clergy, noble nor slave", 33))


PROSPECTS: dict[str, Callable[[Facts], Prospect]] = {
    "riding": riding,
    "swimming": swimming,
    "climbing": climbing,
    "tracking": tracking,
    "stealing": stealing,
    "singing": singing,
}
SET_BY_ESTATE = ("riding", "tracking", "stealing", "singing")


def skills(facts: Facts, ask: Ask) -> None:
    if_passed = {name: _skill_if_passed(name, facts) for name in PROSPECTS}
    checks = [
        Check(name, name.title(), skill.chance, GRADES[skill.grade], about=SCORES.named(name.title()))
        for name, skill in if_passed.items()
    ]
    results = ask.checks(*checks)
    for check, passed in zip(checks, results, strict=True):
        facts.skills[check.key] = if_passed[check.key] if passed else Skill(check.chance, "no")


def _skill_if_passed(name: str, facts: Facts) -> Skill:
    prospect = PROSPECTS[name](facts)
    if not prospect.excels:
        return Skill(prospect.chance, "yes")
    return Skill(prospect.chance, "professional" if name == "stealing" else "well")
