"""The rolls that a game file offers a character, and those of them that are its weapons."""

from collections.abc import Collection
from functools import partial

from rulesets.engine.at_hand import Weapon, WeaponRoll
from rulesets.engine.play import Actor
from rulesets.engine.rolls import LARGEST_MODIFIER, Roll, Rolls
from rulesets.engine.things import Thing
from rulesets.gamefiles import schema_of_play
from rulesets.gamefiles.blueprint import GEAR, VALUE, Blueprint
from rulesets.gamefiles.limits import MOST_ROLLS
from rulesets.gamefiles.secrets import rule_of
from rulesets.gamefiles.tables import title_from

from .facts import Facts
from .options import options_in, values_of
from .rolling import is_dealt, make

_SHORT_LIST = 8


def rolls_of(blueprint: Blueprint) -> Rolls[Facts]:
    written = {key: roll.written for key, roll in blueprint.rolls.items()}
    shared = {
        key: partial(Roll, how=_how(roll), rule=rule_of(roll, blueprint), is_a_check=not _is_damage(roll))
        for key, roll in written.items()
    }
    has_edges = any(roll.advantage for roll in written.values())
    modifier = blueprint.file.play.modifier
    lists = blueprint.file.lists
    # Each entry of such a list has its own button.
    at_hand = [key for key, roll in written.items() if roll.each not in lists or lists[roll.each].value]

    def offered(besides: Collection[str], actor: Actor[Facts], keys: Collection[str] = ()) -> list[Roll]:
        wanted = {*besides, *(key.partition(".")[0] for key in keys)}
        return _offered(blueprint, {key: roll for key, roll in shared.items() if key in wanted}, actor)

    return Rolls[Facts](
        partial(offered, written),
        partial(make, blueprint),
        offered_by_key=partial(offered, ()),
        offered_at_hand=partial(offered, at_hand),
        modifier_label=modifier.label,
        usual_modifier=modifier.most // modifier.step * modifier.step,
        modifier_step=modifier.step,
        largest_modifier=modifier.most if "most" in modifier.model_fields_set else LARGEST_MODIFIER,
        has_edges=has_edges,
    )


def _offered(blueprint: Blueprint, shared: dict[str, partial[Roll]], actor: Actor[Facts]) -> list[Roll]:
    values = values_of(actor, blueprint)
    offered = []
    for key, roll in shared.items():
        written = blueprint.rolls[key].written
        if written.each:
            is_in_sight = written.each in blueprint.file.lists and values[written.each].count <= _SHORT_LIST
            for option_key, option in options_in(written.each, written.when, values).items():
                (entry,) = option.entries
                line = actor.sheet.line.get(entry.line) if entry.among else None
                number = (line.value, line.text, line.key) if line else (values.cell(entry, VALUE), "", "")
                label = f"{written.label} {option}".strip()
                offered.append(roll(f"{key}.{option_key}", label, *number, is_in_sight=is_in_sight))
        elif not written.line and values.holds(written.when):
            offered.append(roll(key, written.label or title_from(key), 0, ""))
        for line in actor.sheet.only(written.line).lines if written.line else ():
            value = line.value if type(line.value) is int else 0
            if line.part and values.meter.spend(10) and values.given(value=value).holds(written.when):
                offered.append(roll(f"{key}.{line.key}", _label(written, line.label), value, line.text, line.key))
        if values.meter.is_spent:
            return [each for each in offered if each.key.partition(".")[0] != key][:MOST_ROLLS]
    return offered[:MOST_ROLLS]


def _is_damage(written: schema_of_play.Roll) -> bool:
    """Unless it says, a roll that can be dealt is taken to be if it is a thing's, or has that word about it."""
    says_so = "damage" in " ".join([written.label, *written.dice.values(), written.plus, *written.line]).lower()
    return is_dealt(written) and bool(written.damage or written.each == GEAR or says_so)


def _how(written: schema_of_play.Roll) -> str:
    parts = {"counting": written.hits, "plus": written.plus, "under": written.under, "over": written.over}
    dice = " and ".join(written.dice.values())
    return " ".join([dice, *(f"{word} {formula}" for word, formula in parts.items() if formula)])


def _label(written: schema_of_play.Roll, line_label: str) -> str:
    if len(written.line) > 1:
        return f"{line_label} {written.label}".strip()
    return written.label or line_label


def weapons_of(blueprint: Blueprint, rolls: Rolls[Facts], actor: Actor[Facts]) -> list[Weapon]:
    """Each thing that has rolls of its own, or else the game's roll for damage."""
    written = {key: roll.written for key, roll in blueprint.rolls.items()}
    for_gear = {key: roll.label for key, roll in written.items() if roll.each == GEAR}
    by_thing: dict[str, dict[str, WeaponRoll]] = {}
    assert rolls.offered_by_key
    offered = rolls.offered_by_key(actor, for_gear)
    for roll in offered:
        key = roll.key.partition(".")[0]
        if key in for_gear:
            label = for_gear[key] or title_from(key)
            name = roll.label.removeprefix(for_gear[key]).strip()
            by_thing.setdefault(name, {}).setdefault(key, WeaponRoll(label, label, rolls.tap(roll.key)))
    things: list[Thing] = actor.before.facts.things
    put_away = {thing.name for thing in things} - {thing.name for thing in things if not thing.is_put_away}
    values = values_of(actor, blueprint)
    asides = (
        {each.label: values.aside(each) for each in values[GEAR].entries if each.label in by_thing}
        if blueprint.file.gear.aside
        else {}
    )
    if weapons := [
        Weapon(name, list(its.values()), asides.get(name, "")) for name, its in by_thing.items() if name not in put_away
    ]:
        return weapons
    damage = rolls.offered_by_key(
        actor, [key for key, roll in written.items() if _is_damage(roll) and key not in for_gear]
    )
    return [Weapon(roll.label, [WeaponRoll(roll.label, "Roll", rolls.tap(roll.key))]) for roll in damage]
