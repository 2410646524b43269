"""What a GM's own tables do to the characters that are built on them."""

import pytest

from tests.cases import example, knight
from tests.factories import approve, build, paste_table, values

STARTING_PENCE = 20_000
CORACLE_PRICE = 90


@pytest.fixture
def coracle_owner(campaign, gm, player):
    """A draft that has bought a coracle from the GM's own equipment list."""
    paste_table(gm, campaign, "equipment", f"Name,Price\nCoracle,{CORACLE_PRICE}\nOar,4")
    return build(campaign, player.user, knight(gear=[{"entry": "coracle"}]))


def stop_selling_coracles(gm, campaign):
    return paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")


def test_a_removed_entry_is_kept_by_its_holder(campaign, coracle_owner, aldith, gm, player):
    preview = stop_selling_coracles(gm, campaign)
    player.open("step", coracle_owner, "purse").press("Continue")
    approve(coracle_owner)

    assert "No character would change" in preview.text()
    assert values(coracle_owner)["gear"] == ["Coracle"]
    assert values(coracle_owner)["money_pence"] == STARTING_PENCE - CORACLE_PRICE


def test_a_removed_entry_is_closed_to_others(campaign, coracle_owner, aldith, gm, fellow):
    stop_selling_coracles(gm, campaign)

    assert "Coracle" not in fellow.open("step", aldith, "purse").html


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_removed_horse_stays_in_the_outfits_that_name_it(campaign, gm, player):
    jon = build(campaign, player.user, example("a landed knight's heir"))

    paste_table(gm, campaign, "horses", "Mule")

    assert values(jon)["horses"]["rounsey"] == 2


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_luck_table_that_always_rolls_again_stops_at_a_limit(campaign, gm, player):
    paste_table(gm, campaign, "luck", "Roll,Result,Effect\n1-20,Again,more")
    jon = build(campaign, player.user, example("a landed knight's heir"))

    page = player.open("build", jon).press("Finish the rest")

    assert "limit of 40 rolls" in page.text(".notice")


def test_a_list_with_nothing_affordable_holds_nobody_up(campaign, gm, player):
    paste_table(gm, campaign, "equipment", "Name,Price\nCastle,100000")
    character = build(campaign, player.user)

    approve(character)

    assert values(character)["gear"] == []
