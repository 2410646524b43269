"""A log stays true when the rows that it names are edited."""

import pytest

from tests.cases import example, knight
from tests.factories import act, edit_row, move, thing, values

TENTS = [{"entry": "tent", "count": 3}]


def test_a_new_price_or_name_does_not_make_a_new_tent(campaign, approved, aldith, gm, player):
    wulfric = approved(knight(gear=TENTS))
    act(player, wulfric, "give", item=thing(wulfric, "Tent"), count=1, target=aldith.pk)

    edit_row(campaign, "equipment", "tent", price=80)
    move(gm, wulfric)
    assert values(wulfric)["gear"] == ["Tent × 2"]

    edit_row(campaign, "equipment", "tent", label="Pavilion")
    move(gm, wulfric)
    assert values(wulfric)["gear"] == ["Pavilion × 2"]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_gear_that_was_moved_between_ranks_follows_new_handles(campaign, approved, gm, player):
    tamsin = approved(example("a plain build", gear=[{"entry": "spear", "rank": 4}]))
    act(player, tamsin, "move", item=thing(tamsin, "Spear"), rank=2)

    edit_row(campaign, "gear", "spear", handles=3)
    move(gm, tamsin)

    assert values(tamsin)["gear"] == ["Spear (rank 2)"]
    assert values(tamsin)["rank.2"] == 3


def test_things_bought_in_play_follow_their_rows_new_name(campaign, approved, gm, player):
    wulfric = approved(knight(gear=TENTS))
    act(player, wulfric, "buy", gear={"purse.tent": 2})

    edit_row(campaign, "equipment", "tent", label="Pavilion")
    move(gm, wulfric)

    assert values(wulfric)["gear"] == ["Pavilion × 5"]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_gear_gained_in_play_follows_new_handles(campaign, approved, gm, player):
    tamsin = approved(example("a plain build"))
    act(player, tamsin, "gain", entry="spear", rank=3, name="", handles="")

    edit_row(campaign, "gear", "spear", handles=3)
    move(gm, tamsin)

    assert values(tamsin)["rank.3"] == 3


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_aspect_that_was_taken_away_stays_away_when_its_row_is_renamed(campaign, approved, gm):
    edric = approved(example("a priest of Delaquain"))
    act(gm, edric, "lose-aspect", aspect="Priest of Delaquain")

    edit_row(campaign, "aspects", "priest_of_delaquain", label="Chaplain")
    move(gm, edric)

    assert "aspect.1" not in values(edric)
