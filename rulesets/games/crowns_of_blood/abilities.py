"""Statistics, traits, passions and skills."""

from collections.abc import Mapping

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.questions import Option, PickOne, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook

from .facts import Facts
from .origins import leanings

FAMOUS, TRAINED_CAP, PAIR = 16, 15, 20


def statistics(facts: Facts, ask: Ask) -> None:
    culture = ask.rules["cultures"][facts.culture]
    explained = "The trained start with every combat skill, and need Size 8. The rest get 10 more skill points."
    trained = ask.choice(yes_or_no("combat_trained", "Were you trained for combat?", help=explained))
    targets = [
        Target(
            row.key,
            row.label,
            8 if trained and row.key == "siz" else 5,
            18,
            usual=12,
            hint=f"Then {signed(culture[row.key])} for {culture.label}" if culture.get(row.key) else "",
        )
        for row in ask.rules["statistics"]
    ]
    question = Allocate(key="statistics", label="Share exactly 72 points", targets=targets, points=72, spend_all=True)
    for key, value in ask.choice(question).items():
        facts.scores[key] = Figure.of("Points spent", value).plus(culture.label, culture.get(key, 0), culture.origin)
        if facts[key] <= 3:
            ask.warn("statistics", f"With {key.upper()} {facts[key]} the character is bedridden.")
    facts.combat_trained = trained


def trait(facts: Facts, row: Row) -> int:
    return PAIR - facts[f"trait.{row['opposite']}"] if row.get("opposite") else facts[f"trait.{row.key}"]


def stored_as(key: str, amount: int, rules: Rulebook) -> tuple[str, int]:
    """A change as `scores` holds it: raising the second trait of a pair lowers the first."""
    opposite = key.startswith("trait.") and rules["traits"][key.removeprefix("trait.")].get("opposite")
    return (f"trait.{opposite}", -amount) if opposite else (key, amount)


def improve(
    facts: Facts, rules: Rulebook, label: str, points: Mapping[str, int], origin: Origin = Origin.SOURCE
) -> None:
    for target, amount in points.items():
        key, change = stored_as(target, amount, rules)
        facts.add(key, label, change, origin)


def traits(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    religion, culture = rules["religions"][facts.religion], rules["cultures"][facts.culture]
    start = Figure.of("Every trait starts at", 10)
    facts.scores |= {f"trait.{row.key}": start for row in rules["traits"] if not row.get("opposite")}
    improve(facts, rules, religion.label, {f"trait.{key}": 3 for key in religion.get("virtues", [])}, religion.origin)
    leaning = {f"trait.{key}": amount for key, amount in leanings(facts, culture, rules)}
    improve(facts, rules, culture.label, leaning, Origin.STAND_IN if culture.get("traits_origin") else culture.origin)
    facts.scores |= {
        f"passion.{row.key}": Figure.of("Starts at", row["start"], row.origin) for row in rules["passions"]
    }
    famous = ask.offer(
        PickOne(
            key="famous_trait",
            label="A trait that you are famous for",
            help=f"It becomes {FAMOUS}, and its opposite {PAIR - FAMOUS}.",
            origin=Origin.STAND_IN,
            options=[
                Option(None, "None"),
                *(Option(row.key, f"{row.label} {trait(facts, row)}") for row in rules["traits"]),
            ],
            default=None,
        )
    )
    targets = [Target(row.key, row.label, 0, max(0, 20 - row["start"]), base=row["start"]) for row in rules["passions"]]
    question = Allocate(
        key="passion_points", label="Passions", origin=Origin.STAND_IN, targets=targets, points=3, default={}
    )
    spent = ask.choice(question)
    if famous:
        improve(
            facts,
            rules,
            "Famous trait",
            {f"trait.{famous}": FAMOUS - trait(facts, rules["traits"][famous])},
            Origin.STAND_IN,
        )
    improve(facts, rules, "Free points", {f"passion.{key}": points for key, points in spent.items()}, Origin.STAND_IN)
    ask.warn_unspent("passion_points", question.left(spent), "passion point")


def skill_target(facts: Facts, row: Row, cap: int, prefix: str = "skill.") -> Target:
    value, group = facts[f"skill.{row.key}"], "Combat skills" if row.get("combat") else "Other skills"
    return Target(prefix + row.key, row.label, 0, max(0, cap - value), base=value, group=group)


def held_skills(facts: Facts, rules: Rulebook) -> list[Row]:
    return [rules["skills"][key] for key in facts.family("skill")]


def skills(facts: Facts, ask: Ask) -> None:
    wits = facts["int"]
    for row in ask.rules["skills"]:
        start = row["start"] if facts.combat_trained or not row.get("combat") else row.get("untrained")
        if start is not None:
            score = Figure.of("Starts at", start, row.origin)
            capped = score if row.get("combat") else score.at_most(wits, f"No higher than INT {wits}", row.origin)
            facts.scores[f"skill.{row.key}"] = capped
    question = Allocate(
        key="skill_points",
        label="Free points",
        help=f"A skill goes up to {TRAINED_CAP} here, and a non-combat skill no higher than your INT of {wits}.",
        origin=Origin.STAND_IN,
        targets=[
            skill_target(facts, row, TRAINED_CAP if row.get("combat") else min(TRAINED_CAP, wits), prefix="")
            for row in held_skills(facts, ask.rules)
        ],
        points=10 if facts.combat_trained else 20,
        default={},
    )
    spent = ask.choice(question)
    improve(facts, ask.rules, "Free points", {f"skill.{key}": points for key, points in spent.items()}, Origin.STAND_IN)
    ask.warn_unspent("skill_points", question.left(spent), "skill point")
