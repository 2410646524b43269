import hashlib
import secrets

from characters.core.locking import writing_character
from characters.models import Character, Portrait


def set_portrait(character: Character, jpeg: bytes) -> None:
    """Empty bytes remove it."""
    with writing_character(character) as character:
        if jpeg:
            Portrait.objects.update_or_create(character=character, defaults={"jpeg": jpeg})
        else:
            Portrait.objects.filter(character=character).delete()
        character.portrait_tag = hashlib.sha256(jpeg).hexdigest()[:16] if jpeg else ""
        character.save(update_fields=["portrait_tag"])


def set_shared(character: Character, shared: bool) -> None:
    with writing_character(character, even_archived=not shared) as character:
        character.share_code = (character.share_code or secrets.token_hex(16)) if shared else None
        character.save(update_fields=["share_code"])
