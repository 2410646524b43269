"""From facts to the lines of the sheet."""

from collections.abc import Iterator, Sequence

from rulesets.engine.figures import Figure, Origin
from rulesets.engine.in_play import harm_line
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, text_line
from rulesets.engine.things import stacked

from .facts import BUDGETS, HIGHEST_LEVEL, MASTERY, Facts
from .gear import Rank, pyramid
from .points import label_of
from .voyage import skill_name

# The dice that each level of mastery adds to the characteristic's, from Untrained to Master.
MASTERY_DICE = (-2, 0, 1, 2)
KG_A_STRENGTH_DIE = 10


def mastery(facts: Facts, skill: str) -> int:
    """A skill's level, from 0 for Untrained to 3 for Master."""
    return max(0, min(facts[f"skill.{skill}"], HIGHEST_LEVEL))


def skill_dice(facts: Facts, rules: Rulebook, key: str) -> Figure:
    skill = rules["skills"][key]
    characteristic = rules["characteristics"][skill["characteristic"]]
    level = mastery(facts, key)
    dice = Figure.of(characteristic.label, facts[f"dice.{characteristic.key}"], Origin.STAND_IN)
    return facts.as_written(f"dice.{key}", dice.plus(MASTERY[level], MASTERY_DICE[level], Origin.STAND_IN))


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    for key, score in facts.family("budget").items():
        yield figure_line(f"budget.{key}", BUDGETS[key].points_label, score, part="")
    yield from _characteristics(facts, rules)
    yield from _loads(facts)
    if "good_luck" in facts.scores:
        yield figure_line("good_luck", "Good Luck", facts.scores["good_luck"], "figures")
        impediments = [label_of(rules, "impediments", key) for key in facts.impediments]
        yield list_line("impediments", "Impediments", ["Heroic", *impediments], "impediments")
    yield from _skills(facts, rules)
    yield from _mod_skills(facts, rules)
    yield from _in_play(facts, rules)
    advantages = [label_of(rules, "advantages", key) for key in facts.advantages]
    yield list_line("advantages", "Advantages", advantages, "advantages")
    yield list_line("passions", "Passions", facts.passions, "passions")
    yield list_line("flaws", "Flaws", facts.flaws, "flaws")
    if facts.ship:
        yield from _voyage(facts, rules)
    yield from _gear(facts, rules)


def _characteristics(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key, score in facts.family("dice").items():
        label = rules["characteristics"][key].label
        yield figure_line(f"dice.{key}", label, score, "characteristics", note="Dice to roll.")


def _loads(facts: Facts) -> Iterator[Line]:
    strength = facts["dice.strength"]
    if not strength:
        return
    carries = Figure.of(f"{KG_A_STRENGTH_DIE} kg × {strength} Strength dice", KG_A_STRENGTH_DIE * strength)
    carries = facts.as_written("carry_kg", carries)
    lifts = facts.as_written("lift_kg", Figure.of("Four times what you carry", 4 * carries.value))
    yield figure_line("carry_kg", "Carries", carries, "figures", show="{} kg".format)
    yield figure_line("lift_kg", "Lifts", lifts, "figures", show="{} kg".format)


def _skills(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key, score in facts.family("skill").items():
        label = rules["skills"][key].label
        yield figure_line(f"skill.{key}", f"Mastery of {label.lower()}", score, part="")
        level = mastery(facts, key)
        if level:
            dice = skill_dice(facts, rules, key)
            yield figure_line(f"dice.{key}", label, dice, "skills", show="{}d".format, aside=MASTERY[level])


def _mod_skills(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for number, mod in enumerate(facts.mods, 1):
        label = f"{rules['skills'][mod.skill].label}: {mod.speciality}"
        dice = skill_dice(facts, rules, mod.skill).plus("Mod skill", 1, Origin.STAND_IN)
        dice = facts.as_written(f"mod.{number}", dice)
        yield figure_line(f"mod.{number}", label, dice, "skills", show="{}d".format, aside="Mod")


def _in_play(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    if facts.ship or facts.copied_in:
        yield figure_line("exp", "ExP", facts.tally("exp"), "figures")
    if facts.last_roll:
        yield text_line("last_roll", "Last roll", facts.last_roll.words(rules.settings["success_face"]), "now")
    set_faces = ", ".join(str(die.face) for die in facts.preset)
    yield text_line("preset", "Set for the next roll", set_faces, "now")
    if facts.superiority:
        yield text_line("superiority", "Superiority Level", rules["skills"][facts.superiority].label, "now")
    yield text_line("incited", "Incited by the GM", facts.incited, "now")
    for number, question in enumerate(facts.questions, 1):
        yield text_line(f"question.{number}", question.text, question.answer or "Not answered yet", "questions")


def _voyage(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield text_line("ship", "Ship", facts.ship, "voyage")
    yield _ship_mod("ship_skill", "Known for", facts.ship_skill, name=skill_name(rules, facts.ship_skill))
    yield _ship_mod("ship_animal", "Kept alive", facts.ship_animal, name=facts.ship_animal)
    yield text_line("male_friend", "Male friend", facts.male_friend, "voyage")
    yield text_line("female_friend", "Female friend", facts.female_friend, "voyage")
    yield text_line("family", "Family", facts.family_aboard, "voyage")


def _ship_mod(key: str, label: str, value: str, *, name: str) -> Line:
    note = "One more die. The two ship mods add up."
    return Line(key, label, value, f"{name} (+1d)", "voyage", note=note, origin=Origin.SOURCE)


def _gear(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield harm_line(facts)
    things = stacked(facts.things)
    items = [f"{item} (rank {item.place or 'last'})" if item.is_on_its_owner else str(item) for item in things]
    yield list_line("gear", "Gear", items, "gear")
    ranks = pyramid(stacked(thing for thing in facts.things if not thing.inside), rules) if things else []
    yield Line("handles", "Handles", value=ranks, text="")
    slower_ranks = [*ranks[1:], None]
    for rank, slower in zip(ranks, slower_ranks, strict=False):
        yield _handles(rank, slower)


def _handles(rank: Rank, slower: Rank | None) -> Line:
    """The handles that one rank holds. The page draws them as boxes, from the line `handles`."""
    warning = ""
    if rank["used"] > rank["room"]:
        warning = "overfull"
    elif slower and rank["used"] > slower["used"]:
        warning = f"more than the slower rank {slower['rank']}"
    text = f"{rank['used']} of {rank['room']}"
    return Line(f"rank.{rank['rank']}", f"Handles in rank {rank['rank']}", rank["used"], text, "ranks", warning=warning)
