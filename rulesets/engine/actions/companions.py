"""The play actions that make a companion, and those that end or restore one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulesets.engine.facts import BaseFacts
from rulesets.engine.fights import FOES, NOTES
from rulesets.engine.figures import Origin
from rulesets.engine.play import Play, Scene
from rulesets.engine.questions import SELECT, Option, PickOne
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.things import Thing

from .belongings import pick_thing
from .handling import some_of
from .making import as_described

ADD_COMPANION = "add-companion"
BRING_TO_LIFE = "make-companion"
BEFRIEND = "befriend"
DIE = "companion-dies"
REVIVE = "revive-companion"

USUAL_ROOM = 6


def with_stats(thing: Thing, stats: Mapping[str, Any], rules: Rulebook) -> Thing:
    own = {column.key: stats.get(column.key, "") for column in rules.tables[FOES].columns if column.key != NOTES}
    note = " ".join(filter(None, [thing.note, stats.get(NOTES)]))
    return replace(thing, stats=own, note=note, room=thing.room or USUAL_ROOM, count=1, carry="", inside="")


def _ask_what_it_is(play: Play[Any], scene: Scene[Any], thing: Thing) -> Thing:
    """Only a GM may read the table of foes, and so start from one of its rows."""
    rows = {row.key: row for row in scene.rules.tables[FOES]} if scene.as_gm else {}
    options = [Option("", "None of the foes"), *(Option(key, row.label) for key, row in rows.items())]
    like = PickOne(key="like", label="It has the numbers of", options=options, default="", widget=SELECT)
    row = rows.get(scene.ask.offer(like)) if rows else None
    named = replace(thing, name=thing.name or row.label) if row else thing
    return as_described(play, scene, with_stats(named, row.cells if row else {}, scene.rules))


def add_companion(play: Play[Any], scene: Scene[Any]) -> None:
    companion = _ask_what_it_is(play, scene, Thing("", origin=Origin.PLAY))
    scene.gain(companion)
    _tell(scene, f"Gained a companion: {companion}.", companion.secret)


def bring_to_life(play: Play[Any], scene: Scene[Any]) -> None:
    """Turn one of a stack of gear, such as a horse, into a companion."""
    thing = pick_thing(scene, [each for each in scene.facts.things if not each.is_a_companion])
    companion = _ask_what_it_is(play, scene, thing)
    changes = {name: value for name, value in vars(companion).items() if value != getattr(thing, name)}
    changes.pop("count", None)
    one = some_of(scene, thing, 1)
    scene.require_room_for_a_companion(scene.me)
    secret = changes.pop("secret", "")
    scene.facts.edit(one, **changes)
    if secret:
        scene.facts.edit(one, secret=secret)
    _tell(scene, f"Made {companion} a companion.", secret)


def _tell(scene: Scene[Any], words: str, secret: str) -> None:
    scene.tell(words)
    scene.me.told_to_gms = secret and f"A companion’s secret: {secret}"


def befriend(scene: Scene[Any]) -> None:
    """It keeps its harm. Its notes, and the words for that harm, may be for the GM alone."""
    owner = scene.pick_actor("Whose companion?", scene.others)
    stats = scene.me.before.facts.stats
    blank = Thing(scene.me.name, origin=Origin.PLAY, secret=stats.get(NOTES, ""))
    companion = scene.gain(with_stats(blank, {**stats, NOTES: ""}, owner.rules), owner)
    harmed = BaseFacts().recording()
    for key in scene.facts.scores:
        harmed.add(key, "As it was met", scene.facts[key], Origin.PLAY)
    for operation in harmed.recorded or ():
        owner.facts.do(operation.done_for(companion.id))
    scene.me.rests_on(*scene.facts.scores)
    scene.facts.set(fate="won over")
    scene.tell(f"Gained a companion: {scene.me}.", owner)


def die(scene: Scene[Any]) -> None:
    scene.facts.set(fate="dead")
    scene.tell("Died.")


def revive(scene: Scene[Any]) -> None:
    scene.me.rests_on("fate")
    scene.facts.set(fate="")
    scene.tell("Lives again.")
