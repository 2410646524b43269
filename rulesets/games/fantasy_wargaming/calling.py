from rulesets.engine.ask import Ask
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import Facts
from .skills import literacy_chance, rides_well

SHUT = "not in this campaign"
HIGHEST_RANK = 22


def calling(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    kinds = {"warrior": _warrior_type(facts, rules), "cleric": _order(rules), "mage": mage_type(facts, rules)}
    closed = {key: "no type is open to you in this campaign" for key, kind in kinds.items() if not kind.open_keys}
    if facts.skills["stealing"].grade == "no":
        closed["thief"] = "needs the stealing skill, which you lack"
    options = [
        Option.of(
            row, f"{row.get('about', '')}\nLiteracy {literacy_chance(facts, row.key).value}%.", closed.get(row.key, "")
        )
        for row in rules["callings"]
    ]
    facts.calling = ask.choice(PickOne(key="calling", label="Your calling", options=options))
    if facts.skills["riding"].grade != "no" and rides_well(facts):
        facts.skills["riding"].grade = "well"
    if facts.calling in kinds:
        facts.kind = ask.choice(kinds[facts.calling])
    mounted = facts.calling == "warrior" and rules["warrior_types"][facts.kind].get("mounted")
    if mounted and facts.skills["riding"].grade == "no":
        ask.warn("warrior_type", "This type of warrior fights on horseback, but the character cannot ride.")


def _warrior_type(facts: Facts, rules: Rulebook) -> PickOne:
    social_class, table = facts["social_class"], rules["warrior_types"]

    def option(row: Row) -> Option:
        closed = ""
        if row["culture"] in rules.settings["closed_cultures"]:
            closed = SHUT
        elif social_class < row["least"]:
            closed = f"Social Class {row['least']} or more; you are {social_class}"
        hint = row.get("arms", "") + (". Fights mounted" if row.get("mounted") else "")
        return Option.of(row, hint, closed, group=rules["cultures"][row["culture"]].label)

    options = [option(row) for row in table]
    return PickOne(key="warrior_type", label="Type of warrior", help=table.note, origin=table.origin, options=options)


def religious_title(rules: Rulebook, order: str, rank: int) -> Row:
    """A GM's own order may have no ranks yet."""
    return next(iter(rules["religious_ranks"].all_at(rank, order=order)), rules["orders"][order])


def _order(rules: Rulebook) -> PickOne:
    options = [
        Option.of(
            row,
            f"You begin as: {religious_title(rules, row.key, 1).label}.",
            SHUT if row.key in rules.settings["closed_orders"] else "",
        )
        for row in rules["orders"]
    ]
    return PickOne(key="order", label="Religious order", help="Every cleric starts at Rank 1.", options=options)


def mage_type(facts: Facts, rules: Rulebook) -> PickOne:
    def closed(row: Row) -> str:
        if row.key in rules.settings["closed_mage_types"]:
            return SHUT
        openings = {opening["estate"]: opening for opening in rules["mage_openings"].where(mage_type=row.key)}
        if not openings:
            return ""
        mine = openings.get(facts.estate)
        if mine and facts["social_class"] in mine.numbers:
            return ""
        if mine:
            return f"{_opening(mine, rules)}; you are {facts['social_class']}"
        others = listed((_opening(opening, rules) for opening in openings.values()), "or")
        return f"{others}; you are one of the {rules['estates'][facts.estate].get('people', '')}"

    options = [Option.of(row, f"Materials: {row.get('materials', '')}.", closed(row)) for row in rules["mage_types"]]
    return PickOne(key="mage_type", label="Type of mage", options=options)


def _opening(row: Row, rules: Rulebook) -> str:
    classes = f"{row.low} or more" if row.high == HIGHEST_RANK else row.span
    return f"{rules['estates'][row['estate']].get('people', '')} of Social Class {classes}"
