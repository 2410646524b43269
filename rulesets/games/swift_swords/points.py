"""The four budgets, and what they buy."""

from collections.abc import Iterable

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target, overspent
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.questions import Option, PickMany, PickOne, Text, Texts
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .facts import BOUGHT, BUDGETS, HIGHEST_LEVEL, NORMAL_DICE, STARTING_GOOD_LUCK, Facts, ModSkill
from .meanings import MEANINGS

EXAMPLE_PASSIONS = [
    "I hate raiders",
    "I love the open sea",
    "I hate oath-breakers",
    "I love my little brother",
    "I hate waste",
]
EXAMPLE_FLAWS = ["Rash", "Boastful", "Holds a grudge", "Cannot keep a secret", "Afraid of the dark", "Greedy"]


def label_of(rules: Rulebook, table: str, key: str) -> str:
    """The name of an advantage or an impediment. One that the player wrote in has its name for a key."""
    row = rules[table].by_key.get(key)
    return row.label if row else key


def _budget(facts: Facts, ask: Ask, kind: str) -> int:
    key = f"budget.{kind}"
    return ask.to_spend(facts, facts[key], key)


def impediments(facts: Facts, ask: Ask) -> None:
    settings = ask.rules.settings
    taken = ask.offer(_impediments_question(ask.rules))
    question = Allocate(
        key="bonus_points",
        label="Bonus points",
        targets=[
            Target(key, budget.label, low=0, high=99, base=settings[budget.setting], about=MEANINGS.named(budget.label))
            for key, budget in BUDGETS.items()
        ],
        points=min(len(taken), settings["max_bonus_points"]),
        default={},
    )
    bonus = ask.choice(question)

    facts.impediments = facts.first_impediments = taken
    for key, budget in BUDGETS.items():
        start = starting_figure(settings[budget.setting], in_source=budget.source_points)
        facts.scores[f"budget.{key}"] = start.plus("From impediments", bonus.get(key, 0))
    facts.scores["good_luck"] = starting_figure(settings["starting_good_luck"], in_source=STARTING_GOOD_LUCK)
    ask.warn_unspent("bonus_points", question.left(bonus), "bonus point")


def _impediments_question(rules: Rulebook) -> PickMany:
    table = rules["impediments"]
    heroic = Option("heroic", "Heroic", closed="every character has it, and it earns nothing")
    others = [Option.of(row, row.get("hint", "")) for row in table]
    return PickMany(
        key="impediments",
        label="Impediments",
        help=f"The first {rules.settings['max_bonus_points']} earn a point each. More only add colour.",
        origin=table.origin,
        options=[heroic, *others],
        own="Or one of your own",
        default=[],
    )


def starting_figure(amount: int, *, in_source: int) -> Figure:
    """What a new character starts with, marked as a house rule if the GM has changed it."""
    origin = Origin.SOURCE if amount == in_source else Origin.HOUSE
    return Figure.of("A new character", amount, origin)


def characteristics(facts: Facts, ask: Ask) -> None:
    question = _characteristics_question(ask.rules, _budget(facts, ask, "characteristics"))
    levels = ask.choice(question)
    normal = Figure.of("Normal", NORMAL_DICE, Origin.STAND_IN)
    for row in ask.rules["characteristics"]:
        facts.scores[f"dice.{row.key}"] = normal.plus("Levels bought", levels.get(row.key, 0), Origin.STAND_IN, BOUGHT)
    ask.warn_unspent("characteristics", question.left(levels), "characteristic point")


def _characteristics_question(rules: Rulebook, points: int) -> Allocate:
    table = rules["characteristics"]
    targets = []
    for row in table:
        its_skills = ", ".join(skill.label for skill in rules["skills"].where(characteristic=row.key))
        targets.append(
            Target(
                row.key, row.label, low=0, high=HIGHEST_LEVEL, base=NORMAL_DICE, hint=its_skills, about=MEANINGS.of(row)
            )
        )
    return Allocate(
        key="characteristics",
        label="Dice for each characteristic",
        origin=table.origin,
        targets=targets,
        points=points,
        default={},
    )


def skills(facts: Facts, ask: Ask) -> None:
    question = _skills_question(facts, ask.rules, _budget(facts, ask, "skills"))
    spent = ask.offer(question)
    levels = {key: points for key, points in spent.items() if points}
    points_left = question.left(spent)
    mods = ask.choice(_mod_skills_question(ask.rules, levels.keys(), points_left))

    for key, level in levels.items():
        facts.scores[f"skill.{key}"] = Figure.of("Points spent", level, Origin.STAND_IN)
    facts.mods = [ModSkill(mod["skill"], mod["speciality"]) for mod in mods]
    ask.warn_unspent("skills", points_left - len(mods), "skill point")


def _skills_question(facts: Facts, rules: Rulebook, points: int) -> Allocate:
    table = rules["skills"]
    targets = []
    for skill in table:
        characteristic = rules["characteristics"][skill["characteristic"]]
        dice = facts[f"dice.{characteristic.key}"]
        group = f"{characteristic.label}, {dice} dice"
        about = MEANINGS.of(skill)
        targets.append(Target(skill.key, skill.label, low=0, high=HIGHEST_LEVEL, group=group, about=about))
    return Allocate(
        key="skills",
        label="Skills",
        help="1 point for Base, which rolls the characteristic’s dice; 2 for Expert (+1 die); 3 for Master (+2).",
        origin=table.origin,
        targets=targets,
        points=points,
        shared_with="mod_skills",
        default={},
    )


def _mod_skills_question(rules: Rulebook, held_skills: Iterable[str], points_left: int) -> Records:
    return Records(
        key="mod_skills",
        label="Mod skills",
        help="A speciality of a skill that you have. Each costs 1 of the same points, and adds a die there.",
        origin=Origin.STAND_IN,
        fields=[
            PickOne(key="skill", label="Skill", options=[Option.of(rules["skills"][key]) for key in held_skills]),
            Text(key="speciality", label="Speciality"),
        ],
        most=100,
        noun="mod skill",
        folded=True,
        check=lambda mods: overspent(points_left - len(mods)),
        default=[],
    )


def advantage_points(rules: Rulebook, key: str) -> int:
    """What an advantage costs. One that the player wrote in costs 1."""
    row = rules["advantages"].by_key.get(key)
    points: int = row.get("price", 1) if row else 1
    return points


def advantages(facts: Facts, ask: Ask) -> None:
    table = ask.rules["advantages"]
    budget = _budget(facts, ask, "advantages")

    def points_left(keys: list[str]) -> int:
        return budget - sum(advantage_points(ask.rules, key) for key in keys)

    options = []
    for row in table:
        price = counted(advantage_points(ask.rules, row.key), "point")
        options.append(Option.of(row, f"{price}. {row.get('hint', '')}"))
    facts.advantages = ask.choice(
        PickMany(
            key="advantages",
            label=f"Spend {counted(budget, 'point')}",
            origin=table.origin,
            options=options,
            own="Or one of your own, for 1 point",
            check=lambda keys: overspent(points_left(keys)),
            default=[],
        )
    )
    ask.warn_unspent("advantages", points_left(facts.advantages), "advantage point")


def passions(facts: Facts, ask: Ask) -> None:
    budget = _budget(facts, ask, "passions")
    facts.passions = ask.offer(
        Texts(
            key="passions",
            label=f"Passions, {budget} at most",
            help="A love or a hate, in a few words.",
            most=budget,
            noun="passion",
            examples=EXAMPLE_PASSIONS,
            default=[],
        )
    )
    facts.flaws = ask.choice(_flaws_question(needed=len(facts.passions)))
    ask.warn_unspent("passions", budget - len(facts.passions), "Passion point")


def _flaws_question(needed: int) -> Texts:
    def too_few(flaws: list[str]) -> str | None:
        missing = needed - len(flaws)
        return f"Each Passion needs a Flaw: name {missing} more." if missing > 0 else None

    return Texts(
        key="flaws",
        label="Flaws",
        help="A failing that will get in your way. Played well, it earns Good Luck.",
        most=max(20, needed),
        usual=needed,
        noun="flaw",
        examples=EXAMPLE_FLAWS,
        check=too_few,
        default=[],
    )
