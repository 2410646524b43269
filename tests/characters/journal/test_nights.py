"""A night's page, its digest and recap, and who is at it."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from characters.encounters import writes as encounters
from characters.models import Page
from tests.cases import knight, thief
from tests.factories import act, approve, build, thing

from .helpers import edit, read, titles, typed, write


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def other(campaign, fellow):
    return approve(build(campaign, fellow.user, thief()))


def open_night(gm, campaign, *present):
    gm.open("log", campaign).press("Open game night", {"present": [each.pk for each in present]})
    return campaign.nights.first().page


def test_a_recap_starts_from_the_facts_that_the_party_knows(campaign, wulfric, other, gm, player, fellow):
    write(player, campaign, "Met before", kind="person")
    night = open_night(gm, campaign, wulfric, other)
    as_gm = campaign.members.get(is_gm=True)
    write(player, campaign, "Odo", kind="person")
    write(gm, campaign, "The Reeve", kind="person", audience="gm")
    fight = encounters.prepare(as_gm, uuid4(), [wulfric.pk], "Wolf × 2", name="Ambush by the Reeve", begin_now=True)
    encounters.add(as_gm, fight.pk, uuid4(), foes="Bear: Toughness 9")
    encounters.end(as_gm, fight.pk)
    act(gm, campaign, "prepare-loot", loot="Den", items="Pelt × 2")
    act(gm, campaign, "prepare-loot", loot="Barrow", items="Crown")
    act(gm, campaign, "hand-out", loot="Den")
    # In this game the party sees neither a character's gear nor its experience.
    act(player, wulfric, "make-thing", name="Poison")
    act(player, wulfric, "level", calling="warrior")
    act(fellow, other, "leave", fate="dead", why="")
    gm.open("log", campaign).press("Write", {"text": "Snow falls."})
    gm.open("log", campaign).press("In secret", {"text": "They are followed."})

    assert typed(gm, night).splitlines() == [
        f"- **There:** [[{wulfric}]] and [[{other}]]",
        "- **Met:** [[Odo]]",
        "- **Fought:** Wolf × 2 and Bear",
        "- **Gained:** Pelt × 2, for the hoard",
        f"- **Advanced:** [[{wulfric}]]",
        f"- **Left play:** [[{other}]] died",
        "- **Noted:** Snow falls.",
    ]


@pytest.mark.parametrize("game", ["cairn"])
def test_what_only_changes_hands_is_no_gain(campaign, gm, player, fellow):
    finder, friend = (approve(build(campaign, each.user, seed=seed)) for seed, each in enumerate([player, fellow]))
    night = open_night(gm, campaign)
    act(player, finder, "make-thing", name="*Feather*")
    act(player, finder, "give", item=thing(finder, "*Feather*"), target=friend.pk)

    assert thing(friend, "*Feather*")
    assert read(gm, night).text(".digest li") == f"Gained: *Feather*, for {finder}"


def test_a_night_gets_a_title_and_a_recap_that_links_to_whom_they_met(campaign, wulfric, gm, player):
    night = open_night(gm, campaign, wulfric)
    odo = write(player, campaign, "Odo", kind="person")

    edit(player, night, title="The ford")

    assert player.open("log", campaign).follow("The ford").text("#page > .written a") == f"{wulfric} Odo"
    assert read(player, odo).text("#backlinks a") == "The ford"


def test_whoever_missed_a_night_is_pointed_to_it_and_again_to_its_recap(campaign, wulfric, other, gm, player, fellow):
    night = open_night(gm, campaign, wulfric)
    assert not player.open("home").select(".waiting")

    assert fellow.open("home").follow("Game night 1").text(".digest li") == f"There: {wulfric}"
    assert not fellow.open("home").select(".waiting")

    edit(gm, night, text="They crossed.")

    assert "You missed this night" in fellow.open("character", other, tab="journal").text(".waiting")


def test_a_latecomer_has_missed_nothing(campaign, wulfric, other, gm, fellow):
    open_night(gm, campaign, wulfric)

    gm.open("log", campaign).press("Correct night", {"present": [wulfric.pk, other.pk]})

    assert not fellow.open("home").select(".waiting")


@pytest.mark.parametrize(("text", "left"), [(None, []), ("We met.", [("note", "We met.")])])
def test_a_night_that_is_taken_back_keeps_what_was_written(campaign, gm, text, left):
    night = open_night(gm, campaign)
    if text:
        edit(gm, night, text=text)

    gm.open("log", campaign).press("Opened by mistake")

    assert list(Page.objects.values_list("kind", "text")) == left
    assert titles(gm, campaign, kind="night") == []


def test_the_players_answers_fill_in_who_is_here(campaign, wulfric, other, gm, player, fellow):
    at = timezone.now() + timedelta(hours=1)
    assert not gm.open("screen", campaign).select("#opening")
    gm.open("campaign-details", campaign).press("Save", {"q.game_night": f"{at:%F}", "q.game_time": f"{at:%R}"})
    player.open("home").press("No")
    fellow.open("home").press("Maybe")
    table = gm.open("screen", campaign)
    assert table.text("#opening label") == f"{wulfric} said no {other} said maybe"

    opened = table.press("Open game night 1")

    assert campaign.nights.get().present == [str(other.pk)]
    assert not opened.select("#opening")
