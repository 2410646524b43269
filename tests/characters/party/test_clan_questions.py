"""What a Lost Songs party settles together: its clan's name, its patron, and the patron's gifts."""

import pytest

from characters.models import PartyRoll
from rulesets.engine.in_play import HOARD_MONEY
from tests.cases import clansman
from tests.characters.things.helpers import do, facts
from tests.factories import build


@pytest.fixture
def game():
    return "lost-songs"


@pytest.fixture
def adalbert(campaign, player):
    return build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))


def build_royal(campaign, person):
    """Three noble faces give the highest standing that a bloodline can."""
    return build(campaign, person.user, clansman("Royal", [1, 1, 1]))


@pytest.mark.usefixtures("adalbert")
def test_any_member_names_the_clan(campaign, gm, player):
    player.open("party", campaign).press("Confirm", {"q.clan": "Wulfings"})

    assert "Wulfings" in gm.open("party", campaign).text("#asked-clan")


@pytest.mark.usefixtures("adalbert")
def test_the_partys_kit_is_listed_and_marked_as_a_stand_in(campaign, gm):
    page = gm.open("party", campaign)

    assert "stand-in Good travelling clothes" in page.text("#asked-kit")


def test_a_confirmed_patron_stays_when_someone_of_higher_standing_joins(campaign, adalbert, gm, player, fellow):
    gm.post(campaign.get_absolute_url(), {"q.patron": adalbert.pk, "seen.patron": ""})

    build_royal(campaign, fellow)

    assert "Adalbert settled" in player.open("party", campaign).text("#asked-patron")


def test_a_patron_of_status_three_gives_one_gold_roll(campaign, player, dice):
    build_royal(campaign, player)
    form = player.open("party", campaign).form("Roll for the party")
    # Each pip is worth ten gold pieces.
    dice += [2, 3, 4]

    form.send()
    page = form.send()

    assert "90 gold pieces" in page.text()
    assert PartyRoll.objects.count() == 1


def hoard(campaign):
    party = facts(campaign)
    return party[HOARD_MONEY], [thing.name for thing in party.things]


def test_the_equipment_and_the_gold_begin_in_the_hoard_once(campaign, player, gm, dice):
    build_royal(campaign, player)
    dice += [2, 3, 4]

    player.open("party", campaign).press("Roll for the party")
    assert hoard(campaign) == (90, [])
    for _ in range(2):
        gm.open("log", campaign).press("Open game night")

    gold, things = hoard(campaign)
    assert (gold, things[:3], len(things)) == (90, ["Richly ornamented travelling clothes", "Horses", "Tents"], 6)


@pytest.mark.usefixtures("adalbert")
def test_rewritten_equipment_replaces_what_is_there_until_some_of_it_is_used(campaign, gm):
    def confirm(kit):
        gm.open("party", campaign).press("#asked-kit button", {"q.kit": kit})
        return hoard(campaign)

    assert confirm("A cart, rope and nails. 1,200 gold pieces.") == (1_200, ["A cart", "Rope", "Nails"])
    assert confirm("5 gold pieces and a lamp") == (5, ["A lamp"])
    do(gm, campaign, "money", way="spend", coin1=1)
    assert confirm("A boat") == (4, ["A lamp"])
