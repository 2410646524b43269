"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.figures import Figure, Origin, Term, signed
from rulesets.engine.in_play import purse_line
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, text_line
from rulesets.engine.things import stacked
from rulesets.engine.words import fold

from .birth import bloodline_in_words, true_lineage
from .facts import MONEY, Facts
from .heritage import pools, unspent

VITALS = {"health": "Health", "endurance": "Endurance"}


def tracked_scores(facts: Facts, rules: Rulebook) -> dict[str, str]:
    """The label of each score that wears down in play, by its key."""
    qualities = {key: row.label for key, row in rules["qualities"].by_key.items()}
    labels = qualities | VITALS
    return {key: label for key, label in labels.items() if key in facts.scores}


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _tracked(facts, rules)
    if facts.name:
        yield figure_line("level", "Level", facts.tally("level"), "vitals")
    if facts.bloodline:
        yield from _blood(facts, rules)
        yield from _kin(facts, rules)
        yield from _points(facts, rules)
    for key, score in facts.family("skill").items():
        # An undone entry may have taken the name along, if it was the first to give this skill.
        name = facts.skill_names.get(key) or key.replace("_", " ").capitalize()
        yield from _skill(f"skill.{key}", name, score)
    yield list_line("advantages", "Advantages", [advantage.name for advantage in facts.advantages], "advantages")
    yield text_line("tell", "Tell", facts.tell, "blood")
    yield purse_line(facts, MONEY)
    yield list_line("gear", "Gear", [str(item) for item in stacked(facts.things)], "gear")


def _skill(key: str, name: str, score: Figure) -> Iterator[Line]:
    """A skill's line. One that was bought for several crafts shows a line for each, and keeps their sum as a value."""
    terms_by_craft: dict[str, list[Term]] = {}
    crafts: dict[str, str] = {}
    for term in score.terms:
        crafts.setdefault(fold(term.note), term.note)
        terms_by_craft.setdefault(fold(term.note), []).append(term)
    if not any(crafts):
        yield figure_line(key, name, score, "skills", signed)
        return
    yield figure_line(key, name, score, "", signed)
    for number, (folded, terms) in enumerate(terms_by_craft.items(), 1):
        label = f"{name} ({crafts[folded]})" if folded else name
        yield figure_line(f"craft.{key}.{number}", label, Figure(tuple(terms)), "skills", signed)


def _tracked(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    """Two lines for each score that wears down: its full value, and its current one."""
    for key, label in tracked_scores(facts, rules).items():
        # The facts hold only what has been lost and regained, so the current value follows the full one.
        wear = facts.scores.get(f"current.{key}", Figure())
        current = Figure((Term("Full", facts[key]), *wear.terms))
        part = "vitals" if key in VITALS else "qualities"
        aside = f"now {current.value}" if current.value != facts[key] else ""
        yield figure_line(key, label, facts.scores[key], part, aside=aside)
        yield figure_line(f"current.{key}", f"Current {label}", current, "")


def _blood(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    status = Figure.rolled(tuple(facts.bloodline), label="Bloodline")
    yield figure_line("status", "Status", status, "vitals", note="The lower the sum, the higher the standing.")
    lineage = true_lineage(facts.bloodline, rules)
    text = bloodline_in_words(facts.bloodline, rules)
    note = lineage.get("meaning", "") if lineage else "Each die is one facet of your family."
    yield Line("bloodline", "Bloodline", facts.bloodline, text, "blood", note=note, origin=Origin.SOURCE)
    if lineage:
        bonus = rules["bonus_advantages"][lineage["bonus"]]
        yield Line("bonus_advantage", "Bonus advantage", bonus.key, bonus.label, "blood")
    else:
        yield Line("bonus_advantage", "Bonus advantage", None, "")
    yield text_line("lineage_note", "Lineage", facts.lineage_note, "blood")
    yield text_line("culture", "Foreign culture", facts.culture, "blood")


def _kin(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield Line("kinship", "Kinship", [relative.kinship for relative in facts.kin], "")
    for number, relative in enumerate(facts.kin, 1):
        kinship = relative.kinship
        if kinship == "identical_twins" and facts.shown_as_twins:
            kinship = "twins"
        text = f"{relative.name} (tie ended)" if relative.ended else relative.name
        yield text_line(f"kin.{number}", rules["kinships"][kinship].label, text, "kin")


def _points(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    bloodlines = rules["bloodlines"]
    points_by_pool = pools(facts, rules)
    for pool, points in points_by_pool.items():
        yield figure_line(f"points.{pool}", bloodlines[pool].label, points, "points")
    terms = [Term(bloodlines[pool].label, points.value) for pool, points in points_by_pool.items()]
    yield figure_line("points_total", "Points in all", Figure(tuple(terms)), "points")
    for pool, left in unspent(facts, rules).items():
        part = "unspent" if left.value else ""
        yield figure_line(f"unspent.{pool}", f"{bloodlines[pool].label}, unspent", left, part, audience=Audience.OWNER)
