"""A newcomer on a phone, from the invite to a submitted character."""

import pytest
from playwright.sync_api import expect

from characters.models import State
from tests.cases import knight
from tests.factories import PASSWORD, build
from tests.games import WITH_STARTERS

pytestmark = pytest.mark.browser

MOST_TAPS = 30
# What only the player can say. Each takes a tap.
TYPED = {"q.name": "Wat", "q.ship.own": "Petrel", "q.ship_animal": "Goats", "q.age": "19", "q.oath": "The sea"}


# A lifepath is as long as its player makes it.
@pytest.mark.parametrize("game", [key for key in WITH_STARTERS if key != "seven-tides"])
def test_a_newcomer_submits_a_character_within_thirty_taps(seat, game, campaign):
    me = seat()
    me.page.goto(campaign.invites.get().get_absolute_url())

    with me.taking_taps(at_most=MOST_TAPS):
        me.type_in("[name=username]", "newcomer")
        me.type_in("[name=password1]", PASSWORD)
        me.type_in("[name=password2]", PASSWORD)
        me.tap("Sign up and join")
        me.tap("Create your character")
        me.sees("Step 1 of")
        while me.page.locator("#go").count() and me.taps <= MOST_TAPS:
            take_the_step(me, game)
        me.tap("Submit to the GM")
        me.sees("Submitted.")

    print(f"{game}: {me.taps} taps")
    character = campaign.characters.get()
    assert character.state == State.SUBMITTED
    assert character.starting_point


def take_the_step(me, game):
    """Take a starting point if none is yet taken, answer what is still open, and press the step's own button."""
    first_point = me.page.locator(".points:not(.compact) button:enabled").first
    if first_point.count():
        me.look(f"first-{game}-{me.taps:02}")
        me.tap_on(first_point)
    for name, text in TYPED.items():
        field = me.page.locator(f'[name="{name}"]')
        if field.count() and not field.input_value():
            me.type_in(f'[name="{name}"]', text)
    for place in range(me.page.locator('[name="q.truth"]').count()):
        me.type_in(f'[name="q.truth"] >> nth={place}', f"Truth {place}")
    for option in me.page.locator(
        "fieldset:not(:has(:checked, [data-own])) label:has([type=radio]:enabled):first-child"
    ).all():
        me.tap_on(option)
    me.look(f"first-{game}-{me.taps:02}")
    me.tap_on(me.page.locator("#go"))
    expect(me.page.locator(".fault")).to_have_count(0)


def test_a_long_list_is_searched_and_a_purchase_from_it_is_kept(me, campaign, player):
    wulfric = build(campaign, player.user, knight())
    me.open("step", wulfric, "purse")

    me.page.get_by_label("Search the list").fill("LOCK")
    me.press("Raise Lockpicks")
    me.wait_for_preview()

    expect(me.page.locator("#q-gear [data-entry]:visible")).to_have_count(1)
    me.check("searching")
    me.page.get_by_label("Search the list").fill("dragon")
    me.sees("Nothing on this list matches.")
    me.page.get_by_label("Search the list").press("Enter")
    me.is_at("Purse and gear")
    me.press("Continue")
    me.sees("Lockpicks", within="#sheet")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_enter_sends_the_step_and_takes_no_starting_point(me, campaign):
    me.open("party", campaign)
    me.press("Create your character")
    me.check("starting-points")

    me.fill("Character’s name", "Wat")
    me.page.keyboard.press("Enter")

    me.is_at("Attributes")
    assert campaign.characters.get().starting_point == ""


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "tumble")])
def test_dice_tumble_unless_motion_is_reduced_and_nothing_waits_for_them(me, unrolled, motion, animation):
    me.page.emulate_media(reduced_motion=motion)
    me.open("build", unrolled)

    me.press("Roll the dice")

    expect(me.page.locator(".just-rolled .die").first).to_have_css("animation-name", animation)
    expect(me.page.locator(".just-rolled .outcome")).to_be_visible()
    expect(me.page.locator("#go")).to_be_enabled()
