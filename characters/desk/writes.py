"""A character's place in a campaign: whose it is, and whether it is in the party."""

from uuid import UUID

from accounts.models import User
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign
from characters.core import links
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import rebuild
from characters.crews.writes import sign_on
from characters.models import Character, EventKind, State
from kinroll.web.refusals import Refused

MOST_OWNERLESS = 500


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
        character = campaign.characters.create(token=token, seat=name, revision=campaign.current)
        rebuild(character)
        campaign.activities.create(by=gm, text=f"kept a seat for {name}")
    return character


def hand_over(character: Character, gm: User, member_id: int) -> None:
    with writing_as_reviewer(character, gm) as character:
        campaign = character.campaign
        member = campaign.members.present().filter(pk=member_id).first()
        if not member or character.state == State.ABANDONED:
            raise Refused("A character can go only to a member of this campaign, and not once it is abandoned.")
        if member.user_id == character.owner_id:
            return
        campaign.activities.create(by=gm, text=f"handed {character} to {member}")
        former_player = character.player or "the GM"
        character.owner = member.user
        character.seat = ""
        place(character, gm, hidden=False, shelved=False)
        record(character, EventKind.HAND, gm, news=True, detail=f"From {former_player} to {member}.")


def set_place(character: Character, gm: User, change: str) -> None:
    """`change` is "hide", "show", "shelve" or "restore". Only an NPC can be hidden."""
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
        if hidden == character.hidden and shelved == character.shelved:
            return
        place(character, gm, hidden, shelved)
        detail = "In the party." if character.in_party else "Out of the party."
        record(character, EventKind.SHELVE, gm, news=True, detail=detail)


def place(character: Character, by: User, hidden: bool, shelved: bool) -> None:
    """Bring a character into the party or take it out. The caller holds the campaign's lock."""
    character.hidden = hidden
    character.shelved = shelved
    character.save()
    if character.in_party:
        sign_on(character, Ledger(character).replay(), by)
        rebuild(character)
    else:
        links.follow_leaving(character, by)
