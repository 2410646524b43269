"""The play actions on a character's or the party's clocks and counters."""

from typing import Any

from rulesets.engine.facts import Clock
from rulesets.engine.in_play import ClockReading, clocks_of
from rulesets.engine.questions import Number, Option, Text, yes_or_no
from rulesets.engine.things import new_id

from .scene import Scene

NEW_CLOCK = "new-clock"
TICK = "tick-clock"
END_CLOCK = "end-clock"
REVEAL_CLOCK = "reveal-clock"

MOST_CLOCKS = 30
MOST_SEGMENTS = 24
LARGEST_TICK = 9_999


def new_clock(scene: Scene[Any]) -> None:
    answers = scene.ask.by_key(
        Text(key="name", label="Name"),
        Number(key="size", label="Segments", help="Blank, for a counter.", low=1, high=MOST_SEGMENTS, default=None),
        *([yes_or_no("secret", "For GMs only?", default=False)] if scene.as_gm else []),
    )
    reading = ClockReading(Clock(new_id(), answers["name"], answers["size"] or 0), answers.get("secret", False), 0)
    if len(getattr(scene.facts, reading.field)) >= MOST_CLOCKS:
        scene.refuse(f"There is room for {MOST_CLOCKS} clocks.")
    scene.facts.put(reading.field, reading.clock)
    scene.secret = reading.is_secret
    scene.tell(f"{reading.clock.name} begins, at {reading.text}.")


def _pick(scene: Scene[Any], only_secret: bool = False) -> ClockReading:
    readings = {
        each.clock.id: each for each in clocks_of(scene.facts, scene.as_gm) if each.is_secret or not only_secret
    }
    options = [Option(key, f"{each.clock.name}, {each.text}") for key, each in readings.items()]
    return readings[scene.pick("clock", "Clock", options)]


def tick(scene: Scene[Any]) -> None:
    reading = _pick(scene)
    change = scene.ask.offer(Number(key="change", label="By", low=-LARGEST_TICK, high=LARGEST_TICK, default=1))
    after = reading.at(reading.value + change)
    if after == reading:
        scene.refuse(f"{reading.clock.name} is at {reading.text} already.")
    scene.me.rests_on(reading.field, part=reading.clock)
    scene.add(reading.score, after.value - scene.facts[reading.score], "In play")
    scene.secret = reading.is_secret
    scene.tell(f"{reading.clock.name}: {after.text}.")


def end_clock(scene: Scene[Any]) -> None:
    reading = _pick(scene)
    scene.facts.drop(reading.field, reading.clock)
    scene.secret = reading.is_secret
    scene.tell(f"{reading.clock.name} is put away, at {reading.text}.")


def reveal_clock(scene: Scene[Any]) -> None:
    secret = _pick(scene, only_secret=True)
    shown = ClockReading(secret.clock, False, secret.value)
    scene.me.rests_on(secret.score)
    scene.facts.drop(secret.field, secret.clock)
    scene.facts.put(shown.field, shown.clock)
    scene.add(shown.score, shown.value, "So far")
    scene.tell(f"{shown.clock.name}: {shown.text}.")
    scene.me.told_to_gms = f"Revealed {shown.clock.name}."
