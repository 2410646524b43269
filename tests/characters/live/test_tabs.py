"""What the Play tab starts with, pins, gear, the party and explanations."""

from datetime import date, timedelta

import pytest

from rulesets.gamefiles import read_game
from rulesets.gamefiles.faults import Faulty
from tests.cases import clansman, knight
from tests.characters.exchange.helpers import download_file
from tests.factories import CampaignFactory, act, approve, build, move, set_rules, track, values
from tests.fights import priest
from tests.games import VIGIL

crowns = pytest.mark.parametrize("game", ["crowns-of-blood"])


@crowns
def test_a_weapon_has_its_skill_and_its_damage_together(jon, player, dice):
    sheet = player.open("character", jon)
    assert sheet.text("#weapons li:first-child") == "Arming sword Sword 16 5d6"
    dice += [3, 1, 2, 3, 4, 5]

    damage = sheet.press("Arming sword: Sword").press("Damage 5d6")

    assert damage.text("#latest .total") == "15"


@crowns
def test_a_roll_or_an_action_is_pinned_and_unpinned_from_find(jon, player):
    for label in ("Boating", "Awareness", "Write a note", "Win Glory"):
        player.open("character", jon, tab="find").press(f"Pin {label}")

    sheet = player.open("character", jon)

    assert [name.text() for name in sheet.select("#pinned .what")] == [
        *("Horsemanship", "Valorous", "Loyalty (lord)", "First aid", "Honour", "Boating")
    ]
    assert sheet.text("#actions") == "Gain a passion Write a note Condition Add a person More"


def test_a_thing_is_used_or_given_from_its_drawer(campaign, wulfric, player, fellow):
    osbert = approve(build(campaign, fellow.user, knight(name="Osbert")))
    act(player, wulfric, "gain", item="Candle", count=3, why="")

    gear = player.open("character", wulfric, tab="gear").follow("Candle").press("Use one")
    gear = gear.follow("Candle × 2").press("Osbert")

    assert "Candle" in gear.text("#gear")
    assert [values(each)["gear"][-1] for each in (wulfric, osbert)] == ["Candle", "Candle"]


def test_an_action_finishes_in_the_drawer(wulfric, player):
    drawer = player.open("act", wulfric, "gain", htmx=True)

    refused = drawer.press("Gain an item", {"q.item": ""}, htmx=True)
    done = drawer.press("Gain an item", {"q.item": "Candle"}, htmx=True)

    assert (refused.status, bool(refused.select("#drawer-body .fault"))) == (422, True)
    assert "Gained Candle" in done.text("#latest")


def test_a_name_explains_only_what_its_reader_may_know(campaign, gm, player, fellow):
    set_rules(gm, campaign, secret_piety=True)
    wulfric = approve(build(campaign, player.user, knight()))

    assert "Physique: 15" in fellow.open("why", wulfric, line="physique").text("main")
    assert gm.open("why", wulfric, line="piety").status == 200
    assert player.open("why", wulfric, line="piety").status == 404
    assert fellow.open("why", wulfric, line="money_pence").status == 404


def test_the_menu_counts_comments_until_they_are_read(wulfric, gm, player):
    player.open("comment", wulfric)
    gm.open("comment", wulfric).press("Add comment", {"text": "Mind the wolves"})
    assert player.open("character", wulfric).text("#unread") == "1 new"

    assert "Mind the wolves" in player.open("comment", wulfric).text("#talk")

    assert player.open("character", wulfric).text("#unread") == ""


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_box_that_is_pressed_again_from_an_old_page_does_no_more(campaign, player):
    edric = priest(campaign, player, "Edric")
    pages = [player.open("character", edric) for _ in range(2)]

    statuses = [page.press("Scratch 1", htmx=True).status for page in pages]

    assert (statuses, values(edric)["wound.scratch"]) == ([200, 422], 1)


@pytest.mark.parametrize(
    ("settings", "faces", "shown"),
    [
        ({}, [15], "15 Wulfric Physique, by the stand-in check: 15 against 15. Success"),
        ({"check_dice": "3d6"}, [6, 5, 5], "16 against 15. Failure"),
        ({"check": "over", "check_target": 20}, [5], "5 +15 = 20 against 20. Success"),
    ],
)
def test_the_gm_sets_the_stand_in_checks_dice_and_direction(campaign, gm, player, dice, settings, faces, shown):
    if settings:
        set_rules(gm, campaign, **settings)
    sheet = player.open("character", approve(build(campaign, player.user, knight())))
    dice += faces

    assert "stand-in check" in sheet.text("#play")
    assert shown in sheet.press("Roll Physique").text("#latest")


def test_the_stand_in_check_can_be_turned_off(campaign, wulfric, gm, player):
    set_rules(gm, campaign, check="off")
    move(gm, wulfric)

    assert not player.open("sheet-poll", wulfric).select(".roll")


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_worn_quality_is_checked_at_what_is_left_of_it(campaign, player, dice):
    hagen = approve(build(campaign, player.user, clansman("Hagen", [1, 2, 3])))
    track(player, hagen, "current.wits", -4)
    dice += [1]

    result = player.open("character", hagen).press("Roll Wits")

    assert f"1 against {values(hagen)['wits'] - 4}" in result.text("#latest")


def test_a_game_file_says_what_starts_on_the_play_tab_and_how_it_looks(gm, player):
    play = "play: {scores: [level, peril], rolls: [dare], actions: [rally, curse], armour: armour}\nlook: starship\n"
    campaign = CampaignFactory(owner=gm.user, players=[player.user], rules=read_game(VIGIL + play).rulebook)
    smith = {"rolls": {"past": [1]}, "choices": {"name": "Wat", "basket": [], "spells": []}}
    wat = approve(build(campaign, player.user, smith))

    sheet = player.open("character", wat)

    assert sheet.attribute("html", "data-look") == "starship"
    shown = [sheet.text(part) for part in ("#weapons", "#scores", "#pinned", "#actions")]
    assert shown == ["Hammer Strike with", "1 Level", "Dare Roll", "Rally Condition Add a person More"]
    assert not [word for word in ("peril", "curse") if word in str(download_file(player, wat))]


@pytest.mark.parametrize("play", ["{scores: [mite]}", "{rolls: [dair]}", "{actions: [raly]}", "{armour: armor}"])
def test_a_slip_in_what_starts_there_is_named(play):
    with pytest.raises(Faulty, match="there is no"):
        read_game(f"{VIGIL}play: {play}\n")


def test_the_gm_picks_another_look(campaign, wulfric, gm, player):
    gm.open("campaign-details", campaign).press("Save", {"q.look": "gazette"})

    assert player.open("character", wulfric).attribute("html", "data-look") == "gazette"


def test_home_leads_with_the_next_game_and_the_way_into_it(campaign, gm, player):
    wulfric = approve(build(campaign, player.user))
    assert not player.open("home").select(".next-game")
    gm.open("campaign-details", campaign).press("Save", {"q.game_night": str(date.today() + timedelta(days=2))})

    assert player.open("home").follow("Go there").url == wulfric.get_absolute_url()
    assert gm.open("home").follow("To the table").url.endswith("/screen/")


def test_what_is_done_to_a_character_is_its_result_until_play_goes_on(campaign, wulfric, gm, player):
    act(gm, campaign, "award", award="mana", amount=3)
    assert "Awarded 3 Mana" in player.open("character", wulfric).text("#latest")

    act(gm, campaign, "throw", dice="d6", secret=False)

    assert player.open("character", wulfric).text("#latest") == ""
