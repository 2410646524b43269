"""What a player can see and use, worked out here so that the product's own comparison is not taken on trust."""

from copy import deepcopy
from dataclasses import replace
from random import Random

from rulesets.engine.actions.common import actions_of
from rulesets.engine.ask import Ask
from rulesets.engine.inputs import AtRandom, Inputs, Stored
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.play import Actor, Scene
from rulesets.engine.sheet import Audience


def seen_in(outlook):
    """Each thing that its player has, by a key: the label that a preview would give it, and what it is."""
    sheet = outlook.sheet.seen_by(Audience.OWNER)
    seen = {
        line.key: (line.label, sorted(line.words.split(", ")))
        for line in sheet.lines
        if line.part and line.part != "debts" and line.words
    }
    play = outlook.game.play
    for tracker in play.trackers:
        if tracker.most and tracker.key in sheet.line:
            most = sheet.line[tracker.most]
            seen["most", tracker.key] = most.label, most.value
    for thing in outlook.facts.things:
        for table in [thing.table] if thing.table else play.thing_tables:
            if row := outlook.rules[table].by_key.get(thing.row or thing.name.lower().replace(" ", "_")):
                seen["thing", row.key] = row.label, {key: cell for key, cell in row.cells.items() if key != "price"}
    actor = Actor("", "", lambda: outlook)
    written = (outlook.game.players_form or {}).get("rolls", {})
    for roll in play.rolls.offered(actor) if play.rolls else ():
        seen["roll", roll.key] = roll.label, written.get(roll.key.partition(".")[0])
    scene = Scene(Ask(outlook.rules, Stored(Inputs())), actor, party=actor)
    for action in actions_of(outlook.game).values():
        if not action.gm_only and (action.even_retired or not outlook.facts.fate) and action.when(scene):
            seen["action", action.key] = action.title, None
    return seen


def differing(before, after):
    """For each key that differs, the labels by which it has gone."""
    was, now = seen_in(before), seen_in(after)
    return {
        key: {side[key][0] for side in (was, now) if key in side}
        for key in was | now
        if (key in was) != (key in now) or was[key][1] != now[key][1]
    }


def differing_once_finished(before, after):
    """The same of two records whose steps may wait: what differs however their player goes on to answer."""
    ways = []
    for seed in range(3):
        old = _finished(before, before.inputs, Random(seed))
        new = _finished(after, replace(old.record.inputs, drawn=after.inputs.drawn), Random(seed))
        if old.complete and new.complete:
            ways.append(differing(old, new))
    return {key: labels for way in ways[:1] for key, labels in way.items() if all(key in other for other in ways)}


def _finished(record, inputs, rng):
    source = AtRandom(deepcopy(inputs), rng)
    return look(replace(record, inputs=source.inputs), record.replay(source))


def check_all_are_named(differences, words):
    # Then it is compared with its last complete sheet, and not with one that was finished at random.
    if "did not fit now does" in words:
        return
    for key, labels in differences.items():
        # Which things are bought, and whether points are left over, may rest on the step that waits.
        if "Not yet known" in words and (key == ("action", "spend") or (key[0] == "thing" and "Gear" in words)):
            continue
        # A roll that comes or goes with a skill or a thing is told by that.
        names = [name for label in labels for name in (label.removesuffix(" roll"), label.split(" ")[-1])]
        assert any(name in words for name in names), (key, labels, words)
