"""A companion as its owner's sheet shows it. It is one of their things, and plays by the rules for a foe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .debts import Debt
from .facts import BaseFacts
from .fights import STATS, Fight, Health
from .in_play import COMPANIONS_PART
from .play import Play
from .rulebook import Rulebook
from .sheet import Audience, Line, Sheet, list_line
from .things import Thing, contents
from .trackers import readings


def companions_of(owner: BaseFacts) -> Iterator[tuple[Thing, Any]]:
    """Each with its own facts."""
    return ((thing, owner.companion(thing.id)) for thing in owner.things if thing.is_a_companion)


def companion_sheet(fight: Fight[Any], facts: BaseFacts, rules: Rulebook) -> Sheet:
    return Sheet(tuple(replace(line, audience=Audience.PARTY) for line in fight.foe_sheet(facts, rules).lines))


def companion_health(fight: Fight[Any], facts: BaseFacts, sheet: Sheet, rules: Rulebook) -> Health:
    return Health(facts.fate.capitalize(), out=True) if facts.fate else fight.health_of_foe(sheet, rules)


def companion_lines(fight: Fight[Any], owner: BaseFacts, rules: Rulebook, audience: Audience) -> Iterator[Line]:
    for thing, facts in companions_of(owner):
        sheet = companion_sheet(fight, facts, rules)
        tracked = readings(fight.trackers, sheet)
        full = [reading.tracker.most for reading in tracked]
        about = [
            companion_health(fight, facts, sheet, rules).words if facts.fate or not tracked else "",
            *(f"{reading.label} {reading.value} of {reading.full}" for reading in tracked),
            *(f"{line.label} {line.text}" for line in sheet.part.get(STATS, []) if line.key not in full),
            thing.dice,
            *map(str, facts.conditions),
            thing.note.removesuffix("."),
            *(f"has {each}" for each in contents(thing, owner.things)),
        ]
        yield list_line(
            f"companion.{thing.id}", thing.name, list(filter(None, about)), COMPANIONS_PART, audience=audience
        )


def companion_debts(play: Play[Any], owner: BaseFacts, rules: Rulebook) -> Iterator[Debt]:
    for thing, facts in companions_of(owner):
        for debt in play.foe_out_of_bounds(companion_sheet(play.fight, facts, rules)):
            yield replace(debt, key=f"{thing.id}.{debt.key}", words=f"{thing.name}: {debt.words}")
