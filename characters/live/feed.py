"""The latest of the party's log, as the live screens show it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Entry, Status
from characters.play import log

from .presses import Button, Press

FEED_LENGTH = 15


@dataclass(frozen=True)
class FeedItem:
    entry: Entry
    undoable: bool
    # What can be done about its roll, such as spending luck on it.
    follow_ups: list[Button]


class Feed:
    def __init__(self, member: Member, length: int = FEED_LENGTH) -> None:
        self.member = member
        self.length = length

    @cached_property
    def items(self) -> list[FeedItem]:
        items = []
        followed_up = set()
        for row in log.shown(self.member, log.readable(self.member)[: self.length]):
            is_open = row.entry.character_id not in followed_up
            follow_ups = self._follow_ups(row.entry) if is_open else []
            if follow_ups:
                followed_up.add(row.entry.character_id)
            items.append(FeedItem(row.entry, row.undoable, follow_ups))
        return items

    @property
    def own_latest(self) -> FeedItem | None:
        """What came of the reader's latest action."""
        return _first_part([item for item in self.items if item.entry.by_id == self.member.user_id])

    @property
    def others_latest(self) -> FeedItem | None:
        return _first_part([item for item in self.items if item.entry.by_id != self.member.user_id])

    def _follow_ups(self, entry: Entry) -> list[Button]:
        """Offered to a character's insiders, on an entry that tells of its latest roll."""
        rolls = self.member.campaign.game.play.rolls
        character = entry.character
        if not (rolls and rolls.latest_line and character and entry.status == Status.DONE):
            return []
        visit = Visit(self.member, character)
        if not visit.may_act or character.fate:
            return []
        latest_roll = character.sheet_for(visit.audience).line.get(rolls.latest_line)
        if not (latest_roll and latest_roll.text and latest_roll.text in entry.text):
            return []
        actor = Press(character=character.pk)
        return [Button(label=label, press=actor.doing(tap)) for label, tap in rolls.then(str(character.pk)).items()]


def _first_part(newest_first: list[FeedItem]) -> FeedItem | None:
    """An action leaves an entry for each one whom it involves, and the first tells it from the actor's side."""
    parts = [item for item in newest_first if item.entry.action == newest_first[0].entry.action]
    return parts[-1] if parts else None
