"""A roll of damage, through to someone's harm."""

import pytest

from characters.play.running import Done
from rulesets.games import GAMES
from tests.api import Caller
from tests.cases import example
from tests.characters.things.helpers import attempt, do, made
from tests.factories import approve, build, values
from tests.fights import fight, foe_values

in_crowns = pytest.mark.parametrize("game", ["crowns-of-blood"])


@pytest.fixture
def jon(campaign, player):
    return approve(build(campaign, player.user, example("a landed knight's heir")))


@in_crowns
def test_a_hit_comes_to_a_foes_harm_in_three_taps_and_gives_no_number_away(campaign, jon, player, dice):
    fight(campaign, [jon], "Troll: HP 977, Armour 3")
    count = values(jon)["damage_dice"]
    dice += [2, *[6] * count]

    sheet = player.open("character", jon).press("#weapons .roll").press("#latest .buttons button").press("Troll")

    assert foe_values(campaign, "Troll")["current_hit_points"] == 977 - (6 * count - 3)
    assert f"Dealt {6 * count} to Troll (hurt)." in sheet.text("#latest")
    told = " ".join(entry["text"] for entry in Caller.of(campaign, player.user).read("/log")["items"])
    assert "armour" not in told
    assert str(6 * count - 3) not in told


@in_crowns
def test_a_foes_dice_come_to_a_characters_harm_less_its_armour(campaign, jon, gm, dice):
    fight(campaign, [jon], "Troll: HP 9, Damage 4d6")
    before = values(jon)
    dice += [6] * 4

    gm.open("screen", campaign).press("Roll Damage 4d6 for Troll").press("#deal button")

    assert values(jon)["current_hit_points"] == before["current_hit_points"] - (24 - before["armor_points"])


@pytest.mark.parametrize("game", ["fantasy-wargaming", "lost-songs", "swift-swords"])
def test_a_game_with_no_rule_for_it_has_a_marked_stand_in_both_ways(campaign, game, gm, player, dice):
    character = approve(build(campaign, player.user))
    made(player, character, "Shell", cell_armour=4)
    fight(campaign, [character], "Troll: HP 9, Endurance 9")
    play = GAMES[game].play
    before = values(character)[play.fight.harm]
    dice += [4, 5]

    player.open("character", character).press("#weapons .roll").press("Troll")
    gm.open("screen", campaign).press("Roll Stand-in blow d6 for Troll").press("#deal button")

    assert foe_values(campaign, "Troll")[play.fight.trackers[0].key] == 5
    assert abs(values(character)[play.fight.harm] - before) == 1
    assert character.entries.latest("id").text == "Took 1 from Troll: 5, less 4 for armour, by the stand-in rule."


def test_one_roll_is_dealt_to_several_but_to_each_only_once(campaign, player, dice):
    character = approve(build(campaign, player.user))
    pack = fight(campaign, [character], "Wolf × 3")
    wolves = [str(each.holder_id) for each in pack.combatants.all()[1:]]
    dice.append(20)
    do(player, character, "throw", dice="d20")

    player.open("character", character).follow("Several").press("#go", {"q.to": wolves[:2]})

    assert [foe_values(campaign, f"Wolf {number}")["current.toughness"] for number in (1, 2, 3)] == [0, 0, 6]
    assert not isinstance(attempt(player, character, "deal-harm", target=wolves[0]), Done)


def test_a_player_deals_only_what_they_rolled_and_only_to_a_foe(campaign, player, fellow):
    mine, theirs = (approve(build(campaign, person.user)) for person in (player, fellow))
    fight(campaign, [mine, theirs], "Wolf")
    do(fellow, theirs, "throw", dice="d6")
    assert attempt(player, mine, "deal-harm").reason == "Roll the damage first."

    do(player, mine, "throw", dice="d6")
    attempt(player, mine, "deal-harm", target=str(theirs.pk))

    assert values(theirs)["harm"] == 0
