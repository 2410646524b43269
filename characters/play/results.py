"""What came of an action, and the latest of the party's log, as the live screens show them."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Entry, Status
from common.requests import Request
from rulesets.engine.actions.scene import DEAL, DEAL_TO
from rulesets.engine.rolls import OFFER
from rulesets.engine.taps import Tap

from . import log
from .buttons import Button, form_of
from .holders import holder_of
from .running import Done
from .turns import Order

# The form that deals damage lists the rest.
MOST_TARGETS = 6
FEED_LENGTH = 12
# A sheet that is opened later than this does not show the result again.
FRESH_FOR = timedelta(minutes=2)


@dataclass(frozen=True)
class FeedItem:
    entry: Entry
    undoable: bool
    # What can be done about its roll, such as spending luck on it.
    follow_ups: list[Button]
    # Those to whom its roll can be dealt as damage, and the path of the form that deals it to several.
    targets: list[Button] = field(default_factory=list, compare=False)
    dealing: str = field(default="", compare=False)

    def __repr__(self) -> str:
        """All of it that can change, for a region's version."""
        return repr((self.entry.pk, str(self.entry.status), self.undoable, len(self.follow_ups), self.targets))

    @property
    def is_fresh(self) -> bool:
        return timezone.now() - self.entry.at < FRESH_FOR


class Feed:
    def __init__(self, member: Member, holder_id: UUID) -> None:
        """The holder is the one whose screen it is on."""
        self.member = member
        self.holder_id = holder_id

    @cached_property
    def items(self) -> list[FeedItem]:
        items = []
        followed_up, rolled = set(), set()
        for row in log.shown(self.member, log.readable(self.member)[:FEED_LENGTH]):
            is_open = row.entry.holder_id not in followed_up
            follow_ups = _follow_ups(self.member, row.entry) if is_open else []
            if row.entry.holder_id in rolled:
                follow_ups = [button for button in follow_ups if button.tap.action != OFFER]
            if row.entry.status == Status.DONE and row.entry.key in ("roll", OFFER):
                rolled.add(row.entry.holder_id)
            if follow_ups:
                followed_up.add(row.entry.holder_id)
            items.append(FeedItem(row.entry, row.undoable, follow_ups))
        return items

    @cached_property
    def result(self) -> FeedItem | None:
        """The latest that the reader did, or that was done to the holder. Unless it is a roll, later play ends it."""
        ours = [item for item in self.items if self._is_ours(item.entry)]
        latest = _first_part(ours)
        is_over = latest and not latest.entry.total and latest.entry.action != self.items[0].entry.action
        return _with_targets(self.member, latest) if latest and not is_over else None

    @property
    def others_latest(self) -> FeedItem | None:
        return _first_part([item for item in self.items if not self._is_ours(item.entry)])

    def _is_ours(self, entry: Entry) -> bool:
        return entry.by_id == self.member.user_id or entry.holder_id == self.holder_id


def answer_with(request: Request, member: Member, result: Done, back: str) -> HttpResponse:
    """Show what came of the action that the member has just taken."""
    if not request.htmx:
        return redirect(back)
    entries = log.readable_among(member, result.entries)[:1]
    items = [FeedItem(entry, log.may_undo(member, entry), _follow_ups(member, entry)) for entry in entries]
    context = {"member": member, "back": back, "item": _with_targets(member, items[0]) if items else None}
    return render(request, "characters/live/results.html#done", context)


def _follow_ups(member: Member, entry: Entry) -> list[Button]:
    """They are offered to its character's insiders."""
    character = entry.character
    if not (character and entry.status == Status.DONE and Visit(member, character).may_act) or character.fate:
        return []
    return [Button(label, Tap.from_text(tap).by(character.pk)) for label, tap in entry.then.items() if label != DEAL_TO]


def _with_targets(member: Member, item: FeedItem) -> FeedItem:
    """The other side of the fight, if it is a fresh roll of damage by one for whom the member acts."""
    entry, character = item.entry, item.entry.character
    may_act = Visit(member, character).may_act if character else member.is_gm and member.may_write
    if not (DEAL_TO in entry.then and entry.status == Status.DONE and item.is_fresh and may_act):
        return item
    order = None if member.campaign.game.play.fight.attack else Order.under_way(member.campaign)
    companion = Tap.from_text(entry.then[DEAL_TO]).holder
    roller = holder_of(member.campaign, companion) if companion and order else entry.holder
    if not (order and roller) or (roller.character and roller.character.fate):
        return item
    side = next((each for each in order.fighters if each.id in (roller.pk, entry.holder_id)), None)
    if not (side or entry.holder_id == member.campaign_id):
        return item
    opponents = [each for each in order.fighters if not (each.health.out or (side and each.is_a_foe == side.is_a_foe))]
    tap = Tap(DEAL, {"damage": str(entry.action)}, roller.pk)
    targets = [
        Button(str(each.combatant.holder if member.is_gm else each.combatant), tap.answering("target", str(each.id)))
        for each in opponents[:MOST_TARGETS]
    ]
    return replace(item, targets=targets, dealing=form_of(roller, DEAL) if targets else "")


def _first_part(newest_first: list[FeedItem]) -> FeedItem | None:
    """An action leaves an entry for each one whom it involves, and the first tells it from the actor's side."""
    parts = [item for item in newest_first if item.entry.action == newest_first[0].entry.action]
    return parts[-1] if parts else None
