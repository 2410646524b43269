"""Storing an action's entries, changing their status, and telling those concerned. The caller holds the lock."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.urls import reverse

from campaigns.chat import markup
from campaigns.chat.writes import announce, take_back
from campaigns.locking import keep_secret
from campaigns.models import Campaign, Member, Topic
from characters.core import links
from characters.core.history import record
from characters.core.holders import append, follow, with_effect
from characters.core.sheets import rebuild
from characters.models import Character, Entry, EventKind, Holder, Status
from common.refusals import Refused
from rulesets.engine.debts import caused
from rulesets.engine.log.operations import Operation, to_text
from rulesets.engine.outlooks.outlook import UNDER_REVISION, Outlook
from rulesets.engine.play import Action
from rulesets.engine.sheet import Audience

from .holders import facts_before, loaded, outlook_of, store
from .running import Done, Result, Run

_VERBS = {Status.DONE: "Approved", Status.DECLINED: "Declined", Status.UNDONE: "Undid"}


def tonight(campaign: Campaign) -> int:
    """The number of the latest game night, or 0 before the first."""
    night = campaign.nights.first()
    return night.number if night else 0


def take(run: Run, action: Action[Any], action_id: UUID, sent: str = "") -> Result:
    """Run an action and, if it is done, store it."""
    result = run.attempt(action)
    if not isinstance(result, Done):
        return result
    member, entries, waits = run.member, result.entries, run.waits(action)
    for entry in entries:
        entry.campaign = run.campaign
        entry.action = action_id
        entry.sent = sent
        entry.by = member.user
        entry.night = run.night.number if run.night else 0
        entry.status = Status.WAITING if waits else Status.DONE
    for holder, (before, after) in run.changed.items():
        starts = _keep_starts(member, holder, before)
        if starts or not waits:
            store(holder, before.after(starts) if waits else after)
    append(entries)
    if waits and run.holder.character:
        record(run.holder.character, EventKind.REQUEST, member.user, news=True, detail=entries[0].text)
    else:
        _tell_players(member, entries)
        _keep_secret_if_all_are(run.campaign, entries)
        _announce_rolls(member, entries)
    run.follow(action, action_id)
    return result


def _keep_starts(member: Member, holder: Holder, before: Outlook) -> list[Operation]:
    """They go in an entry that no undo takes."""
    starts = before.starts_to_keep
    if starts:
        holder.facts = before.after(starts).played.to_text()
        note(member, holder, "", starts, Audience.GM)
    return starts


def note(
    member: Member,
    holder: Holder,
    text: str,
    operations: Sequence[Operation] = (),
    audience: Audience = Audience.PARTY,
    action: UUID | None = None,
    **fields: Any,
) -> None:
    """Add an entry that is no action's, and cannot be undone."""
    campaign = member.campaign
    entry = Entry(
        campaign=campaign,
        holder=holder,
        action=action or uuid4(),
        night=tonight(campaign),
        by_id=member.user_id,
        **fields,
    )
    entry.audience, entry.text, entry.changes, entry.undoable = audience, text, to_text(operations), False
    append([entry])


def conclude(member: Member, entries: Sequence[Entry], status: Status) -> None:
    """Give entries their new status, and say so in further entries. It refuses an approval that would cause a debt."""
    if not entries:
        return
    campaign = member.campaign
    holders = loaded(campaign, campaign.holders.filter(pk__in=[entry.holder_id for entry in entries]))
    changed = {entry.holder_id for entry in entries if entry.changes_facts}
    before = {holder: outlook_of(holder) for holder in holders if holder.pk in changed}
    campaign.entries.filter(pk__in=[entry.pk for entry in entries]).update(status=status)
    if status == Status.UNDONE:
        take_back(campaign, map(_chat_key, entries))
    for holder, outlook in before.items():
        after = _follow_log(holder, outlook, since=min(entry.pk for entry in entries))
        for debt in caused(outlook.debts, after.debts) if status == Status.DONE else ():
            if debt.key != UNDER_REVISION:
                raise Refused(f"{holder}: {debt.words}")
    by_id = {holder.pk: holder for holder in holders}
    for entry in entries:
        entry.holder = by_id[entry.holder_id]
    night = tonight(campaign)
    append([_conclusion(member, entry, status, night) for entry in entries if entry.text])
    _tell_players(member, entries, _VERBS[status])
    _keep_secret_if_all_are(campaign, entries)
    if status != Status.DONE:
        links.follow_undo(member, {entry.action for entry in entries})


def _conclusion(member: Member, entry: Entry, status: Status, night: int) -> Entry:
    return Entry(
        campaign=member.campaign,
        holder=entry.holder,
        action=uuid5(entry.action, status),
        part=entry.part,
        night=night,
        by_id=member.user_id,
        audience=entry.audience,
        while_hidden=entry.while_hidden,
        text=f"{_VERBS[status]}: {entry.text}",
        undoable=False,
    )


def _follow_log(holder: Holder, before: Outlook, since: int) -> Outlook:
    if holder.character and not holder.character.handed_in:
        # A draft's steps can spend only what its log leaves them. It keeps no checkpoints.
        after = rebuild(holder.character)
        holder.facts = ""
    else:
        facts, last = facts_before(holder, since)
        follow(holder.pk, facts, with_effect(holder.entries.all()).filter(pk__gt=last).only("holder", "changes"), last)
        after = before.with_facts(facts)
        store(holder, after)
    return after


def _tell_players(member: Member, entries: Sequence[Entry], verb: str = "") -> None:
    """Tell each player whose character someone else has changed, as far as they may know."""
    # An attack, say, is described only in the attacker's entry.
    public = next((entry.text for entry in entries if entry.text and _is_public(entry)), "")
    for entry in entries:
        character = entry.character
        if not character or character.owner_id in (None, member.user_id):
            continue
        if entry.audience > Audience.OWNER or entry.while_hidden or not entry.changes_facts:
            continue
        if words := entry.text or public or _as_it_stands(character, entry.lines):
            record(character, EventKind.PLAY, member.user, news=True, detail=f"{verb}: {words}" if verb else words)


def _announce_rolls(member: Member, entries: Sequence[Entry]) -> None:
    """Post what the party's log shows of an action, if that has dice."""
    campaign = member.campaign
    public = [entry for entry in entries if entry.text and _is_public(entry)]
    if Topic.ROLLS not in campaign.chat_topics or not any(entry.rolls for entry in public):
        return
    for entry in public:
        who = markup.bold(entry.about or member.user)
        words = " ".join(filter(None, ["🎲", who, markup.plain(entry.text), markup.dice(entry.rolls)]))
        words += markup.link("log", reverse("log", args=[campaign.pk]))
        announce(campaign, Topic.ROLLS, words, key=_chat_key(entry), about=[entry.holder.character_id])


def _chat_key(entry: Entry) -> str:
    return f"entry {entry.action} {entry.part}"


def _as_it_stands(character: Character, keys: list[str]) -> str:
    """What an entry changed, for when the words that describe it are the GM's alone."""
    lines = character.sheet_for(Audience.OWNER).only(keys).lines
    return " ".join(f"{line.label}, which is now {line.words or 'nothing'}." for line in lines)


def _keep_secret_if_all_are(campaign: Campaign, entries: Sequence[Entry]) -> None:
    # Players see a foe's rough state, so their pages must follow whatever changes one.
    changes_a_foe = any(entry.holder.is_foe and entry.changes_facts for entry in entries)
    all_secret = all(entry.audience == Audience.GM or entry.while_hidden for entry in entries)
    if entries and all_secret and not changes_a_foe:
        keep_secret(campaign)


def _is_public(entry: Entry) -> bool:
    return entry.audience == Audience.PARTY and not entry.while_hidden
