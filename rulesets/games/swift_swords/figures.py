"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.figures import Figure, Origin
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, text_line

from .facts import BUDGETS, HIGHEST_LEVEL, MASTERY, Facts
from .gear import pyramid
from .points import listed_or_own
from .voyage import skill_name


def mastery(facts: Facts, skill: str) -> int:
    return max(0, min(facts[f"skill.{skill}"], HIGHEST_LEVEL))


def skill_dice(facts: Facts, rules: Rulebook, key: str) -> Figure:
    characteristic, level = rules["characteristics"][rules["skills"][key]["characteristic"]], mastery(facts, key)
    dice = Figure.of(characteristic.label, facts[f"dice.{characteristic.key}"], Origin.STAND_IN)
    return dice.plus(MASTERY[level], level - 1 if level else -2, Origin.STAND_IN)


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    for key, score in facts.family("budget").items():
        yield figure_line(f"budget.{key}", f"Points for {BUDGETS[key].lower()}", score, "")
    for key, score in facts.family("dice").items():
        yield figure_line(
            f"dice.{key}", rules["characteristics"][key].label, score, "characteristics", note="Dice to roll."
        )
    if strength := facts["dice.strength"]:
        yield figure_line(
            "carry_kg",
            "Carries",
            Figure.of(f"10 kg × {strength} Strength dice", 10 * strength),
            "figures",
            "{} kg".format,
        )
        yield figure_line(
            "lift_kg", "Lifts", Figure.of("Four times what you carry", 40 * strength), "figures", "{} kg".format
        )
    if "good_luck" in facts.scores:
        yield figure_line("good_luck", "Good Luck", facts.scores["good_luck"], "figures")
        names = ["Heroic", *(listed_or_own(rules, "impediments", key) for key in facts.impediments)]
        yield list_line("impediments", "Impediments", names, "impediments")
    yield from _skills(facts, rules)
    yield from _in_play(facts, rules)
    yield list_line(
        "advantages", "Advantages", [listed_or_own(rules, "advantages", key) for key in facts.advantages], "advantages"
    )
    yield list_line("passions", "Passions", facts.passions, "passions")
    yield list_line("flaws", "Flaws", facts.flaws, "flaws")
    if facts.ship:
        yield from _voyage(facts, rules)
    yield list_line(
        "gear", "Gear", [f"{thing} (rank {thing.details.get('rank', 'last')})" for thing in facts.gear], "gear"
    )
    yield Line("handles", "Handles", pyramid(facts.gear, rules) if facts.gear else [], "")


def _skills(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key, score in facts.family("skill").items():
        label = rules["skills"][key].label
        yield figure_line(f"skill.{key}", f"Mastery of {label.lower()}", score, "")
        if level := mastery(facts, key):
            yield figure_line(
                f"dice.{key}", label, skill_dice(facts, rules, key), "skills", "{}d".format, aside=MASTERY[level]
            )
    for number, (key, speciality) in enumerate(facts.mods, 1):
        dice = skill_dice(facts, rules, key).plus("Mod skill", 1, Origin.STAND_IN)
        yield figure_line(
            f"mod.{number}", f"{rules['skills'][key].label}: {speciality}", dice, "skills", "{}d".format, aside="Mod"
        )


def _voyage(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield text_line("ship", "Ship", facts.ship, "voyage")
    skill, mod = skill_name(rules, facts.ship_skill), "One more die. The two ship mods add up."
    yield Line("ship_skill", "Known for", facts.ship_skill, f"{skill} (+1d)", "voyage", note=mod, origin=Origin.SOURCE)
    yield Line(
        "ship_animal",
        "Kept alive",
        facts.ship_animal,
        f"{facts.ship_animal} (+1d)",
        "voyage",
        note=mod,
        origin=Origin.SOURCE,
    )
    yield text_line("male_friend", "Male friend", facts.male_friend, "voyage")
    yield text_line("female_friend", "Female friend", facts.female_friend, "voyage")
    yield text_line("family", "Family", facts.family_aboard, "voyage")


def _in_play(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    if facts.ship:
        yield figure_line("exp", "ExP", facts.tally("exp"), "figures")
    if facts.last_roll:
        yield text_line("last_roll", "Last roll", facts.last_roll.words(rules.settings["success_face"]), "now")
    yield text_line("preset", "Set for the next roll", ", ".join(str(face) for _, face in facts.preset), "now")
    if facts.superiority:
        yield text_line("superiority", "Superiority Level", rules["skills"][facts.superiority].label, "now")
    yield text_line("incited", "Incited by the GM", facts.incited, "now")
    for number, (question, answer) in enumerate(facts.questions, 1):
        yield text_line(f"question.{number}", question, answer or "Not answered yet", "questions")
