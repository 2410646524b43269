"""Qualities, Health and Endurance, the bloodline and the name."""

from collections.abc import Sequence
from functools import partial
from statistics import mode

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Assign
from rulesets.engine.copying import is_copied
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.family import ParentsDice, birthright_in
from rulesets.engine.figures import Figure
from rulesets.engine.fortune import low_is_lucky
from rulesets.engine.grid import Cell, Grid
from rulesets.engine.inputs import Inputs, Stored
from rulesets.engine.questions import Text, name_question
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import Facts
from .meanings import MEANINGS

BLOODLINE_DICE = Dice(3, 6)
COPIED_BLOODLINE = Grid(
    key="bloodline",
    label="Bloodline",
    help="The three dice, in any order.",
    cells=[Cell(str(die), f"Die {die}", None, 1, BLOODLINE_DICE.sides) for die in range(1, BLOODLINE_DICE.count + 1)],
)
VITALITY = Throw(
    "vitality",
    "Two dice",
    Dice(2, 6),
    lambda faces: f"Health {min(faces)}, Endurance {max(faces)}",
    about="Health is how much harm you can take, and Endurance how long you can keep up an effort.",
)


def qualities(facts: Facts, ask: Ask) -> None:
    question = Assign(
        key="qualities",
        label="Share out the values",
        names={row.key: row.label for row in ask.rules["qualities"]},
        values=[row["value"] for row in ask.rules["quality_values"]],
        about={row.key: MEANINGS.of(row) for row in ask.rules["qualities"]},
    )
    for key, value in ask.choice(question).items():
        facts.scores[key] = Figure.of("Assigned", value)


def vitality(facts: Facts, ask: Ask) -> None:
    faces = ask.roll(VITALITY)
    facts.scores["health"] = Figure.rolled((min(faces),), label="The lower die")
    facts.scores["endurance"] = Figure.rolled((max(faces),), label="The higher die")


def true_lineage(faces: Sequence[int], rules: Rulebook) -> Row | None:
    """The bloodline that all three dice show, if they agree."""
    return rules["bloodlines"].at(faces[0]) if len(set(faces)) == 1 else None


def bloodline_in_words(faces: Sequence[int], rules: Rulebook) -> str:
    if lineage := true_lineage(faces, rules):
        return str(lineage.get("lineage", ""))
    labels = {face: rules["bloodlines"].at(face).label for face in sorted(faces)}
    if len(labels) == len(faces):
        return listed(labels.values()).capitalize()
    pair = mode(faces)
    single = next(face for face in faces if face != pair)
    return f"Mostly {labels[pair]}, partly {labels[single]}".capitalize()


def _throws_of_an_heir(parents: Sequence[ParentsDice]) -> list[Throw]:
    """One for each parent, which picks one of their dice, and then the heir's own."""
    picks = [
        Throw(
            f"bloodline.parent.{number}",
            f"Which of {parent.name}’s dice: {', '.join(map(str, parent.faces))}",
            Dice(1, len(parent.faces)),
            partial(_picked_in_words, parent),
        )
        for number, parent in enumerate(parents, 1)
    ]
    own = Dice(BLOODLINE_DICE.count - len(parents), BLOODLINE_DICE.sides)
    return [*picks, Throw("bloodline", "Your own", own, lambda faces: listed(map(str, faces)), fortune=low_is_lucky)]


def _picked_in_words(parent: ParentsDice, pick: Faces) -> str:
    return f"The {parent.faces[pick[0] - 1]}"


def _faces_of_an_heir(parents: Sequence[ParentsDice], rolled: Sequence[Faces]) -> Faces:
    *picks, own = rolled
    return (*(parent.faces[pick - 1] for parent, (pick,) in zip(parents, picks, strict=True)), *own)


def _inherit(parents: Sequence[ParentsDice], ask: Ask) -> Faces:
    ask.say(f"You take a die at random from {listed(parent.name for parent in parents)}. That is a stand-in.")
    return _faces_of_an_heir(parents, ask.rolls(*_throws_of_an_heir(parents)))


def faces_rolled(inputs: Inputs) -> Faces:
    """The three faces, once all that they rest on is rolled or copied in."""
    if is_copied(inputs.choices):
        typed = inputs.choices.get(f"copy.{COPIED_BLOODLINE.key}")
        return tuple(COPIED_BLOODLINE.clean(typed).values()) if COPIED_BLOODLINE.fits(typed) else ()
    birthright = birthright_in(inputs.links)
    parents = birthright.dice if birthright else []
    rolled = [Stored(inputs).faces(throw.key, throw.dice) or () for throw in _throws_of_an_heir(parents)]
    return _faces_of_an_heir(parents, rolled) if all(rolled) else ()


def bloodline(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    meanings = ", ".join(f"{row.span}\xa0{row.label.lower()}" for row in rules["bloodlines"])
    ask.say(f"{meanings}.")

    def outcome(faces: Faces) -> str:
        return f"{bloodline_in_words(faces, rules)}; status {sum(faces)}"

    about = MEANINGS.named("Status")
    throw = Throw("bloodline", "Bloodline", BLOODLINE_DICE, outcome, about=about, fortune=low_is_lucky)
    if ask.birthright and ask.birthright.dice:
        facts.bloodline = sorted(_inherit(ask.birthright.dice, ask))
        ask.say(f"{outcome(tuple(facts.bloodline))}.")
    else:
        facts.bloodline = sorted(ask.roll(throw))
    if lineage := true_lineage(facts.bloodline, rules):
        bonus = rules["bonus_advantages"][lineage["bonus"]]
        ask.say(f"{lineage.get('meaning', '')} Bonus advantage: {bonus.label}.")
        note = Text(key="lineage_note", label=lineage.get("prompt", "Notes"), limit=200, default="")
        facts.lineage_note = ask.choice(note)
    if any(rules["bloodlines"].at(face).key == "exotic" for face in facts.bloodline):
        facts.culture = ask.choice(Text(key="culture", label="Which far people is in your blood?", default=""))


def name(facts: Facts, ask: Ask) -> None:
    facts.name = ask.choice(name_question(ask.rules))
