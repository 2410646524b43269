"""Performing an action, undoing one, and the GM's decision on one that waits."""

import json
from uuid import UUID

from campaigns.locking import writing_as_gm, writing_as_member
from campaigns.models import Campaign, Member
from characters.core.locking import read_again, require_insider
from characters.models import Character, Entry, Status
from kinroll.web.refusals import Refused
from rulesets.engine import changes
from rulesets.forms.data import FormData

from .entries import conclude, log_action
from .performance import ActionForm, Performance

MOST_ENTRIES = 20_000


def perform(member: Member, character: Character | None, key: str, data: FormData, token: UUID) -> Performance | None:
    """Take an action for a character or, as a GM, for the party.

    Returns None once it is in the log, or else the performance, which says what its form still needs.
    """
    writing = writing_as_member if character else writing_as_gm
    with writing(member.campaign, member.user) as member:
        campaign = member.campaign
        if character:
            character = read_again(campaign, character)
            require_insider(member, character)
        if Entry.objects.filter(action=token).exists():
            return None
        performance = Performance(member, campaign, character, ActionForm(data, throws_dice=True))
        action = performance.open_actions.get(key)
        if not action:
            raise Refused("That is no longer open to this character.")
        if performance.form.by_hand and not campaign.typed_play_dice:
            raise Refused("In this campaign, dice in play are rolled here and cannot be typed in.")
        if campaign.entries.filter(character=character).count() >= MOST_ENTRIES:
            raise Refused(f"A log holds {MOST_ENTRIES:,} entries at most.")
        logged = log_action(performance, action, token)
    return None if logged else performance


def may_undo(member: Member, entry: Entry) -> bool:
    if not entry.undoable or entry.status not in (Status.DONE, Status.WAITING):
        return False
    if member.is_gm:
        return True
    # A player who could take back dice could roll until they liked them.
    return entry.by_id == member.user_id and entry.part == 0 and not entry.rolls


def undo(member: Member, action: UUID) -> None:
    with writing_as_member(member.campaign, member.user) as member:
        entries = list(member.campaign.entries.filter(action=action))
        if entries and entries[0].status == Status.UNDONE:
            return
        if not (entries and may_undo(member, entries[0])):
            raise Refused("Only the GM can undo that.")
        for entry in entries:
            # Otherwise a player could buy a bonus, use it, and take it back.
            strictly = not member.is_gm and entry.status == Status.DONE
            _require_nothing_depends_on(member.campaign, entry, strictly)
        conclude(member, entries, Status.UNDONE)


def decide(member: Member, action: UUID, approve: bool) -> None:
    """Approve or decline an action that waits for the GM."""
    with writing_as_gm(member.campaign, member.user) as member:
        entries = list(member.campaign.entries.filter(action=action, status=Status.WAITING))
        if not entries:
            return
        if approve:
            for entry in entries:
                _require_nothing_depends_on(member.campaign, entry)
        conclude(member, entries, Status.DONE if approve else Status.DECLINED)


def _require_nothing_depends_on(campaign: Campaign, entry: Entry, strictly: bool = False) -> None:
    """Refuse if a later entry depends on this one. With `strictly`, any later roll or change counts."""
    own_changes = json.loads(entry.changes)
    if not own_changes:
        return
    later_entries = campaign.entries.filter(character=entry.character_id, pk__gt=entry.pk, status=Status.DONE)
    for later in later_entries.order_by("-id"):
        later_changes = json.loads(later.changes)
        if strictly and (later_changes or later.rolls):
            raise Refused("Something has happened since that entry, so only the GM can undo it now.")
        if changes.builds_on(later_changes, own_changes):
            raise Refused(f"A later entry builds on that one, and must be undone first. {later.text}")
