"""The faces in a tree: a character's portrait, or else the first open picture on the person's page."""

import base64
from uuid import UUID

from django.urls import reverse

from characters.models import Image, Picture, Portrait
from rulesets.engine.family import Person
from rulesets.printing import cropped

from .tree import Tree

_THUMBNAIL = (160, 160)


def _pictures(tree: Tree, people: list[Person]) -> dict[UUID, Picture]:
    pictures = Picture.objects.filter(page__in=[each.id for each in people if each.id in tree.pages], secret=False)
    return {picture.page_id: picture for picture in pictures.reverse()}


def addresses(tree: Tree, people: list[Person]) -> dict[UUID, str]:
    """By each person's id."""
    found = {
        page_id: f"{reverse('picture', args=[tree.campaign.pk, picture.pk])}?small"
        for page_id, picture in _pictures(tree, people).items()
    }
    for person in people:
        character = tree.character_of(person)
        # Whoever has left the party has taken their portrait with them.
        if character and character.portrait_tag and not character.shelved:
            found[person.id] = f"{reverse('portrait', args=[character.pk])}?{character.portrait_tag}"
    return found


def embedded(tree: Tree, people: list[Person]) -> dict[UUID, str]:
    """The same for a download. They are read one at a time, so that the whole pictures are never all in memory."""
    pictures = _pictures(tree, people)
    images = Image.objects.filter(pk__in=[picture.image_id for picture in pictures.values()])
    small = {pk: _as_data(jpeg) for pk, jpeg in images.values_list("pk", "small").iterator(chunk_size=1)}
    found = {page_id: small[picture.image_id] for page_id, picture in pictures.items()}
    portraits = Portrait.objects.filter(character__page__in=[each.id for each in people], character__shelved=False)
    return found | {pk: _as_data(jpeg) for pk, jpeg in portraits.values_list("character__page", "jpeg").iterator(1)}


def _as_data(jpeg: bytes | memoryview) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(cropped(bytes(jpeg), _THUMBNAIL)).decode()}"
