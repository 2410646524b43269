"""What a roll or an action that has `each` can be for."""

from collections.abc import Mapping
from typing import Any

from rulesets.engine.play import Actor
from rulesets.engine.words import short_digest
from rulesets.gamefiles.blueprint import GEAR, OPTION, VALUE, Blueprint

from .entries import Rows
from .facts import Facts
from .script_run import ScriptRun
from .values import Values


def values_of(actor: Actor[Facts], blueprint: Blueprint) -> Values:
    """As it stood before the action under way. What has been worked out for one purpose is kept for the next."""
    values: Values | None = actor.worked_out
    if values and values.blueprint is blueprint and not values.meter.is_spent:
        values.meter.used = 0
        return values
    party = actor.party
    values = Values(blueprint, actor.rules, actor.before.facts, (lambda: party.before.facts) if party else Facts)
    actor.worked_out = values
    return values


def options_in(each: str, condition: str, values: Values) -> dict[str, Rows]:
    """Those for which it holds. They go by their labels, so that a GM can call on several characters for one."""
    rows, options = values.rows_in(each), dict[str, Rows]()
    listed = values.blueprint.file.lists.get(each)
    if listed and not values.plain.holds(listed.when):
        return {}
    differ = bool(listed or (each == GEAR and (values.blueprint.file.gear.marks or values.blueprint.file.gear.places)))
    for entry in values.each_of(rows):
        option = rows.only(entry)
        given = with_option(option, values) if VALUE in condition else values.given(option=option)
        if values.meter.spend(10) and given.holds(condition):
            key = short_digest(entry.label, length=8)
            options[short_digest(entry.id, length=8) if differ and key in options else key] = option
    return {} if values.meter.is_spent else options


def with_option(option: Rows, values: Values) -> Values:
    """With its `value` too, if its list gives it one."""
    (entry,) = option.entries
    listed = values.blueprint.file.lists.get(entry.among)
    return values.given(option=option, **({VALUE: values.cell(entry, VALUE)} if listed and listed.value else {}))


def offer_further_rolls(then: Mapping[str, str], work: ScriptRun) -> None:
    """Each for the same line or entry as what was just done, if it has several."""
    scene, wanted = work.scene, [key for key, condition in then.items() if work.values.holds(condition)]
    rolls = scene.me.before.game.play.rolls if scene else None
    if not (wanted and scene and rolls):
        return
    subject = str(work.given.get(OPTION, ""))
    party = _as_it_is_left(scene.party)
    me = _as_it_is_left(scene.me, party)
    every_roll = rolls.offered_by_key(me, wanted) if rolls.offered_by_key else rolls.offered(me)
    for key in wanted:
        offered = [roll for roll in every_roll if roll.key.partition(".")[0] == key]
        label = f"{work.blueprint.rolls[key].written.label} {subject}".strip()
        alike = [
            roll for roll in offered if (roll.line and roll.line == work.tapped) or (subject and roll.label == label)
        ]
        for roll in alike[:1] or offered[:3]:
            scene.then[roll.label] = rolls.tap(roll.key)


def _as_it_is_left(actor: Actor[Any], party: Actor[Any] | None = None) -> Actor[Any]:
    is_changed = "facts" in vars(actor) and bool(actor.facts.recorded)
    outlook = (lambda: actor.before.with_facts(actor.facts)) if is_changed else (lambda: actor.before)
    return Actor(actor.id, actor.name, outlook, actor.kind, party=party)
