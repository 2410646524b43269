"""Rolls of 4dF: on a skill, an attribute or a combat figure."""

from typing import NamedTuple

from rulesets.engine.ask import Throw
from rulesets.engine.dice import FUDGE, Faces
from rulesets.engine.figures import signed
from rulesets.engine.notation import FUDGE_BLANK
from rulesets.engine.play import Actor, Scene
from rulesets.engine.rolls import Roll, Rolls

from .facts import Facts
from .ratings import attribute_roll, skill_roll, wound_penalty


class FudgeRoll(NamedTuple):
    """A roll of 4dF, plus a bonus."""

    label: str
    bonus: int
    # The id of the foe that rolls it, if one does. Its bonus is then the GM's alone to know.
    foe: str = ""

    def __str__(self) -> str:
        return f"{self.label} {signed(self.bonus)}"

    def total(self, faces: Faces) -> int:
        return sum(face - FUDGE_BLANK for face in faces) + self.bonus

    def throw(self, key: str) -> Throw:
        if self.foe:
            return Throw(key, f"The foe’s {key}", FUDGE, lambda faces: "", by_server=True, secret_of=self.foe)
        return Throw(key, str(self), FUDGE, lambda faces: signed(self.total(faces)))


def offered(actor: Actor[Facts]) -> list[Roll]:
    """The character's own skills come first, then those that it has not bought."""
    facts = actor.facts
    rules = actor.rules
    rolls = []
    for key in dict.fromkeys([*facts.family("skill"), *(row.key for row in rules["skills"])]):
        rolls.append(_roll(f"skill.{key}", rules["skills"][key].label, skill_roll(facts, rules, key).value))
    for row in (*rules["attributes"], *rules["secondaries"]):
        rolls.append(_roll(row.key, row.label, attribute_roll(facts, rules, row.key).value))
    for line in actor.sheet.part.get("combat", []):
        rolls.append(_roll(line.key, line.label, line.value))
    return rolls


def _roll(key: str, label: str, bonus: int) -> Roll:
    return Roll(key, label, bonus, signed(bonus))


def make(scene: Scene[Facts], roll: Roll, modifier: int) -> None:
    penalty = wound_penalty(scene.facts, scene.rules)
    fudge = FudgeRoll(roll.label, roll.value + modifier + penalty)
    faces = scene.ask.roll(fudge.throw("roll"))
    scene.total = signed(fudge.total(faces))
    result = f"{roll.label}: {scene.total}"
    if modifier:
        result += f", with a modifier of {signed(modifier)}"
    if penalty:
        result += f", with {signed(penalty)} for wounds"
    scene.tell(f"{result}.")


def roll_initiative(scene: Scene[Facts]) -> None:
    make(scene, _roll("init", "Initiative", scene.me.values["init"]), modifier=0)


ROLLS = Rolls[Facts](offered, make, title="Roll a skill")
