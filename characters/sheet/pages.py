"""A character's history and dice, arranged for their pages."""

from dataclasses import dataclass
from typing import Any

from characters.core.access import Visit
from characters.core.ledger import Ledger, RollId
from characters.models import Character, Roll
from rulesets.engine.sheet import Audience

from .writes import mark_read


def read_history(visit: Visit) -> dict[str, Any]:
    """The context for a page that shows the character's history. Its news then counts as read."""
    sides = []
    if visit.owns:
        sides.append(Audience.OWNER)
    if visit.member.is_gm:
        sides.append(Audience.GM)
    events = list(visit.character.events.select_related("by"))
    unread = [event.pk for event in events if event.unread_by in sides]
    if unread:
        mark_read(unread)
    return {"events": events, "unread": unread}


@dataclass
class LoggedRoll:
    roll: Roll
    replaced: bool
    used: bool


def dice_log(character: Character) -> dict[str, Any]:
    """The context for the page of every die that was ever rolled for a character, and every answer that stands."""
    ledger = Ledger(character)
    replayed = ledger.replay()
    in_use = {RollId(key, str(thrown.throw.dice)) for key, thrown in replayed.thrown.items() if thrown.faces}
    rolls = []
    for roll in character.rolls.select_related("by"):
        replaced = roll.generation < ledger.generation(roll.key)
        rolls.append(LoggedRoll(roll, replaced, used=RollId(roll.key, roll.dice) in in_use))
    answered = [stage for stage in replayed.stages.values() if any(asked.settled for asked in stage.asked)]
    return {"rolls": rolls, "stages": answered}
