"""Performing an action, undoing one, and the GM's decision on one that waits."""

from uuid import UUID, uuid5

from campaigns.locking import writing_as_gm, writing_as_member
from campaigns.models import Member
from characters.core.locking import read_again, require_insider
from characters.models import Character, Combatant, Entry, Status
from kinroll.web.refusals import Outdated, Refused
from rulesets.forms.data import FormData
from rulesets.forms.posted import digest

from .entries import conclude, log_action
from .foes import foes_in_the_fight
from .performance import ActionForm, Performance
from .turns import count_action, give_back
from .undoing import Undoing
from .waiting import why_stale

MOST_ENTRIES = 20_000
# The actions that a full log still takes, so that its character can make way for an heir.
_WAYS_OUT = ("leave", "bequeath")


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
        return _perform(Performance(member, campaign, character, ActionForm(data, throws_dice=True)), key, token)


def perform_for_foe(member: Member, foe_id: UUID, key: str, data: FormData, token: UUID) -> Performance | None:
    """The same for a foe of the encounter under way."""
    with writing_as_gm(member.campaign, member.user) as member:
        foe = foes_in_the_fight(member.campaign).filter(pk=foe_id).first()
        if not foe:
            raise Refused("That foe is in no encounter under way.")
        form = ActionForm(data, throws_dice=True)
        return _perform(Performance(member, member.campaign, None, form, foe=foe), key, token)


def _perform(performance: Performance, key: str, token: UUID) -> Performance | None:
    campaign = performance.campaign
    actor = performance.character or performance.foe
    actor_id = str(actor.pk) if actor else ""
    sent = digest_of(actor, key, performance.form)
    action_id = _unused_id(token, sent)
    if not action_id:
        return None
    action = performance.open_action(key)
    if not action:
        raise Refused("That is no longer open to this character.")
    if performance.form.by_hand and not campaign.typed_play_dice:
        raise Refused("In this campaign, dice in play are rolled here and cannot be typed in.")
    log = actor.entries.all() if actor else campaign.entries.filter(character=None, foe=None)
    if key not in _WAYS_OUT and log.count() >= MOST_ENTRIES:
        raise Refused(f"A log holds {MOST_ENTRIES:,} entries at most.")
    if not log_action(performance, action, action_id, sent):
        return performance
    if action.takes_a_turn:
        count_action(campaign, actor_id, action_id)
    return None


def digest_of(actor: Character | Combatant | None, key: str, form: ActionForm) -> str:
    """What tells a repeat from another action that was sent with the same token."""
    return digest([str(actor.pk) if actor else "", key, form.as_sent])


def _unused_id(token: UUID, sent: str) -> UUID | None:
    """The id for an action, or None if it is a repeat. A used token with other content is another action."""
    earlier = Entry.objects.filter(action=token).values_list("sent", flat=True).first()
    if earlier is None:
        return token
    if earlier == sent:
        return None
    return _unused_id(uuid5(token, sent), sent)


def undo(member: Member, action: UUID, seen: str = "") -> None:
    """Undo an action. Later ones that rest on it go too, but only given the digest of the `Undoing` that was `seen`."""
    with writing_as_member(member.campaign, member.user) as member:
        if member.campaign.entries.filter(action=action).exists() and not _stands(member, action):
            return
        undoing = Undoing(member, action)
        if undoing.obstacle:
            raise Refused(undoing.obstacle)
        if seen and seen != undoing.digest:
            raise Outdated("Something has happened since you opened this. Here is what undoing it would do now.")
        if undoing.takes_others_along and not seen:
            later = " ".join(entry.text for entry in undoing.going_along[:5])
            raise Refused(f"Later entries rest on that one, and must go with it or before it. {later}")
        conclude(member, undoing.all_entries, Status.UNDONE)
        give_back(member.campaign, {entry.action for entry in undoing.all_entries})


def _stands(member: Member, action: UUID) -> bool:
    return member.campaign.entries.filter(action=action).exclude(status=Status.UNDONE).exists()


def decide(member: Member, action: UUID, approve: bool) -> None:
    """Approve or decline an action that waits for the GM."""
    with writing_as_gm(member.campaign, member.user) as member:
        entries = list(member.campaign.entries.filter(action=action, status=Status.WAITING))
        for entry in entries if approve else []:
            if stale := why_stale(member.campaign, entry):
                raise Refused(stale)
        if entries:
            conclude(member, entries, Status.DONE if approve else Status.DECLINED)
