"""A character's history and dice, arranged for their pages."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from campaigns.feed import news
from characters.core.access import Visit
from characters.core.ledger import Ledger, RollId
from characters.models import Character, EventKind, Roll

MOST_PLAY_NEWS = 30


def read_history(visit: Visit) -> dict[str, Any]:
    """The context for a page that shows the character's history. Its news then counts as read."""
    character = visit.character
    unread = list(news.unread(visit.member).filter(character=character).only("pulse", "character"))
    unread_ids = [item.pk for item in unread]
    # What was done in play is in the log, and so is listed here only while it is news.
    listed = ~Q(act=EventKind.PLAY) | Q(pk__in=unread_ids[:MOST_PLAY_NEWS])
    events = character.campaign.feed.filter(listed, character=character, audience__lte=visit.audience)
    news.mark_read(visit.member, unread)
    return {"events": list(events.select_related("by")), "unread": unread_ids}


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
