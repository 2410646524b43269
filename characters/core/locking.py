"""The transaction of a write to one character.

Each of these locks the campaign, judges who is writing, and yields the character as it now stands.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from accounts.models import User
from campaigns.locking import keep_secret, writing, writing_as_gm, writing_as_member
from campaigns.models import Campaign, Member
from characters.models import Character, State
from common.refusals import Refused

_WHY_CLOSED = {
    State.SUBMITTED: "This character is waiting for the GM. Withdraw it to make changes.",
    State.APPROVED: "This character has been approved, so its steps are closed.",
    State.ABANDONED: "This attempt was abandoned.",
}


@contextmanager
def writing_character(character: Character, *, even_archived: bool = False) -> Iterator[Character]:
    """For a write that no person makes, such as deriving a sheet again after an upgrade."""
    with writing(character.campaign, even_archived=even_archived) as campaign:
        yield from _secretly_if_hidden(read_again(campaign, character))


@contextmanager
def writing_as_insider(character: Character, user: User, *, even_archived: bool = False) -> Iterator[Character]:
    """For a write by the character's player or a GM."""
    with writing_as_member(character.campaign, user, even_archived=even_archived) as member:
        character = read_again(member.campaign, character)
        require_insider(member, character)
        yield from _secretly_if_hidden(character)


@contextmanager
def writing_as_owner(character: Character, user: User) -> Iterator[Character]:
    with writing_as_member(character.campaign, user) as member:
        character = read_again(member.campaign, character)
        if character.owner_id != user.pk:
            raise Refused("Only this character’s player can do that.")
        yield character


@contextmanager
def writing_as_reviewer(character: Character, user: User) -> Iterator[Character]:
    with writing_as_gm(character.campaign, user) as member:
        yield from _secretly_if_hidden(read_again(member.campaign, character))


def _secretly_if_hidden(character: Character) -> Iterator[Character]:
    was_hidden = character.hidden
    yield character
    if was_hidden and character.hidden:
        keep_secret(character.campaign)


def read_again(campaign: Campaign, character: Character) -> Character:
    """The character as the database now has it."""
    try:
        return campaign.characters.select_related("owner").get(pk=character.pk)
    except Character.DoesNotExist:
        raise Refused("That character is not in this campaign.") from None


def require_insider(member: Member, character: Character) -> None:
    if not (member.is_gm or character.owner_id == member.user_id):
        raise Refused("Only this character’s player or a GM can do that.")


def require_editable(character: Character) -> None:
    if character.shelved:
        raise Refused("This character is out of the party. A GM can bring it back.")
    if not character.editable:
        raise Refused(_WHY_CLOSED[State(character.state)])
