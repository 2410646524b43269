"""Checks on a d20: of a statistic, a trait, a passion or a skill."""

from dataclasses import replace

from rulesets.engine.actions.scene import Outcome
from rulesets.engine.ask import Throw
from rulesets.engine.at_hand import Weapon, WeaponRoll
from rulesets.engine.dice import D6, D20, Dice
from rulesets.engine.figures import signed
from rulesets.engine.play import Actor, Scene
from rulesets.engine.rolls import Roll, Rolls
from rulesets.engine.things import Thing, row_of

from .facts import Facts
from .figures import best_in_gear

CHECKED_PARTS = ("traits", "passions", "combat", "skills", "statistics")
DAMAGE = "damage_dice"
MOST_DAMAGE_DICE = 100


def judge(face: int, value: int) -> Outcome:
    """The result of a d20 check. A value of 20 or more cannot fail, and its excess is added to the die."""
    if value >= 20:
        excess = value - 20
        return "critical" if face + excess >= 20 else "success"
    if face == 20:
        return "fumble"
    if face == value:
        return "critical"
    return "success" if face < value else "failure"


def offered(actor: Actor[Facts]) -> list[Roll]:
    sheet = actor.sheet
    lines = [line for part in CHECKED_PARTS for line in sheet.part.get(part, [])]
    lines.append(sheet.line[DAMAGE])
    return [Roll(line.key, line.label, line.value, line.words, is_a_check=line.key != DAMAGE) for line in lines]


def make(scene: Scene[Facts], roll: Roll, modifier: int) -> None:
    if roll.key == DAMAGE:
        _roll_damage(scene, roll, modifier)
        return
    # Finery and a Valyrian blade count unless they are put away, as the best armour does.
    from_gear = best_in_gear(scene.facts, roll.key)
    value = roll.value + from_gear + modifier
    label = f"{roll.label} {value}"
    (face,) = scene.ask.roll(Throw("check", label, D20, lambda faces: judge(faces[0], value).capitalize()))
    for_gear = f", with {signed(from_gear)} for gear" if from_gear else ""
    scene.outcome = judge(face, value)
    scene.total = str(face)
    scene.tell(f"{label}{for_gear}: {scene.outcome}.")
    with_a_weapon = any(roll.key == f"skill.{row.get('skill')}" for row in scene.rules["weapons"])
    if with_a_weapon and scene.outcome in ("success", "critical"):
        scene.then[f"Damage {scene.me.sheet.line[DAMAGE].text}"] = ROLLS.tap(DAMAGE)


def _roll_damage(scene: Scene[Facts], roll: Roll, modifier: int) -> None:
    dice = Dice(max(1, min(roll.value, MOST_DAMAGE_DICE)), D6.sides)
    faces = scene.ask.roll(Throw("damage", roll.label, dice))
    added = signed(modifier) if modifier else ""
    scene.total = str(max(0, sum(faces) + modifier))
    scene.tell(f"{roll.label} {dice}{added}: {scene.total}.")
    scene.offer_as_damage()


def weapons(actor: Actor[Facts]) -> list[Weapon]:
    """Those that it has some skill with, the best first."""
    sheet = actor.sheet
    damage = WeaponRoll("Damage", sheet.line[DAMAGE].text, ROLLS.tap(DAMAGE))
    skills = {thing.name: _skill_with(thing, actor) for thing in actor.facts.things if not thing.is_put_away}
    skilled = {name: sheet.line[key] for name, key in skills.items() if key in sheet.line}
    return [
        Weapon(name, [WeaponRoll(skill.label, skill.text, ROLLS.tap(skill.key)), damage], about=skill.label)
        for name, skill in sorted(skilled.items(), key=lambda item: -item[1].value)
    ]


def _skill_with(thing: Thing, actor: Actor[Facts]) -> str:
    """The key of its line. A Valyrian blade names its own."""
    if own_skill := thing.cells.get("skill"):
        return f"skill.{own_skill}"
    row = row_of(replace(thing, cells={}), [actor.rules["weapons"]]) or actor.rules["weapons"].by_key.get(thing.row)
    return f"skill.{row.get('skill')}" if row else next((key for key in thing.state if key.startswith("skill.")), "")


ROLLS = Rolls[Facts](offered, make, key="check", title="Roll a check", usual_modifier=15)
