"""Homeland, people and family."""

from collections.abc import Mapping

from rulesets.engine.ask import Ask
from rulesets.engine.family import Given
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.questions import Number, Option, PickOne, Text, name_question, yes_or_no
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import FIRST_YEAR, LAST_YEAR, Facts
from .meanings import ORIGINS

# What a religion adds to each of its virtues, and a culture to each trait that it leans to.
VIRTUE_BONUS = 3
MAJOR_LEANING = 2
MINOR_LEANING = 1

# The culture and religion that a step fills in for each home region, until its player chooses.
USUAL_PEOPLE = {
    "north": ("northman", "old_gods"),
    "iron_islands": ("ironborn", "drowned_god"),
    "dorne": ("dornishman", "faith_of_the_seven"),
}
USUAL_ELSEWHERE = ("andal", "faith_of_the_seven")


def _roll_or_choose(ask: Ask, key: str, label: str, table: str, closed: str = "") -> str:
    """The key of a row that the player picks or leaves to the die. `closed` says why it can only be rolled."""
    rows = ask.rules[table]
    options = [Option("roll", "Let the die decide", "One roll of a d20, which is final.")]
    for row in rows:
        hint = f"{row.span} on the d20." if row.span else ""
        options.append(Option.of(row, hint, closed, about=ORIGINS.of(row)))
    chosen: str = ask.choice(PickOne(key=key, label=label, origin=rows.origin, options=options, likely="roll"))
    if chosen == "roll":
        return ask.table(key, label, table, binds=(key,)).key
    return chosen


def _decided(ask: Ask) -> Mapping[str, Given]:
    """The answers that an heir's family gives."""
    return ask.birthright.answers if ask.birthright else {}


def homeland(facts: Facts, ask: Ask) -> None:
    starting_region = ask.rules.settings["starting_region"]
    if starting_region:
        ask.say(f"Everyone in this campaign starts in one region: {ask.rules['regions'][starting_region].label}.")
        facts.region = starting_region
    else:
        facts.region = _roll_or_choose(ask, "region", "Starting region", "regions")

    if "home_region" in _decided(ask):
        facts.fostered = ask.choice(yes_or_no("fostered", "Were you fostered?"))
        homes = [Option.of(row) for row in ask.rules["regions"]]
        facts.home = ask.choice(PickOne(key="home_region", label="Home region", options=homes))
        return
    upbringing = ask.table("homeland", "Born here, or fostered?", "homeland")
    facts.fostered = upbringing.get("fostered", False)
    if facts.fostered:
        facts.home = ask.table("home_region", "Home region", "regions").key
    else:
        facts.home = facts.region


def people(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    religions = [_religion_option(facts, religion, rules) for religion in rules["religions"]]
    cultures = [_culture_option(facts, culture, rules) for culture in rules["cultures"]]
    usual_culture, usual_religion = USUAL_PEOPLE.get(facts.home, USUAL_ELSEWHERE)
    facts.culture, facts.religion = ask.choices(
        PickOne(key="culture", label="Culture", options=cultures, likely=usual_culture),
        PickOne(key="religion", label="Religion", options=religions, likely=usual_religion),
    )


def _religion_option(facts: Facts, religion: Row, rules: Rulebook) -> Option:
    hint = f"+{VIRTUE_BONUS} to {virtues(religion, rules)}."
    return Option.of(religion, hint, _why_closed(facts, religion, rules), about=ORIGINS.of(religion))


def _culture_option(facts: Facts, culture: Row, rules: Rulebook) -> Option:
    modifiers = [
        f"{signed(culture[statistic.key])}\xa0{statistic.label}"
        for statistic in rules["statistics"]
        if culture.get(statistic.key)
    ]
    traits = [f"+{amount}\xa0{rules['traits'][trait].label}" for trait, amount in leanings(facts, culture, rules)]
    hint = f"{', '.join(modifiers)}\n{', '.join(traits)}"
    if culture.get("traits_origin"):
        hint += " (a stand-in)"
    return Option.of(culture, hint, _why_closed(facts, culture, rules), about=ORIGINS.of(culture))


def _why_closed(facts: Facts, culture_or_religion: Row, rules: Rulebook) -> str:
    """Say why this character cannot start with a culture or a religion, or return "" if it can."""
    if culture_or_religion.get("later"):
        return "not at the start"
    homes = culture_or_religion.get("homes", [facts.home])
    if facts.home in homes:
        return ""
    names = [rules["regions"][home].label.replace("The ", "the ") for home in homes]
    return f"only for those whose home is {listed(names, 'or')}"


def leanings(facts: Facts, culture: Row, rules: Rulebook) -> list[tuple[str, int]]:
    """Each trait that a culture raises, and by how much. A culture that names none follows the home region."""
    has_its_own = culture.get("major") or culture.get("minor")
    source = culture if has_its_own else rules["regions"][facts.home]
    major = [(trait, MAJOR_LEANING) for trait in source.get("major", [])]
    minor = [(trait, MINOR_LEANING) for trait in source.get("minor", [])]
    return major + minor


def virtues(religion: Row, rules: Rulebook) -> str:
    return listed(rules["traits"][trait].label for trait in religion.get("virtues", []))


def father(facts: Facts, ask: Ask) -> None:
    inherited = _decided(ask).get("father_class")
    is_open = ask.rules.settings["choose_father_class"] or (
        inherited and inherited.value in ask.rules["father_class"].by_key
    )
    closed = "" if is_open else "rolled in this campaign"
    facts.father_class = _roll_or_choose(ask, "father_class", "Your father’s class", "father_class", closed)


def family(facts: Facts, ask: Ask) -> None:
    facts.name, facts.house, facts.sex, facts.age, facts.birth_order, facts.legitimacy = ask.choices(
        name_question(ask.rules),
        Text(key="house", label="House", help="Your family’s name, if it has one.", default=""),
        _sex_question(facts),
        Number(
            key="age",
            label="Age",
            help="Each year from 16 is one more step, and brings experience and Glory.",
            likely=FIRST_YEAR,
            low=FIRST_YEAR,
            high=LAST_YEAR,
        ),
        _birth_order_question(facts),
        _legitimacy_question(),
    )
    _ask_advantages(facts, ask)
    _point_out_advantages(facts, ask)
    facts.scores["age"] = Figure.of("By the family tree" if "age" in _decided(ask) else "Chosen", facts.age)
    if further := _decided(ask).get("further_years"):
        facts.add("age", f"Years past {LAST_YEAR}, which bring no experience", _whole(further), Origin.RULING)


def _whole(given: Given) -> int:
    return max(0, given.value) if isinstance(given.value, int) else 0


def _sex_question(facts: Facts) -> PickOne:
    son = "The first two sons get the family’s full outfit."
    daughter = "A daughter gets the full outfit if no brother is of age."
    if facts.home == "dorne":
        son = "In Dorne, the first two children get the full outfit."
        daughter = "In Dorne, a daughter has a son’s rights."
    return PickOne(key="sex", label="Sex", options=[Option("male", "Male", son), Option("female", "Female", daughter)])


def _birth_order_question(facts: Facts) -> Number:
    among = "all children" if facts.home == "dorne" else "sons"
    return Number(
        key="birth_order",
        label=f"Birth order, among {among}",
        help="From the third on, the outfit is a step lower.",
        low=1,
        high=30,
        default=1,
        usual=range(1, 5),
    )


def _legitimacy_question() -> PickOne:
    return PickOne(
        key="legitimacy",
        label="Birth",
        help="A bastard’s outfit is a step lower.",
        options=[
            Option("trueborn", "Trueborn", "Born in wedlock."),
            Option("bastard", "Bastard", "Born out of wedlock."),
            Option("legitimized", "Legitimized bastard", "Given the family’s name by decree, and 100 Glory."),
        ],
        default="trueborn",
        # Repeated so that most generated characters are trueborn.
        examples=["trueborn"] * 9,
    )


def _ask_advantages(facts: Facts, ask: Ask) -> None:
    """Ask about the advantages of birth that cost nothing, and that the player simply declares."""

    def declare(key: str, label: str, help: str, *, default: bool = False) -> bool:
        return bool(ask.offer(yes_or_no(key, label, help=help, default=default, usually_default=True)))

    facts.father_took_the_black = declare("father_took_the_black", "Did your father take the Black?", "+100 Glory.")
    if facts.sex == "female" and facts.home != "dorne":
        facts.brother_of_age = declare(
            "brother_of_age", "Have you a brother of age?", "If not, you have the full outfit.", default=True
        )
    facts.inherits_outfit = declare(
        "inherits_outfit", "Has an heir’s outfit passed to you?", "It is then never lowered."
    )
    if ask.birthright:
        if facts.legitimacy == "bastard" and declare("legitimized", "Have you been legitimized?", "+100 Glory."):
            facts.legitimacy = "legitimized"
            ask.warn("legitimized", "Declared by the player: a bastard who was legitimized.")
        return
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


def _point_out_advantages(facts: Facts, ask: Ask) -> None:
    """Warn of each declared advantage, so that the GM sees it in review."""
    if facts.father_took_the_black:
        ask.warn("father_took_the_black", "Declared by the player: a father who took the Black.")
    if facts.inherits_outfit:
        ask.warn("inherits_outfit", "Declared by the player: an inherited outfit.")
    if facts.parents_glory:
        ask.warn("parents_glory", f"Declared by the player: parents’ Glory of {facts.parents_glory:,}.")
