"""Keeping the journal's page of a character or a night in step with it. The caller holds the campaign's lock."""

import re
from typing import Any

from django.utils import timezone

from campaigns.models import Campaign
from characters.models import Character, Night, Page, PageKind, Readers, Showing, State
from characters.models.journal import TITLE_LIMIT, as_a_title
from rulesets.engine.words import for_search
from rulesets.prose import LINK

_LONGEST_OPENING = 400
_NO_OPENING = re.compile(r"\s*(?:#|!\[|\||```|---|$)")


def index(page: Page) -> None:
    """Work out what lists and searches read. A link's title is left out, since it can change or be secret."""
    page.name = for_search(page.title)[:TITLE_LIMIT]
    page.words = for_search(f"{page.title} {_without_links(page.text)}")
    page.secret_words = for_search(_without_links(page.secret_text))
    first = next((line for line in page.text.split("\n") if not _NO_OPENING.match(line)), "")
    page.opening = cut(first, _LONGEST_OPENING)
    if page.is_shared and not page.shared_at:
        page.shared_at = timezone.now()


def cut(text: str, length: int) -> str:
    """Its start, with no half of a link."""
    for link in LINK.finditer(text):
        if link.start() < length < link.end():
            return text[: link.end()]
    return text[:length]


def _without_links(text: str) -> str:
    return LINK.sub(lambda link: link["words"] or " ", text)


def new_character(campaign: Campaign, heir: Page | None = None, **fields: Any) -> Character:
    """Every character has a page. An heir keeps the one that they have in the family tree."""
    character = campaign.characters.create(revision=campaign.current, heir=bool(heir), **fields)
    if heir:
        heir.character = character
        heir.save(update_fields=["character"])
    else:
        new_person(campaign, character=character)
    return character


def part_with_page(character: Character) -> Page:
    """The person goes on without this sheet, which has been given up."""
    page = Page.objects.get(character=character)
    page.character = None
    page.save(update_fields=["character"])
    new_person(character.campaign, character.name, character=character)
    return page


def follow_character(character: Character) -> None:
    """Its page has its name, is as hidden as it is, and keeps the year of its death."""
    page = Page.objects.get(character=character)
    title, audience = as_a_title(character.name) or page.title, _readers_of(character)
    dead = character.fate == "dead"
    if (page.title, page.audience, page.dead) == (title, audience, dead):
        return
    if page.is_shared and audience == Readers.GM:
        page.showings.all().delete()
    if dead != page.dead:
        page.dead, page.died = dead, character.campaign.year if dead else None
    page.title, page.audience, page.changed_at = title, audience, timezone.now()
    index(page)
    page.save()


def new_person(campaign: Campaign, title: str = "", **fields: Any) -> Page:
    """One whom Kinroll makes. No list of the journal has them until they are named."""
    page = Page(campaign=campaign, kind=PageKind.PERSON, title=as_a_title(title), **fields)
    page.audience = _readers_of(page.character) if page.character else Readers.PARTY
    index(page)
    page.save(force_insert=True)
    return page


def _readers_of(character: Character) -> Readers:
    return Readers.GM if character.hidden else Readers.PARTY


def begin_night(night: Night) -> None:
    page = Page(campaign=night.campaign, kind=PageKind.NIGHT, night=night, audience=Readers.PARTY, title=str(night))
    index(page)
    page.save(force_insert=True)
    point_the_absent_to(night)


def point_the_absent_to(night: Night) -> None:
    """Those are the players who have a character in play, and none at the night."""
    characters = night.campaign.characters.exclude(owner=None)
    there = characters.filter(pk__in=night.present).values("owner")
    playing = characters.filter(state=State.APPROVED, shelved=False, fate="").exclude(owner__in=there).values("owner")
    absent = list(night.campaign.members.present().filter(is_gm=False, user__in=playing).values_list("user", flat=True))
    night.page.showings.filter(missed=True).exclude(user__in=absent).delete()
    showings = [Showing(page=night.page, user_id=user_id, missed=True) for user_id in absent]
    Showing.objects.bulk_create(showings, ignore_conflicts=True)


def forget_night(night: Night) -> None:
    """It was opened by mistake. Whatever was written about it stays, as a note."""
    page = night.page
    page.showings.all().delete()
    if page.versions.exists() or page.pictures.exists() or page.mentioned_in.exists():
        Page.objects.filter(pk=page.pk).update(night=None, kind=PageKind.NOTE)
    else:
        page.delete()
