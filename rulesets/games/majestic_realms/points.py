"""All that the budget buys."""

from itertools import pairwise

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target, Tiers
from rulesets.engine.figures import Figure, signed
from rulesets.engine.questions import Texts
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .facts import HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS, STAND_IN, Facts


def points_left(facts: Facts, rules: Rulebook) -> int:
    return int(rules.settings["point_budget"]) + facts["points_awarded"] - facts["points_spent"]


def attribute_target(row: Row, base: int | None = None, hint: str = "") -> Target:
    price = row["price"]
    hint = f"{hint}{counted(price, 'point')} a level"
    return Target(row.key, row.label, -HIGHEST_ATTRIBUTE, HIGHEST_ATTRIBUTE, price, base=base, hint=hint)


def skill_target(row: Row, rules: Rulebook) -> Target:
    hint = f"Starts at {signed(row['start'])}; with {rolls_with(row, rules).label}"
    return Target(row.key, row.label, row["start"], max(HIGHEST_SKILL, row["start"]), rest=row["start"], hint=hint)


def rolls_with(skill: Row, rules: Rulebook) -> Row:
    return (
        rules["secondaries"][skill["secondary"]]
        if skill.get("secondary")
        else rules["attributes"][skill.get("attribute", "dexterity")]
    )


def _buy(
    facts: Facts, ask: Ask, key: str, label: str, targets: list[Target], appetite: float, help: str = ""
) -> dict[str, int]:
    points = points_left(facts, ask.rules)
    question = Allocate(
        key=key, label=label, help=help, origin=STAND_IN, targets=targets, points=points, appetite=appetite, default={}
    )
    bought: dict[str, int] = ask.choice(question)
    facts.add("points_spent", label, points - question.left(bought), STAND_IN)
    return bought


def attributes(facts: Facts, ask: Ask) -> None:
    rows = ask.rules["attributes"]
    bought = _buy(
        facts,
        ask,
        "attributes",
        "Primary attributes",
        list(map(attribute_target, rows)),
        0.3,
        "Lowering one refunds its points.",
    )
    facts.scores |= {row.key: Figure.of("Bought", bought.get(row.key, 0), STAND_IN) for row in rows}


def secondaries(facts: Facts, ask: Ask) -> None:
    rows, primaries = ask.rules["secondaries"], ask.rules["attributes"]
    targets = [
        attribute_target(row, facts[row["follows"]], f"Follows {primaries[row['follows']].label}; ") for row in rows
    ]
    bought = _buy(facts, ask, "secondary_attributes", "Secondary attributes", targets, 0.1)
    facts.scores |= {row.key: Figure().plus("Bought", bought.get(row.key, 0), STAND_IN) for row in rows}


def skills(facts: Facts, ask: Ask) -> None:
    table = ask.rules["skills"]
    targets = [skill_target(row, ask.rules) for row in table]
    help = "1 point a level, up to +3." + (" Keep some points for spell slots." if facts.magic else "")
    for key, level in _buy(facts, ask, "skills", "Skills", targets, 0.6 if facts.magic else 1, help).items():
        start = table[key]["start"]
        facts.scores[f"skill.{key}"] = Figure.of("Starts at", start, table[key].origin).plus(
            "Bought", level - start, STAND_IN
        )


def pyramid_fault(counts: list[int]) -> str | None:
    for level, (below, count) in enumerate(pairwise(counts), 2):
        if count and not (count < below or count == below >= 4):
            return f"Level {level} needs fewer slots than level {level - 1}, or as many once that has four."
    return None


def slots_question(kind: str, points: int) -> Tiers:
    return Tiers(
        key=f"{kind}_slots",
        label=f"{kind.title()} slots",
        help="Each level has fewer slots than the one below, or as many once that has four. The prices are stand-ins.",
        tiers=SPELL_LEVELS,
        points=points,
        check=pyramid_fault,
        default=[],
    )


def spells_question(kind: str, level: int, slots: int, known: list[str] | None = None) -> Texts:
    label = f"{kind.title()} spells of level {level}"
    return Texts(
        key=f"{kind}_spells.{level}",
        label=label,
        help="One for each slot. Repeats are allowed.",
        most=slots,
        noun="spell",
        default=known or [],
    )


def spells(facts: Facts, ask: Ask) -> None:
    for kind in facts.magic:
        question = slots_question(kind, points_left(facts, ask.rules))
        facts.slots[kind] = counts = ask.choice(question)
        facts.add("points_spent", question.label, question.points - question.left(counts), STAND_IN)
        facts.spells[kind] = [ask.offer(spells_question(kind, level, count)) for level, count in enumerate(counts, 1)]
