"""A character's portrait, and its public link."""

import hashlib
import secrets

from accounts.models import User
from characters.core.locking import writing_as_insider, writing_character
from characters.models import Character, Portrait
from common.refusals import Refused


def set_portrait(character: Character, jpeg: bytes, by: User) -> None:
    """Empty bytes remove it."""
    with writing_as_insider(character, by) as character:
        store_portrait(character, jpeg)


def store_portrait(character: Character, jpeg: bytes) -> None:
    """The caller holds the campaign's lock."""
    if jpeg:
        Portrait.objects.update_or_create(character=character, defaults={"jpeg": jpeg})
        character.portrait_tag = hashlib.sha256(jpeg).hexdigest()[:16]
    else:
        Portrait.objects.filter(character=character).delete()
        character.portrait_tag = ""
    character.save(update_fields=["portrait_tag"])


def set_shared(character: Character, shared: bool, by: User) -> None:
    """Make the public link, or revoke it. Its player can revoke it even once they have gone, or it is archived."""
    if not shared:
        _revoke(character, by)
        return
    with writing_as_insider(character, by) as character:
        if not character.share_code:
            character.share_code = secrets.token_hex(16)
            character.save(update_fields=["share_code"])


def _revoke(character: Character, by: User) -> None:
    with writing_character(character, even_archived=True) as character:
        if by.pk != character.owner_id:
            gms = character.campaign.members.present().filter(is_gm=True)
            if not gms.filter(user=by).exists():
                raise Refused("Only this character’s player or a GM can do that.")
        character.share_code = None
        character.save(update_fields=["share_code"])
