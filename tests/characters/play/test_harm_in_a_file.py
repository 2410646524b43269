"""A game file's own rules for harm, armour and a whole party's rest, and what it puts on the Play tab."""

import pytest

from characters.models import Holder
from tests.characters.things.helpers import attempt, do, take_back
from tests.factories import CampaignFactory, act, approve, build, values
from tests.fights import fight
from tests.rulesets.gamefiles.tiny import game_of

GAME = """
scores:
  str: {label: Strength, start: 9}
  hide: {label: Hide, start: 1}
  last_blow: {label: Last blow, start: 0, if: false}
trackers:
  hp:
    label: HP
    full: 4
    overflow: str_now
    harmed: [{set: last_blow, to: taken * 10 + beyond}, {say: Ouch, if: beyond}]
  str_now: {label: Strength now, full: str}
  food: {label: Food, of: party, full: 5}
tables:
  foes: {columns: {hp: integer, str: integer, hide: integer}, rows: [{label: Ogre, hp: 2, str: 15, hide: 2}]}
rolls: {save: {label: Save, line: str_now, dice: d20, under: value, edge: last_blow}}
actions: {rest: {label: Rest, everyone: true, if: hp < 4, do: [{reset: hp}]}}
fight: {initiative: "{str}", health: [hp, str], harm: hp, armour: hide, blow: none}
lists: {knacks: Knacks}
steps: [{title: Learn, do: [{give: [Whistling, Juggling], into: knacks}]}]
play: {party: food, folded: knacks}
"""


@pytest.fixture
def campaign(gm, player, fellow):
    return CampaignFactory(owner=gm.user, players=[player.user, fellow.user], rules=game_of(GAME).rulebook)


@pytest.fixture
def ada(campaign, player):
    return approve(build(campaign, player.user))


def deal(gm, campaign, dice, amount, target):
    dice.append(amount)
    do(gm, campaign, "throw", dice="d20")
    return do(gm, campaign, "deal-harm", to=[str(target.pk)])


def test_what_follows_harm_is_part_of_it_and_is_undone_with_it(ada, campaign, gm, dice):
    fight(campaign, [ada], "Ogre")

    dealt = deal(gm, campaign, dice, 8, ada)

    assert ada.entries.last().text == "Took 7: 8, less 1 for armour. Strength now −3. Ouch."
    assert values(ada)["last_blow"] == 43
    take_back(gm, dealt)
    assert values(ada)["last_blow"] == 0


def test_it_follows_a_loss_by_hand_and_no_gain(ada, player):
    do(player, ada, "track", tracker="hp", way="lose", amount=3)
    do(player, ada, "track", tracker="hp", way="gain", amount=1)

    assert values(ada)["last_blow"] == 30


def test_a_foe_saves_against_what_it_has_left(ada, campaign, gm, dice):
    fight(campaign, [ada], "Ogre")
    ogre = Holder.objects.get(name="Ogre")
    deal(gm, campaign, dice, 9, ogre)
    dice.append(11)

    assert attempt(gm, ogre, "roll", on="str").entries[0].text == "Str: 11 against 10. Failure."


def test_initiative_needs_no_dice_and_a_game_can_do_without_a_plain_blow(ada, campaign, gm, player):
    fight(campaign, [ada], "Ogre")

    gm.open("screen", campaign).press("Roll the order")

    assert list(campaign.encounters.get().combatants.order_by("place").values_list("initiative", flat=True)) == [15, 9]
    assert "blow" not in player.open("character", ada).text("#play").lower()


def test_a_gm_has_everyone_who_can_take_an_action(ada, campaign, gm, player, fellow):
    bea = approve(build(campaign, fellow.user))
    assert attempt(gm, campaign, "everyone-rest").reason == "Nobody who is here can do that now."
    do(player, ada, "track", tracker="hp", way="lose", amount=3)
    assert act(player, ada, "everyone-rest").status == 404

    do(gm, campaign, "everyone-rest")

    assert (values(ada)["hp"], ada.entries.last().text, bea.entries.exclude(text="").count()) == (
        4,
        "Rest. HP back to 4.",
        0,
    )


def test_the_partys_tracker_can_be_on_the_play_tab(ada, player):
    assert "Food" in player.open("character", ada).text("#play")
    assert "Food" not in player.open("character", ada, tab="party").text("#party")


def test_a_folded_list_takes_one_line_and_opens_whole(ada, player):
    page = player.open("character", ada)

    assert (page.text("#list-knacks .folded"), page.select("#list-knacks .entries")) == ("Whistling, Juggling", [])
    assert len(page.follow("Whistling, Juggling").select(".entries li")) == 2


def test_it_follows_a_loss_for_which_there_is_no_room(ada, player):
    do(player, ada, "track", tracker="hp", way="lose", amount=99)

    do(player, ada, "track", tracker="hp", way="lose", amount=2)

    assert values(ada)["last_blow"] == 2
