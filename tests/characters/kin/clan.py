"""Relatives and ties for the tests of kin. A tie rests on a face that both bloodlines show."""

from uuid import uuid4

from django.urls import reverse

from characters.kin import writes
from tests.cases import clansman
from tests.factories import build, newcomer

NOBLE_FACE = 1


def new_relative(campaign, name, bloodline):
    """A new player, and their draft."""
    person = newcomer(campaign, name)
    character = build(campaign, person.user, clansman(name, bloodline))
    return person, character


def make_kin(character, relative):
    """The GM ties two characters through the noble line, which needs nobody's consent."""
    writes.propose(character, relative.pk, NOBLE_FACE, character.campaign.owner, uuid4(), as_gm=True)


def post_to_ties(person, character, **fields):
    """Post to a character's Ties page, whether or not it offers such a button."""
    return person.post(reverse("ties", args=[character.pk]), {"token": uuid4(), **fields})
