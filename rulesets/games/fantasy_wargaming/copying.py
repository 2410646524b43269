"""Copying a character in from another sheet."""

from dataclasses import replace

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure
from rulesets.engine.grid import Cell
from rulesets.engine.questions import Option, PickMany
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import fold

from .facts import HIGHEST_SOCIAL_CLASS, VICES, Facts, Skill
from .letters import literacy_chance
from .play import HIGHEST_IN_PLAY, HIGHEST_RELIGIOUS_RANK
from .skills import GRADES, PROSPECTS
from .station import status_at

HIGHEST_LEVEL = 99
OLDEST = 200
MOST_BOGEYS = 10
FIGURES = ("leadership", "height_inches", "weight_lb", "literacy_chance")


def fill(facts: Facts, copy: Copy) -> None:
    rules = copy.rules
    copy.scores("scores", "Characteristics", (_score(row) for row in rules["scores"] if row.key not in VICES))
    copy.scores("vices", "Vices", (_score(row) for row in rules["scores"] if row.key in VICES))
    copy.scores(
        "levels", "Levels", (Cell(f"level.{row.key}", row.label, 0, 0, HIGHEST_LEVEL) for row in rules["callings"])
    )
    _calling(facts, copy)
    _skills(facts, copy)
    _station(facts, copy)
    _letters(facts, copy)
    _bogeys(facts, copy)
    _birth(facts, copy)


def _score(row: Row) -> Cell:
    low, high = (0, HIGHEST_SOCIAL_CLASS) if row.key == "social_class" else (1, HIGHEST_IN_PLAY)
    return Cell(row.key, row.label, None, low, high)


def _yes(copy: Copy, key: str, label: str, no: str = "No") -> bool:
    return bool(copy.pick(key, label, [Option(False, no), Option(True, "Yes")], default=False))


def _calling(facts: Facts, copy: Copy) -> None:
    """Any type can be copied in, since what it needed at the start may have changed in play."""
    rules = copy.rules
    facts.calling = copy.row("calling", "Calling", "callings").key
    if facts.calling == "warrior":
        names = {row.key: f"{row.label} ({rules['cultures'][row['culture']].label})" for row in rules["warrior_types"]}
        options = (Option(key, name) for key, name in names.items())
        facts.kind = copy.pick("warrior_type", "Type", options, origin=rules["warrior_types"].origin)
        _warn_if_closed(copy, "warrior_type", "cultures", rules["warrior_types"][facts.kind]["culture"])
    elif facts.calling == "cleric":
        facts.kind = copy.row("order", "Order", "orders").key
        _warn_if_closed(copy, "order", "orders", facts.kind)
        rank = copy.grid("religious_rank", "Religious Rank", [Cell("rank", "Rank", 1, 1, HIGHEST_RELIGIOUS_RANK)])
        # The score holds only the ranks above the first.
        facts.scores["religious_rank"] = Figure().plus(LABEL, rank["rank"] - 1)
    elif facts.calling == "mage":
        facts.kind = copy.row("mage_type", "Type", "mage_types").key
        _warn_if_closed(copy, "mage_type", "mage_types", facts.kind)
        facts.coven = facts.kind != "witch" and _yes(copy, "coven", "Also a witch, in a coven")
    facts.show_calling = _yes(copy, "show_calling", "Show the party your calling and gear?", no="No, keep them secret")


def _warn_if_closed(copy: Copy, question: str, table: str, key: str) -> None:
    if key in copy.rules.settings[f"closed_{table}"]:
        copy.ask.warn(f"copy.{question}", f"{copy.rules[table][key].label}: not open to a new character here.")


def _skills(facts: Facts, copy: Copy) -> None:
    grades = {name: ("no", "yes", "professional" if name == "stealing" else "well") for name in PROSPECTS}
    cells = (Cell(name, name.title(), options=[GRADES[key] for key in keys]) for name, keys in grades.items())
    typed = copy.grid("skills", "Skills", cells)
    facts.skills = {name: Skill(Figure(), grades[name][place]) for name, place in typed.items()}


def _station(facts: Facts, copy: Copy) -> None:
    rules, social_class = copy.rules, facts["social_class"]
    facts.occupation = copy.text("occupation", "Known as", help="What the party takes you for, if not your estate.")
    facts.estate = copy.row("estate", "Estate", "estates").key
    usual = Option("", "As the Social Class gives")
    titles = [Option(row.key, f"{row.label} ({row.span})") for row in rules["titles"].where(estate=facts.estate)]
    title = copy.pick("title", "Title", [usual, *titles], default="")
    facts.title = title or rules["titles"].at(social_class, estate=facts.estate).key
    status = copy.pick("status", "Status", [usual, *map(Option.of, rules["statuses"])], default="")
    facts.status = status or status_at(social_class, facts.estate, rules)


def _letters(facts: Facts, copy: Copy) -> None:
    facts.tongue = copy.text("tongue", "Native tongue")
    facts.literate = _yes(copy, "literate", "Reads and writes")
    facts.literacy_chance = literacy_chance(facts, facts.calling)
    facts.languages = copy.names("languages", "Also speaks", most=50)
    facts.extra_languages = len(facts.languages)


def _bogeys(facts: Facts, copy: Copy) -> None:
    """One that is known is kept as words. As a number, it would change its score again when it was revealed."""

    def fault(line: str) -> str | None:
        number = _bogey_number(line)
        return "A Bogey’s number is from 1 to 100." if number is not None and not 1 <= number <= 100 else None

    about = "Only its number, if the GM has yet to reveal it. Otherwise its words, which change no score."
    for line in copy.lines("bogeys", "Bogeys", about, most=MOST_BOGEYS, each=fault):
        if number := _bogey_number(line):
            facts.bogey_numbers.append(number)
        else:
            facts.known_bogeys.append(line)


def _bogey_number(line: str) -> int | None:
    digits = fold(line).removeprefix("no.").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def _birth(facts: Facts, copy: Copy) -> None:
    facts.sign = copy.row("sign", "Sign", "signs").key
    facts.sex = copy.pick("sex", "Sex", [Option("male", "Male"), Option("female", "Female")])
    facts.age = copy.grid("age", "Age", [Cell("years", "Years", 16, 0, OLDEST)])["years"]
    facts.nationality = copy.text("nationality", "Nationality")
    places = [Option("water", "Water"), Option("mountains", "Mountains")]
    facts.homeland = copy.answer(PickMany(key="homeland", label="Homeland", options=places, default=[]), [])


def gain(facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    row = rules["equipment"].by_label.get(fold(thing.name))
    return facts.gain(replace(thing, name=row.label, row=row.key, table="equipment") if row else thing)


COPYING = Copying(fill, lambda facts, rules: FIGURES, gain, figures_help="Height is in inches.")
