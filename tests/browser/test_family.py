"""Three players of Lost Songs, each on a phone, make their characters kin."""

import pytest

from tests.factories import newcomer

from .seat import DESKTOP

pytestmark = pytest.mark.browser

QUALITIES = {"Muscle": 18, "Finesse": 16, "Grit": 18, "Wits": 14, "Nerve": 16, "Wyrd": 14}
HEALTH_AND_ENDURANCE_DICE = [5, 2]


@pytest.fixture
def game():
    return "lost-songs"


def test_three_players_make_the_sources_family(seat, campaign, gm, player, fellow, dice):
    adalbert = seat(player.user)
    berta = seat(fellow.user)
    cunrad = seat(newcomer(campaign, "third").user)

    # Each two of these bloodlines share a face.
    build_as_far_as_ties(adalbert, campaign, dice, bloodline=[1, 1, 4])
    build_as_far_as_ties(berta, campaign, dice, bloodline=[2, 4, 6])
    build_as_far_as_ties(cunrad, campaign, dice, bloodline=[1, 5, 6])
    # The page that was opened first learns of the others by itself.
    adalbert.sees("third’s character", within="#kin")

    propose_a_tie(adalbert, to="fellow")
    propose_a_tie(adalbert, to="third")
    propose_a_tie(berta, to="third")
    adalbert.check("ties")
    berta.open("party", campaign)
    berta.check("chart-proposed")

    accept_a_tie(berta)
    accept_a_tie(cunrad)
    accept_a_tie(cunrad)

    finish_and_submit(adalbert, "Adalbert", expected_points=9)
    finish_and_submit(berta, "Berta", expected_points=8)
    finish_and_submit(cunrad, "Cunrad", expected_points=8)
    adalbert.check("lost-songs-sheet")

    gms_screen = seat(gm.user, viewport=DESKTOP)
    for _ in range(3):
        approve_the_next_sheet(gms_screen)

    gms_screen.open("party", campaign)
    gms_screen.check("chart")
    assert gms_screen.page.locator(".cards .badge.approved").count() == 3
    assert gms_screen.page.locator("svg .tie").count() == 3


def build_as_far_as_ties(me, campaign, dice, bloodline):
    me.open("party", campaign)
    me.press("Create your character")
    place_qualities(me)
    for faces in (HEALTH_AND_ENDURANCE_DICE, bloodline):
        dice.extend(faces)
        me.press("Roll the dice")
        me.press("Continue")
    me.is_at("Family ties")


def place_qualities(me):
    for quality, value in QUALITIES.items():
        me.page.get_by_role("radiogroup", name=quality).get_by_label(str(value)).check()
    me.sees("All placed")
    me.check("qualities")
    me.press("Continue")


def propose_a_tie(me, to):
    """`to` is a player's name, since no character has one yet."""
    row = me.page.locator("#kin li", has_text=to)
    row.get_by_role("button", name="Propose").click()
    me.settle()


def accept_a_tie(me):
    me.open("home")
    me.check("home-proposal")
    me.press("Accept")


def finish_and_submit(me, name, expected_points):
    me.open("home")
    me.press("Continue")
    me.sees(f"Points in all\n{expected_points}", within="#sheet")
    me.unfold("Skills")
    me.press("Raise Riding")
    me.wait_for_preview()
    me.check("heritage")
    me.press("Continue")

    me.fill("Name", name)
    me.press("Continue")
    # The story is left blank.
    me.press("Continue")
    me.press("Submit to the GM")


def approve_the_next_sheet(gm):
    gm.open("home")
    gm.press("Review")
    gm.press("Approve")
