"""Stored moments are shown in the reader's own time zone."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.factories import act

pytestmark = pytest.mark.browser

EVENING_IN_LOS_ANGELES = datetime(2026, 3, 7, 3, 30, tzinfo=UTC)
POLL_INTERVAL_MS = 5_000


@pytest.fixture
def played(campaign, gm, player, veteran):
    gm.open("log", campaign).press("Open game night 1")
    act(player, veteran, "note", note="Owes me")
    campaign.nights.update(at=EVENING_IN_LOS_ANGELES)
    campaign.entries.update(at=EVENING_IN_LOS_ANGELES)
    return veteran


@pytest.mark.parametrize(
    ("zone", "day", "time"), [("America/Los_Angeles", "6 March 2026", "19:30"), ("Asia/Tokyo", "7 March 2026", "12:30")]
)
def test_a_night_and_its_entries_have_the_readers_day_and_time(seat, campaign, player, played, zone, day, time):
    me = seat(player.user, zone=zone)

    me.open("log", campaign)

    me.sees(day, within="#log h3")
    expect(me.page.locator(".entry time").first).to_have_attribute("title", f"{day} at {time}")


def test_the_day_is_still_the_readers_after_the_page_has_updated_itself(seat, player, played):
    me = seat(player.user, zone="America/Los_Angeles")
    me.page.clock.install()
    me.open("party", played.campaign)

    act(player, played, "gain", item="A lantern", count=1, why="")
    me.page.clock.run_for(POLL_INTERVAL_MS)

    me.sees("A lantern")
    expect(me.page.locator(".entry time").last).to_have_attribute("title", "6 March 2026 at 19:30")
