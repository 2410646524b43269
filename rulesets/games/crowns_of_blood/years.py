"""Previous experience, a year at a time, and Glory."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.dice import D6
from rulesets.engine.figures import Figure, Origin, Term, nearest
from rulesets.engine.game import Step
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .abilities import (
    HIGHEST_PASSION,
    HIGHEST_STATISTIC,
    TRAINING_CAP,
    cap_by_intelligence,
    capped_target,
    held_skills,
    improve,
    side_of,
    skill_target,
    trait_value,
)
from .facts import FIRST_YEAR, Facts, LifeEvent
from .meanings import SCORES

# The highest that a year of focus can take a trait or a skill.
FOCUS_TRAIT_CAP = 19
FOCUS_SKILL_CAP = 20

# The last ages at which statistics can grow. INT can grow at any age.
LAST_AGE_FOR_SIZE = 21
LAST_AGE_FOR_GROWTH = 35

# The percentage of the parents' Glory that a child inherits.
TRUEBORN_SHARE = 10
BASTARD_SHARE = 5
LEGITIMIZED_GLORY = 100
TOOK_THE_BLACK_GLORY = 100


def _training_targets(facts: Facts, rules: Rulebook, age: int) -> list[Target]:
    possessed = [skill for skill in held_skills(facts, rules) if skill.get("combat") or facts[f"skill.{skill.key}"] > 0]
    return [skill_target(facts, skill, TRAINING_CAP) for skill in possessed]


def _focus_targets(facts: Facts, rules: Rulebook, age: int) -> list[Target]:
    targets = []
    for trait in rules["traits"]:
        value = trait_value(facts, trait)
        targets.append(
            capped_target(f"trait.{trait.key}", trait, value=value, cap=FOCUS_TRAIT_CAP, group=side_of(trait))
        )
    for key, score in facts.family("passion").items():
        # One that was gained in play is in no table.
        row = rules["passions"].by_key.get(key) or Row(key, facts.passion_name(key, rules), Origin.PLAY)
        targets.append(capped_target(f"passion.{key}", row, value=score.value, cap=HIGHEST_PASSION, group="Passions"))
    for skill in held_skills(facts, rules):
        targets.append(skill_target(facts, skill, cap_by_intelligence(facts, skill, FOCUS_SKILL_CAP)))
    return targets


def _growth_targets(facts: Facts, rules: Rulebook, age: int) -> list[Target]:
    culture = rules["cultures"][facts.culture]
    targets = []
    for statistic in rules["statistics"]:
        cultural_maximum = HIGHEST_STATISTIC + culture.get(statistic.key, 0)
        cap = cultural_maximum if _can_grow(statistic.key, age) else 0
        targets.append(capped_target(statistic.key, statistic, value=facts[statistic.key], cap=cap))
    return targets


def _can_grow(statistic: str, age: int) -> bool:
    if statistic == "int":
        return True
    if statistic == "siz":
        return age <= LAST_AGE_FOR_SIZE
    return age <= LAST_AGE_FOR_GROWTH


@dataclass(frozen=True)
class Pursuit:
    """One of the three things that a year can be given to."""

    key: str
    label: str
    hint: str
    # How the life story tells of such a year.
    deed: str
    # The scores that can take its points, at a given age.
    targets: Callable[[Facts, Rulebook, int], list[Target]]

    def room(self, facts: Facts, rules: Rulebook, age: int) -> int:
        """How many points its scores can take before all are at their caps."""
        return sum(target.high for target in self.targets(facts, rules, age))


TRAINING = Pursuit(
    key="training",
    label="Training",
    hint="Roll a d6, and share that many points among skills that you have, up to 15.",
    deed="Trained",
    targets=_training_targets,
)
FOCUS = Pursuit(
    key="focus",
    label="Focus",
    hint="One point on a trait (up to 19), a passion or a skill (up to 20).",
    deed="Gave the year to one thing",
    targets=_focus_targets,
)
GROWTH = Pursuit(
    key="growth",
    label="Growth",
    hint="One point on a statistic, up to your people’s maximum.",
    deed="Grew",
    targets=_growth_targets,
)
PURSUITS = {pursuit.key: pursuit for pursuit in (TRAINING, FOCUS, GROWTH)}


def choose_pursuit(facts: Facts, ask: Ask, key: str, age: int) -> Pursuit:
    options = []
    for pursuit in PURSUITS.values():
        fully_grown = pursuit is GROWTH and not pursuit.room(facts, ask.rules, age)
        closed = "no statistic can rise" if fully_grown else ""
        options.append(Option(pursuit.key, pursuit.label, pursuit.hint, closed))
    chosen = ask.choice(PickOne(key=key, label=f"At {age}", options=options))
    return PURSUITS[chosen]


def place_points(facts: Facts, ask: Ask, pursuit: Pursuit, *, key: str, age: int, points: int, origin: Origin) -> str:
    """Ask where a year's points go, and add them to the scores and the life story. Return where they went, in words."""
    targets = pursuit.targets(facts, ask.rules, age)
    points = min(points, sum(target.high for target in targets))
    question = Allocate(
        key=key, label=f"Place {counted(points, 'point')}", targets=targets, points=points, spend_all=True
    )
    spent = ask.choice(question)
    improve(facts, ask.rules, f"{pursuit.label} at {age}", spent, origin, source=pursuit.key)
    gains = question.describe(spent)
    facts.put("life", LifeEvent(f"At {age}", f"{pursuit.deed}: {gains}."))
    return gains


def year_step(age: int) -> Step[Facts]:
    key = f"experience.{age}"

    def live(facts: Facts, ask: Ask) -> None:
        pursuit = choose_pursuit(facts, ask, key, age)
        points = 1
        if pursuit is TRAINING:
            throw = Throw(key, f"Training at {age}", D6, binds=(key, "age"), about=SCORES.named("Training"))
            (points,) = ask.roll(throw)
        place_points(facts, ask, pursuit, key=f"{key}.spend", age=age, points=points, origin=Origin.SOURCE)

    def is_old_enough(facts: Facts) -> bool:
        # Until an age is chosen, only the first year is certain.
        return age <= (facts.age or FIRST_YEAR)

    purpose = "Each year of adult life goes to one of three things. Choose before any die is thrown."
    return Step(f"year-{age}", f"Your year at {age}", purpose, live, applies=is_old_enough)


def glory(facts: Facts, ask: Ask) -> None:
    ages = range(FIRST_YEAR, facts.age + 1)
    throws = [Throw(f"glory.{age}", f"Glory at {age}", D6, binds=("age",)) for age in ages]
    rolls = ask.rolls(*throws)
    terms = [Term(f"At {age}", faces[0], faces=faces) for age, faces in zip(ages, rolls, strict=True)]
    facts.scores["glory"] = Figure(tuple(terms))
    for gift in ask.birthright.gifts if ask.birthright else ():
        facts.add("glory", gift.label, gift.amount)
    _add_glory_of_birth(facts, ask.rules)


def _add_glory_of_birth(facts: Facts, rules: Rulebook) -> None:
    share = TRUEBORN_SHARE if facts.legitimacy == "trueborn" else BASTARD_SHARE
    inherited = nearest(Fraction(facts.parents_glory * share, 100))
    facts.add("glory", f"{share}% of your parents’", inherited, Origin.RULING)
    if facts.legitimacy == "legitimized":
        facts.add("glory", "Legitimized", LEGITIMIZED_GLORY)
    if facts.father_took_the_black:
        facts.add("glory", "A father who took the Black", TOOK_THE_BLACK_GLORY)
    culture = rules["cultures"][facts.culture]
    facts.add("glory", culture.label, culture.get("glory", 0), culture.origin)
