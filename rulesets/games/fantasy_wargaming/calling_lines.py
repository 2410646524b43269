"""The lines of the sheet that show a character's calling, powers and levels."""

from collections.abc import Iterator

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Column, Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, row_line, text_line

from .calling import religious_title
from .facts import Facts

# The level at which a mage gains what the `later_` columns of the mage types list.
LATER_MAGE_LEVEL = 5


def calling_audience(facts: Facts) -> Audience:
    """Who may see the calling, and whatever would give it away."""
    return Audience.PARTY if facts.show_calling else Audience.OWNER


def calling_lines(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    audience = calling_audience(facts)
    yield row_line("calling", "Calling", rules["callings"][facts.calling], "calling", audience)
    if facts.kind:
        kind_lines = {"warrior": _warrior, "cleric": _cleric, "mage": _mage}[facts.calling]
        yield from kind_lines(facts, rules, audience)
    yield from _powers(facts, rules)
    for row in rules["callings"]:
        key = f"level.{row.key}"
        yield figure_line(key, row.label, facts.tally(key), "levels", audience=audience)


def _powers(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    piety_audience = Audience.GM if rules.settings["secret_piety"] else Audience.OWNER
    note = "Your standing with the powers."
    yield figure_line("piety", "Piety", facts.tally("piety"), "powers", audience=piety_audience, note=note)
    note = "Gathered by magic, spent on spells."
    yield figure_line("mana", "Mana", facts.tally("mana"), "powers", audience=Audience.OWNER, note=note)
    note = "The source has no rule for wounds. This only counts whatever harm the GM deals."
    harm = facts.tally("harm", origin=Origin.STAND_IN)
    yield figure_line("harm", "Harm", harm, "powers" if harm.value else "", note=note, origin=Origin.STAND_IN)


def _warrior(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    table = rules["warrior_types"]
    row = table[facts.kind]
    culture = rules["cultures"][row["culture"]]
    text = f"{row.label} ({culture.label})"
    note = f"Needs Social Class {row['least']}."
    yield Line("warrior_type", "Type", row.key, text, "calling", audience, note=note, origin=row.origin)
    # Whatever columns the GM adds, such as the book's combat figures, print too.
    for column in table.columns:
        cell = row.get(column.key)
        if cell is None or column.key in ("culture", "least"):
            continue
        text = _cell_text(column, cell)
        yield Line(f"warrior.{column.key}", column.label, cell, text, "calling", audience, origin=row.origin)


def _cell_text(column: Column, cell: object) -> str:
    if column.type == "flag":
        return "Yes" if cell else "No"
    return str(cell)


def _cleric(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    rank = facts.tally("religious_rank", start=1)
    yield row_line("order", "Order", rules["orders"][facts.kind], "calling", audience)
    yield figure_line("religious_rank", "Religious Rank", rank, "calling", audience=audience)
    yield row_line("religious_title", "Styled", religious_title(rules, facts.kind, rank.value), "calling", audience)


def _mage(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    table = rules["mage_types"]
    yield row_line("mage_type", "Type", table[facts.mage_type], "calling", audience)
    yield text_line("coven", "Coven", "Also a witch" if facts.coven else "", "calling", audience=audience)
    for column in table.columns:
        if column.type == "text" and not column.key.startswith("later_"):
            yield _mage_column(column, facts, rules, audience)


def _mage_column(column: Column, facts: Facts, rules: Rulebook, audience: Audience) -> Line:
    """The line for one of a mage's lists, such as methods, with what a coven and a high level add to it."""
    table = rules["mage_types"]
    row = table[facts.mage_type]
    lists = [row.get(column.key, "")]
    if facts.coven:
        lists.append(table["witch"].get(column.key, ""))
    later = row.get(f"later_{column.key}", "")
    note = ""
    if facts["level.mage"] >= LATER_MAGE_LEVEL:
        lists.append(later)
    elif later:
        note = f"From level {LATER_MAGE_LEVEL}: {later}."
    key = f"mage.{column.key}"
    return text_line(key, column.label, _merged(lists), "calling", audience=audience, note=note, origin=row.origin)


def _merged(lists: list[str]) -> str:
    """Join comma-separated lists into one that starts with a capital, and names nothing twice in any letter case."""
    spellings: dict[str, str] = {}
    for text in lists:
        items = [item.strip() for item in text.split(",") if item]
        in_this_list = {item.lower(): item for item in items}
        for lower_case, item in in_this_list.items():
            spellings.setdefault(lower_case, item)
    merged = ", ".join(spellings.values())
    return merged[:1].upper() + merged[1:]
