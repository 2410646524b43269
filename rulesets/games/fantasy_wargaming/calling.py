"""The choice of a calling, and of a warrior's type, a cleric's order or a mage's type."""

from rulesets.engine.ask import Ask
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import HIGHEST_SOCIAL_CLASS, Facts
from .letters import literacy_chance
from .meanings import KINDS
from .skills import rides_well

CLOSED_BY_GM = "not in this campaign"


def calling(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    kinds = {calling: question(facts, rules) for calling, question in KIND_QUESTIONS.items()}
    facts.calling = ask.choice(_calling_question(facts, rules, kinds))
    riding = facts.skills["riding"]
    can_ride = riding.grade != "no"
    # Riding was graded before the calling was known, and a warrior may ride better.
    if can_ride and rides_well(facts):
        riding.grade = "well"
    if facts.calling in kinds:
        facts.kind = ask.choice(kinds[facts.calling])
    fights_mounted = facts.calling == "warrior" and rules["warrior_types"][facts.kind].get("mounted")
    if fights_mounted and not can_ride:
        ask.warn("warrior_type", "This type of warrior fights on horseback, but the character cannot ride.")


def _calling_question(facts: Facts, rules: Rulebook, kinds: dict[str, PickOne]) -> PickOne:
    options = []
    for row in rules["callings"]:
        closed = ""
        if row.key in kinds and not kinds[row.key].open_keys:
            closed = "no type is open to you in this campaign"
        elif row.key == "thief" and facts.skills["stealing"].grade == "no":
            closed = "needs the stealing skill, which you lack"
        hint = f"Chance that you can read: {literacy_chance(facts, row.key).value}%."
        options.append(Option.of(row, hint, closed, about=row.get("about", "")))
    return PickOne(key="calling", label="Your calling", options=options)


def _warrior_type_question(facts: Facts, rules: Rulebook) -> PickOne:
    table = rules["warrior_types"]
    options = [_warrior_type_option(row, facts["social_class"], rules) for row in table]
    return PickOne(key="warrior_type", label="Type of warrior", help=table.note, origin=table.origin, options=options)


def _warrior_type_option(row: Row, social_class: int, rules: Rulebook) -> Option:
    closed = ""
    if row["culture"] in rules.settings["closed_cultures"]:
        closed = CLOSED_BY_GM
    elif social_class < row["least"]:
        closed = f"Social Class {row['least']} or more; you are {social_class}"
    hint = row.get("arms", "")
    if row.get("mounted"):
        hint += ". Fights mounted"
    return Option.of(row, hint, closed, group=rules["cultures"][row["culture"]].label, about=KINDS.of(row))


def religious_title(rules: Rulebook, order: str, rank: int) -> Row:
    """The title at a rank in an order. If the GM has given the order no ranks yet, it is the order's own row."""
    titles = rules["religious_ranks"].all_at(rank, order=order)
    return titles[0] if titles else rules["orders"][order]


def _order_question(facts: Facts, rules: Rulebook) -> PickOne:
    options = []
    for row in rules["orders"]:
        first_title = religious_title(rules, row.key, rank=1)
        closed = CLOSED_BY_GM if row.key in rules.settings["closed_orders"] else ""
        options.append(Option.of(row, f"You begin as: {first_title.label}.", closed, about=KINDS.of(row)))
    return PickOne(key="order", label="Religious order", help="Every cleric starts at Rank 1.", options=options)


def mage_type_question(facts: Facts, rules: Rulebook) -> PickOne:
    options = [
        Option.of(row, f"Materials: {row.get('materials', '')}.", _why_closed(row, facts, rules), about=KINDS.of(row))
        for row in rules["mage_types"]
    ]
    return PickOne(key="mage_type", label="Type of mage", options=options)


def _why_closed(mage_type: Row, facts: Facts, rules: Rulebook) -> str:
    """Say why the character cannot be this type of mage, or return "" if it can.

    An opening is an estate and a range of Social Class. A type that lists no openings is open to all.
    """
    if mage_type.key in rules.settings["closed_mage_types"]:
        return CLOSED_BY_GM
    openings = {opening["estate"]: opening for opening in rules["mage_openings"].where(mage_type=mage_type.key)}
    if not openings:
        return ""
    if facts.estate not in openings:
        in_words = [_opening_in_words(opening, rules) for opening in openings.values()]
        return f"{listed(in_words, 'or')}; you are one of the {_people_of(facts.estate, rules)}"
    opening = openings[facts.estate]
    if facts["social_class"] not in opening.numbers:
        return f"{_opening_in_words(opening, rules)}; you are {facts['social_class']}"
    return ""


def _opening_in_words(opening: Row, rules: Rulebook) -> str:
    classes = f"{opening.low} or more" if opening.high == HIGHEST_SOCIAL_CLASS else opening.span
    return f"{_people_of(opening['estate'], rules)} of Social Class {classes}"


def _people_of(estate: str, rules: Rulebook) -> str:
    return str(rules["estates"][estate].get("people", ""))


# The question that follows each calling which has one.
KIND_QUESTIONS = {"warrior": _warrior_type_question, "cleric": _order_question, "mage": mage_type_question}
