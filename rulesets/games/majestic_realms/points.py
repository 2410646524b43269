"""What the point budget buys: attributes, skills and spell slots."""

from itertools import pairwise

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target, Tiers
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.questions import Texts
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import counted

from .facts import BOUGHT, HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS, START, Facts
from .meanings import SCORES

# A level with this many slots can carry as many again on the level above.
BROAD_LEVEL = 4


def unspent(facts: Facts, rules: Rulebook) -> Figure:
    left = Figure.of("The budget", rules.settings["point_budget"], Origin.STAND_IN)
    left = facts.as_written("points_left", left).plus("Awarded", facts["points_awarded"], Origin.PLAY)
    return left.plus("Spent", -facts["points_spent"], Origin.STAND_IN)


def points_left(facts: Facts, rules: Rulebook) -> int:
    return unspent(facts, rules).value


def points_to_spend(facts: Facts, ask: Ask) -> int:
    """The points that are left to the steps."""
    return ask.to_spend(facts, points_left(facts, ask.rules), "points_awarded", spent="points_spent")


def _attribute_target(row: Row, *, base: int | None = None, hint: str = "") -> Target:
    price = row["price"]
    hint += f"{counted(price, 'point')} a level"
    return Target(
        row.key,
        row.label,
        low=-HIGHEST_ATTRIBUTE,
        high=HIGHEST_ATTRIBUTE,
        price=price,
        base=base,
        hint=hint,
        about=SCORES.of(row),
    )


def _skill_target(row: Row, rules: Rulebook) -> Target:
    start = row["start"]
    hint = f"Starts at {signed(start)}"
    group = f"Rolled with {rolls_with(row, rules).label}"
    return Target(
        row.key,
        row.label,
        low=start,
        high=max(HIGHEST_SKILL, start),
        rest=start,
        hint=hint,
        group=group,
        about=SCORES.of(row),
    )


def rolls_with(skill: Row, rules: Rulebook) -> Row:
    """The attribute, primary or secondary, that is added to a roll of this skill."""
    if skill.get("secondary"):
        return rules["secondaries"][skill["secondary"]]
    return rules["attributes"][skill.get("attribute", "dexterity")]


def _buy(
    facts: Facts, ask: Ask, targets: list[Target], *, key: str, label: str, appetite: float, help: str = ""
) -> dict[str, int]:
    """Ask how to spend what is left of the budget on these targets, and record the cost.

    `appetite` is the share of the points that a generated character spends.
    """
    points = points_to_spend(facts, ask)
    question = Allocate(
        key=key,
        label=label,
        help=help,
        origin=Origin.STAND_IN,
        targets=targets,
        points=points,
        appetite=appetite,
        default={},
    )
    bought: dict[str, int] = ask.choice(question)
    facts.add("points_spent", label, points - question.left(bought), Origin.STAND_IN)
    return bought


def attributes(facts: Facts, ask: Ask) -> None:
    rows = ask.rules["attributes"]
    targets = [_attribute_target(row) for row in rows]
    help = "Lowering one refunds its points."
    bought = _buy(facts, ask, targets, key="attributes", label="Primary attributes", appetite=0.3, help=help)
    for row in rows:
        facts.scores[row.key] = Figure.of("Bought", bought.get(row.key, 0), Origin.STAND_IN, BOUGHT)


def secondaries(facts: Facts, ask: Ask) -> None:
    rows = ask.rules["secondaries"]
    targets = []
    for row in rows:
        primary = ask.rules["attributes"][row["follows"]]
        targets.append(_attribute_target(row, base=facts[primary.key], hint=f"Follows {primary.label}; "))
    bought = _buy(facts, ask, targets, key="secondary_attributes", label="Secondary attributes", appetite=0.1)
    for row in rows:
        facts.scores[row.key] = Figure().plus("Bought", bought.get(row.key, 0), Origin.STAND_IN, BOUGHT)


def skills(facts: Facts, ask: Ask) -> None:
    table = ask.rules["skills"]
    targets = [_skill_target(row, ask.rules) for row in table]
    help = "1 point a level, up to +3."
    if facts.magic:
        help += " Keep some points for spell slots."
    appetite = 0.6 if facts.magic else 1
    levels = _buy(facts, ask, targets, key="skills", label="Skills", appetite=appetite, help=help)
    for key, level in levels.items():
        row = table[key]
        start = Figure.of("Starts at", row["start"], row.origin, START)
        facts.scores[f"skill.{key}"] = start.plus("Bought", level - row["start"], Origin.STAND_IN, BOUGHT)


def pyramid_fault(counts: list[int]) -> str | None:
    """Say why these numbers of slots, from level 1 up, do not make a pyramid."""
    for level, (below, count) in enumerate(pairwise(counts), 2):
        most = below if below >= BROAD_LEVEL else below - 1
        if count > 0 and count > most:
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
        replaces=True,
    )


def spells(facts: Facts, ask: Ask) -> None:
    for kind in facts.magic:
        question = slots_question(kind, points_to_spend(facts, ask))
        counts = ask.choice(question)
        facts.slots[kind] = counts
        facts.add("points_spent", question.label, question.points - question.left(counts), Origin.STAND_IN)
        for level, count in enumerate(facts.slots_of(kind), 1):
            facts.memorise(kind, level, ask.offer(spells_question(kind, level, count)))
