"""Statistics, traits, passions and skills."""

from collections.abc import Mapping

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.questions import Option, PickOne, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook

from .facts import Facts
from .meanings import SCORES
from .origins import VIRTUE_BONUS, leanings

STATISTIC_POINTS = 72
# These limits hold before the culture changes a statistic.
LOWEST_STATISTIC = 5
HIGHEST_STATISTIC = 18
LOWEST_SIZE_FOR_COMBAT = 8
BEDRIDDEN_AT = 3

STARTING_TRAIT = 10
FAMOUS_TRAIT = 16
# What a trait and its opposite add up to.
PAIR_TOTAL = 20

PASSION_POINTS = 3
HIGHEST_PASSION = 20

SKILL_POINTS_IF_TRAINED = 10
SKILL_POINTS_IF_UNTRAINED = 20
# The highest that free points or a year of training can take a skill.
TRAINING_CAP = 15


def statistics(facts: Facts, ask: Ask) -> None:
    culture = ask.rules["cultures"][facts.culture]
    trained = ask.choice(
        yes_or_no(
            "combat_trained",
            "Were you trained for combat?",
            help="The trained start with every combat skill, and need Size 8. The rest get 10 more skill points.",
        )
    )
    question = Allocate(
        key="statistics",
        label=f"Share exactly {STATISTIC_POINTS} points",
        targets=[_statistic_target(row, culture, trained=trained) for row in ask.rules["statistics"]],
        points=STATISTIC_POINTS,
        spend_all=True,
    )
    spent = ask.choice(question)
    for key, points in spent.items():
        facts.scores[key] = Figure.of("Points spent", points)
        facts.add(key, culture.label, culture.get(key, 0), culture.origin)
        if facts[key] <= BEDRIDDEN_AT:
            ask.warn("statistics", f"With {key.upper()} {facts[key]} the character is bedridden.")
    facts.combat_trained = trained


def _statistic_target(statistic: Row, culture: Row, *, trained: bool) -> Target:
    lowest = LOWEST_SIZE_FOR_COMBAT if trained and statistic.key == "siz" else LOWEST_STATISTIC
    modifier = culture.get(statistic.key)
    hint = f"Then {signed(modifier)} for {culture.label}" if modifier else ""
    return Target(
        statistic.key,
        statistic.label,
        low=lowest,
        high=HIGHEST_STATISTIC,
        usual=12,
        hint=hint,
        about=SCORES.of(statistic),
    )


def trait_value(facts: Facts, trait: Row) -> int:
    if opposite := trait.get("opposite"):
        return PAIR_TOTAL - facts[f"trait.{opposite}"]
    return facts[f"trait.{trait.key}"]


def improve(
    facts: Facts,
    rules: Rulebook,
    label: str,
    points: Mapping[str, int],
    origin: Origin = Origin.SOURCE,
    source: str = "",
) -> None:
    """Add points to some scores. The second trait of a pair is not stored, so it rises by lowering the first."""
    for key, amount in points.items():
        if opposite := _stored_opposite(key, rules):
            facts.add(f"trait.{opposite}", label, -amount, origin, source=source)
        else:
            facts.add(key, label, amount, origin, source=source)


def _stored_opposite(score: str, rules: Rulebook) -> str | None:
    """The first trait of the pair, if this score is the second."""
    if not score.startswith("trait."):
        return None
    opposite: str | None = rules["traits"][score.removeprefix("trait.")].get("opposite")
    return opposite


def traits(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    _start_traits(facts, rules)
    for passion in rules["passions"]:
        facts.scores[f"passion.{passion.key}"] = Figure.of("Starts at", passion["start"], passion.origin)

    famous = ask.offer(_famous_trait_question(facts, rules))
    question = _passions_question(rules)
    spent = ask.choice(question)

    if famous:
        rise = FAMOUS_TRAIT - trait_value(facts, rules["traits"][famous])
        improve(facts, rules, "Famous trait", {f"trait.{famous}": rise}, Origin.STAND_IN)
    for key, points in spent.items():
        facts.add(f"passion.{key}", "Free points", points, Origin.STAND_IN)
    ask.warn_unspent("passion_points", question.left(spent), "passion point")


def _start_traits(facts: Facts, rules: Rulebook) -> None:
    """Set the traits as religion and culture leave them."""
    religion = rules["religions"][facts.religion]
    culture = rules["cultures"][facts.culture]
    for trait in rules["traits"]:
        if not trait.get("opposite"):
            facts.scores[f"trait.{trait.key}"] = Figure.of("Every trait starts at", STARTING_TRAIT)

    from_religion = {f"trait.{key}": VIRTUE_BONUS for key in religion.get("virtues", [])}
    improve(facts, rules, religion.label, from_religion, religion.origin)

    from_culture = {f"trait.{key}": amount for key, amount in leanings(facts, culture, rules)}
    origin = Origin.STAND_IN if culture.get("traits_origin") else culture.origin
    improve(facts, rules, culture.label, from_culture, origin)


def side_of(trait: Row) -> str:
    """The heading under which a trait is listed."""
    return "Darker traits" if trait.get("opposite") else "Lighter traits"


def _famous_trait_question(facts: Facts, rules: Rulebook) -> PickOne:
    options = [
        Option(trait.key, f"{trait.label} {trait_value(facts, trait)}", group=side_of(trait), about=SCORES.of(trait))
        for trait in rules["traits"]
    ]
    return PickOne(
        key="famous_trait",
        label="A trait that you are famous for",
        help=f"It becomes {FAMOUS_TRAIT}, and its opposite {PAIR_TOTAL - FAMOUS_TRAIT}.",
        origin=Origin.STAND_IN,
        options=[Option(None, "None", "Your traits stay as they are."), *options],
        default=None,
    )


def _passions_question(rules: Rulebook) -> Allocate:
    targets = [capped_target(row.key, row, value=row["start"], cap=HIGHEST_PASSION) for row in rules["passions"]]
    return Allocate(
        key="passion_points",
        label="Passions",
        origin=Origin.STAND_IN,
        targets=targets,
        points=PASSION_POINTS,
        default={},
    )


def capped_target(key: str, row: Row, *, value: int, cap: int, group: str = "") -> Target:
    """A score that takes points until it reaches its cap."""
    return Target(key, row.label, low=0, high=max(0, cap - value), base=value, group=group, about=SCORES.of(row))


def skill_target(facts: Facts, skill: Row, cap: int, prefix: str = "skill.") -> Target:
    group = "Combat skills" if skill.get("combat") else "Other skills"
    return capped_target(prefix + skill.key, skill, value=facts[f"skill.{skill.key}"], cap=cap, group=group)


def cap_by_intelligence(facts: Facts, skill: Row, cap: int) -> int:
    """Lower a non-combat skill's cap to the character's INT."""
    return cap if skill.get("combat") else min(cap, facts["int"])


def held_skills(facts: Facts, rules: Rulebook) -> list[Row]:
    return [rules["skills"][key] for key in facts.family("skill")]


def skills(facts: Facts, ask: Ask) -> None:
    start_skills(facts, ask.rules)
    question = _skills_question(facts, ask.rules)
    spent = ask.choice(question)
    for key, points in spent.items():
        facts.add(f"skill.{key}", "Free points", points, Origin.STAND_IN)
    ask.warn_unspent("skill_points", question.left(spent), "skill point")


def start_skills(facts: Facts, rules: Rulebook) -> None:
    """Set each skill's starting value. The untrained lack most combat skills altogether."""
    intelligence = facts["int"]
    for skill in rules["skills"]:
        untrained = skill.get("combat") and not facts.combat_trained
        start = skill.get("untrained") if untrained else skill["start"]
        if start is None:
            continue
        score = Figure.of("Starts at", start, skill.origin)
        if not skill.get("combat"):
            score = score.at_most(intelligence, f"No higher than INT {intelligence}", skill.origin)
        facts.scores[f"skill.{skill.key}"] = score


def _skills_question(facts: Facts, rules: Rulebook) -> Allocate:
    targets = [
        skill_target(facts, skill, cap_by_intelligence(facts, skill, TRAINING_CAP), prefix="")
        for skill in held_skills(facts, rules)
    ]
    return Allocate(
        key="skill_points",
        label="Free points",
        help=(
            f"A skill goes up to {TRAINING_CAP} here, and a non-combat skill no higher than your INT of {facts['int']}."
        ),
        origin=Origin.STAND_IN,
        targets=targets,
        points=SKILL_POINTS_IF_TRAINED if facts.combat_trained else SKILL_POINTS_IF_UNTRAINED,
        default={},
    )
