"""Horses, dogs and hirelings."""

from io import BytesIO
from uuid import uuid4

import pytest

from characters.exchange.exporting import file_content
from characters.exchange.importing import arrival_of, take_in
from characters.models import Holder
from characters.review.claims import judge_claim
from common.refusals import Refused
from rulesets.engine.sheet import Audience
from rulesets.gamefiles import game_in
from tests.api import Caller
from tests.cases import example
from tests.characters.exchange.helpers import download_pdf
from tests.factories import CampaignFactory, approve, build, thing, values
from tests.fights import (
    DOWN_FOUR,
    UP_FOUR,
    attack_dice,
    fight,
    foe_values,
    member_of,
    names_in_order,
    priest,
    whose_turn,
)
from tests.games import MARSH, WITH_STARTERS
from tests.pdfs import text_of

from .helpers import about, attempt, companion, do, drawer, held, made, take_back


@pytest.fixture
def rex(wulfric, gm):
    return companion(gm, wulfric, "Rex", stat_toughness=5, dice="d4", note="")


def hurt(person, holder, amount, way="lose"):
    return do(person, holder, "track", tracker="current.toughness", way=way, amount=amount)


def test_a_player_adds_one_and_hurts_it_from_the_play_tab(wulfric, player):
    form = player.open("character", wulfric, tab="gear").follow("Add a companion")
    form.press("#go", {"q.name": "Rex", "q.stat_toughness": "5", "q.dice": "d4", "q.note": "Loyal"})

    player.open("character", wulfric).press("Lose 1 Toughness")

    assert "Wolf" not in form.html
    assert about(wulfric, "Rex") == ["Toughness 4 of 5", "d4", "Loyal"]
    assert wulfric.entries.latest("id").text == "(Rex) Toughness −1, to 4 of 5."


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_one_from_a_foes_row_has_its_numbers_and_can_roll_in_every_game(campaign, gm, player):
    owner = approve(build(campaign, player.user))
    row = campaign.rules.tables["foes"].live[0]
    companion(gm, owner, "Rex")

    player.open("character", owner).press("#companions li:last-child button.roll")

    assert held(owner, "Rex")[0].stats.items() >= {key: row[key] for key in row.cells if key != "notes"}.items()
    assert owner.entries.latest("id").text.startswith("(Rex) ")
    assert "It dies" in drawer(player, owner, "Rex").text()


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_one_horse_of_several_is_turned_into_a_companion_and_stays_a_horse(campaign, player):
    jon = approve(build(campaign, player.user, example("a landed knight's heir")))
    horses = values(jon)["horses"]
    name = campaign.rules["horses"][next(iter(horses))].label

    drawer(player, jon, name).follow("Make it a companion").press("#go", {"q.name": "Ash", "q.stat_hit_points": "30"})

    assert (values(jon)["horses"], about(jon, "Ash")[0]) == (horses, "Hit points 30 of 30")


def test_a_mule_takes_no_slot_and_nor_does_its_load(gm, player):
    marsh = CampaignFactory(owner=gm.user, rules=game_in(MARSH).rulebook, players=[player.user])
    reed = approve(build(marsh, player.user))
    before = values(reed)["slots_used"]
    made(player, reed, "Anvil", cell_slots=3)
    mules = made(player, reed, "Mule", count=2)

    do(player, reed, "make-companion", item=mules, name="Moll", stat_hp=4)
    drawer(player, reed, "Anvil").press("With Moll")

    assert values(reed)["slots_used"] == before + 1
    assert about(reed, "Moll")[-1] == "has Anvil"


def test_it_is_given_away_with_its_harm_conditions_and_load(wulfric, aldith, rex, player, fellow):
    hurt(player, rex, 2)
    do(player, rex, "set-condition", text="Lame")
    do(player, wulfric, "place-thing", item=made(player, wulfric, "Bone"), place=f"in.{rex.thing}")

    drawer(player, wulfric, "Rex").press(aldith.name)

    assert about(aldith, "Rex") == ["Toughness 3 of 5", "d4", "Lame", "has Bone"]
    assert held(wulfric, "Rex") + held(wulfric, "Bone") == []
    with pytest.raises(Refused):
        hurt(player, rex, 1)
    fellow.open("character", aldith).press("Regain 1 Toughness")
    assert about(aldith, "Rex")[0] == "Toughness 4 of 5"


def test_only_its_player_or_a_gm_acts_for_it(campaign, rex, aldith, fellow):
    with pytest.raises(Refused):
        hurt(fellow, rex, 1)

    assert fellow.open("act-for-other", campaign, rex, "throw").status == 404
    assert fellow.open("change", campaign, rex, "current.toughness").status == 404


def test_undoing_harm_cuts_later_healing_short_and_never_lowers_it(wulfric, rex, player, gm):
    first = hurt(player, rex, 3)
    hurt(player, rex, 2)
    hurt(player, rex, 4, way="gain")

    take_back(gm, first)

    assert about(wulfric, "Rex")[0] == "Toughness 5 of 5"


def test_undoing_its_coming_takes_its_harm_along_and_it_leaves_the_fight(campaign, wulfric, rex, player, gm):
    harm = hurt(player, rex, 1)
    fight(campaign, [wulfric, rex], "Wolf")

    take_back(gm, wulfric.entries.get(key="add-companion").action)

    assert wulfric.entries.get(action=harm).status == "undone"
    assert names_in_order(campaign) == [wulfric.name, "Wolf"]


def test_a_dead_one_does_nothing_until_it_lives_again(wulfric, rex, player):
    drawer(player, wulfric, "Rex").press("It dies")

    assert about(wulfric, "Rex")[0] == "Dead"
    with pytest.raises(Refused):
        attempt(player, rex, "throw", dice="d6")
    drawer(player, wulfric, "Rex").press("It lives again")
    assert about(wulfric, "Rex")[0] == "Toughness 5 of 5"


def test_an_edit_keeps_its_harm(wulfric, rex, player):
    hurt(player, rex, 2)

    drawer(player, wulfric, "Rex").follow("Edit").press("Save", {"q.name": "Max", "q.stat_toughness": "8"})

    assert about(wulfric, "Max")[0] == "Toughness 6 of 8"
    assert Holder.objects.get(pk=rex.pk).name == "Max"


def test_it_has_a_turn_deals_damage_and_takes_it(campaign, wulfric, rex, player, gm, dice):
    form = gm.open("new-encounter", campaign)
    assert f"Rex, with {wulfric.name}" in form.text()
    fight(campaign, [wulfric, rex], "Wolf")
    player.open("character", wulfric).press("End turn")
    assert whose_turn(campaign) == (1, "Rex")
    dice += [3, 6]

    player.open("character", wulfric).press("Roll Its dice d4 for Rex").press("Wolf")
    player.open("character", wulfric).press("End turn")
    gm.open("screen", campaign).press("Roll Stand-in blow d6 for Wolf").press("Rex")

    assert (foe_values(campaign, "Wolf")["current.toughness"], about(wulfric, "Rex")[0]) == (3, "Toughness 0 of 5")
    assert [entry.text for entry in wulfric.entries.filter(key="deal-harm")] == [
        "(Rex) Dealt 3 to Wolf (badly hurt).",
        "(Rex) Took 6 from Wolf.",
    ]


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_it_fights_by_a_games_own_rule_and_tells_nothing_of_a_foes_numbers(campaign, player, gm, dice):
    edric = priest(campaign, player, "Edric")
    stats = {f"stat_{key}": 0 for key in ("ocv", "dcv", "dodge", "damage", "threshold")}
    rex = companion(gm, edric, "Rex", **stats)
    fight(campaign, [edric, rex], "Ogre: OCV 1, Damage 9, Threshold 3")
    dice += attack_dice(hit=UP_FOUR) + attack_dice(hit=UP_FOUR, threshold=DOWN_FOUR)
    gm.open("screen", campaign).press("Next")

    player.open("character", edric).press("#companions button.roll")
    assert foe_values(campaign, "Ogre")["worst_wound"]
    gm.open("screen", campaign).press("Next")
    gm.open("screen", campaign).press("Attack Rex")

    assert about(edric, "Rex")[0] == "Dead"
    assert edric.entries.latest("id").text == "(Rex) DCV +0 against Ogre: a hit. Dead."


def test_a_foe_is_made_a_companion_and_its_notes_stay_the_gms(campaign, wulfric, player, gm):
    fight(campaign, [wulfric], "Cub: Toughness 3, a changeling")
    hurt(gm, Holder.objects.get(name="Cub"), 1)
    row = gm.open("screen", campaign).follow("More of Cub")

    row.follow("Make it a companion").press("#go", {"q.target": str(wulfric.pk)})

    assert (about(wulfric, "Cub"), held(wulfric, "Cub")[0].secret) == (["Toughness 2 of 3"], "a changeling")
    assert "Won over" in gm.open("screen", campaign).text("#order")
    assert "companion" not in gm.open("screen", campaign).follow("More of Cub").text("main")
    assert b"changeling" not in file_content(wulfric, Audience.OWNER)


def test_it_is_in_the_file_the_pdf_and_the_api(campaign, wulfric, rex, player, gm):
    caller = Caller.of(campaign, player.user)
    answers = {"tracker": "current.toughness", "way": "lose", "amount": 2}
    caller.post(f"/companions/{rex.pk}/actions/track", answers=answers)
    wulfric.refresh_from_db()

    arrival = arrival_of(BytesIO(file_content(wulfric, Audience.OWNER)), wulfric.game)
    twin = take_in(member_of(campaign, gm), arrival, uuid4())
    judge_claim(twin, gm.user, 0, accept=True)

    (shown,) = caller.read(f"/characters/{wulfric.pk}")["companions"]
    assert (shown["name"], shown["thing"], shown["trackers"][0]["value"]) == ("Rex", thing(wulfric, "Rex"), 3)
    assert about(twin, "Rex") == about(wulfric, "Rex") == ["Toughness 3 of 5", "d4"]
    assert "Toughness 3 of 5" in text_of(download_pdf(player, wulfric).content)
