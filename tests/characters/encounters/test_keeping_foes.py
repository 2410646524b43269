"""Keeping pasted foes in the campaign's list."""

import pytest

from characters.desk.rules.writes import under_earlier_rules
from characters.encounters import keeping
from tests.factories import approve, build
from tests.fights import fight, foe_values
from tests.games import WITH_STARTERS


def prepare(gm, campaign, foes):
    page = gm.open("new-encounter", campaign).press("Prepare it in secret", {"foes": foes, "keep": "on"})
    campaign.refresh_from_db()
    return page


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_a_kept_foe_is_had_again_by_its_name_and_no_sheet_needs_moving(campaign, gm, player):
    character = approve(build(campaign, player.user))
    table = campaign.rules.tables["foes"]
    numbers = [column for column in table.columns if column.type != "text"]
    listed = table.live[0]

    stats = ", ".join(f"{column.label} 2d6" for column in numbers)
    prepare(gm, campaign, f"Grendel: {stats}, Morale 9\n{listed.label}: {numbers[0].label} 99")

    fight(campaign, [character], "Grendel")
    assert [foe_values(campaign, "Grendel")[key] for key in (numbers[0].key, "notes")] == [7, "Morale 9"]
    assert campaign.rules.tables["foes"][listed.key].cells == listed.cells
    assert not under_earlier_rules(campaign).exists()
    assert "Grendel" not in player.open("house-rules", campaign).html + player.open("home").html


def test_a_foe_that_cannot_be_kept_says_why_and_prepares_nothing(campaign, gm, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_ROWS", 2)

    page = prepare(gm, campaign, "Grendel: Toughness 9")

    assert "The list has room for 2 foes" in page.text("[role=alert]")
    assert not campaign.encounters.exists()
