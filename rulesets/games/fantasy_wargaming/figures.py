"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulesets.engine.copying import LABEL
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, reasons, row_line, text_line
from rulesets.engine.things import stacked

from .birth import influence
from .bogeys import scores_with_bogeys, secrets
from .calling_lines import calling_audience, calling_lines
from .facts import VICES, Facts
from .letters import language_checks
from .purse import coins
from .skills import GRADES, rides_well_by_estate

LEADERSHIP_WEIGHTS = {"charisma": 3, "physique": 1, "intelligence": 1, "bravery": 1, "social_class": 4}
WHO_EXCELS = {
    "riding": "A rider rides well as a warrior of Agility 10+, or in the Clergy estate at Agility 14+.",
    "swimming": "A swimmer of Agility 14+ swims well.",
    "climbing": "A climber of Agility 14+ climbs well.",
    "tracking": "A tracker of Intelligence 12+ tracks well.",
    "stealing": "Professional at Agility 10+ among slaves and the poor free, or 14+ among the unfree.",
    "singing": "Clergy sing well at Charisma 10+; lay nobles and slaves at 14+.",
}


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _identity(facts, rules)
    if facts.scores:
        yield from _scores(facts, scores_with_bogeys(facts, grants), rules)
    if facts.estate:
        yield from _station(facts, rules)
    yield from _skills(facts)
    if facts.calling:
        yield from calling_lines(facts, rules)
    if facts.literacy_chance:
        yield from _letters(facts, facts.as_written("literacy_chance", facts.literacy_chance))
    if facts.bogey_numbers:
        yield from _bogeys(facts, rules, grants)
    for number, words in enumerate(facts.known_bogeys, 1):
        yield text_line(f"known_bogey.{number}", "Bogey", words, "bogeys", audience=Audience.OWNER)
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


def _scores(facts: Facts, scores: dict[str, Figure], rules: Rulebook) -> Iterator[Line]:
    characteristics = rules["scores"].by_key
    for key, score in scores.items():
        if key not in characteristics:
            continue
        row = characteristics[key]
        if key in VICES:
            yield figure_line(key, row.label, score, "vices", audience=Audience.OWNER, note=row.get("use", ""))
        else:
            yield figure_line(key, row.label, score, "scores", note=row.get("use", ""))
    note = "Half your highest level is added."
    leadership = facts.as_written("leadership", _leadership(scores, rules))
    height = facts.as_written("height_inches", _height(scores["physique"].value))
    weight = facts.as_written("weight_lb", _weight(scores["endurance"].value))
    yield figure_line("leadership", "Leadership", leadership, "figures", note=note)
    yield figure_line("height_inches", "Height", height, "figures", _feet_and_inches)
    yield figure_line("weight_lb", "Weight", weight, "figures", "{} lb".format)


def _leadership(scores: dict[str, Figure], rules: Rulebook) -> Figure:
    leadership = Figure()
    for key, weight in LEADERSHIP_WEIGHTS.items():
        score = scores[key].value
        label = f"{rules['scores'][key].label} {score} ÷ 10"
        if weight > 1:
            label = f"{weight} × {label}"
        leadership = leadership.plus(label, Fraction(weight * score, 10), Origin.RULING)
    levels = [score.value for key, score in scores.items() if key.startswith("level.")]
    highest_level = max(levels, default=0)
    return leadership.plus(f"Half of level {highest_level}, rounded up", (highest_level + 1) // 2)


def _height(physique: int) -> Figure:
    return Figure.of("Base", 55).plus(f"An inch for each of Physique {physique}", physique)


def _weight(endurance: int) -> Figure:
    return Figure.of("Base", 50).plus(f"10 lb for each of Endurance {endurance}", 10 * endurance)


def _feet_and_inches(height: int) -> str:
    if height < 12:
        return f"{height}″"
    feet, inches = divmod(height, 12)
    return f"{feet}′\xa0{inches}″"


def _station(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    estate = rules["estates"][facts.estate]
    note = f"For {estate.get('people', '')} of Social Class {facts['social_class']}."
    yield text_line("occupation", "Known as", facts.occupation or estate.label, "station")
    yield row_line("estate", "Estate", estate, "station")
    if facts.title:
        yield row_line("title", "Title", rules["titles"][facts.title], "station", Audience.OWNER, note)
    yield row_line("status", "Status", rules["statuses"][facts.status], "station", note=note)


def _skills(facts: Facts) -> Iterator[Line]:
    for name, skill in facts.skills.items():
        # Only a warrior rides well outside the Clergy, so the grade would give the calling away.
        betrays_calling = name == "riding" and skill.grade == "well" and not rides_well_by_estate(facts)
        chance = f"The chance of having it was {skill.chance.value}%. " if skill.chance.terms else ""
        yield Line(
            key=f"skill.{name}",
            label=name.title(),
            value=skill.grade,
            text=GRADES[skill.grade],
            part="skills",
            audience=Audience.OWNER if name == "stealing" else Audience.PARTY,
            reasons=reasons(skill.chance, "{}%".format),
            note=chance + WHO_EXCELS[name],
            cover=("yes", GRADES["yes"]) if betrays_calling and not facts.show_calling else None,
        )


def _letters(facts: Facts, chance: Figure) -> Iterator[Line]:
    yield Line("literate", "Reads and writes", facts.literate, "Yes" if facts.literate else "No", "letters")
    # The party may not see the chance, because it includes the calling's modifier.
    yield figure_line("literacy_chance", "Literacy chance", chance, "letters", "{}%".format, audience=Audience.OWNER)
    learnt = Figure.of(
        LABEL if facts.copied_in else f"Checks passed, of {language_checks(facts)}", facts.extra_languages
    )
    learnt = learnt.plus("Learnt since", facts["languages_learnt"], Origin.PLAY)
    note = "One check for each point of Intelligence above 14, at half the literacy chance."
    yield figure_line("extra_languages", "Further languages", learnt, "letters", note=note)
    yield list_line("languages", "Also speaks", facts.languages, "letters")


def _bogeys(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield Line("bogey_numbers", "Bogey numbers", facts.bogey_numbers, "", audience=Audience.OWNER)
    for bogey in secrets(facts):
        yield _bogey(bogey, facts, rules, grants)


def _bogey(bogey: Secret, facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Line:
    label = f"No. {bogey.number}"
    reveal = bogey.revealed(grants)
    if reveal is None:
        return Line(bogey.key, label, None, "Not yet revealed", "bogeys", Audience.OWNER)
    text = reveal.data["text"]
    cells = reveal.data["cells"]
    if cells.get("score") in facts.scores:
        score = rules["scores"][cells["score"]]
        text += f" ({signed(cells['change'])} {score.label})"
    return text_line(bogey.key, label, text, "bogeys", audience=Audience.OWNER, origin=Origin(reveal.data["origin"]))


def _belongings(facts: Facts, purse: Figure) -> Iterator[Line]:
    note = "The coins are a stand-in: 12 pence (d) to the shilling (s), and 20 shillings to the Gold Sovereign (GS)."
    yield figure_line("money_pence", "Purse", purse, "purse", coins, audience=Audience.OWNER, note=note)
    names = [str(item) for item in stacked(facts.things)]
    yield list_line("gear", "Gear", names, "gear", audience=calling_audience(facts))
