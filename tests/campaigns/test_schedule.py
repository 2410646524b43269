"""Nights that repeat, moving or skipping one, and who is coming."""

import pytest

from campaigns.schedule.planning import NIGHTS_AHEAD
from campaigns.schedule.writes import extend_schedules
from tests.api import Caller

from .nights import events_at, set_night

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def weekly(campaign, gm, clock):
    set_night(gm, campaign, **{"q.repeats": "weekly", "q.place": "The Crown"})
    return campaign


def standing(path):
    events = [event for event in events_at(path) if event["status"] != "CANCELLED"]
    return [f"{event.decoded('dtstart'):%d %b %R}" for event in events]


def move(gm, campaign, named, **fields):
    return gm.open("schedule", campaign).follow(f"Move {named}").press("Move it", fields)


def next_night(campaign, gm):
    return Caller.of(campaign, gm.user).get("/campaigns").json()["items"][0]["game_night"]


@pytest.mark.parametrize(
    ("first", "repeats", "days"),
    [
        ("2027-07-02", "weekly", ["02 Jul", "09 Jul", "16 Jul"]),
        ("2027-07-02", "fortnightly", ["02 Jul", "16 Jul", "30 Jul"]),
        ("2027-07-02", "three-weekly", ["02 Jul", "23 Jul", "13 Aug"]),
        ("2027-07-02", "four-weekly", ["02 Jul", "30 Jul", "27 Aug"]),
        ("2027-07-09", "monthly", ["09 Jul", "13 Aug", "10 Sep"]),
        ("2027-07-30", "monthly", ["30 Jul", "27 Aug", "24 Sep"]),
        ("2027-08-27", "months-end", ["27 Aug", "24 Sep", "29 Oct"]),
        ("2020-01-03", "weekly", ["04 Jun", "11 Jun", "18 Jun"]),
    ],
)
def test_nights_repeat(campaign, gm, calendar_path, first, repeats, days):
    set_night(gm, campaign, **{"q.game_night": first, "q.repeats": repeats})

    nights = standing(calendar_path)

    assert ([night[:6] for night in nights[:3]], len(nights)) == (days, NIGHTS_AHEAD)


def test_they_keep_to_the_gms_clock_when_summer_time_ends(campaign, gm, calendar_path):
    set_night(gm, campaign, **{"q.game_night": "2027-10-29", "q.repeats": "weekly"})

    assert standing(calendar_path)[:2] == ["29 Oct 18:30", "05 Nov 19:30"]


def test_the_next_night_follows_by_itself_and_the_calendar_stays_full(weekly, gm, calendar_path, clock):
    clock(2027, 7, 2, 23, 30)
    assert next_night(weekly, gm) == "2027-07-02"

    clock(2027, 7, 20)
    extend_schedules()

    assert next_night(weekly, gm) == "2027-07-23"
    assert gm.open("campaign-details", weekly).attribute("[name='q.game_night']", "value") == "2027-07-23"
    assert len(standing(calendar_path)) == 3 + NIGHTS_AHEAD


def test_a_skipped_night_is_passed_over_until_it_is_put_back(weekly, gm, player, calendar_path):
    gm.open("schedule", weekly).press("Skip 2 July")
    gm.open("campaign-details", weekly).press("Save", {"q.game_time": "20:00"})

    assert standing(calendar_path)[0] == "09 Jul 19:00"
    assert "called off the game night of Friday 2 July" in player.open("home").text("#news")
    assert "9 July" in player.open("home").text(".next-game")

    gm.open("schedule", weekly).press("Put back 2 July")

    assert standing(calendar_path)[0] == "02 Jul 19:00"


def test_a_moved_night_stays_moved_even_once_its_usual_day_has_passed(weekly, gm, calendar_path, clock):
    uid = events_at(calendar_path)[0]["uid"]
    move(gm, weekly, "2 July", day="2027-07-05", at="18:00", place="The Swan")
    clock(2027, 7, 4)
    gm.open("campaign-details", weekly).press("Save", {"q.place": "The Bell"})

    moved, usual, *_ = events_at(calendar_path)

    assert standing(calendar_path)[:2] == ["05 Jul 17:00", "09 Jul 18:30"]
    assert (moved["uid"], moved["location"], usual["location"]) == (uid, "The Swan", "The Bell")


@pytest.mark.parametrize(
    ("day", "why"), [("2027-07-09", "already"), ("2027-05-01", "has passed"), ("soon", "valid date")]
)
def test_a_night_cannot_move_onto_another_or_into_the_past(weekly, gm, day, why):
    refused = move(gm, weekly, "2 July", day=day)

    assert (refused.status, why in refused.text("main")) == (422, True)


def test_moving_a_single_night_changes_the_campaigns_date(campaign, gm, calendar_path):
    set_night(gm, campaign)

    move(gm, campaign, "2 July", day="2027-07-03")

    assert standing(calendar_path) == ["03 Jul 18:30"]
    assert gm.open("campaign-details", campaign).attribute("[name='q.game_night']", "value") == "2027-07-03"


def test_a_new_rhythm_starts_from_the_next_night_and_none_leaves_only_that(weekly, gm, calendar_path, clock):
    clock(2027, 7, 5)
    gm.open("campaign-details", weekly).press("Save", {"q.repeats": "fortnightly"})
    assert [night[:6] for night in standing(calendar_path)[:3]] == ["02 Jul", "09 Jul", "23 Jul"]

    gm.open("campaign-details", weekly).press("Save", {"q.repeats": ""})
    assert [night[:6] for night in standing(calendar_path)] == ["02 Jul", "09 Jul"]


def test_a_player_answers_from_home_and_the_gm_sees_who_is_coming(weekly, gm, player):
    home = player.open("home").press("Yes")

    assert home.text(".reply [aria-pressed=true]") == "Yes"
    assert gm.open("desk", weekly).text(".attendance") == "Coming: player. Yet to answer: fellow."


def test_a_players_own_calendar_follows_their_answer(weekly, player, calendar_path):
    player.open("home").press("Maybe")
    maybe = events_at(calendar_path)[0]
    player.open("home").press("No")
    no = events_at(calendar_path)[0]

    assert (maybe["status"], maybe["sequence"]) == ("TENTATIVE", 1)
    assert (no["transp"], no["sequence"], no["summary"]) == ("TRANSPARENT", 2, "Game night: The Danelaw (you said no)")


def test_everyone_is_asked_again_for_another_day_but_not_for_another_hour(weekly, gm, player):
    late = player.open("home").form("No")
    player.open("home").press("Yes")
    move(gm, weekly, "2 July", at="20:00")
    assert "Coming: player" in gm.open("home").text(".attendance")

    move(gm, weekly, "2 July", day="2027-07-03")

    assert late.send().status == 409
    assert gm.open("home").text(".attendance") == "Yet to answer: player, fellow."
