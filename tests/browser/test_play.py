"""The live sheet, on a phone."""

import pytest
from playwright.sync_api import expect

from characters.models import Entry
from tests.cases import example, knight
from tests.factories import act, approve, build
from tests.fights import UP_TWO, attack_dice, fight, priest

pytestmark = pytest.mark.browser

crowns = pytest.mark.parametrize("game", ["crowns-of-blood"])
majestic = pytest.mark.parametrize("game", ["majestic-realms"])


@pytest.fixture
def jon(campaign, player):
    """With 29 hit points."""
    return approve(build(campaign, player.user, example("a landed knight's heir")))


@crowns
def test_three_damage_is_three_taps_and_one_entry(me, jon):
    me.open("character", jon)
    # A slow machine must not part the taps.
    me.page.clock.install()
    me.page.clock.pause_at(me.page.evaluate("Date.now() / 1000") + 1)

    with me.taking_taps(at_most=3):
        for _ in range(3):
            me.tap("Lose 1 Hit points")
    me.page.clock.resume()

    me.sees("Hit points −3, to 26 of 29", within="#latest")
    me.sees("26/29", within="#head")
    me.tap("Undo")
    me.sees("29/29", within="#head")


@crowns
def test_what_changes_in_a_fight_stays_in_view(me, jon):
    me.open("character", jon)

    me.tab("Sheet")
    me.page.locator(".sheet button.roll").last.scroll_into_view_if_needed()

    assert me.page.evaluate("scrollY") > 500
    expect(me.page.locator("#head")).to_be_in_viewport(ratio=1)
    expect(me.page.locator(".tab-bar")).to_be_in_viewport(ratio=1)


@crowns
def test_the_sheet_is_played_by_keyboard(me, jon, dice):
    me.open("character", jon)
    roll = me.page.get_by_role("button", name="Roll DEX")
    dice += [20]

    roll.press("Enter")
    me.sees("Fumble", within="#latest[role=status]")
    expect(roll).to_be_focused()

    name = me.page.get_by_role("button", name="Awareness", exact=True)
    name.press("Enter")
    expect(me.page.get_by_role("dialog", name="Awareness: 8")).to_be_visible()
    me.page.keyboard.press("Escape")
    expect(name).to_be_focused()

    me.page.get_by_role("link", name="Hit points 29").press("Enter")
    expect(me.page.get_by_label("How many")).to_be_focused()
    me.check("tracker-pad")
    me.page.keyboard.type("12")
    me.page.keyboard.press("Enter")
    me.sees("17/29", within="#head")
    me.check("live-sheet-crowns")


@crowns
def test_a_double_tap_rolls_once(me, jon):
    me.open("character", jon)

    me.page.get_by_role("button", name="Roll DEX").evaluate("button => { button.click(); button.click(); }")
    me.tap("Roll STR")

    me.sees("STR", within="#latest")
    assert Entry.objects.count() == 2


def test_an_update_moves_nothing_and_disturbs_no_typing(me, veteran, campaign, gm, fellow):
    osbert = approve(build(campaign, fellow.user, knight(name="Osbert")))
    me.open("character", veteran)
    me.tap("Dice")
    me.field("Dice").fill("2d6")
    me.field("What for").fill("Climb")
    place = me.page.locator("#scores").bounding_box()

    act(fellow, osbert, "throw", dice="d20", why="Listening")
    act(gm, veteran, "track", tracker="harm", way="gain", amount=2, why="")

    me.sees("Listening", within="#heard")
    me.sees("Harm +2", within="#latest")
    me.page.keyboard.type("ing")
    me.has_entered("Dice", "2d6")
    me.has_entered("What for", "Climbing")
    assert me.page.locator("#scores").bounding_box() == place


@majestic
def test_a_fight_is_played_as_plain_forms(seat, campaign, gm, player, dice):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf")
    me = seat(player.user, script=False)
    the_gm = seat(gm.user, script=False)
    me.open("character", edric)
    dice += attack_dice(hit=UP_TWO) + attack_dice()

    me.press("Attack Wolf")
    me.sees("a hit. Hurt.", within="#latest")
    me.press("End turn")
    the_gm.open("screen", campaign)
    the_gm.press("Attack Edric")
    me.reload()
    me.page.locator("#prompts").get_by_role("button", name="Dodge +1").click()
    me.sees("a miss", within="#latest")

    me.press("Dice")
    me.field("Dice").fill("d1+4")
    me.page.keyboard.press("Enter")
    me.sees("Rolled 5", within="#latest")

    me.tab("Gear")
    me.page.locator("#gear a.what").first.click()
    me.press("Use up or drop")
    me.sees("Parted with", within="#latest")


def test_the_gms_dice_stay_secret_until_they_say_otherwise(the_gm, campaign):
    the_gm.open("screen", campaign)
    the_gm.tap("Dice")
    the_gm.page.get_by_role("radio", name="In secret").check()
    the_gm.page.locator("[name='q.dice']").fill("d1+4")
    the_gm.page.keyboard.press("Enter")
    the_gm.sees("GM only", within="#latest")

    the_gm.tap("Dice")

    expect(the_gm.page.locator("[name='q.dice']")).to_be_empty()
    expect(the_gm.page.get_by_role("radio", name="In secret")).to_be_checked()
