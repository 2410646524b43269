import pytest

from tests.factories import newcomer

from .seat import DESKTOP

pytestmark = pytest.mark.browser
QUALITIES = {"Muscle": 18, "Finesse": 16, "Grit": 18, "Wits": 14, "Nerve": 16, "Wyrd": 14}


@pytest.fixture
def game():
    return "lost-songs"


def test_three_players_make_the_sources_family(seat, campaign, gm, player, fellow, dice):
    a, b, c = (seat(person.user) for person in (player, fellow, newcomer(campaign, "third")))
    for me, bloodline in ((a, [1, 1, 4]), (b, [2, 4, 6]), (c, [1, 5, 6])):
        dice += [5, 2, *bloodline]
        roll_up(me, campaign)

    # A's page learns of the others by itself.
    a.sees("third’s character", within="#kin")
    for me, other in ((a, "fellow"), (a, "third"), (b, "third")):
        me.page.locator("#kin li", has_text=other).get_by_role("button", name="Propose").click()
        me.settle()
    a.check("ties")
    b.open("party", campaign)
    b.check("chart-proposed")
    for me in (b, c, c):
        me.open("home")
        me.check("home-proposal")
        me.press("Accept")

    for me, name, points in ((a, "Adalbert", 9), (b, "Berta", 8), (c, "Cunrad", 8)):
        me.open("home")
        me.press("Continue")
        me.sees(f"Points in all\n{points}", within="#sheet")
        me.unfold("Skills")
        me.press("Raise Riding")
        me.settle(preview=True)
        me.check("heritage")
        me.press("Continue")
        me.page.get_by_label("Name").fill(name)
        for button in ("Continue", "Continue", "Submit to the GM"):
            me.press(button)
    a.check("lost-songs-sheet")

    me = seat(gm.user, viewport=DESKTOP)
    for _ in range(3):
        me.open("home")
        me.press("Review")
        me.press("Approve")
    me.open("party", campaign)
    me.check("chart")
    assert me.page.locator(".cards .badge.approved").count() == me.page.locator("svg .tie").count() == 3


def roll_up(me, campaign):
    me.open("party", campaign)
    me.press("Create your character")
    for quality, value in QUALITIES.items():
        me.page.get_by_role("radiogroup", name=quality).get_by_label(str(value)).check()
    me.sees("All placed")
    me.check("qualities")
    for button in ("Continue", "Roll the dice", "Continue", "Roll the dice", "Continue"):
        me.press(button)
    me.is_at("Family ties")
