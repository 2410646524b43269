"""The latest of the party's log, as the live screens show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Entry, Status
from characters.play import log
from rulesets.engine.taps import Tap

from .buttons import Button

FEED_LENGTH = 15


@dataclass(frozen=True)
class FeedItem:
    entry: Entry
    undoable: bool
    # What can be done about its roll, such as spending luck on it.
    follow_ups: list[Button]


class Feed:
    def __init__(self, member: Member) -> None:
        self.member = member

    @cached_property
    def items(self) -> list[FeedItem]:
        items = []
        followed_up = set()
        for row in log.shown(self.member, log.readable(self.member)[:FEED_LENGTH]):
            is_open = row.entry.holder_id not in followed_up
            follow_ups = _follow_ups(self.member, row.entry) if is_open else []
            if follow_ups:
                followed_up.add(row.entry.holder_id)
            items.append(FeedItem(row.entry, row.undoable, follow_ups))
        return items

    @property
    def own_latest(self) -> FeedItem | None:
        """What came of the reader's latest action."""
        return _first_part([item for item in self.items if item.entry.by_id == self.member.user_id])

    @property
    def others_latest(self) -> FeedItem | None:
        return _first_part([item for item in self.items if item.entry.by_id != self.member.user_id])


def just_done(member: Member, entries: Sequence[Entry]) -> FeedItem | None:
    """What came of the action that the member has just taken."""
    for entry in log.readable_among(member, entries):
        return FeedItem(entry, log.may_undo(member, entry), _follow_ups(member, entry))
    return None


def _follow_ups(member: Member, entry: Entry) -> list[Button]:
    """They are offered to its character's insiders."""
    character = entry.character
    if not (character and entry.status == Status.DONE and Visit(member, character).may_act) or character.fate:
        return []
    return [Button(label, Tap.from_text(tap).by(character.pk)) for label, tap in entry.then.items()]


def _first_part(newest_first: list[FeedItem]) -> FeedItem | None:
    """An action leaves an entry for each one whom it involves, and the first tells it from the actor's side."""
    parts = [item for item in newest_first if item.entry.action == newest_first[0].entry.action]
    return parts[-1] if parts else None
