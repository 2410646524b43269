"""A game file's fights: who goes first, and where harm is counted."""

from dataclasses import replace
from functools import partial

from rulesets.engine.fights import FOES, NUMERIC_COLUMNS, PLAIN_FOES, Fight
from rulesets.engine.figures import Origin
from rulesets.engine.play import Actor
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.trackers import Tracker
from rulesets.gamefiles.blueprint import Blueprint
from rulesets.gamefiles.dice import read_dice, why_not_dice
from rulesets.gamefiles.schema_of_play import NO_BLOW

from .facts import Facts
from .values import Values


def fight_of(blueprint: Blueprint) -> Fight[Facts]:
    written = blueprint.file.fight
    initiative = partial(_initiative, blueprint) if written.initiative else None
    trackers = {
        key: each for key, each in blueprint.file.trackers.items() if each.seen_by != "gm" and each.of != "party"
    }
    full = [key for key, tracker in trackers.items() if tracker.full]
    harm = next(iter(full or [key for key, tracker in trackers.items() if tracker.most]), "")
    fight = Fight[Facts](initiative=initiative, harm=written.harm or harm)
    if written.armour:
        fight = replace(fight, armour=partial(_armour, written.armour), armour_origin=Origin.SOURCE)
    if written.blow:
        fight = replace(fight, blow="" if written.blow == NO_BLOW else written.blow, blow_origin=Origin.SOURCE)
    if FOES not in blueprint.tables:
        return fight
    columns = [column.key for column in blueprint.tables[FOES].columns if column.type in NUMERIC_COLUMNS]
    health = written.health or columns[:1]
    foes = [
        Tracker(f"current.{key}", most=key, verbs=("Lose", "Regain"), overflow=following and f"current.{following}")
        for key, following in zip(health, [*health[1:], ""], strict=True)
    ]
    harm = written.harm or (health[0] if health[0] in full else harm)
    return replace(
        fight, trackers=foes, harm=harm, rolled_columns=[key for key in columns if key in blueprint.rolls_of_foes]
    )


def _armour(key: str, target: Actor[Facts]) -> int:
    value = target.values.get(key)
    return value if type(value) is int else 0


def _initiative(blueprint: Blueprint, sheet: Sheet, rules: Rulebook) -> str:
    """The sheet is a character's or a foe's. A number that it lacks is 0."""
    names = [*blueprint.names, *(column.key for column in blueprint.tables.get(FOES, PLAIN_FOES).columns)]
    numbers = {name: value if type(value := sheet.values.get(name)) is int else 0 for name in names}
    # The rules may be those of an earlier version of the game, and so lack a table that the formula reads.
    rules = replace(rules, tables={**blueprint.tables, **rules.tables})
    values = Values(blueprint, rules, Facts()).given(**numbers)
    dice = values.filled_in(blueprint.file.fight.initiative, show=str)
    return "d20" if why_not_dice(dice) else read_dice(dice).text
