"""Choosing a game."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from rulesets.games import GAMES
from rulesets.library import LIBRARY

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("dark", [False, True])
def test_each_game_has_a_card_with_a_sample_and_one_starts_a_campaign(seat, gm, dark):
    me = seat(gm.user, dark=dark)
    me.open("new-campaign")
    expect(me.page.locator(".game-card .sample")).to_have_count(len(LIBRARY) + len(GAMES))
    me.check(f"gallery-{'dark' if dark else 'light'}")

    me.fill("Campaign name", "The Old Wood")
    me.tap_on(me.page.locator(".game-card", has_text="Cairn"))
    me.press("Create campaign")

    me.sees("Get ready")
    campaign = Campaign.objects.get()
    assert (campaign.game_title, campaign.shown_look) == ("Cairn", "thicket")
    assert campaign.rules.original
