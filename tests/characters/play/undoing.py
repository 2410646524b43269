"""Undoing through the pages, for the tests of play."""

from django.urls import reverse

from characters.models import Entry


def entry(words):
    """The first entry whose text starts with these words."""
    return Entry.objects.filter(text__startswith=words).first()


def undo_page(person, words):
    undone = entry(words)
    return person.open("undo", undone.campaign, undone.action)


def undo(person, words):
    return undo_page(person, words).press("Undo")


def post_undo(person, words):
    """Ask to undo an entry without looking first."""
    undone = entry(words)
    return person.post(reverse("undo", args=[undone.campaign_id, undone.action]), {})
