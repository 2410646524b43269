"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.figures import Figure, Origin, Term, signed
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, text_line

from .birth import in_words, true_lineage
from .facts import Facts
from .heritage import pools, unspent


def vitals(facts: Facts, rules: Rulebook) -> dict[str, str]:
    """The scores that wear down in play, and their labels."""
    labels = {key: row.label for key, row in rules["qualities"].by_key.items()} | {
        "health": "Health",
        "endurance": "Endurance",
    }
    return {key: label for key, label in labels.items() if key in facts.scores}


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    for key, label in vitals(facts, rules).items():
        now = Figure((Term("Full", facts[key]), *facts.scores.get(f"current.{key}", Figure()).terms))
        part, aside = (
            "vitals" if key in ("health", "endurance") else "qualities",
            f"now {now.value}" * (now.value != facts[key]),
        )
        yield figure_line(key, label, facts.scores[key], part, aside=aside)
        yield figure_line(f"current.{key}", f"Current {label}", now, "")
    if facts.name:
        yield figure_line("level", "Level", facts.tally("level"), "vitals")
    if facts.bloodline:
        yield from _blood(facts, rules)
        yield from _kin(facts, rules)
        yield from _points(facts, rules)
    for key, score in facts.family("skill").items():
        yield figure_line(f"skill.{key}", facts.skill_names.get(key, key), score, "skills", signed)
    yield list_line("advantages", "Advantages", [one.name for one in facts.advantages], "advantages")
    yield text_line("tell", "Tell", facts.tell, "blood")
    yield list_line("gear", "Gear", list(map(str, facts.gear)), "gear")


def _blood(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    status = Figure.rolled(tuple(facts.bloodline), label="Bloodline")
    yield figure_line("status", "Status", status, "vitals", note="The lower the sum, the higher the standing.")
    true = true_lineage(facts.bloodline, rules)
    words, note = (
        in_words(facts.bloodline, rules),
        true.get("meaning", "") if true else "Each die is one facet of your family.",
    )
    yield Line("bloodline", "Bloodline", facts.bloodline, words, "blood", note=note, origin=Origin.SOURCE)
    bonus = true and rules["bonus_advantages"][true["bonus"]]
    yield Line(
        "bonus_advantage",
        "Bonus advantage",
        bonus and bonus.key,
        bonus.label if bonus else "",
        "blood" if bonus else "",
    )
    yield text_line("lineage_note", "Lineage", facts.lineage_note, "blood")
    yield text_line("culture", "Foreign culture", facts.culture, "blood")


def _kin(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield Line("kinship", "Kinship", [relative.kinship for relative in facts.kin], "")
    for number, relative in enumerate(facts.kin, 1):
        key = "twins" if relative.kinship == "identical_twins" and facts.shown_as_twins else relative.kinship
        text = relative.name + (" (tie ended)" if relative.ended else "")
        yield text_line(f"kin.{number}", rules["kinships"][key].label, text, "kin")


def _points(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    held, names = pools(facts, rules), rules["bloodlines"]
    for key, points in held.items():
        yield figure_line(f"points.{key}", names[key].label, points, "points")
    total = Figure(tuple(Term(names[key].label, points.value) for key, points in held.items()))
    yield figure_line("points_total", "Points in all", total, "points")
    for key, left in unspent(facts, rules).items():
        part = "unspent" if left.value else ""
        yield figure_line(f"unspent.{key}", f"{names[key].label}, unspent", left, part, audience=Audience.OWNER)
