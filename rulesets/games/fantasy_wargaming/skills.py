"""The six skills, literacy and languages."""

from collections.abc import Callable
from fractions import Fraction

from rulesets.engine.ask import Ask, Check
from rulesets.engine.figures import Figure, Origin, Term
from rulesets.engine.questions import Texts
from rulesets.engine.words import counted

from .facts import Facts, Skill

HOMELAND_FACTOR = 5
LITERACY_BY_CALLING = {"warrior": -10, "cleric": 10, "mage": 10}
GRADES = {"no": "No", "yes": "Yes", "well": "Well", "professional": "Professional"}

# A skill's chance, and whether one who has the skill excels at it.
Prospect = tuple[Figure, bool]


def riding(facts: Facts) -> Prospect:
    agility = facts["agility"]
    if facts.status == "noble":
        chance = Figure.of("Every noble rides", 100)
    elif facts.status == "free":
        chance = Figure.of(f"2 × Agility {agility}", 2 * agility)
        chance = chance.plus(f"2 × Social Class {facts['social_class']}", 2 * facts["social_class"])
    else:
        chance = Figure.of(f"Half of Agility {agility}, rounded down", agility // 2)
    return chance, rides_well(facts)


def rides_well(facts: Facts) -> bool:
    return (facts.calling == "warrior" and facts["agility"] >= 10) or rides_well_by_estate(facts)


def rides_well_by_estate(facts: Facts) -> bool:
    return facts.estate == "clergy" and facts["agility"] >= 14


def swimming(facts: Facts) -> Prospect:
    return _learnt_at_home(facts, "water", "by the water")


def climbing(facts: Facts) -> Prospect:
    return _learnt_at_home(facts, "mountains", "in the mountains")


def _learnt_at_home(facts: Facts, homeland: str, where: str) -> Prospect:
    agility = facts["agility"]
    chance = Figure.of("Agility", agility)
    if homeland in facts.homeland:
        chance = chance.plus(f"Five times that, for growing up {where}", (HOMELAND_FACTOR - 1) * agility)
    return chance, agility >= 14


def tracking(facts: Facts) -> Prospect:
    if facts.status != "noble" and facts.estate != "rural":
        return Figure.of("Only nobles and rural dwellers track", 0), False
    agility, intelligence = facts["agility"], facts["intelligence"]
    chance = Figure.of(f"2 × Agility {agility}", 2 * agility, Origin.RULING)
    return chance.plus(f"2 × Intelligence {intelligence}", 2 * intelligence, Origin.RULING), intelligence >= 12


def stealing(facts: Facts) -> Prospect:
    agility = facts["agility"]
    if facts.status == "unfree":
        return Figure.of("One of the unfree", 50, Origin.RULING), agility >= 14
    if facts.status not in ("poor_free", "slave"):
        return Figure.of("Only slaves, the unfree and the poor free steal", 0), False
    if agility <= 6:
        return Figure.of(f"It takes Agility 7, and yours is {agility}", 0, Origin.RULING), False
    return Figure.of("Poor free or a slave, with Agility over 6", 100), agility >= 10


def singing(facts: Facts) -> Prospect:
    if facts.estate == "clergy":
        return Figure.of("The whole Clergy estate sings", 100, Origin.RULING), facts["charisma"] >= 10
    if facts.status == "noble":
        return Figure.of("A lay noble", 66), facts["charisma"] >= 14
    if facts.status == "slave":
        return Figure.of("A slave", 50), facts["charisma"] >= 14
    return Figure.of("Neither clergy, noble nor slave", 33), False


RULES: dict[str, Callable[[Facts], Prospect]] = {
    rule.__name__: rule for rule in (riding, swimming, climbing, tracking, stealing, singing)
}
SET_BY_ESTATE = ("riding", "tracking", "stealing", "singing")


def skills(facts: Facts, ask: Ask) -> None:
    prospects = {name: _if_passed(name, *rule(facts)) for name, rule in RULES.items()}
    checks = [Check(name, name.title(), skill.chance, GRADES[skill.grade]) for name, skill in prospects.items()]
    for (name, skill), passed in zip(prospects.items(), ask.checks(*checks), strict=True):
        facts.skills[name] = skill if passed else Skill(skill.chance, "no")


def _if_passed(name: str, chance: Figure, excels: bool) -> Skill:
    return Skill(chance, ("professional" if name == "stealing" else "well") if excels else "yes")


def literacy_chance(facts: Facts, calling: str) -> Figure:
    terms = []
    for key, label in (("intelligence", "Intelligence"), ("social_class", "Social Class")):
        score = facts[key]
        points = max(0, score - 12) + min(0, score - 8)
        where = "10 a point above 12" if points > 0 else "10 a point below 8" if points else "within 8 to 12"
        terms.append(Term(f"{label} {score}: {where}", 10 * points, Origin.RULING))
    chance = Figure(tuple(terms)).plus(calling.title(), LITERACY_BY_CALLING.get(calling, 0))
    return chance.within(0, 100, Origin.RULING)


def letters(facts: Facts, ask: Ask) -> None:
    chance = literacy_chance(facts, facts.calling)
    half = Figure.of(f"Half of the literacy chance of {chance.value}%", Fraction(chance.value, 2))
    tongues = [
        Check(f"language.{n}", f"Language {n}", half, "Learnt", "Not learnt")
        for n in range(1, min(facts["intelligence"], 40) - 14 + 1)
    ]
    facts.literate, *learnt = ask.checks(Check("literacy", "Literacy", chance, "Literate", "Illiterate"), *tongues)
    facts.literacy_chance, facts.extra_languages = chance, sum(learnt)
    if not facts.extra_languages:
        return
    facts.languages = ask.choice(
        Texts(
            key="languages",
            label=f"Name your {counted(facts.extra_languages, 'further language')}",
            most=facts.extra_languages,
            noun="language",
            examples=["Latin", "Norman French", "Norse", "Welsh", "Greek", "Arabic"],
            default=[],
        )
    )
    if unnamed := facts.extra_languages - len(facts.languages):
        ask.warn("languages", f"{counted(unnamed, 'language')} still to be named.")
