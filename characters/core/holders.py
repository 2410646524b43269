"""A holder as it stands, and its log. Whatever writes here needs the campaign's lock held."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any
from uuid import UUID, uuid5

from django.db.models import F, QuerySet

from campaigns.models import Campaign
from characters.models import Checkpoint, Entry, Holder, Status
from characters.models.holders import NAME_LIMIT
from rulesets.engine.actions.actors import Kind
from rulesets.engine.facts import BaseFacts
from rulesets.engine.log.operations import Operation, from_text
from rulesets.engine.outlooks.outlook import Outlook, look_at
from rulesets.engine.words import for_search

ENTRIES_A_CHECKPOINT = 50


def new_party(campaign: Campaign) -> Holder:
    return Holder(id=campaign.pk, campaign=campaign, kind=Kind.PARTY)


def party_of(campaign: Campaign) -> Holder:
    """It is stored with its first entry."""
    return campaign.holders.filter(pk=campaign.pk).first() or new_party(campaign)


def with_effect(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.filter(status=Status.DONE).exclude(changes=Entry.NO_CHANGES)


def log_of(holder_id: UUID) -> list[Operation]:
    """The operations of those entries that are done and not undone, oldest first."""
    stored = with_effect(Entry.objects.filter(holder=holder_id)).values_list("changes", flat=True)
    return [operation for changes in stored for operation in from_text(changes)]


def facts_in(holder: Holder, text: str) -> Any:
    game = (holder.character or holder.campaign).game
    return (game.play.party_facts if holder.kind == Kind.PARTY else game.facts).from_text(text or "{}")


def look_at_foe_or_party(holder: Holder) -> Outlook:
    campaign = holder.campaign
    log = log_of(holder.pk) if holder.version and not holder.facts else ()
    facts = facts_in(holder, holder.facts or holder.start)
    return look_at(campaign.game, campaign.rules, Kind(holder.kind), facts, log)


def companion_holders(owner: Holder, facts: BaseFacts) -> list[Holder]:
    """One for each companion in the owner's facts, as `store_sheet` keeps them."""
    new = partial(Holder, campaign=owner.campaign, kind=Kind.COMPANION, parent=owner)
    companions = [thing for thing in facts.things if thing.is_a_companion]
    return [new(id=uuid5(owner.pk, each.id), thing=each.id, name=each.name[:NAME_LIMIT]) for each in companions]


def look_at_companion(holder: Holder) -> Outlook | None:
    """None once it is no longer its owner's."""
    assert holder.parent
    assert holder.owner
    facts = facts_in(holder.parent, holder.parent.facts).companion(holder.thing)
    return look_at(holder.owner.game, holder.owner.rules, Kind.COMPANION, facts) if facts else None


def append(entries: Sequence[Entry]) -> None:
    """Add entries to their holders' logs. What they change is stored already, or else the caller sees to that next."""
    holders = {entry.holder_id: entry.holder for entry in entries}
    for holder in holders.values():
        if holder._state.adding:
            holder.save()
    for entry in entries:
        entry.words = for_search(entry.text)
    Entry.objects.bulk_create(entries, batch_size=1_000)
    latest = {entry.holder_id: entry for entry in entries}
    for pk, count in Counter(entry.holder_id for entry in entries).items():
        holder = holders[pk]
        Holder.objects.filter(pk=pk).update(version=F("version") + count)
        if holder.facts and holder.version % ENTRIES_A_CHECKPOINT + count >= ENTRIES_A_CHECKPOINT:
            Checkpoint.objects.create(holder=holder, after=latest[pk].pk, facts=holder.facts)
        holder.version += count


def follow(holder_id: UUID, facts: Any, entries: Iterable[Entry], since: int = 0) -> None:
    """Apply to the facts all the holder's entries after `since`, and keep new checkpoints on the way."""
    Checkpoint.objects.filter(holder=holder_id, after__gt=since).delete()
    checkpoints = []
    for count, entry in enumerate(entries, 1):
        facts.apply(entry.operations)
        if count % ENTRIES_A_CHECKPOINT == 0:
            checkpoints.append(Checkpoint(holder_id=holder_id, after=entry.pk, facts=facts.to_text()))
    Checkpoint.objects.bulk_create(checkpoints, batch_size=100)
