"""The play actions that use one thing, or change where it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.play import Actor, Play, Scene
from rulesets.engine.questions import Option
from rulesets.engine.things import HELD, STOWED, WORN, Thing, can_go_inside, contents, row_of
from rulesets.engine.words import counted

from .actors import Kind
from .belongings import keep_loot_secret, pick_thing

PLACE = "place-thing"
USE = "use-thing"
REFILL = "refill-thing"

# The keys of the options for a game's own place, and for a container, start with these.
_AT = "at."
_IN = "in."
_CARRIED = "carried"
_WAYS = {HELD: "Held", WORN: "Worn", _CARRIED: "Carried", STOWED: "Stowed"}


def size_of(thing: Thing, actor: Actor[Any]) -> int:
    """How much room the whole stack takes."""
    row = row_of(thing, [actor.rules[key] for key in actor.before.game.play.thing_tables])
    size: int = row.get("slots", 1) if row else 1
    return size * thing.count


def room_used(container: Thing, things: Sequence[Thing], actor: Actor[Any]) -> int:
    return sum(size_of(thing, actor) for thing in contents(container, things))


def places_for(thing: Thing, actor: Actor[Any]) -> list[Option]:
    """Where it can go. The place that it is in is closed."""
    if actor.kind is Kind.PARTY or thing.is_a_companion:
        return []
    things = actor.before.facts.things
    own = actor.before.game.play.at_hand.places(thing, actor.rules)
    places = {_AT + key: label for key, label in own.items()} or dict(_WAYS)
    for container in things:
        if container.room and can_go_inside(thing.id, container.id, things):
            places[_IN + container.id] = container.within
    here = _IN + thing.inside if thing.inside else _AT + thing.place if own else thing.carry or _CARRIED
    return [Option(key, label, closed="it is there already" if key == here else "") for key, label in places.items()]


def place_thing(play: Play[Any], scene: Scene[Any]) -> None:
    thing = pick_thing(scene)
    places = places_for(thing, scene.me)
    place = scene.pick("place", "Where", places)
    has_own_places = bool(play.at_hand.places(thing, scene.rules))
    if place.startswith(_IN):
        thing = _put_inside(scene, thing, place.removeprefix(_IN))
        if has_own_places:
            scene.facts.alter(thing, place="")
    elif has_own_places:
        if thing.inside:
            scene.facts.edit(thing, inside="")
        play.at_hand.put(scene, replace(thing, inside=""), place.removeprefix(_AT))
    else:
        thing = some_of(scene, thing, 1) if place in (HELD, WORN) else thing
        scene.facts.edit(thing, carry="" if place == _CARRIED else place, inside="")
    label = next(option.label for option in places if option.key == place)
    scene.tell(f"{thing}: {label[0].lower()}{label[1:]}.")


def _put_inside(scene: Scene[Any], thing: Thing, container_id: str) -> Thing:
    """As many as fit. Returns those."""
    things = scene.facts.things
    container = next(each for each in things if each.id == container_id)
    free = container.room - room_used(container, things, scene.me)
    size = size_of(replace(thing, count=1), scene.me)
    if size > max(free, 0):
        scene.refuse(f"{container.name} has room for {max(free, 0)} more, and {thing.name} takes {size}.")
    thing = some_of(scene, thing, min(thing.count, free // size) if size else thing.count)
    scene.facts.edit(thing, inside=container_id, carry="")
    return thing


def some_of(scene: Scene[Any], stack: Thing, count: int) -> Thing:
    """Part them from the rest of their stack, so that they can be changed alone."""
    if count == stack.count:
        return stack
    return scene.gain(scene.me.part_with(stack, count), apart=True)


def use_thing(scene: Scene[Any]) -> None:
    thing = pick_thing(scene, [each for each in scene.facts.things if each.uses])
    if not thing.uses_left:
        scene.refuse(f"{thing.name} has no use left.")
    keep_loot_secret(scene, thing)
    scene.facts.edit(some_of(scene, thing, 1), used=1)
    scene.tell(f"Used {thing.name}, which has {counted(thing.uses_left - 1, 'use')} left.")


def refill_thing(scene: Scene[Any]) -> None:
    thing = pick_thing(scene, [each for each in scene.facts.things if each.used])
    keep_loot_secret(scene, thing)
    scene.facts.edit(thing, used=-thing.used)
    scene.tell(f"{thing.name} has {counted(thing.uses, 'use')} again.")
