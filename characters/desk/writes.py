"""A character's place in a campaign: whose it is, and whether it is in the party."""

from uuid import UUID

from django.urls import reverse

from accounts.models import User
from campaigns.chat.writes import drop_waiting
from campaigns.feed.writes import note
from campaigns.locking import writing_as_gm, writing_as_member
from campaigns.models import Campaign, Topic, mention
from characters.core import links
from characters.core.following import Advice, tell
from characters.core.history import record
from characters.core.journal import follow_character, new_character
from characters.core.ledger import Ledger
from characters.core.locking import read_again, writing_as_reviewer
from characters.core.roster import Roster
from characters.core.sheets import rebuild
from characters.crews.writes import keep_own_crew, sign_on
from characters.models import Character, EventKind, State
from common.refusals import Refused

MOST_OWNERLESS = 200


def require_room(campaign: Campaign, count: int) -> None:
    """Refuse to add this many characters without an owner, if that would pass the limit."""
    if campaign.characters.filter(owner=None).count() + count > MOST_OWNERLESS:
        raise Refused(f"A campaign can have {MOST_OWNERLESS} NPCs and kept seats at most.")


def keep_seat(campaign: Campaign, gm: User, name: str, token: UUID) -> Character:
    """Begin a character for a player who has no account."""
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        from_this_form = campaign.characters.filter(token=token).first()
        if from_this_form:
            return from_this_form
        require_room(campaign, 1)
        character = new_character(campaign, token=token, seat=name)
        rebuild(character)
        note(campaign, gm, f"kept a seat for {name}")
    return character


def hand_over(character: Character, gm: User, member_id: int) -> None:
    with writing_as_reviewer(character, gm) as character:
        campaign = character.campaign
        member = campaign.members.present().filter(pk=member_id).first()
        if not member or character.state == State.ABANDONED:
            raise Refused("A character can go only to a member of this campaign, and not once it is abandoned.")
        if member.user_id == character.owner_id:
            return
        new_player = mention(member.user_id)
        note(campaign, gm, f"handed {character} to {new_player}", told=character.owner)
        former_player = mention(character.owner_id) if character.owner_id else character.seat or "the GM"
        character.owner = member.user
        character.seat = ""
        character.wanted_by = None
        place(character, gm, hidden=False, shelved=False)
        record(character, EventKind.HAND, gm, news=True, detail=f"From {former_player} to {new_player}.")


def ask_for_seat(character: Character, user: User) -> None:
    """Say that a kept seat is one's own. Its sheet holds secrets, so a GM must agree."""
    with writing_as_member(character.campaign, user) as member:
        campaign = member.campaign
        character = read_again(campaign, character)
        if character.wanted_by_id == user.pk:
            return
        if character not in Roster(campaign).free_seats:
            raise Refused("That seat is no longer free.")
        campaign.characters.filter(wanted_by=user).update(wanted_by=None)
        character.wanted_by = user
        character.save(update_fields=["wanted_by"])
        record(
            character, EventKind.REQUEST, user, detail=f"They say that the seat kept for {character.seat} is theirs."
        )


def _refuse_seat(character: Character, gm: User) -> None:
    asker = character.wanted_by
    if not asker:
        return
    character.wanted_by = None
    character.save(update_fields=["wanted_by"])
    deed = f"did not give {mention(asker.pk)} the seat kept for {character.seat}"
    note(character.campaign, gm, deed, told=asker, detail="Create a character of your own.")


def _let_start_over(character: Character, gm: User) -> None:
    if character.may_be_left:
        return
    character.may_be_left = True
    character.save(update_fields=["may_be_left"])
    advice = Advice("Its player may now start over.", reverse("start-over", args=[character.pk]))
    tell(character, EventKind.EXCEPT, gm, "", advice)


def set_place(character: Character, gm: User, change: str) -> None:
    """`change` is "hide", "show", "shelve", "restore", "refuse_seat" or "release". Only an NPC can be hidden."""
    with writing_as_reviewer(character, gm) as character:
        hidden = character.hidden
        shelved = character.shelved
        match change:
            case "hide":
                hidden = character.npc
            case "show":
                hidden = False
            case "shelve":
                shelved = True
            case "restore":
                shelved = False
            case "refuse_seat":
                _refuse_seat(character, gm)
            case "release":
                _let_start_over(character, gm)
        if hidden == character.hidden and shelved == character.shelved:
            return
        # A GM who takes a character out lets its player begin another.
        character.may_be_left = shelved
        place(character, gm, hidden, shelved)
        detail = "In the party." if character.in_party else "Out of the party. It can still be read and downloaded."
        record(character, EventKind.SHELVE, gm, news=bool(character.owner_id), detail=detail)


def place(character: Character, by: User, hidden: bool, shelved: bool) -> None:
    """Bring a character into the party or take it out. The caller holds the campaign's lock."""
    if character.hidden and not hidden and (name := keep_own_crew(character)):
        record(character, EventKind.CREW, by, detail=f"The party has another of that name, so this one is now {name}.")
    character.hidden = hidden
    character.shelved = shelved
    character.save()
    follow_character(character)
    if character.in_party:
        sign_on(character, Ledger(character).replay(), by)
        rebuild(character)
    else:
        drop_waiting(character.campaign, character.pk, Topic.values if hidden else [Topic.SHEETS])
        links.follow_leaving(character, by)
