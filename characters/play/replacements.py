"""A character that has left play earns its player a free replacement. This is what its coming back means for that."""

from django.db.models import QuerySet

from characters.models import Character


def _living(character: Character) -> QuerySet[Character]:
    return character.campaign.characters.filter(owner=character.owner_id, fate="")


def is_replaced(character: Character) -> bool:
    """Whether its player has since begun another, and so seen new dice."""
    if not character.owner_id:
        return False
    own = character.campaign.characters.filter(owner=character.owner_id)
    return own.filter(created_at__gt=character.created_at).exists()


def has_room_to_return(character: Character) -> bool:
    limit = character.campaign.max_attempts
    return not (limit and is_replaced(character)) or _living(character).count() < limit


def renumber_replacements(character: Character) -> None:
    """Count a character that is back in play as an attempt again. The caller holds the campaign's lock."""
    if not character.owner_id:
        return
    for attempt, living in enumerate(_living(character).only("campaign"), 1):
        Character.objects.filter(pk=living.pk).update(attempt=attempt)
