"""The GM's screen: its rows, calls for a roll, and rolls on tables."""

import pytest

from characters.models import Call
from tests.cases import example, knight
from tests.factories import approve, build, submit, values
from tests.fights import FLAT, UP_TWO, fight, foe_values, priest

majestic = pytest.mark.parametrize("game", ["majestic-realms"])


def call_for(gm, campaign, **fields):
    return gm.open("call", campaign).press("Call for it", fields)


def test_a_row_shows_trackers_and_money_and_changes_them_in_place(campaign, wulfric, gm):
    screen = gm.open("screen", campaign).press("Take 1 Harm")

    assert screen.url.endswith("/screen/")
    assert "Harm 1" in screen.text("#party")
    assert "83 GS 6s 8d" in screen.follow("More of Wulfric").text(".trackers")
    assert values(wulfric)["harm"] == 1


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_foes_stats_are_rolled_from_its_row(campaign, gm, player, dice):
    jon = approve(build(campaign, player.user, example("a landed knight's heir")))
    fight(campaign, [jon], "Wolf")
    dice += [12, 1, 2, 3]

    assert "Critical" in gm.open("screen", campaign).press("Roll Skill 12 for Wolf").text("#latest")
    assert "Rolled 6 on 3d6" in gm.open("screen", campaign).press("Roll Damage 3d6 for Wolf").text("#latest")
    assert "3d6" not in player.open("sheet-poll", jon).html


def test_a_foes_rough_state_follows_its_tracker(campaign, wulfric, gm, player):
    fight(campaign, [wulfric], "Troll: Toughness 4")
    states = []

    for _ in range(4):
        gm.open("screen", campaign).press("Lose 1 Toughness")
        states.append(player.open("character", wulfric, tab="party").text("#lineup li:last-child small"))

    assert states == ["Hurt", "Badly hurt", "Badly hurt", "Down"]
    gm.open("screen", campaign).press("Undo")
    assert foe_values(campaign, "Troll")["current.toughness"] == 1


@majestic
def test_a_call_gives_each_player_one_button_and_the_gm_their_answers(campaign, gm, player, fellow, dice):
    edric = priest(campaign, player, "Edric")
    odo = priest(campaign, fellow, "Odo")
    call_for(gm, campaign, roll="skill.theology", modifier="-1")
    assert "The GM calls for Theology −1" in player.open("home").text("#moves")
    dice += UP_TWO + FLAT

    button = player.open("character", edric).form("Roll Theology −1")
    sheet = button.send()
    button.send({"modifier": "5"})

    assert not sheet.text("#prompts")
    assert edric.entries.count() == 1
    answers = gm.open("screen", campaign).text(".call")
    assert "Edric Theology: +3" in answers
    assert "Odo has yet to roll" in answers

    screen = gm.open("screen", campaign).press("Roll for Odo")
    assert "Odo Theology: +1" in screen.text(".call")
    assert not fellow.open("character", odo).text("#prompts")
    assert not screen.press("Done").text(".call")


def test_a_call_reaches_only_those_who_are_ticked_and_only_while_it_is_open(campaign, wulfric, gm, player, fellow):
    osbert = approve(build(campaign, fellow.user, knight(name="Osbert")))
    screen = call_for(gm, campaign, dice="d%", characters=[wulfric.pk])
    assert not fellow.open("character", osbert).text("#prompts")
    button = player.open("character", wulfric).form("Roll d%")

    screen.press("Done")

    assert button.send().status == 409
    assert not wulfric.entries.exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({}, "Say what is to be rolled"), ({"dice": "d"}, "cannot be read"), ({"dice": "d6", "characters": []}, "Tick")],
)
def test_a_call_that_makes_no_sense_says_why(campaign, wulfric, gm, fields, cause):
    assert cause in call_for(gm, campaign, **fields).text("main")
    assert not Call.objects.exists()


@pytest.mark.parametrize(("button", "is_seen"), [("Openly", True), ("In secret", False)])
def test_a_table_is_rolled_on_openly_or_in_secret(campaign, wulfric, gm, player, dice, button, is_seen):
    dice += [2]

    screen = gm.open("screen", campaign).press(button, {"q.table": "foes"})

    assert "Foes: Outlaw" in screen.text("#latest")
    assert ("Outlaw" in player.open("character", wulfric).text("#heard")) is is_seen


def test_every_table_can_be_rolled_on(campaign, gm):
    screen = gm.open("screen", campaign)

    for option in screen.select("#table-form option"):
        assert option.text() in screen.press("Openly", {"q.table": option.attrs["value"]}, htmx=True).text("#latest")


def test_a_gms_kept_dice_stay_secret(campaign, wulfric, gm, player):
    typed = {"q.dice": "d6", "q.why": "Ambush", "q.secret": "True"}

    screen = gm.open("screen", campaign).press("Keep as", typed).press("Roll Ambush d6")

    assert "Ambush" in screen.text("#latest")
    assert "Ambush" not in player.open("sheet-poll", wulfric).html


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_row_has_harm_armour_and_the_main_weapon(campaign, gm, player):
    fight(campaign, [approve(build(campaign, player.user, example("a landed knight's heir")))], "Wolf")

    rows = gm.open("screen", campaign)

    assert rows.text("#order li:first-child") == "Jon Armour 14 Hit points 29 /29 Sword 16 Damage 5d6"
    assert rows.text("#order li:last-child") == "Wolf Armour 1 Hit points 16 /16 Skill 12 Damage 3d6"


def test_a_new_order_that_is_sent_twice_is_rolled_once(campaign, wulfric, gm):
    fight(campaign, [wulfric], "Wolf")
    button = gm.open("screen", campaign).form("Roll the order")

    button.send()
    button.send()

    assert campaign.entries.filter(text__startswith="A new order").count() == 1


def test_a_gm_has_few_places_and_each_counts_what_waits_there(campaign, gm, player, fellow):
    submit(build(campaign, player.user, knight()))

    assert gm.open("npcs", campaign).text("nav.places") == "Table Party 1 waiting Journal Rules Group"
    assert gm.open("npcs", campaign).text(".tabs") == "Party Desk 1 waiting NPCs Family Year Chronicle"
    assert fellow.open("party", campaign).text("nav.places") == "Log Party Journal Rules Group"
