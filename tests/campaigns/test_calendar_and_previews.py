"""Game night's time and place, its calendar, and what a chat shows for a link."""

from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

from campaigns.setup.writes import set_archived
from characters.desk.members.writes import change_member
from characters.exchange.writes import set_shared
from tests.cases import knight
from tests.factories import build
from tests.web import Person

from .nights import PLACE, events_at, set_night


def test_game_night_is_a_moment_that_each_browser_can_put_in_its_own_zone(campaign, gm, player, clock):
    set_night(gm, campaign)

    crumb = player.open("party", campaign).find(".crumb")

    assert crumb.css_first("time").attrs["datetime"] == "2027-07-02T18:30:00+00:00"
    assert f"Friday 2 July, 19:30 BST, {PLACE}" in " ".join(crumb.text().split())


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


def nights_at(path):
    return [(f"{event.decoded('dtstart'):%F}", event["sequence"], event["status"]) for event in events_at(path)]


@pytest.mark.parametrize(
    "change",
    [
        {"q.game_night": "2027-07-09"},
        {"q.game_time": "20:00"},
        {"q.time_zone": "Europe/Paris"},
        {"q.place": "The Swan"},
        {"q.name": "Mercia"},
    ],
)
def test_a_change_to_a_coming_night_is_a_new_version_of_its_event(campaign, calendar_path, gm, clock, change):
    set_night(gm, campaign)
    (before,) = events_at(calendar_path)
    clock(2027, 6, 2)
    set_night(gm, campaign, **change)
    (after,) = events_at(calendar_path)

    assert (after["uid"], before["sequence"], after["sequence"]) == (before["uid"], 0, 1)
    assert after.decoded("last-modified") == after.decoded("dtstamp") == datetime(2027, 6, 2, tzinfo=UTC)


@pytest.mark.parametrize("change", [{"q.briefing": "Bring rope."}, {"q.time_zone": "Europe/Dublin"}])
def test_nothing_else_changes_the_calendar(campaign, calendar_path, gm, clock, change):
    set_night(gm, campaign)
    before = Person().open(calendar_path).response.content
    clock(2027, 6, 2)
    set_night(gm, campaign, **change)

    assert Person().open(calendar_path).response.content == before


@pytest.mark.parametrize("time", ["19:30", ""])
@pytest.mark.parametrize("now", [(2027, 7, 2, 20), (2027, 7, 4)])
def test_a_night_that_has_begun_stays_when_the_next_is_set(campaign, calendar_path, gm, clock, time, now):
    set_night(gm, campaign, **{"q.game_time": time})
    (first,) = events_at(calendar_path)
    clock(*now)
    set_night(gm, campaign, **{"q.game_night": "2027-07-09", "q.place": "The Swan"})
    past, coming = events_at(calendar_path)

    assert past.to_ical() == first.to_ical()
    assert (coming["location"], coming["sequence"]) == ("The Swan", 0)
    assert coming["uid"] != past["uid"]


@pytest.mark.parametrize("change", [{"q.game_night": ""}, {"q.place": "The Swan"}, {"q.name": "Mercia"}])
def test_a_night_that_is_over_stays_as_it_was(campaign, calendar_path, gm, clock, change):
    set_night(gm, campaign)
    clock(2027, 7, 4)
    set_night(gm, campaign, **change)

    assert nights_at(calendar_path) == [("2027-07-02", 0, "CONFIRMED")]


def test_going_back_to_a_past_date_does_not_double_its_night(campaign, calendar_path, gm, clock):
    set_night(gm, campaign)
    clock(2027, 7, 4)
    set_night(gm, campaign, **{"q.game_night": "2027-07-09"})
    set_night(gm, campaign)

    assert nights_at(calendar_path) == [("2027-07-02", 0, "CONFIRMED"), ("2027-07-09", 1, "CANCELLED")]


def test_a_coming_night_can_be_cancelled_and_set_again(campaign, calendar_path, gm, clock):
    set_night(gm, campaign)
    set_night(gm, campaign, **{"q.game_night": ""})
    assert nights_at(calendar_path) == [("2027-07-02", 1, "CANCELLED")]

    set_night(gm, campaign)
    assert nights_at(calendar_path) == [("2027-07-02", 2, "CONFIRMED")]


def test_a_coming_night_is_cancelled_while_its_campaign_is_archived(campaign, calendar_path, gm, clock):
    set_night(gm, campaign)
    set_archived(campaign, gm.user, True)
    assert nights_at(calendar_path) == [("2027-07-02", 1, "CANCELLED")]

    set_archived(campaign, gm.user, False)
    assert nights_at(calendar_path) == [("2027-07-02", 2, "CONFIRMED")]


def test_a_calendar_with_no_night_still_has_a_component(calendar_path):
    calendar = Calendar.from_ical(Person().open(calendar_path).response.content)

    (zone,) = calendar.subcomponents
    assert (zone.name, zone["tzid"]) == ("VTIMEZONE", "UTC")
    assert set(zone.subcomponents[0]) == {"DTSTART", "TZOFFSETFROM", "TZOFFSETTO"}


def test_a_calendar_link_ends_with_its_membership_for_good(campaign, calendar_path, gm, player):
    member = campaign.members.get(user=player.user)

    change_member(campaign, gm.user, member.pk, "remove")
    change_member(campaign, gm.user, member.pk, "readmit")

    assert Person().open(calendar_path).status == 404


def preview_of(path):
    page = Person().open(path)
    return {meta.attrs["property"].removeprefix("og:"): meta.attrs["content"] for meta in page.select("meta[property]")}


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
