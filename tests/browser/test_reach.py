"""How near to hand things are: on a phone in every game, at the GM's table, and in every look."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from rulesets.engine.looks import LOOKS
from tests.factories import approve, build
from tests.fights import fight
from tests.games import WITH_STARTERS

from .seat import PHONE, TIMEOUT_MS

pytestmark = pytest.mark.browser

# What answers the last roll under Find, where that asks something first.
_ROLLS_ASK = {"seven-tides": ["#asking .buttons button"], "cinder-road": ["#drawer label.option", "#drawer #go"]}
LAPTOP = {"width": 1366, "height": 768}
SMALL_TARGETS = """
() => [...document.querySelectorAll("a, button, select, input:not([type=hidden], [type=radio])")]
  .filter((target) => target.checkVisibility() && !target.matches(".skip"))
  .map((target) => [target.textContent.trim() || target.ariaLabel, target.getBoundingClientRect()])
  .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
  .map(([name, box]) => `${name}: ${box.width} × ${box.height}`)
"""
# Those that a finger would not land on, as the page now stands.
OUT_OF_REACH = """
(targets) => targets.filter((target) => {
  const box = target.getBoundingClientRect();
  const edges = [box.top + 2, box.bottom - 2].map((y) => document.elementFromPoint(box.left + box.width / 2, y));
  return !edges.every((found) => target.contains(found));
}).map((target) => target.ariaLabel)
"""


def a_fight(campaign, character, foes=3):
    fight(campaign, [character], f"{campaign.rules.tables['foes'].live[0].label} × {foes}")


def out_of_reach(seat, selector):
    return seat.page.eval_on_selector_all(selector, OUT_OF_REACH)


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_a_night_is_played_from_one_screen(seat, campaign, player, game):
    character = approve(build(campaign, player.user))
    a_fight(campaign, character)
    me = seat(player.user, touch=True)
    me.open("character", character)
    page = me.page

    fixed = sum(page.locator(part).bounding_box()["height"] for part in ("body > header", ".tab-bar"))
    assert fixed <= PHONE["height"] / 4
    assert out_of_reach(me, ":is(#targets, #weapons, #scores, #pinned) .roll") == []

    with me.taking_taps(at_most=3):
        me.tap_on(page.get_by_role("link", name="Find"))
        page.keyboard.type(page.locator("#find .roll").last.get_attribute("aria-label").split()[1][:3])
        me.tap_on(page.locator("#find .roll >> visible=true").last)
    for answer in _ROLLS_ASK.get(game, ()):
        me.tap_on(page.locator(answer).first)
    expect(page.locator("#latest .total")).to_be_in_viewport(timeout=TIMEOUT_MS)
    assert out_of_reach(me, "#weapons li:first-child .roll, #scores .roll") == []

    for tab in ("Play", "Sheet", "Gear", "Party"):
        me.tab(tab)
        me.settle()
        assert page.evaluate(SMALL_TARGETS) == [], tab
        me.check(f"{game}-{tab.lower()}")


@pytest.mark.parametrize("game", ["crowns-of-blood", "majestic-realms"])
def test_eight_rows_fit_a_laptop_and_the_table_works_on_a_phone(seat, campaign, gm, player, game):
    a_fight(campaign, approve(build(campaign, player.user)), foes=7)
    the_gm = seat(gm.user, viewport=LAPTOP)
    the_gm.open("screen", campaign)

    expect(the_gm.page.locator("#order > li").nth(7)).to_be_in_viewport(ratio=1)
    the_gm.check(f"{game}-table")

    the_gm.page.set_viewport_size(PHONE)
    the_gm.page.locator("#order > li").last.scroll_into_view_if_needed()
    assert out_of_reach(the_gm, "#end-turn") == []
    the_gm.check(f"{game}-table-narrow")


@pytest.mark.parametrize("game", ["crowns-of-blood"])
@pytest.mark.parametrize("dark", [False, True])
def test_every_look_can_be_read(seat, campaign, gm, player, dice, dark):
    character = approve(build(campaign, player.user))
    a_fight(campaign, character)
    the_gm = seat(gm.user, viewport=LAPTOP, dark=dark)
    the_gm.open("character", character)
    for face in (20, 19, 1):
        dice += [face]
        the_gm.tap_on(the_gm.page.locator("#scores .roll").nth(face % 3))
        the_gm.sees(str(face), within="#latest .total")

    for look in LOOKS:
        Campaign.objects.update(look=look)
        for view, subject, ready in (("character", character, "#sheet"), ("screen", campaign, "#order")):
            the_gm.open(view, subject)
            the_gm.page.wait_for_selector(ready)
            the_gm.check(f"{look}-{view}-{'dark' if dark else 'light'}")
