import pytest

from tests.cases import example
from tests.factories import approve, build

from .seat import DESKTOP

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", ["majestic-realms"])
@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_an_attack_goes_from_one_phone_to_another_and_shows_on_the_gms_screen(
    seat, campaign, gm, player, fellow, dice, script
):
    one, other = (
        approve(build(campaign, person.user, example("a priest of Delaquain", name=name)))
        for person, name in ((player, "Edric"), (fellow, "Odo"))
    )
    table, me, them = seat(gm.user, viewport=DESKTOP), seat(player.user, script=script), seat(fellow.user)
    table.open("log", campaign)
    table.press("Open game night 1")
    table.follow("Party")
    them.open("play", other)
    me.open("play", one)
    me.press("Attack")
    me.pick("Odo")
    me.check("attack")
    me.press("Do it")

    dice += [3, 3, 2, 2, *[2] * 12]
    them.press("Defend yourself")
    them.pick("Dodge +1")
    them.check("defend")
    them.press("Roll the dice")
    them.sees("damage leads by 3. Hurt.", within="#latest")
    them.check("play")
    table.sees("Hurt", within=".cards")
    table.check("gm-screen")
    table.follow("The whole log")
    table.check("log")
    them.follow("Print and share")
    them.check("share")
