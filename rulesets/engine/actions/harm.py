"""Dealing a roll of damage to one target or several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Origin, signed
from rulesets.engine.play import Actor, Play, Scene
from rulesets.engine.questions import MISSING, Option, PickMany, PickOne, Text, yes_or_no
from rulesets.engine.trackers import Reading, harm_shared_out, readings
from rulesets.engine.words import listed

from .actors import Kind


def deal(play: Play[Any], scene: Scene[Any]) -> None:
    rolls = {roll.id: roll for roll in scene.damage_rolls()}
    if not rolls:
        scene.refuse("Roll the damage first.")
    options = [Option(key, roll.words) for key, roll in rolls.items()]
    roll = rolls[scene.ask.offer(PickOne(key="damage", label="The roll", options=options, default=options[0].key))]

    # A character or companion is harmed only by its own player, or by a GM.
    targets = [*scene.foes, *([*scene.others, *scene.companions] if scene.as_gm else ())]
    options = [
        Option(
            each.id, each.name if scene.as_gm else str(each), closed="dealt already" if each.id in roll.dealt_to else ""
        )
        for each in targets
    ]
    tapped = scene.ask.unseen(Text(key="target", label="", default=""))
    answers = scene.ask.by_key(
        PickMany(key="to", label="Deal to", options=options, default=[tapped] if tapped else MISSING),
        yes_or_no("armour", "Does armour count?", default=True),
    )
    chosen = [target for target in targets if target.id in answers["to"]]
    if not chosen:
        scene.refuse("Tick at least one.")
    for target in chosen:
        _harm(play, scene, target, roll.amount, play.fight.armour(target) if answers["armour"] else 0)
    # A foe's entry and the party's may hold a secret roll, so each target is told only of its own harm.
    if scene.me.foe or scene.me is scene.party:
        return
    scene.tell(f"Dealt {roll.amount} to {listed(_as_it_now_looks(play, target) for target in chosen)}.")


def _as_it_now_looks(play: Play[Any], target: Actor[Any]) -> str:
    after = target.before.with_facts(target.facts)
    return (
        f"{target} ({play.fight.health_of_foe(after.sheet, after.rules).words.lower()})" if target.foe else str(target)
    )


def _harm(play: Play[Any], scene: Scene[Any], target: Actor[Any], amount: int, armour: int) -> None:
    is_a_character = target.kind is Kind.CHARACTER
    tracked = readings(play.trackers if is_a_character else play.fight.trackers, target.sheet)
    first = next((each for each in tracked if each.tracker.key == play.fight.harm or not is_a_character), None)
    if not first:
        scene.refuse(f"Nothing on the sheet of {target} counts harm.")
    harm = max(0, amount - max(0, armour))
    source = "" if scene.me is scene.party else f" from {scene.me}"
    changes = harm_shared_out(harm, first, tracked)
    for reading, change in changes:
        target.facts.add(reading.tracker.key, f"Damage{source}", change, Origin.PLAY)
    stand_in = ", by the stand-in rule" if play.fight.armour_origin is Origin.STAND_IN else ""
    sums = f": {amount}, less {armour} for armour{stand_in}" if armour > 0 else ""
    overflow = "".join(f" {reading.label} {signed(change)}." for reading, change in changes[1:] if change)
    scene.tell(f"Took {harm}{source}{sums}.{overflow}{after_harm(replace(scene, me=target), harm, changes)}", target)


def after_harm(scene: Scene[Any], harm: int, changes: Sequence[tuple[Reading, int]]) -> str:
    """Apply the game's own rules for what follows, and return their words, each after a space."""
    words = ""
    for reading, change in changes if harm else ():
        harm -= abs(change)
        if reading.tracker.harmed and (told := reading.tracker.harmed(scene, abs(change), harm)):
            words += f" {told}"
    return words
