"""A character's portrait, and its public link."""

import hashlib
import secrets
from contextlib import AbstractContextManager

from accounts.models import User
from characters.core.locking import writing_as_insider, writing_character
from characters.models import Character, Portrait


def _writing(character: Character, by: User | None, even_archived: bool = False) -> AbstractContextManager[Character]:
    # Programs written for release 0.1.0 name nobody. A view always does.
    if by is None:
        return writing_character(character, even_archived=even_archived)
    return writing_as_insider(character, by, even_archived=even_archived)


def set_portrait(character: Character, jpeg: bytes, by: User | None = None) -> None:
    """Empty bytes remove it."""
    with _writing(character, by) as character:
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


def set_shared(character: Character, shared: bool, by: User | None = None) -> None:
    """Make the public link, or revoke it. A link can be revoked even in an archived campaign."""
    with _writing(character, by, even_archived=not shared) as character:
        if not shared:
            character.share_code = None
        elif not character.share_code:
            character.share_code = secrets.token_hex(16)
        character.save(update_fields=["share_code"])
