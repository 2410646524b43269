"""The Connect pages, and game night in each reader's own zone."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.discord import ADDRESS, CODE, allow_logging_in

pytestmark = pytest.mark.browser


def test_a_gm_sets_game_night_and_connects_and_a_player_abroad_sees_their_own_time(seat, campaign, gm, player):
    host = seat(gm.user, zone="Europe/London")
    host.open("campaign-details", campaign)
    host.fill("Next game night", "2027-07-02")
    host.page.locator("[name='q.game_time']").fill("19:30")
    host.fill("Place", "The Crown")
    host.check("game-night")
    host.press("Save")
    host.follow("Group")
    host.follow("Connect")
    host.press("Get a calendar link")
    host.fill("What it is for", "Overlay")
    host.press("Make a token")
    host.check("connect")
    host.press("Connect a channel")
    host.fill("Webhook address", ADDRESS)
    assert "s3cr3t" not in host.stored
    host.page.get_by_role("button", name="Connect", exact=True).click()
    host.sees("Nothing has been posted yet")
    host.check("discord")

    abroad = seat(player.user, zone="America/New_York")
    abroad.open("party", campaign)

    abroad.sees("14:30", within=".crumb")


def test_discord_is_offered_to_log_in_to_join_and_to_link(seat, campaign, gm, discord, settings):
    allow_logging_in(settings)
    directives = settings.CONTENT_SECURITY_POLICY["DIRECTIVES"]
    settings.CONTENT_SECURITY_POLICY = {"DIRECTIVES": directives | {"form-action": ["'self'", discord.url]}}
    visitor = seat()
    offer = visitor.page.get_by_role("button", name="Continue with Discord")

    visitor.open("account_login")
    assert offer.is_visible()
    visitor.check("discord-login")
    visitor.open("join", campaign.invites.get().code)
    assert offer.is_visible()
    visitor.check("discord-join")

    offer.click()
    visitor.page.wait_for_url("**/oauth2/authorize?*")
    asked = parse_qs(urlsplit(visitor.page.url).query)
    visitor.page.goto(f"{asked['redirect_uri'][0]}?code={CODE}&state={asked['state'][0]}")
    # The mock has no page to sign in on.
    visitor.take_errors()
    visitor.check("discord-stranger")
    visitor.press("Make me an account")
    visitor.sees("Join as nelly")

    member = seat(gm.user)
    member.open("link-discord")
    assert member.page.get_by_role("button", name="Link Discord").is_visible()
    member.check("discord-link")


def test_a_reload_after_making_a_token_puts_nothing_back(the_gm, campaign):
    the_gm.open("connections", campaign)
    the_gm.fill("What it is for", "Overlay")
    the_gm.press("Make a token")

    the_gm.reload()

    the_gm.has_no_draft()
    the_gm.has_entered("What it is for", "")
