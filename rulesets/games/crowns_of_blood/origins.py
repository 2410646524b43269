"""Homeland, people and family."""

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, signed
from rulesets.engine.questions import Number, Option, PickOne, Text, name_question, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import FIRST_YEAR, LAST_YEAR, Facts


def roll_or_choose(ask: Ask, key: str, label: str, table: str, closed: str = "") -> str:
    rows = ask.rules[table]
    options = [Option.of(row, f"{row.span} on the d20." if row.span else "", closed) for row in rows]
    question = PickOne(
        key=key, label=label, origin=rows.origin, options=[Option("roll", "Let the die decide"), *options]
    )
    chosen: str = ask.choice(question)
    return ask.table(key, label, table, binds=(key,)).key if chosen == "roll" else chosen


def homeland(facts: Facts, ask: Ask) -> None:
    if start := ask.rules.settings["starting_region"]:
        ask.say(f"Everyone in this campaign starts in one region: {ask.rules['regions'][start].label}.")
    facts.region = start or roll_or_choose(ask, "region", "Starting region", "regions")
    facts.fostered = ask.table("homeland", "Born here, or fostered?", "homeland").get("fostered", False)
    facts.home = ask.table("home_region", "Home region", "regions").key if facts.fostered else facts.region


def leanings(facts: Facts, culture: Row, rules: Rulebook) -> list[tuple[str, int]]:
    source = culture if culture.get("major") or culture.get("minor") else rules["regions"][facts.home]
    return [(trait, 2) for trait in source.get("major", [])] + [(trait, 1) for trait in source.get("minor", [])]


def people(facts: Facts, ask: Ask) -> None:
    rules = ask.rules

    def closed(row: Row) -> str:
        if row.get("later"):
            return "not at the start"
        homes = row.get("homes", [facts.home])
        where = listed((rules["regions"][home].label.replace("The ", "the ") for home in homes), "or")
        return "" if facts.home in homes else f"only for those whose home is {where}"

    def culture(row: Row) -> Option:
        scores = [f"{signed(row[one.key])}\xa0{one.key.upper()}" for one in rules["statistics"] if row.get(one.key)]
        traits = [f"+{amount}\xa0{rules['traits'][trait].label}" for trait, amount in leanings(facts, row, rules)]
        mark = " (a stand-in)" if row.get("traits_origin") else ""
        return Option.of(row, f"{', '.join(scores)}\n{', '.join(traits)}{mark}", closed(row))

    religions = [Option.of(row, f"+3 to {virtues(row, rules)}.", closed(row)) for row in rules["religions"]]
    facts.culture, facts.religion = ask.choices(
        PickOne(key="culture", label="Culture", options=[culture(row) for row in rules["cultures"]]),
        PickOne(key="religion", label="Religion", options=religions),
    )


def virtues(religion: Row, rules: Rulebook) -> str:
    return listed(rules["traits"][trait].label for trait in religion.get("virtues", []))


def father(facts: Facts, ask: Ask) -> None:
    closed = "" if ask.rules.settings["choose_father_class"] else "rolled in this campaign"
    facts.father_class = roll_or_choose(ask, "father_class", "Your father’s class", "father_class", closed)


def family(facts: Facts, ask: Ask) -> None:
    among = "all children" if facts.home == "dorne" else "sons"
    births = [
        Option("trueborn", "Trueborn"),
        Option("bastard", "Bastard"),
        Option("legitimized", "Legitimized bastard"),
    ]
    facts.name, facts.house, facts.sex, facts.age, facts.birth_order, facts.legitimacy = ask.choices(
        name_question(ask.rules),
        Text(key="house", label="House", default=""),
        PickOne(key="sex", label="Sex", options=[Option("male", "Male"), Option("female", "Female")]),
        Number(
            key="age",
            label="Age",
            help="Each year from 16 brings experience and Glory.",
            low=FIRST_YEAR,
            high=LAST_YEAR,
        ),
        Number(
            key="birth_order",
            label=f"Birth order, among {among}",
            help="From the third on, the outfit is a step lower.",
            low=1,
            high=30,
            default=1,
            usual=range(1, 5),
        ),
        PickOne(
            key="legitimacy",
            label="Birth",
            help="A bastard’s outfit is a step lower.",
            options=births,
            default="trueborn",
            examples=["trueborn"] * 9,
        ),
    )
    _advantages(facts, ask)
    facts.scores["age"] = Figure.of("Chosen", facts.age)


def _advantages(facts: Facts, ask: Ask) -> None:
    def declare(key: str, label: str, help: str, default: bool = False) -> bool:
        return bool(ask.offer(yes_or_no(key, label, help=help, default=default, usually_default=True)))

    facts.father_took_the_black = declare("father_took_the_black", "Did your father take the Black?", "+100 Glory.")
    if facts.sex == "female" and facts.home != "dorne":
        facts.brother_of_age = declare(
            "brother_of_age", "Have you a brother of age?", "If not, you have the full outfit.", True
        )
    facts.inherits_outfit = declare(
        "inherits_outfit", "Has an heir’s outfit passed to you?", "It is then never lowered."
    )
    facts.parents_glory = ask.choice(
        Number(
            key="parents_glory",
            label="Your parents’ Glory",
            help="Agree it with the GM. You inherit a tenth, or a twentieth if you are a bastard.",
            low=0,
            high=1_000_000,
            default=0,
            usually_default=True,
        )
    )
    declared = {
        "father_took_the_black": "a father who took the Black",
        "inherits_outfit": "an inherited outfit",
        "parents_glory": f"parents’ Glory of {facts.parents_glory:,}",
    }
    for key, words in declared.items():
        if getattr(facts, key):
            ask.warn(key, f"Declared by the player: {words}.")
