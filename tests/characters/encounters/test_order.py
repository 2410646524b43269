"""Preparing an encounter, and stepping through it."""

from uuid import uuid4

import pytest

from characters.encounters import writes
from characters.models import Encounter
from common.refusals import Refused
from rulesets.engine.fights import FOES
from rulesets.engine.figures import Origin
from rulesets.games import GAMES
from tests.cases import example, knight
from tests.factories import act, approve, build, paste_table, track
from tests.fights import fight, foe_values, member_of, names_in_order, prepare, whose_turn


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def ambush(campaign, wulfric):
    return fight(campaign, [wulfric], "Wolf × 2")


def in_the_row(gm, campaign, name, button, fields=None):
    return gm.open("screen", campaign).follow(f"More of {name}").press(button, fields)


def press(gm, campaign, button, fields=None):
    return gm.open("screen", campaign).press(button, fields)


@pytest.mark.parametrize("game", GAMES)
def test_every_foe_that_a_game_ships_is_a_stand_in_and_can_be_fought(campaign, gm, player):
    character = approve(build(campaign, player.user))
    foes = campaign.rules.tables[FOES]
    names = [row.label for row in foes.live]

    screen = gm.open("new-encounter", campaign).press("Begin now", {"foes": "\n".join(names)})

    assert {foes.origin, *(row.origin for row in foes.live)} == {Origin.STAND_IN}
    assert sorted(names_in_order(campaign)) == sorted([character.name, *names])
    assert len(screen.select("#order > li")) == len(names) + 1


def test_a_gm_pastes_foes_of_their_own(campaign, wulfric, gm):
    paste_table(gm, campaign, FOES, "Name\tToughness\tNotes\nGrendel\t40\tNo blade bites")

    fight(campaign, [wulfric], "Grendel")

    assert foe_values(campaign, "Grendel")["current.toughness"] == 40


def test_a_foe_keeps_its_numbers_when_the_table_changes(campaign, ambush, gm):
    paste_table(gm, campaign, FOES, "Name\tToughness\tNotes\nWolf\t2\t")

    assert foe_values(campaign, "Wolf 1")["toughness"] == 6


def test_a_foe_that_cannot_be_read_leaves_the_form_as_it_was_typed(campaign, wulfric, gm):
    page = gm.open("new-encounter", campaign).press("Begin now", {"foes": "Wolf × 3\nWlof"})

    assert "Did you mean Wolf?" in page.text("main")
    assert "Wolf × 3 Wlof" in page.text("textarea")
    assert not Encounter.objects.exists()


def test_a_form_that_is_sent_twice_adds_its_foes_once(campaign, wulfric, gm):
    making = gm.open("new-encounter", campaign).form("Begin now")
    making.send({"foes": "Wolf"})
    making.send({"foes": "Wolf"})
    adding = gm.open("encounter", campaign, Encounter.objects.get()).form("Add them")
    adding.send({"foes": "2 wolves"})
    adding.send({"foes": "2 wolves"})

    assert names_in_order(campaign) == ["Wulfric", "Wolf", "Wolf 2", "Wolf 3"]


def test_turns_run_into_rounds_and_back(campaign, ambush, gm):
    turns = []
    for button in ("Next", "Next", "Next", "Back"):
        press(gm, campaign, button)
        turns.append(whose_turn(campaign))

    assert turns == [(1, "Wolf 1"), (1, "Wolf 2"), (2, "Wulfric"), (1, "Wolf 2")]


def test_a_turn_that_two_people_end_at_once_ends_once(campaign, ambush, wulfric, gm, player):
    gms_button = gm.open("screen", campaign).form("Next")

    player.open("character", wulfric).press("End turn")
    gms_button.send()

    assert whose_turn(campaign) == (1, "Wolf 1")


def test_those_who_are_down_or_dead_are_passed_over(campaign, wulfric, gm):
    fight(campaign, [wulfric], "Rat: Toughness 1\nWolf")
    press(gm, campaign, "Lose 1 Toughness")
    press(gm, campaign, "Next")
    assert whose_turn(campaign) == (1, "Wolf")

    act(gm, wulfric, "leave", fate="dead", why="")
    press(gm, campaign, "Next")

    assert whose_turn(campaign) == (2, "Wolf")


def test_the_turn_passes_from_one_who_goes_later_or_is_taken_out(campaign, ambush, gm):
    in_the_row(gm, campaign, "Wulfric", "Later: Wulfric")
    assert names_in_order(campaign) == ["Wolf 1", "Wulfric", "Wolf 2"]
    assert whose_turn(campaign) == (1, "Wolf 1")
    press(gm, campaign, "Next")
    assert whose_turn(campaign) == (1, "Wulfric")

    in_the_row(gm, campaign, "Wulfric", "Take out Wulfric")

    assert whose_turn(campaign) == (1, "Wolf 2")


def test_only_one_encounter_is_under_way_at_a_time(campaign, ambush, wulfric, gm, player):
    later = prepare(campaign, [wulfric], "Raider")
    with pytest.raises(Refused, match="still under way"):
        writes.begin(member_of(campaign, gm), later.pk)

    screen = press(gm, campaign, "End it")
    assert not player.open("character", wulfric, tab="party").select("#lineup")

    screen.press("Begin")
    assert names_in_order(campaign) == ["Wulfric", "Raider"]


def test_an_encounter_has_room_for_only_so_many(campaign, gm):
    with pytest.raises(Refused, match="room for 100"):
        writes.prepare(member_of(campaign, gm), uuid4(), [], "Wolf × 101")


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_an_unconscious_character_is_passed_over(campaign, gm, player):
    jon = approve(build(campaign, player.user, example("a landed knight's heir")))
    fight(campaign, [jon], "Wolf")
    press(gm, campaign, "Next")
    track(player, jon, "current_hit_points", -28)

    screen = press(gm, campaign, "Next")

    assert whose_turn(campaign) == (2, "Wolf")
    assert "Unconscious" in screen.text("#order .name")


def test_a_prepared_encounter_shows_its_foes_and_their_stats(campaign, gm):
    encounter = prepare(campaign, [], "3 wolves\nTroll: Toughness 14")

    assert str(encounter) == "Wolf × 3 and Troll"
    assert "Troll Toughness 14" in gm.open(encounter.get_absolute_url()).text("#order")
