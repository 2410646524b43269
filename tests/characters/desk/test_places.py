"""A character's place in a campaign: whose it is, and whether it is in the party."""

import pytest

from characters.models import Character
from tests.factories import build


@pytest.fixture
def kept_seat(campaign, gm):
    """A character that the GM has built and submitted for Grandad, who has no account."""
    builder = gm.open("desk", campaign).press("Begin their character", {"name": "Grandad"})
    builder.press("Finish the rest").press("Submit")
    return Character.objects.get()


def test_a_kept_seat_is_in_the_party_under_its_players_name(campaign, kept_seat, player):
    assert "Grandad" in player.open("party", campaign).text(".cards")


def test_a_kept_seat_is_handed_to_a_member_who_is_told(campaign, kept_seat, gm, player):
    member = campaign.members.get(user=player.user)

    gm.open("tools", kept_seat).press("Hand it", {"member": member.pk})

    assert "From Grandad to player" in player.open("home").text()


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_character_taken_out_of_the_party_cannot_be_submitted_until_it_is_brought_back(campaign, gm, player):
    character = build(campaign, player.user)
    form = player.open("submit", character).form("Submit")
    gm.open("tools", character).press("Take out")

    page = form.send()

    assert page.status == 409
    assert f"bring back {character.name}" in player.open("party", campaign).text()
