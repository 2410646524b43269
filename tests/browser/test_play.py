"""A game night, on two players' phones and the GM's screen."""

import pytest

from tests.cases import example
from tests.factories import approve, build

from .seat import DESKTOP

pytestmark = pytest.mark.browser

# A Fudge die's faces are 1, 2 and 3.
FLAT = [2, 2, 2, 2]
UP_TWO = [3, 3, 2, 2]
# An attack rolls to hit, and then for the defence, the damage and the Threshold.
A_GOOD_HIT = UP_TWO + FLAT + FLAT + FLAT


@pytest.mark.parametrize("game", ["majestic-realms"])
@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_an_attack_goes_from_one_phone_to_another_and_shows_on_the_gms_screen(
    seat, campaign, gm, player, fellow, dice, script
):
    edric = approved_priest(campaign, player, "Edric")
    odo = approved_priest(campaign, fellow, "Odo")
    gms_screen = seat(gm.user, viewport=DESKTOP)
    attacker = seat(player.user, script=script)
    defender = seat(fellow.user)
    open_game_night(gms_screen, campaign)
    defender.open("play", odo)
    attacker.open("play", edric)

    attack(attacker, "Odo")
    dice.extend(A_GOOD_HIT)
    dodge(defender)

    defender.sees("damage leads by 3. Hurt.", within="#latest")
    defender.check("play")
    gms_screen.sees("Hurt", within=".cards")
    gms_screen.check("gm-screen")

    gms_screen.follow("The whole log")
    gms_screen.check("log")
    defender.follow("Print and share")
    defender.check("share")


def approved_priest(campaign, person, name):
    file = example("a priest of Delaquain", name=name)
    return approve(build(campaign, person.user, file))


def open_game_night(gm, campaign):
    gm.open("log", campaign)
    gm.press("Open game night 1")
    gm.follow("Party")


def attack(me, target):
    me.press("Attack")
    me.pick(target)
    me.check("attack")
    me.press("Do it")


def dodge(me):
    # The button comes by itself, on the page that was open before the attack.
    me.press("Defend yourself")
    me.pick("Dodge +1")
    me.check("defend")
    me.press("Roll the dice")
