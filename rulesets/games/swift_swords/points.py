"""The four budgets, and what they buy."""

from rulesets.engine.ask import Ask
from rulesets.engine.budgets import Allocate, Target, overspent
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.questions import Option, PickMany, PickOne, Text, Texts
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .facts import BUDGETS, HIGHEST_LEVEL, NORMAL_DICE, Facts

# Each budget's setting, and the source's value for it.
SETTINGS = {
    "characteristics": ("characteristic_points", 3),
    "skills": ("skill_points", 5),
    "advantages": ("advantage_points", 1),
    "passions": ("max_passions", 2),
}


def listed_or_own(rules: Rulebook, table: str, key: str) -> str:
    row = rules[table].by_key.get(key)
    return row.label if row else key


def impediments(facts: Facts, ask: Ask) -> None:
    table, settings = ask.rules["impediments"], ask.rules.settings
    options = [Option("heroic", "Heroic", closed="every character has it, and it earns nothing")]
    taken = ask.offer(
        PickMany(
            key="impediments",
            label="Impediments",
            help=f"The first {settings['max_bonus_points']} earn a point each. More only add colour.",
            origin=table.origin,
            options=options + [Option.of(row, row.get("hint", "")) for row in table],
            own="Or one of your own",
            default=[],
        )
    )
    earned = min(len(taken), settings["max_bonus_points"])
    targets = [Target(key, label, 0, 99, base=settings[SETTINGS[key][0]]) for key, label in BUDGETS.items()]
    question = Allocate(key="bonus_points", label="Bonus points", targets=targets, points=earned, default={})
    bonus = ask.choice(question)
    facts.impediments = taken
    for key, (setting, usual) in SETTINGS.items():
        start = Figure.of(
            "A new character", settings[setting], Origin.SOURCE if settings[setting] == usual else Origin.HOUSE
        )
        facts.scores[f"budget.{key}"] = start.plus("From impediments", bonus.get(key, 0))
    luck = settings["starting_good_luck"]
    facts.scores["good_luck"] = Figure.of("A new character", luck, Origin.SOURCE if luck == 3 else Origin.HOUSE)
    ask.warn_unspent("bonus_points", question.left(bonus), "bonus point")


def characteristics(facts: Facts, ask: Ask) -> None:
    table = ask.rules["characteristics"]
    question = Allocate(
        key="characteristics",
        label="Dice for each characteristic",
        origin=table.origin,
        targets=[
            Target(
                row.key,
                row.label,
                0,
                HIGHEST_LEVEL,
                base=NORMAL_DICE,
                hint=", ".join(one.label for one in ask.rules["skills"].where(characteristic=row.key)),
            )
            for row in table
        ],
        points=facts["budget.characteristics"],
        default={},
    )
    levels = ask.choice(question)
    for row in table:
        normal = Figure.of("Normal", NORMAL_DICE, Origin.STAND_IN)
        facts.scores[f"dice.{row.key}"] = normal.plus("Levels bought", levels.get(row.key, 0), Origin.STAND_IN)
    ask.warn_unspent("characteristics", question.left(levels), "characteristic point")


def skills(facts: Facts, ask: Ask) -> None:
    table, names = ask.rules["skills"], ask.rules["characteristics"]
    question = Allocate(
        key="skills",
        label="Skills",
        help="1 point for Base, which rolls the characteristic’s dice; 2 for Expert (+1 die); 3 for Master (+2).",
        origin=table.origin,
        targets=[
            Target(
                row.key,
                row.label,
                0,
                HIGHEST_LEVEL,
                hint=f"{names[row['characteristic']].label}, {facts['dice.' + row['characteristic']]} dice",
            )
            for row in table
        ],
        points=facts["budget.skills"],
        default={},
    )
    bought = ask.offer(question)
    held = {key: points for key, points in bought.items() if points}
    mods = ask.choice(
        Records(
            key="mod_skills",
            label="Mod skills",
            help="A speciality of a skill that you have. Each costs 1 of the same points, and adds a die there.",
            origin=Origin.STAND_IN,
            fields=[
                PickOne(key="skill", label="Skill", options=[Option.of(table[key]) for key in held]),
                Text(key="speciality", label="Speciality"),
            ],
            most=100,
            noun="mod skill",
            check=lambda mods: overspent(question.left(bought) - len(mods)),
            default=[],
        )
    )
    facts.scores |= {f"skill.{key}": Figure.of("Points spent", points, Origin.STAND_IN) for key, points in held.items()}
    facts.mods = [(mod["skill"], mod["speciality"]) for mod in mods]
    ask.warn_unspent("skills", question.left(bought) - len(mods), "skill point")


def advantages(facts: Facts, ask: Ask) -> None:
    table, budget = ask.rules["advantages"], facts["budget.advantages"]

    def left(keys: list[str]) -> int:
        return budget - sum(table[key].get("price", 1) if key in table.by_key else 1 for key in keys)

    facts.advantages = ask.choice(
        PickMany(
            key="advantages",
            label=f"Spend {counted(budget, 'point')}",
            origin=table.origin,
            options=[
                Option.of(row, f"{counted(row.get('price', 1), 'point')}. {row.get('hint', '')}") for row in table
            ],
            own="Or one of your own, for 1 point",
            check=lambda keys: overspent(left(keys)),
            default=[],
        )
    )
    ask.warn_unspent("advantages", left(facts.advantages), "advantage point")


def passions(facts: Facts, ask: Ask) -> None:
    most = facts["budget.passions"]
    loves = [
        "I hate raiders",
        "I love the open sea",
        "I hate oath-breakers",
        "I love my little brother",
        "I hate waste",
    ]
    facts.passions = ask.offer(
        Texts(
            key="passions",
            label=f"Passions, {most} at most",
            help="A love or a hate, in a few words.",
            most=most,
            noun="passion",
            examples=loves,
            default=[],
        )
    )
    needed = len(facts.passions)
    facts.flaws = ask.choice(
        Texts(
            key="flaws",
            label="Flaws",
            help="A failing that will get in your way. Played well, it earns Good Luck.",
            most=max(20, needed),
            usual=needed,
            noun="flaw",
            examples=["Rash", "Boastful", "Holds a grudge", "Cannot keep a secret", "Afraid of the dark", "Greedy"],
            check=lambda flaws: (
                f"Each Passion needs a Flaw: name {needed - len(flaws)} more." if len(flaws) < needed else None
            ),
            default=[],
        )
    )
    ask.warn_unspent("passions", most - needed, "Passion point")
