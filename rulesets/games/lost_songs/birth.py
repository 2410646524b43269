"""Qualities, Health and Endurance, the bloodline and the name."""

from collections.abc import Sequence
from statistics import multimode

from rulesets.engine.ask import Ask, Throw
from rulesets.engine.budgets import Assign
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.figures import Figure
from rulesets.engine.questions import Text, name_question
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import Facts

VITALITY = Throw("vitality", "Two dice", Dice(2, 6), lambda faces: f"Health {min(faces)}, Endurance {max(faces)}")


def qualities(facts: Facts, ask: Ask) -> None:
    question = Assign(
        key="qualities",
        label="Share out the values",
        names={row.key: row.label for row in ask.rules["qualities"]},
        values=[row["value"] for row in ask.rules["quality_values"]],
    )
    for key, value in ask.choice(question).items():
        facts.scores[key] = Figure.of("Assigned", value)


def vitality(facts: Facts, ask: Ask) -> None:
    low, high = sorted(ask.roll(VITALITY))
    facts.scores["health"] = Figure.rolled((low,), label="The lower die")
    facts.scores["endurance"] = Figure.rolled((high,), label="The higher die")


def true_lineage(faces: Sequence[int], rules: Rulebook) -> Row | None:
    return rules["bloodlines"].at(faces[0]) if len(set(faces)) == 1 else None


def in_words(faces: Sequence[int], rules: Rulebook) -> str:
    if true := true_lineage(faces, rules):
        return str(true.get("lineage", ""))
    names = [rules["bloodlines"].at(face).label for face in multimode(sorted(faces))]
    others = [rules["bloodlines"].at(face).label for face in faces if faces.count(face) == 1]
    return (listed(names) if names[1:] else f"Mostly {names[0]}, partly {others[0]}").capitalize()


def bloodline(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    ask.say(", ".join(f"{row.span}\xa0{row.label.lower()}" for row in rules["bloodlines"]) + ".")

    def outcome(faces: Faces) -> str:
        return f"{in_words(faces, rules)}; status {sum(faces)}"

    facts.bloodline = sorted(ask.roll(Throw("bloodline", "Bloodline", Dice(3, 6), outcome)))
    if true := true_lineage(facts.bloodline, rules):
        ask.say(f"{true.get('meaning', '')} Bonus advantage: {rules['bonus_advantages'][true['bonus']].label}.")
        facts.lineage_note = ask.choice(
            Text(key="lineage_note", label=true.get("prompt", "Notes"), limit=200, default="")
        )
    if any(rules["bloodlines"].at(face).key == "exotic" for face in facts.bloodline):
        facts.culture = ask.choice(Text(key="culture", label="Which far people is in your blood?", default=""))


def name(facts: Facts, ask: Ask) -> None:
    facts.name = ask.choice(name_question(ask.rules))
