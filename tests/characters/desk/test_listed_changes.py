"""A preview lists every rule that would change, whichever page proposed it."""

import pytest

from rulesets.gamefiles import read_game
from tests.campaigns.authoring.test_additions import add
from tests.factories import CampaignFactory, paste_table, set_rules
from tests.rulesets.gamefiles.tiny import BARROW


def listed(preview):
    return {
        part.css_first("h3").text(): [line.text() for line in part.css("li")]
        for part in preview.select("#changes .differences")
    }


def preview_the_copy(gm, campaign):
    return gm.open("house-rules", campaign).press("Preview the copy")


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_copy_lists_its_policies_settings_and_additions(game, campaign, gm):
    add(gm, campaign, "text", label="Motto")
    set_rules(gm, campaign, max_attempts=2)
    other = CampaignFactory(owner=gm.user, game=game)
    set_rules(gm, other, max_attempts=3, skill_points=7)
    add(gm, other, "score", label="Fame", start=9)

    assert listed(preview_the_copy(gm, campaign)) == {
        "Policies": ["Attempts for each player: 2 → 3"],
        "Settings": ["Points for skills: 5 → 7"],
        "House additions": ["Adds Fame: a score that starts at 9", "Removes Motto: a text"],
    }


def test_a_copy_lists_only_the_tables_that_differ(campaign, gm):
    paste_table(gm, CampaignFactory(owner=gm.user), "equipment", "Name,Price\nOar,4")

    # Each campaign has its own shuffle of the secret table.
    assert list(listed(preview_the_copy(gm, campaign))) == ["Price list", "Bogey table"]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_copy_of_the_same_rules_says_that_none_would_change(game, campaign, gm):
    CampaignFactory(owner=gm.user, game=game)

    assert preview_the_copy(gm, campaign).text("#changes") == "No rule would change."


def test_a_change_on_the_house_rules_page_is_listed_with_what_it_replaces(campaign, gm):
    preview = set_rules(gm, campaign, max_attempts=3)

    assert listed(preview) == {"Policies": ["Attempts for each player: None → 3"]}


def test_each_changed_part_of_an_addition_is_listed(campaign, gm):
    add(gm, campaign, "score", label="Luck")

    form = gm.open("additions", campaign).follow("Luck")
    preview = form.press("Change it", {"label": "Fate", "private": "on"}).press("Preview and save")

    assert listed(preview) == {"House additions": ["Luck: renamed “Fate”; now seen only by its player and the GM"]}


def test_a_copied_game_file_lists_the_tables_and_settings_that_it_changes(gm):
    ours = BARROW.replace("tables:\n", "tables:\n  omens: {rows: [Crow]}\n")
    theirs = BARROW.replace("tables:\n", "tables:\n  moods: {rows: [Glum]}\n").replace("die: 10", "die: 12")
    theirs += "settings:\n  purse: {label: Purse, default: 3}\n"
    campaign = CampaignFactory(owner=gm.user, rules=read_game(ours).rulebook)
    CampaignFactory(owner=gm.user, rules=read_game(theirs).rulebook)

    assert listed(preview_the_copy(gm, campaign)) == {
        "Settings": ["Adds Purse: 3"],
        "Tables": ["Adds Moods", "Removes Omens"],
        "Moods": [],
        "Weapons": ["Halberd: Die 10 → 12"],
    }
