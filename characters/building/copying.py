"""Copying a character in from another sheet, in place of its steps."""

from typing import Any

from django.utils import timezone

from accounts.models import User
from characters.core.locking import require_editable, writing_as_insider
from characters.core.sheets import rebuild
from characters.models import Character, Choice
from common.refusals import Refused
from rulesets.engine.copying import COPIED


def may_change_way(character: Character) -> bool:
    """Only before there is anything to lose or to escape: a die that has been seen, or a whole sheet."""
    is_open = character.game.copying and not (character.ever_complete or character.heir or character.lineage)
    return bool(is_open and not character.rolls.exists())


def set_copying(character: Character, by: User, copying: bool) -> None:
    with writing_as_insider(character, by) as character:
        require_editable(character)
        if copying == character.copied_in:
            return
        if not may_change_way(character):
            raise Refused("This character has come too far for that. Start over first.")
        character.choices.update_or_create(key=COPIED, defaults={"value": copying})
        rebuild(character)


def fill_from_file(character: Character, by: User, answers: dict[str, Any]) -> None:
    """They are stored even if they do not fit, so that the page shows each with what is wrong with it."""
    with writing_as_insider(character, by) as character:
        require_editable(character)
        if not character.copied_in:
            raise Refused("This character is being built step by step.")
        choices = [Choice(character=character, key=key, value=value) for key, value in answers.items()]
        Choice.objects.bulk_create(
            choices, update_conflicts=True, unique_fields=["character", "key"], update_fields=["value"]
        )
        character.touched_at = timezone.now()
        rebuild(character)
