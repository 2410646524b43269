"""A character who has died, and what its player and the GM can still do."""

import pytest

from campaigns.models import Campaign
from tests.factories import act, values


@pytest.fixture
def fallen(wulfric, player):
    act(player, wulfric, "leave", fate="dead", why="Stamford Bridge")
    return wulfric


def test_the_dead_cannot_advance(fallen, player):
    page = act(player, fallen, "level", calling="warrior")

    assert page.status == 409


def test_the_dead_pass_on_their_belongings(fallen, aldith, player):
    act(player, fallen, "bequeath", target=aldith.pk)

    assert values(aldith)["money_pence"] == 960 + 20_000


@pytest.mark.usefixtures("fallen")
def test_a_death_costs_no_attempt(campaign, player):
    Campaign.objects.update(max_attempts=1)

    page = player.open("party", campaign).press("Begin another")

    assert page.url.endswith("/sign/")


def test_the_gm_can_bring_back_the_dead_even_after_a_bequest_and_a_new_beginning(campaign, fallen, aldith, gm, player):
    Campaign.objects.update(max_attempts=1)
    act(player, fallen, "bequeath", target=aldith.pk)
    player.open("party", campaign).press("Begin another")

    act(gm, fallen, "return")

    assert values(fallen)["fate"] == ""
