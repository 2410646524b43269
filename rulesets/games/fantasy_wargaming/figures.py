"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, reasons, row_line, text_line

from .birth import influence
from .calling import religious_title
from .facts import HIGHEST, LOWEST, VICES, Facts
from .purse import coins
from .skills import GRADES, rides_well_by_estate

PARTY, OWNER, GM = Audience.PARTY, Audience.OWNER, Audience.GM
LEADERSHIP = {"charisma": 3, "physique": 1, "intelligence": 1, "bravery": 1, "social_class": 4}
EXCELS = {
    "riding": "A rider rides well as a warrior of Agility 10+, or in the Clergy estate at Agility 14+.",
    "swimming": "A swimmer of Agility 14+ swims well.",
    "climbing": "A climber of Agility 14+ climbs well.",
    "tracking": "A tracker of Intelligence 12+ tracks well.",
    "stealing": "Professional at Agility 10+ among slaves and the poor free, or 14+ among the unfree.",
    "singing": "Clergy sing well at Charisma 10+; lay nobles and slaves at 14+.",
}


def bogeys(facts: Facts) -> list[Secret]:
    return [Secret(f"bogey.{n}", f"Bogey {n}", "bogeys", number) for n, number in enumerate(facts.bogey_numbers, 1)]


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _identity(facts, rules)
    if facts.scores:
        yield from _scores(with_bogeys(facts, grants), rules)
    if facts.estate:
        yield from _station(facts, rules)
    yield from _skills(facts)
    if facts.calling:
        yield from _calling(facts, rules)
    if facts.literacy_chance:
        yield from _letters(facts, facts.literacy_chance)
    if facts.bogey_numbers:
        yield from _bogeys(facts, rules, grants)
    if "money_pence" in facts.scores:
        yield from _belongings(facts, facts.scores["money_pence"])


def _identity(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    if facts.sign:
        sign = rules["signs"][facts.sign]
        yield row_line("sign", "Sign", sign, "birth", note=influence(sign, rules))
    if facts.sex:
        yield Line("sex", "Sex", facts.sex, facts.sex.title(), "birth")
        yield Line("age", "Age", facts.age, str(facts.age), "birth")
        yield text_line("nationality", "Nationality", facts.nationality, "birth")
        homeland = " and ".join(facts.homeland).capitalize()
        yield Line("homeland", "Homeland", facts.homeland, homeland, "birth" if homeland else "")
        yield text_line("tongue", "Native tongue", facts.tongue, "letters")


def with_bogeys(facts: Facts, grants: Sequence[Grant]) -> dict[str, Figure]:
    """The scores as revealed Bogeys leave them. All else keeps the scores that it was settled with."""
    scores = dict(facts.scores)
    for bogey in bogeys(facts):
        if (reveal := bogey.revealed(grants)) and (key := reveal.data["cells"].get("score")) in scores:
            moved = scores[key].plus(bogey.label, reveal.data["cells"]["change"], Origin(reveal.data["origin"]))
            scores[key] = moved.within(min(LOWEST, scores[key].value), max(HIGHEST, scores[key].value))
    return scores


def _scores(scores: dict[str, Figure], rules: Rulebook) -> Iterator[Line]:
    names = rules["scores"]
    for key, score in scores.items():
        if key not in names.by_key:
            continue
        part, audience = ("vices", OWNER) if key in VICES else ("scores", PARTY)
        yield figure_line(key, names[key].label, score, part, audience=audience, note=names[key].get("use", ""))
    leadership = Figure()
    for key, weight in LEADERSHIP.items():
        label = f"{f'{weight} × ' if weight > 1 else ''}{names[key].label} {scores[key].value} ÷ 10"
        leadership = leadership.plus(label, Fraction(weight * scores[key].value, 10), Origin.RULING)
    level = max((score.value for key, score in scores.items() if key.startswith("level.")), default=0)
    leadership = leadership.plus(f"Half of level {level}, rounded up", (level + 1) // 2)
    yield figure_line("leadership", "Leadership", leadership, "figures", note="Half your highest level is added.")
    physique, endurance = scores["physique"].value, scores["endurance"].value
    height = Figure.of("Base", 55).plus(f"An inch for each of Physique {physique}", physique)
    yield figure_line("height_inches", "Height", height, "figures", _feet)
    weight_lb = Figure.of("Base", 50).plus(f"10 lb for each of Endurance {endurance}", 10 * endurance)
    yield figure_line("weight_lb", "Weight", weight_lb, "figures", "{} lb".format)


def _feet(inches: int) -> str:
    return f"{inches // 12}′\xa0{inches % 12}″" if inches >= 12 else f"{inches}″"


def _station(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    estate = rules["estates"][facts.estate]
    note = f"For {estate.get('people', '')} of Social Class {facts['social_class']}."
    yield text_line("occupation", "Known as", facts.occupation or estate.label, "station")
    yield row_line("estate", "Estate", estate, "station")
    if facts.title:
        yield row_line("title", "Title", rules["titles"][facts.title], "station", OWNER, note)
    yield row_line("status", "Status", rules["statuses"][facts.status], "station", note=note)


def _skills(facts: Facts) -> Iterator[Line]:
    for name, skill in facts.skills.items():
        # Only a warrior rides well outside the Clergy, so the grade would give the calling away.
        telling = name == "riding" and skill.grade == "well" and not rides_well_by_estate(facts)
        yield Line(
            f"skill.{name}",
            name.title(),
            skill.grade,
            GRADES[skill.grade],
            "skills",
            OWNER if name == "stealing" else PARTY,
            reasons(skill.chance, "{}%".format),
            note=f"The chance of having it was {skill.chance.value}%. {EXCELS[name]}",
            cover=("yes", GRADES["yes"]) if telling and not facts.show_calling else None,
        )


def _calling(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    audience = PARTY if facts.show_calling else OWNER
    yield row_line("calling", "Calling", rules["callings"][facts.calling], "calling", audience)
    if facts.kind:
        yield from {"warrior": _warrior, "cleric": _cleric, "mage": _mage}[facts.calling](facts, rules, audience)
    piety = GM if rules.settings["secret_piety"] else OWNER
    yield figure_line(
        "piety", "Piety", facts.tally("piety"), "powers", audience=piety, note="Your standing with the powers."
    )
    yield figure_line(
        "mana", "Mana", facts.tally("mana"), "powers", audience=OWNER, note="Gathered by magic, spent on spells."
    )
    for row in rules["callings"]:
        yield figure_line(f"level.{row.key}", row.label, facts.tally(f"level.{row.key}"), "levels", audience=audience)


def _warrior(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    table = rules["warrior_types"]
    row = table[facts.kind]
    text, note = f"{row.label} ({rules['cultures'][row['culture']].label})", f"Needs Social Class {row['least']}."
    yield Line("warrior_type", "Type", row.key, text, "calling", audience, note=note, origin=row.origin)
    # Whatever columns the GM adds, such as the book's combat figures, print too.
    for column in table.columns:
        if column.key not in ("culture", "least") and (cell := row.get(column.key)) is not None:
            text = ("Yes" if cell else "No") if column.type == "flag" else str(cell)
            yield Line(f"warrior.{column.key}", column.label, cell, text, "calling", audience, origin=row.origin)


def _cleric(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    rank = facts.tally("religious_rank", 1)
    yield row_line("order", "Order", rules["orders"][facts.kind], "calling", audience)
    yield figure_line("religious_rank", "Religious Rank", rank, "calling", audience=audience)
    yield row_line("religious_title", "Styled", religious_title(rules, facts.kind, rank.value), "calling", audience)


def _mage(facts: Facts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    table = rules["mage_types"]
    row = table[facts.kind]
    yield row_line("mage_type", "Type", row, "calling", audience)
    yield text_line("coven", "Coven", "Also a witch" if facts.coven else "", "calling", audience=audience)
    for column in table.columns:
        if column.type == "text" and not column.key.startswith("later_"):
            later, ready = row.get(f"later_{column.key}", ""), facts["level.mage"] >= 5
            texts = [row.get(column.key, ""), table["witch"].get(column.key, "") * facts.coven, later * ready]
            known = {part.strip().lower(): part.strip() for text in reversed(texts) for part in text.split(",")}
            parts = dict.fromkeys(known[part.strip().lower()] for text in texts for part in text.split(",") if part)
            note = f"From level 5: {later}." if later and not ready else ""
            text = ", ".join(parts)
            yield text_line(
                f"mage.{column.key}",
                column.label,
                text[:1].upper() + text[1:],
                "calling",
                audience=audience,
                note=note,
                origin=row.origin,
            )


def _letters(facts: Facts, chance: Figure) -> Iterator[Line]:
    yield Line("literate", "Reads and writes", facts.literate, "Yes" if facts.literate else "No", "letters")
    # The chance includes the calling's modifier.
    yield figure_line("literacy_chance", "Literacy chance", chance, "letters", "{}%".format, audience=OWNER)
    learnt = Figure.of(f"Checks passed, of {max(0, facts['intelligence'] - 14)}", facts.extra_languages)
    note = "One check for each point of Intelligence above 14, at half the literacy chance."
    yield figure_line("extra_languages", "Further languages", learnt, "letters", note=note)
    yield list_line("languages", "Also speaks", facts.languages, "letters")


def _bogeys(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield Line("bogey_numbers", "Bogey numbers", facts.bogey_numbers, "", audience=OWNER)
    for bogey in bogeys(facts):
        label = f"No. {bogey.number}"
        if not (reveal := bogey.revealed(grants)):
            yield Line(bogey.key, label, None, "Not yet revealed", "bogeys", OWNER)
            continue
        text, cells = reveal.data["text"], reveal.data["cells"]
        if cells.get("score") in facts.scores:
            text += f" ({signed(cells['change'])} {rules['scores'][cells['score']].label})"
        yield text_line(bogey.key, label, text, "bogeys", audience=OWNER, origin=Origin(reveal.data["origin"]))


def _belongings(facts: Facts, purse: Figure) -> Iterator[Line]:
    note = "The coins are a stand-in: 12 pence (d) to the shilling (s), and 20 shillings to the Gold Sovereign (GS)."
    yield figure_line("money_pence", "Purse", purse, "purse", coins, audience=OWNER, note=note)
    names = [str(item) for item in facts.gear]
    yield list_line("gear", "Gear", names, "gear", audience=PARTY if facts.show_calling else OWNER)
