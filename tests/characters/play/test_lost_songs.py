"""Lost Songs in play: levels, wear, late ties and teaching."""

import pytest

from tests.cases import clansman
from tests.characters.kin.clan import make_kin
from tests.factories import act, build, newcomer, track, values


@pytest.fixture
def game():
    return "lost-songs"


@pytest.fixture
def hagen(approved):
    """Health 2, Endurance 5 and Grit 18, with all five noble points spent on Riding."""
    return approved(clansman("Hagen", [1, 1, 4], purchases=[{"pool": "noble", "entry": "riding", "count": 5}]))


@pytest.fixture
def kin(campaign, hagen, approved, fellow):
    """Two relatives, tied to Hagen after his approval, who give him a noble point each. The first is `fellow`'s."""
    owners = [fellow, newcomer(campaign, "third")]
    relatives = [approved(clansman("B", [1, 5, 6]), owner) for owner in owners]
    for relative in relatives:
        make_kin(hagen, relative)
    return relatives


def test_a_level_adds_the_low_die_to_health_and_the_high_to_endurance(hagen, player, dice):
    dice += [6, 3]

    act(player, hagen, "level")

    after = values(hagen)
    assert after["level"] == 1
    assert after["health"] == 2 + 3
    assert after["endurance"] == 5 + 6


def test_a_worn_score_cannot_regain_more_than_it_lost(hagen, player):
    track(player, hagen, "current.grit", -4, why="Frost")

    track(player, hagen, "current.grit", 5)

    assert values(hagen)["grit"] == 18
    assert values(hagen)["current.grit"] == 18


def test_recovering_brings_a_worn_score_back_to_full(hagen, player):
    track(player, hagen, "current.grit", -4, why="Frost")
    assert values(hagen)["current.grit"] == 14

    act(player, hagen, "recover")
    assert values(hagen)["current.grit"] == 18


@pytest.mark.usefixtures("kin")
def test_late_ties_give_points_to_spend_in_play(hagen, player):
    three_points_worth = act(player, hagen, "spend", purchases={"noble.riding": 3})
    assert three_points_worth.status == 422

    # A horse costs the two points that the ties gave.
    act(player, hagen, "spend", purchases={"noble.horse": 1})
    assert values(hagen)["gear"] == ["Horse"]
    assert values(hagen)["unspent.noble"] == 0


def test_a_dead_relative_leaves_room_for_another_tie(campaign, hagen, kin, player, fellow):
    act(fellow, kin[0], "leave", fate="dead", why="")
    build(campaign, fellow.user, clansman("Late", [4, 5, 6]))

    assert "Room for 1 more tie" in player.open("ties", hagen).text()


def test_the_gm_raises_a_skill_that_is_held_whatever_the_letter_case(hagen, gm):
    act(gm, hagen, "teach", kind="skill", name="RIDING", why="A summer")

    assert values(hagen)["skill.riding"] == 6


def test_the_gm_gives_a_skill_that_is_not_held(hagen, gm):
    act(gm, hagen, "teach", kind="skill", name="Rowing", why="A summer")

    assert values(hagen)["skill.rowing"] == 1
