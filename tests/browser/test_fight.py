"""A fight, on two players' phones and the GM's, with its taps counted."""

import pytest
from playwright.sync_api import expect

from tests.fights import DOWN_FOUR, FLAT, UP_FOUR, UP_TWO, attack_dice, fight, names_in_order, priest

from .seat import TIMEOUT_MS

pytestmark = pytest.mark.browser

WOLVES = 5
# Two taps on one button that come closer together than this are taken for a double tap.
BETWEEN_TAPS_MS = 400


@pytest.fixture
def game():
    return "majestic-realms"


def test_a_gm_and_two_players_fight_a_round(seat, campaign, gm, player, fellow, dice):
    edric = seat(player.user)
    odo = seat(fellow.user)
    the_gm = seat(gm.user)
    edric.open("character", priest(campaign, player, "Edric"))
    odo.open("character", priest(campaign, fellow, "Odo"))

    roll_skills(edric, dice)
    odo.sees("Edric Theology: +1", within="#heard")
    begin_the_fight(the_gm, campaign, dice)

    edric.sees("Your turn", within="#turn")
    dice += attack_dice(hit=UP_TWO)
    with edric.taking_taps(at_most=3):
        edric.tap("Attack Wolf 1")
        edric.sees("a hit. Hurt.", within="#latest")
    odo.sees("Attack Wolf 1 Hurt", within="#targets")
    edric.check("live-sheet")
    edric.tap("End turn")
    odo.sees("Your turn", within="#turn")
    odo.tap("End turn")

    with the_gm.taking_taps(at_most=15):
        play_the_wolves(the_gm)
    the_gm.check("gm-screen")

    dice += attack_dice(hit=UP_FOUR, damage=UP_TWO)
    odo.sees("Wolf 1 attacks", within="#prompts")
    odo.check("defending")
    odo.tap_on(odo.page.locator("#prompts").get_by_role("button", name="Dodge +1"))
    expect(odo.page.get_by_role("button", name="Hurt 1").first).to_have_attribute("aria-pressed", "true")
    odos_row = the_gm.page.locator("#order > li", has_text="Odo")
    expect(odos_row.get_by_role("button", name="Hurt 1", exact=True)).to_have_attribute(
        "aria-pressed", "true", timeout=TIMEOUT_MS
    )


def roll_skills(me, dice):
    dice += UP_TWO + FLAT
    with me.taking_taps(at_most=1):
        me.tap("Roll Theology")
        me.sees("Theology: +4", within="#latest")
    me.page.wait_for_timeout(BETWEEN_TAPS_MS)
    with me.taking_taps(at_most=3):
        me.choose("for the next roll", "-1")
        me.tap("Roll Theology")
        me.sees("Theology: +1, with a modifier of −1", within="#latest")
    expect(me.page.get_by_label("for the next roll")).to_have_value("0")


def begin_the_fight(gm, campaign, dice):
    """The order is Edric, Odo, and then the wolves by their numbers."""
    gm.open("screen", campaign)
    gm.press("New encounter")
    for _ in range(WOLVES):
        gm.tap("Add Wolf")
    gm.has_entered("Foes", "Wolf × 5")
    gm.check("new-encounter")
    gm.page.get_by_role("textbox", name="Foes").fill("Wolf × 5: Init -9")
    dice += UP_FOUR + FLAT + UP_FOUR + UP_TWO + FLAT + [1, 1, 2, 2] + DOWN_FOUR
    gm.press("Begin now")


def play_the_wolves(gm):
    for number in range(1, WOLVES + 1):
        gm.sees(f"Wolf {number}, action 1 of 2", within="#prompts")
        gm.page.wait_for_timeout(BETWEEN_TAPS_MS)
        gm.tap("Attack Edric")
        gm.sees("action 2 of 2", within="#prompts")
        gm.tap("Attack Odo")
    gm.sees("Round 2: Edric", within="#turn")


def test_the_gm_drags_the_order_sets_a_condition_and_calls_for_a_roll(me, the_gm, campaign, player, dice):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf\nBandit")
    me.open("character", edric)
    the_gm.open("screen", campaign)
    rows = the_gm.page.locator("#order > li")

    rows.last.locator(".name").drag_to(rows.first)
    expect(rows.first).to_contain_text("Bandit", timeout=TIMEOUT_MS)
    assert names_in_order(campaign) == ["Bandit", "Edric", "Wolf"]

    the_gm.follow("More of Wolf")
    the_gm.page.locator("#drawer").get_by_role("link", name="Condition").click()
    the_gm.page.locator("#drawer [name='q.text']").fill("Netted")
    the_gm.check("conditions")
    the_gm.tap("Add a condition")
    me.tab("Party")
    me.sees("Netted", within="#lineup")

    the_gm.press("Call a roll")
    the_gm.page.get_by_label("Roll", exact=True).select_option(label="Theology")
    the_gm.check("call")
    the_gm.press("Call for it")
    dice += FLAT
    me.sees("The GM calls for a roll", within="#prompts")
    me.page.locator("#prompts button").click()
    the_gm.sees("Edric Theology: +2", within=".call")
    the_gm.check("answers")

    the_gm.press("Add to it")
    the_gm.check("encounter")
