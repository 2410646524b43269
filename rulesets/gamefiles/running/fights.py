"""A game file's fights: who goes first, and where harm is counted."""

from dataclasses import replace
from functools import partial

from rulesets.engine.fights import FOES, NUMERIC_COLUMNS, PLAIN_FOES, Fight
from rulesets.engine.notation import why_unreadable
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.trackers import Tracker
from rulesets.gamefiles.blueprint import Blueprint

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


def _initiative(blueprint: Blueprint, sheet: Sheet, rules: Rulebook) -> str:
    """The sheet is a character's or a foe's. A number that it lacks is 0."""
    names = [*blueprint.names, *(column.key for column in blueprint.tables.get(FOES, PLAIN_FOES).columns)]
    numbers = {name: value if type(value := sheet.values.get(name)) is int else 0 for name in names}
    # The rules may be those of an earlier version of the game, and so lack a table that the formula reads.
    rules = replace(rules, tables={**blueprint.tables, **rules.tables})
    values = Values(blueprint, rules, Facts()).given(**numbers)
    dice = values.filled_in(blueprint.file.fight.initiative, show=str).replace("+-", "-").replace("--", "+")
    return "d20" if why_unreadable(dice) else dice
