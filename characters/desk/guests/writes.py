"""Opening a campaign to guests, seating one, and moving or ending their place."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts import guests
from accounts.models import User
from accounts.names import fold_name
from campaigns.feed.writes import note
from campaigns.locking import writing, writing_as_gm, writing_as_member
from campaigns.models import Campaign, Member, mention
from campaigns.setup.writes import MOST_MEMBERS, admit
from characters.core.locking import writing_as_reviewer
from characters.core.roster import free_characters
from characters.desk.members.writes import depart
from characters.desk.writes import place
from characters.models import Character, EventKind, State
from common.refusals import Refused
from rulesets.engine.log import operations

CODE_LASTS = timedelta(days=3)
MOVE_LASTS = timedelta(minutes=15)
MOST_GUESTS = 20
# Those who have gone count too, since each leaves a row.
MOST_GUESTS_EVER = 500
_PRIVATE_FACTS = {"notes", "backstory"}


def open_code(campaign: Campaign, gm: User) -> None:
    """Or renew it. It stays the same, so that printed sheets still work."""
    with writing_as_gm(campaign, gm) as member:
        code = member.campaign.guest_code or secrets.token_hex(10)
        Campaign.objects.filter(pk=campaign.pk).update(guest_code=code, guest_code_lapses=timezone.now() + CODE_LASTS)
        note(member.campaign, gm, "opened the campaign to guests")


def end_code(campaign: Campaign, gm: User) -> None:
    with writing_as_gm(campaign, gm) as member:
        if Campaign.objects.filter(pk=campaign.pk).exclude(guest_code=None).update(guest_code=None):
            note(member.campaign, gm, "ended the guests’ code")


def offer(character: Character, gm: User, offered: bool) -> None:
    with writing_as_reviewer(character, gm) as character:
        if offered and (character.owner_id or not character.in_play):
            raise Refused("Only an approved character that no member plays can be offered to guests.")
        character.ready_made = offered
        character.save(update_fields=["ready_made"])


def sit_down(campaign: Campaign, code: str, who: User | str, character_id: UUID | None, token: UUID) -> User:
    """`who` is a user, or the name of a new guest. They take the character, if one is named."""
    with writing(campaign) as campaign:
        if code != campaign.guest_code or not campaign.takes_guests:
            raise Refused("This code no longer works. Ask the GM for a new one.")
        if isinstance(who, str):
            if repeat := guests.just_made_by(token):
                return repeat
            who = _new_guest(campaign, who, token)
        elif who.is_guest and not campaign.members.present().filter(user=who).exists():
            raise Refused("A guest belongs to one campaign.")
        admit(campaign, who, "If you do not know them, remove them under Members. That also ends the guests’ code.")
        if character_id:
            _take(campaign, who, character_id)
    return who


def take(campaign: Campaign, user: User, character_id: UUID) -> None:
    """For a member, such as a guest whose first character has died."""
    with writing_as_member(campaign, user) as member:
        if not member.campaign.takes_guests:
            raise Refused("The ready-made characters are no longer on offer.")
        _take(member.campaign, user, character_id)


def _new_guest(campaign: Campaign, name: str, token: UUID) -> User:
    if guests.was_used(token):
        raise Refused("This form was already used. Reload it.")
    members = list(campaign.members.select_related("user"))
    visitors = [member for member in members if member.user.is_guest]
    if sum(not member.gone for member in visitors) >= MOST_GUESTS or len(visitors) >= MOST_GUESTS_EVER:
        raise Refused(f"This table is full: it can have {MOST_GUESTS} guests at once, and {MOST_MEMBERS} members.")
    if any(fold_name(str(member)) == fold_name(name) for member in members if not member.gone):
        raise Refused(
            f"There is a {name} here already. Add an initial or, if that is you, ask the GM to move your place."
        )
    return guests.new_guest(name, token)


def characters_of(campaign: Campaign, user_id: int) -> QuerySet[Character]:
    """Those that they play, or are making."""
    return campaign.characters.filter(owner=user_id, shelved=False, fate="").exclude(state=State.ABANDONED)


def _take(campaign: Campaign, user: User, character_id: UUID) -> None:
    own = characters_of(campaign, user.pk)
    if own.filter(pk=character_id).exists():
        return
    if own.exists():
        raise Refused("You have a character here already. The GM can hand you another.")
    character = free_characters(campaign).filter(pk=character_id).first()
    if not character:
        raise Refused("Someone has just taken that character. Choose another.")
    character.owner, character.seat, character.wanted_by = user, "", None
    place(character, user, hidden=False, shelved=False)
    note(campaign, user, f"took {character}, ready-made")
    night = campaign.nights.first()
    if night and str(character.pk) not in night.present:
        night.present.append(str(character.pk))
        night.save(update_fields=["present"])


def _guest(campaign: Campaign, member_id: int) -> Member:
    guest = campaign.members.present().exclude(user__guest_name="").filter(pk=member_id).first()
    if not guest:
        raise Refused("They are no longer a guest here.")
    return guest


def offer_move(campaign: Campaign, gm: User, member_id: int) -> None:
    """Make the code that moves a guest's place to another phone."""
    with writing_as_gm(campaign, gm) as member:
        guest = _guest(member.campaign, member_id)
        guest.move_code, guest.move_code_lapses = secrets.token_hex(16), timezone.now() + MOVE_LASTS
        guest.save(update_fields=["move_code", "move_code_lapses"])


def movable(code: str) -> QuerySet[Member]:
    members = Member.objects.present().filter(move_code=code, move_code_lapses__gt=timezone.now())
    return members.exclude(user__guest_name="").select_related("user", "campaign")


def move(campaign: Campaign, code: str) -> User:
    """Use the code up, and log the guest out wherever they were."""
    with writing(campaign, even_archived=True):
        guest = movable(code).filter(campaign=campaign).first()
        if not guest:
            raise Refused("This code has been used, or has lapsed. Ask the GM for a new one.")
        Member.objects.filter(pk=guest.pk).update(move_code=None)
        guests.end_sessions(guest.user)
    return guest.user


def end_place(campaign: Campaign, gm: User, member_id: int) -> None:
    """Their ready-made character stays in the party, for the next guest to take, unless it holds their own words."""
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        guest = _guest(campaign, member_id)
        ready_made = campaign.characters.filter(owner=guest.user, ready_made=True, state=State.APPROVED)
        fit = [character.pk for character in ready_made if not _holds_private_words(character, guest.user)]
        ready_made.filter(pk__in=fit).update(owner=None, share_code=None)
        depart(guest, gm, Member.LEFT)
        guests.end_sessions(guest.user)
        note(campaign, gm, f"ended {mention(guest.user_id)}’s place as a guest")


def _holds_private_words(character: Character, guest: User) -> bool:
    """Whoever plays it can read its comments, and its whole log, in which even a note that was struck out stays."""
    logged = character.entries.filter(by=guest).values_list("changes", flat=True)
    changed = {operation.name for text in logged if text for operation in operations.from_text(text)}
    return bool(changed & _PRIVATE_FACTS) or character.events.filter(act=EventKind.COMMENT, by=guest).exists()
