"""Previous experience, a year at a time, and Glory."""

from fractions import Fraction

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.dice import D6
from rulesets.engine.figures import Figure, Origin, Term, nearest
from rulesets.engine.game import Step
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .abilities import TRAINED_CAP, held_skills, improve, skill_target, trait
from .facts import FIRST_YEAR, Facts

OPTIONS = {
    "training": ("Training", "Roll a d6, and share that many points among skills that you have, up to 15."),
    "focus": ("Focus", "One point on a trait (up to 19), a passion or a skill (up to 20)."),
    "growth": ("Growth", "One point on a statistic, up to your people’s maximum."),
}
DEEDS = {"training": "Trained", "focus": "Gave the year to one thing", "growth": "Grew"}


def targets(facts: Facts, rules: Rulebook, option: str, age: int) -> list[Target]:
    if option == "training":
        had = [row for row in held_skills(facts, rules) if row.get("combat") or facts[f"skill.{row.key}"] > 0]
        return [skill_target(facts, row, TRAINED_CAP) for row in had]

    def one(key: str, label: str, value: int, cap: int, group: str = "") -> Target:
        return Target(key, label, 0, max(0, cap - value), base=value, group=group)

    if option == "growth":
        culture, last = rules["cultures"][facts.culture], {"siz": 21, "int": age}
        return [
            one(row.key, row.label, facts[row.key], 18 + culture.get(row.key, 0) if age <= last.get(row.key, 35) else 0)
            for row in rules["statistics"]
        ]
    passions = facts.family("passion")
    return [
        *(one(f"trait.{row.key}", row.label, trait(facts, row), 19, "Traits") for row in rules["traits"]),
        *(one(f"passion.{key}", rules["passions"][key].label, passions[key].value, 20, "Passions") for key in passions),
        *(
            skill_target(facts, row, 20 if row.get("combat") else min(20, facts["int"]))
            for row in held_skills(facts, rules)
        ),
    ]


def option_question(facts: Facts, rules: Rulebook, key: str, age: int) -> PickOne:
    can_grow = any(target.high for target in targets(facts, rules, "growth", age))
    closed = {} if can_grow else {"growth": "no statistic can rise"}
    options = [Option(option, *words, closed.get(option, "")) for option, words in OPTIONS.items()]
    return PickOne(key=key, label=f"At {age}", options=options)


def spend_question(facts: Facts, rules: Rulebook, key: str, option: str, age: int, points: int) -> Allocate:
    open_to = targets(facts, rules, option, age)
    points = min(points, sum(target.high for target in open_to))
    return Allocate(key=key, label=f"Place {counted(points, 'point')}", targets=open_to, points=points, spend_all=True)


def year(age: int) -> Step[Facts]:
    key = f"experience.{age}"

    def live(facts: Facts, ask: Ask) -> None:
        option, points = ask.choice(option_question(facts, ask.rules, key, age)), 1
        if option == "training":
            (points,) = ask.roll(Throw(key, f"Training at {age}", D6, binds=(key, "age")))
        question = spend_question(facts, ask.rules, f"{key}.spend", option, age, points)
        spent = ask.choice(question)
        improve(facts, ask.rules, f"{OPTIONS[option][0]} at {age}", spent)
        facts.life.append((f"At {age}", f"{DEEDS[option]}: {question.describe(spent)}."))

    purpose = "Each year of adult life goes to one of three things. Choose before any die is thrown."
    return Step(f"year-{age}", f"Your year at {age}", purpose, live, lambda facts: age <= (facts.age or FIRST_YEAR))


def glory(facts: Facts, ask: Ask) -> None:
    ages = range(FIRST_YEAR, facts.age + 1)
    rolled = ask.rolls(*(Throw(f"glory.{age}", f"Glory at {age}", D6, binds=("age",)) for age in ages))
    terms = [Term(f"At {age}", faces[0], faces=faces) for age, faces in zip(ages, rolled, strict=True)]
    culture, share = ask.rules["cultures"][facts.culture], 10 if facts.legitimacy == "trueborn" else 5
    facts.scores["glory"] = (
        Figure(tuple(terms))
        .plus(f"{share}% of your parents’", nearest(Fraction(facts.parents_glory * share, 100)), Origin.RULING)
        .plus("Legitimized", 100 * (facts.legitimacy == "legitimized"))
        .plus("A father who took the Black", 100 * facts.father_took_the_black)
        .plus(culture.label, culture.get("glory", 0), culture.origin)
    )
