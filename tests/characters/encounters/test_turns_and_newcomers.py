"""Delaying, falling in one's own turn, initiative, and those who join a fight."""

from uuid import uuid4

import pytest

from characters.encounters import writes
from characters.models import Character, Entry
from characters.play.writes import perform, undo
from tests.api import Caller
from tests.cases import knight
from tests.factories import act, approve, build, values
from tests.fights import DOWN_FOUR, FLAT, UP_FOUR, fight, foe_values, member_of, names_in_order, priest, whose_turn

in_majestic_realms = pytest.mark.parametrize("game", ["majestic-realms"])


def turns(gm, campaign, count):
    taken = []
    for _ in range(count):
        gm.open("screen", campaign).press("Next")
        taken.append(whose_turn(campaign))
    return taken


def test_delaying_skips_nobody(campaign, gm):
    pack = fight(campaign, [], "Wolf × 4")
    first = pack.combatants.first()

    for position in (1, 2, 3):
        writes.move(member_of(campaign, gm), pack.pk, first.pk, position)

    assert whose_turn(campaign) == (1, "Wolf 2")
    assert turns(gm, campaign, 4) == [(1, "Wolf 3"), (1, "Wolf 4"), (1, "Wolf 1"), (2, "Wolf 2")]


def test_the_turn_of_one_who_dies_passes_and_an_undo_gives_it_back(campaign, gm, player):
    wulfric = approve(build(campaign, player.user, knight()))
    fight(campaign, [wulfric], "Wolf")

    act(gm, wulfric, "leave", fate="dead", why="")
    assert whose_turn(campaign) == (1, "Wolf")

    undo(member_of(campaign, gm), Entry.objects.get(key="leave").action)
    assert whose_turn(campaign) == (1, "Wulfric")


@in_majestic_realms
def test_the_attack_of_a_foe_that_has_died_lapses(campaign, gm, player):
    edric = priest(campaign, player, "Edric")
    wolf = fight(campaign, [edric], "Wolf").combatants.last().holder_id
    member = member_of(campaign, gm)
    perform(member, wolf, "attack", {"target": str(edric.pk)}, uuid4())
    dead = gm.open("screen", campaign).select(f"#of-{wolf} button.box")[-1]
    gm.post(f"/campaigns/{campaign.pk}/tap/", {"tap": dead.attributes["value"], "token": uuid4()})

    act(player, edric, "defend", defence="dcv")

    assert edric.entries.latest("id").text == "Wolf is out of the fight, and its attack comes to nothing."
    assert values(edric)["attacks"] == []


@in_majestic_realms
def test_so_does_that_of_a_character(campaign, gm, player, fellow):
    edric, oswin = priest(campaign, player, "Edric"), priest(campaign, fellow, "Oswin")
    act(fellow, oswin, "attack", target=str(edric.pk))
    act(gm, oswin, "leave", fate="dead", why="")

    act(player, edric, "defend", defence="dcv")

    assert edric.entries.latest("id").text == "Oswin is out of the fight, and its attack comes to nothing."


def test_counts_and_numbers_that_are_dice_are_rolled_for_each(campaign, dice):
    dice += [2, 1, 2, 6, 5]

    fight(campaign, [], "1d4 Troll: HP 2d6")

    assert [foe_values(campaign, name)["toughness"] for name in names_in_order(campaign)] == [3, 11]


@pytest.mark.parametrize("foes", ["Orc × 3: hp 4, 5, 6", "Orc: HP 4,5,6, Armour 1", "3 Orc\nHD 1 (hp 4, 5, 6), club"])
def test_several_foes_can_each_have_their_own_health(campaign, foes):
    fight(campaign, [], foes)

    healths = {name: foe_values(campaign, name)["toughness"] for name in names_in_order(campaign)}
    assert healths == {"Orc 1": 4, "Orc 2": 5, "Orc 3": 6}


def test_a_newcomer_gets_a_name_that_none_has_had(campaign, gm):
    band = fight(campaign, [], "Orc 2: HP 3\nOrc 3: HP 3")

    writes.add(member_of(campaign, gm), band.pk, uuid4(), foes="orc: HP 3")

    assert names_in_order(campaign) == ["Orc 2", "Orc 3", "orc 4"]


@in_majestic_realms
def test_initiative_is_shown_and_a_newcomer_rolls_for_its_place(campaign, gm, player, dice):
    edric = priest(campaign, player, "Edric")
    member = member_of(campaign, gm)
    dice += UP_FOUR + DOWN_FOUR + FLAT
    ambush = writes.prepare(member, uuid4(), [edric.pk], "Troll: Init 0", begin_now=True)

    writes.add(member, ambush.pk, uuid4(), foes="Hag: Init 1")

    assert (names_in_order(campaign), whose_turn(campaign)) == (["Edric", "Hag", "Troll"], (1, "Edric"))
    (shown,) = [entry for entry in Caller.of(campaign, player.user).read("/log")["items"] if entry["rolls"]]
    assert shown["rolls"] == [{"label": "Edric", "dice": "4dF", "faces": UP_FOUR}]
    assert "Initiative: Troll (−4)." in gm.open("log", campaign).text()


def test_a_hidden_npc_fights_as_someone(campaign, gm, player, fellow):
    wulfric = approve(build(campaign, player.user, knight()))
    spy = approve(build(campaign, fellow.user, knight(name="Mordred")))
    Character.objects.filter(pk=spy.pk).update(owner=None, hidden=True)

    fight(campaign, [wulfric, spy], "")
    act(gm, spy, "set-condition", text="Disguised")

    page = player.open("character", wulfric, tab="party")
    seen = page.html + str(Caller.of(campaign, player.user).read("/encounters"))
    assert "Mordred" in gm.open("screen", campaign).text("#order")
    assert "Someone" in page.text("#lineup")
    assert not any(secret in seen for secret in ("Mordred", "Disguised", str(spy.pk)))


def test_an_answer_to_a_call_that_is_undone_can_be_given_again(campaign, gm, player, dice):
    wulfric = approve(build(campaign, player.user, knight()))
    gm.open("call", campaign).press("Call for it", {"dice": "d6", "roll": ""})
    dice += [1, 2, 6]

    for _ in range(2):
        player.open("character", wulfric).press("Roll d6")
        undo(member_of(campaign, gm), wulfric.entries.filter(key="throw").latest("id").action)
    sheet = player.open("character", wulfric).press("Roll d6")

    assert "Rolled 6" in gm.open("screen", campaign).text("#calls")
    assert not sheet.text("#prompts")


def test_foes_are_previewed_as_they_would_be_read(campaign, gm):
    url = gm.open("new-encounter", campaign).attribute("[data-preview]", "hx-post")

    assert gm.post(url, {"foes": "2 Imp\n4 HP, claws d4"}).text() == "Imp × 2 Toughness: 4 · Notes: claws d4"
    assert "Did you mean Wolf?" in gm.post(url, {"foes": "Wolff"}).text()
