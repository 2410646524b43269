"""Performing an action, undoing one, and the GM's decision on one that waits."""

from dataclasses import replace
from uuid import UUID, uuid5

from campaigns.locking import writing_as_gm, writing_as_member
from campaigns.models import Member
from characters.models import Entry, Status
from common.refusals import Outdated, Refused
from rulesets.engine.log.operations import to_text
from rulesets.forms.data import FormData
from rulesets.forms.posted import digest

from .conditions import bring_back, end_those_due
from .holders import holder_for
from .recording import conclude, take
from .running import ActionForm, Done, Needs, Refusal, Result, Run, Sender
from .turns import count_action, give_back
from .undoing import plan_undo
from .waiting import why_stale

MOST_ENTRIES = 20_000
# The actions that a full log still takes, so that its character can make way for an heir.
_WAYS_OUT = ("leave", "bequeath")


def perform(
    member: Member,
    holder_id: UUID,
    key: str,
    data: FormData,
    token: UUID,
    *,
    once: bool = False,
    sent_by: Sender = "program",
    run_as: type[Run] = Run,
) -> Result:
    """Take an action for a character or, as a GM, for a foe or the party, whose id is its campaign's.

    The same again with the same token is a repeat. Anything else is a new action, unless the token is for use `once`.
    """
    form = ActionForm(data, throws_dice=True, sent_by=sent_by)
    sent = digest([str(holder_id), key, form.as_sent])
    action_id = token if once else uuid5(token, sent)
    with writing_as_member(member.campaign, member.user) as member:
        holder = holder_for(member, holder_id)
        if earlier := list(Entry.objects.filter(action=action_id)):
            if earlier[0].sent != sent:
                raise Refused("That key has been used for another request.")
            return Done(earlier)
        run = run_as(member, holder, form)
        action = run.open_action(key)
        if not action:
            raise Refused("That is no longer open to this character.")
        if form.by_hand and not member.campaign.typed_play_dice:
            raise Refused("In this campaign, dice in play are rolled here and cannot be typed in.")
        if (holder.parent or holder).version >= MOST_ENTRIES and key not in _WAYS_OUT:
            raise Refused(f"A log holds {MOST_ENTRIES:,} entries at most.")
        result = take(run, action, action_id, sent)
        if isinstance(result, Done):
            counts_for = holder.pk if action.takes_a_turn else None
            if order := count_action(member.campaign, action_id, counts_for, [each.pk for each in run.changed]):
                end_those_due(member, order)
            return result
    if isinstance(result, Refusal):
        return result
    # Afresh and without dice, so that no face of an unfinished action is ever seen.
    unfinished = run_as(member, holder, ActionForm(data, sent_by=sent_by)).attempt(action)
    return replace(unfinished, dice_faults=form.dice_errors) if isinstance(unfinished, Needs) else unfinished


def undo(member: Member, action: UUID, seen: str = "") -> None:
    """Undo an action. Later ones that rest on it go too, but only given the digest of the `Undo` that was `seen`."""
    with writing_as_member(member.campaign, member.user) as member:
        if set(member.campaign.entries.filter(action=action).values_list("status", flat=True)) == {Status.UNDONE}:
            return
        plan = plan_undo(member, action)
        if plan.obstacle:
            raise Refused(plan.obstacle)
        if seen and seen != plan.digest:
            raise Outdated("Something has happened since you opened this. Here is what undoing it would do now.")
        if plan.takes_others_along and not seen:
            later = " ".join(entry.text for entry in plan.going_along[:5])
            raise Refused(f"Later entries rest on that one, and must go with it or before it. {later}")
        trimmed = [Entry(pk=pk, changes=to_text(operations)) for pk, operations in plan.trimmed.items()]
        Entry.objects.bulk_update(trimmed, ["changes"])
        conclude(member, plan.entries, Status.UNDONE)
        bring_back(member, give_back(member.campaign, {entry.action for entry in plan.entries}))


def decide(member: Member, action: UUID, approve: bool) -> None:
    """Approve or decline an action that waits for the GM."""
    with writing_as_gm(member.campaign, member.user) as member:
        entries = list(member.campaign.entries.filter(action=action, status=Status.WAITING))
        for entry in entries if approve else []:
            if stale := why_stale(member.campaign, entry):
                raise Refused(stale)
        if entries:
            conclude(member, entries, Status.DONE if approve else Status.DECLINED)
