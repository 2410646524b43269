"""A GM's own tables to roll on."""

import pytest

from rulesets.gamefiles import game_in
from rulesets.tables.grid import BadTable
from rulesets.tables.roll_tables import read_roll_table
from tests.factories import CampaignFactory
from tests.games import MARSH, WITH_STARTERS


def paste(gm, campaign, text, **fields):
    form = gm.open("screen", campaign).follow("Paste a new table")
    return form.press("Save the table", {"title": "Road", "text": text, **fields})


def offered(gm, campaign):
    return [option.text() for option in gm.open("screen", campaign).select("#table-form option")]


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_a_pasted_table_is_offered_beside_those_that_no_rule_reads(campaign, gm, player, dice):
    unread = [campaign.rules.tables[key].title for key in campaign.game.play.roll_tables]
    assert offered(gm, campaign) == unread
    assert campaign.rules.definition or not unread
    dice.append(5)

    page = paste(gm, campaign, "1-3 Wolves\r\n4-6 Bandits")
    page.press("Openly", {"q.table": str(campaign.roll_tables.get().pk)})

    assert sorted(offered(gm, campaign)) == sorted([*unread, "Road"])
    assert campaign.entries.get().text == "Road, 5: Bandits"
    assert campaign.revisions.count() == 1
    assert "Road" not in player.open("house-rules", campaign).text()


def test_a_table_is_edited_from_its_own_text_and_removed(campaign, gm, dice):
    paste(gm, campaign, "Wolves\nBandits")
    form = gm.open("house-rules", campaign).follow("Road")
    assert form.form("Save the table").data["text"][0].strip() == "Wolves\nBandits"
    dice.append(3)

    form.press("Save the table", {"text": "Wolves\nBandits\nA bear"}).press("In secret")
    assert campaign.entries.get().text == "Road: A bear"

    gm.open("house-rules", campaign).follow("Road").press("Remove it")
    assert offered(gm, campaign) == []


def test_a_fault_is_named_and_the_text_is_kept(campaign, gm):
    page = paste(gm, campaign, "1-3 Wolves\n5-6 Bandits")

    assert "No row covers 4." in page.text("#read")
    assert "5-6 Bandits" in page.form("Save the table").data["text"][0]
    assert not campaign.roll_tables.exists()


def test_a_game_files_table_is_offered_if_no_rule_uses_it(gm):
    weather = "tables:\n  weather: {dice: d2, rows: [Rain, Sun]}\n  omens: {dice: d2, rows: [Crow, Owl]}\n"
    text = MARSH.replace("tables:\n", weather) + "      - {draw: omen, from: omens}\n"

    assert offered(gm, CampaignFactory(owner=gm.user, rules=game_in(text).rulebook)) == ["Weather"]


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("01-50 Fog\n51-00 Sun", "d100", ["1–50 Fog", "51–100 Sun"]),
        ("2-6 Fog\n7 Hail\n8-12 Sun", "2d6", ["2–6 Fog", "7 Hail", "8–12 Sun"]),
        ("11-36 Fog\n41-66 Sun", "d66", ["11–36 Fog", "41–66 Sun"]),
        ("|d4+d8|Foe|Count|\n|-|-|-|\n|2-6|Orc|2d4|\n|7-12|Elf||", "d4+d8", ["2–6 Orc · Count: 2d4", "7–12 Elf"]),
        ("2d4 goblins\n3 wolves, starving\nA bear", "", [" 2d4 goblins", " 3 wolves, starving", " A bear"]),
    ],
)
def test_its_dice_follow_from_its_numbers(text, dice, rows):
    table, _ = read_roll_table(text)

    assert (table.dice, [f"{row.span} {row.label}" for row in table]) == (dice, rows)


@pytest.mark.parametrize("text", ["1-5 Fog\n6+ Sun", "5-9 Fog\n10-17 Sun"])
def test_numbers_that_name_no_dice_are_asked_about(text):
    with pytest.raises(BadTable, match="which dice"):
        read_roll_table(text)
