"""Game night's time and place, its calendar, and what a chat shows for a link."""

from datetime import UTC, date, datetime
from urllib.parse import urlsplit

import pytest
from icalendar import Calendar

from characters.desk.members.writes import change_member
from characters.exchange.writes import set_shared
from tests.cases import knight
from tests.factories import build
from tests.web import Person

PLACE = "The Crown; back room, \\ upstairs END:VEVENT"
NIGHT = {"q.game_night": "2027-07-02", "q.game_time": "19:30", "q.time_zone": "Europe/London", "q.place": PLACE}


def set_night(gm, campaign, **changes):
    return gm.open("campaign-details", campaign).press("Save", NIGHT | changes)


@pytest.fixture
def calendar_path(campaign, player):
    page = player.open("connections", campaign).press("Get a calendar link")
    return urlsplit(page.soup.select_one("#calendar input[readonly]")["value"]).path


def events_at(path):
    return Calendar.from_ical(Person().open(path).response.content).walk("VEVENT")


def test_game_night_is_a_moment_that_each_browser_can_put_in_its_own_zone(campaign, gm, player):
    set_night(gm, campaign)

    crumb = player.open("party", campaign).soup.select_one(".crumb")

    assert crumb.time["datetime"] == "2027-07-02T18:30:00+00:00"
    assert f"Friday 2 July, 19:30 BST, {PLACE}" in crumb.get_text()


@pytest.mark.parametrize("slip", [{"q.game_time": "7.30"}, {"q.game_time": "7:30 pm"}, {"q.game_night": "9999-12-31"}])
def test_a_time_or_a_date_that_cannot_be_meant_is_refused(campaign, gm, slip):
    assert set_night(gm, campaign, **slip).status == 422


def test_the_calendar_follows_game_night(campaign, calendar_path, gm):
    assert events_at(calendar_path) == []

    set_night(gm, campaign)
    (timed,) = events_at(calendar_path)
    set_night(gm, campaign, **{"q.game_time": ""})
    (all_day,) = events_at(calendar_path)

    assert (timed.decoded("dtstart"), timed["location"]) == (datetime(2027, 7, 2, 18, 30, tzinfo=UTC), PLACE)
    assert (all_day.decoded("dtstart"), all_day["uid"]) == (date(2027, 7, 2), timed["uid"])


def test_a_calendar_link_ends_with_its_membership_for_good(campaign, calendar_path, gm, player):
    member = campaign.members.get(user=player.user)

    change_member(campaign, gm.user, member.pk, "remove")
    change_member(campaign, gm.user, member.pk, "readmit")

    assert Person().open(calendar_path).status == 404


def preview_of(path):
    page = Person().open(path)
    return {meta["property"].removeprefix("og:"): meta["content"] for meta in page.soup.select("meta[property]")}


def test_an_invite_has_a_preview_without_its_briefing_or_its_place(campaign, gm):
    set_night(gm, campaign, **{"q.name": 'The "Danelaw" <b>'})

    preview = preview_of(campaign.invites.get().get_absolute_url())

    assert preview["title"] == 'Join The "Danelaw" <b>'
    assert preview["description"] == "gm invites you to play Fantasy Wargaming."
    assert preview["image"] == "http://testserver/static/icons/icon-512.png"


def test_a_shared_sheets_preview_has_only_what_the_party_sees(campaign, player):
    wulfric = build(campaign, player.user, knight())
    set_shared(wulfric, True, wulfric.owner)
    wulfric.refresh_from_db()

    preview = preview_of(f"/shared/{wulfric.share_code}/")

    assert preview["title"] == "Wulfric"
    assert "Physique" in preview["description"]
    assert "Warrior" not in preview["description"]
