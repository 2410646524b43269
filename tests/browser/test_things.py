"""Things, the hoard, companions and dealt damage, on a phone and at the table, with their taps counted."""

import re

import pytest
from playwright.sync_api import expect

from tests.cases import thief
from tests.characters.things.helpers import about, companion, do, held, made
from tests.factories import approve, build, values
from tests.fights import DOWN_FOUR, UP_FOUR, attack_dice, fight, foe_values
from tests.games import WITH_STARTERS

from .seat import TIMEOUT_MS

pytestmark = pytest.mark.browser

_TELLING_FACE = {"crowns-of-blood": 6, "fate-condensed": 3, "percentile": 3}
BLOW = re.compile(r"\d*d[\dfF]")


def open_thing(seat, name):
    seat.tab("Gear")
    seat.tap_on(seat.page.get_by_role("link", name=name).first)


def in_the_drawer(seat, name):
    seat.tap_on(seat.page.locator("#drawer").get_by_role("button", name=name).first)


def test_a_thing_is_given_used_and_held_and_the_money_split(me, veteran, campaign, player, fellow, gm):
    aldith = approve(build(campaign, fellow.user, thief()))
    made(player, veteran, "Bread", count=3)
    made(player, veteran, "Wand", uses=3, dice="d6", note="Cut from a yew.")
    made(player, veteran, "Sack", room=4)
    do(gm, campaign, "money", way="gain", coin1=25)
    me.open("character", veteran)

    for name, button, said in (
        ("Bread", aldith.name, f"Gave Bread to {aldith.name}"),
        ("Bread", "The hoard", "Put Bread in the hoard"),
        ("Wand", "Use one", "which has 2 uses left"),
        ("Wand", "Held", "Wand: held"),
        ("Bread", "In Sack", "Bread: in Sack"),
    ):
        with me.taking_taps(at_most=3):
            open_thing(me, name)
            in_the_drawer(me, button)
            me.sees(said, within="#latest")
    me.check("gear")
    open_thing(me, "Wand")
    me.check("a-thing")
    me.page.locator("#drawer").get_by_role("button", name="Edit").click()
    me.sees("Room inside", within="#drawer")
    me.check("editing-a-thing")
    me.page.keyboard.press("Escape")

    with me.taking_taps(at_most=3):
        me.tab("Party")
        me.tap("Split")
        in_the_drawer(me, "Split the money")
        me.sees("A share of the hoard: 1s", within="#latest")
    me.sees("1d", within="#hoard")
    me.check("hoard")
    assert len(held(aldith, "Bread")) == 1


# In these two, harm comes of a move's or an action's result, and has no dice of its own.
@pytest.mark.parametrize("game", [key for key in WITH_STARTERS if key not in ("ironsworn", "scoundrels")])
def test_a_blow_lands_on_either_side_in_three_taps(me, the_gm, campaign, player, game, dice):
    character = approve(build(campaign, player.user))
    row = campaign.rules.tables["foes"].live[0]
    fight(campaign, [character], row.label)
    by_rule = bool(campaign.game.play.fight.attack)
    foe_before, own_before = foe_values(campaign, row.label), values(character)
    me.open("character", character)
    the_gm.open("screen", campaign)

    dice += (
        attack_dice(hit=UP_FOUR, damage=DOWN_FOUR)
        if by_rule
        else [3] * 4
        if game in ("fate-condensed", "percentile")
        else [4]
    )
    with me.taking_taps(at_most=3):
        me.tap_on(me.page.locator("#targets .roll" if by_rule else "#weapons li:first-child .roll").last)
        if game == "fate-condensed":
            me.tap_on(me.page.locator("#drawer #go"))
        if not by_rule:
            me.tap_on(me.page.locator("#deal").get_by_role("button", name=row.label))
        me.sees(row.label, within="#latest .told")
    assert foe_values(campaign, row.label) != foe_before
    me.look(f"{game}-dealt")

    the_gm.press("Next")
    dice[:] = attack_dice(hit=UP_FOUR, damage=UP_FOUR) if by_rule else [_TELLING_FACE.get(game, 4)] * 10
    with the_gm.taking_taps(at_most=3):
        if by_rule:
            the_gm.tap(f"Attack {character.name}")
            me.tap_on(me.page.locator("#prompts button").first)
        else:
            the_gm.tap_on(the_gm.page.locator("#order > li").last.get_by_role("button", name=BLOW).first)
            the_gm.look(f"{game}-deal-to")
            the_gm.tap_on(the_gm.page.locator("#deal").get_by_role("button", name=character.name))
    me.sees(row.label, within="#latest .told")
    assert values(character) != own_before


@pytest.mark.parametrize("game", ["crowns-of-blood", "majestic-realms"])
def test_a_companion_is_at_hand_on_the_sheet_and_at_the_table(me, the_gm, campaign, gm, player, game):
    character = approve(build(campaign, player.user))
    rex = companion(gm, character, "Rex")
    do(gm, campaign, "prepare-loot", loot="The barrow", items="Silver cup\nCandle × 3", coin1=9)
    do(gm, campaign, "new-clock", name="Dawn", size=6, secret=True)
    fight(campaign, [character, rex], campaign.rules.tables["foes"].live[0].label)
    unhurt = about(character, "Rex")
    me.open("character", character)

    me.tap_on(me.page.locator("#companions .harm button").first)

    me.sees("(Rex)", within="#latest")
    assert about(character, "Rex") != unhurt
    me.check(f"{game}-companion")
    me.tap_on(me.page.locator("#companions").get_by_role("link", name="Rex"))
    me.check(f"{game}-companions-drawer")
    the_gm.open("screen", campaign)
    the_gm.sees(f"With {character.name}", within="#order")
    the_gm.check(f"{game}-table-with-loot")


def test_a_gm_pastes_a_table_and_foes_and_sees_how_they_are_read(the_gm, campaign, veteran, dice):
    the_gm.open("screen", campaign)
    the_gm.press("On a table")
    the_gm.follow("Paste a new table")
    the_gm.fill("Name", "On the road")
    the_gm.fill("Paste it", "1-3 Wolves\n4-6 A pedlar")
    the_gm.sees("4–6", within="#read")
    the_gm.check("roll-table")
    the_gm.press("Save the table")
    dice.append(5)
    the_gm.press("On a table")
    the_gm.press("Openly")
    the_gm.sees("On the road, 5: A pedlar", within="#latest")

    the_gm.press("New encounter")
    the_gm.fill("Foes", "Root Goblin\n4 HP, 8 STR, spear (d6)", exact=True)
    expect(the_gm.page.locator("#foes-read")).to_contain_text("Toughness: 4", timeout=TIMEOUT_MS)
    the_gm.check("foes-read")
