"""Conditions, in a fight and out of one."""

import pytest

from characters.encounters import writes
from characters.exchange.exporting import character_file
from characters.models import Entry
from rulesets.engine.sheet import Audience
from tests.cases import example, knight
from tests.characters.play.undoing import undo_page
from tests.factories import act, approve, build, values
from tests.fights import fight, member_of, set_condition


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def ambush(campaign, wulfric):
    return fight(campaign, [wulfric], "Wolf × 2")


def conditions(character):
    return values(character).get("play.conditions", [])


def press(gm, campaign, button, times=1):
    for _ in range(times):
        gm.open("screen", campaign).press(button)


def test_a_condition_counts_its_rounds_down_and_ends(campaign, ambush, wulfric, gm, player):
    act(gm, wulfric, "set-condition", text="Stunned", rounds=2)
    act(gm, wulfric, "set-condition", text="<i>Wet</i>")
    seen = []

    for _ in range(3):
        seen.append(player.open("character", wulfric, tab="party").text("#lineup .badge"))
        press(gm, campaign, "Next", 3)

    assert seen == ["Stunned, 2 rounds <i>Wet</i>", "Stunned, 1 round <i>Wet</i>", "<i>Wet</i>"]
    assert Entry.objects.filter(text="No longer “Stunned”.").count() == 1


def test_the_gm_sets_and_lifts_a_foes_condition_from_its_row(campaign, ambush, gm):
    def row():
        return gm.open("screen", campaign).follow("More of Wolf 1")

    assert row().follow("Condition").press("#go", {"q.text": "Netted"}).text("#order .badge") == "Netted"
    assert not row().press("Lift Netted").select("#order .badge")


def test_one_without_rounds_outlasts_the_fight_until_its_player_lifts_it(campaign, ambush, wulfric, gm, player):
    act(gm, wulfric, "set-condition", text="Poisoned")
    act(gm, wulfric, "set-condition", text="Stunned", rounds=5)

    press(gm, campaign, "End it")
    assert conditions(wulfric) == ["Poisoned"]
    assert "Poisoned" in gm.open("screen", campaign).text("#party")
    assert "Poisoned" in str(character_file(wulfric, Audience.OWNER)["log"][0]["operations"])

    player.open("character", wulfric).press("Lift Poisoned")
    assert conditions(wulfric) == []


def test_its_end_follows_the_combatant_in_whose_turn_it_was_set(campaign, ambush, wulfric, gm):
    first_wolf = ambush.combatants.get(holder__name="Wolf 1")
    press(gm, campaign, "Next")
    set_condition(member_of(campaign, gm), wulfric.pk, "Prone", rounds=1)
    press(gm, campaign, "Next", 2)

    writes.move(member_of(campaign, gm), ambush.pk, first_wolf.pk, 2)
    press(gm, campaign, "Next")
    assert conditions(wulfric) == ["Prone"]

    press(gm, campaign, "Next")
    assert conditions(wulfric) == []

    writes.move(member_of(campaign, gm), ambush.pk, first_wolf.pk, 0)
    assert conditions(wulfric) == []


def test_stepping_back_brings_back_one_that_ran_out(campaign, ambush, wulfric, gm):
    act(gm, wulfric, "set-condition", text="Prone", rounds=1)
    press(gm, campaign, "Next", 3)
    assert conditions(wulfric) == []

    press(gm, campaign, "#step-back")

    assert conditions(wulfric) == ["Prone"]


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_condition_changes_every_check_or_the_one_roll_that_it_names(campaign, player, dice):
    jon = approve(build(campaign, player.user, example("a landed knight's heir")))
    strength, damage_dice = values(jon)["str"], values(jon)["damage_dice"]
    act(player, jon, "set-condition", text="Sick", change=-3)
    act(player, jon, "set-condition", text="Raging", change=2, on="damage_dice")
    dice += [1] * (1 + damage_dice)

    act(player, jon, "check", on="str")
    act(player, jon, "check", on="damage_dice")

    check, damage = jon.entries.filter(key="check").order_by("id")
    assert check.text.endswith(f" {strength - 3}: success. With Sick −3.")
    assert damage.total == str(damage_dice + 2)


def test_undoing_a_condition_shows_that_it_goes(wulfric, gm):
    act(gm, wulfric, "set-condition", text="Stunned")

    assert "Conditions Stunned" in undo_page(gm, "Stunned").text("#undo")


@pytest.mark.parametrize("answers", [{"text": " "}, {"text": "x" * 61}, {"rounds": "0"}, {"rounds": "two"}])
def test_a_condition_that_makes_no_sense_is_refused(ambush, wulfric, gm, answers):
    assert act(gm, wulfric, "set-condition", **{"text": "Prone", **answers}).status == 422
    assert conditions(wulfric) == []
