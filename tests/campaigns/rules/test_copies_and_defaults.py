"""Taking rules from another campaign, or from the game's defaults."""

import pytest

from rulesets.models import Row
from tests.factories import CampaignFactory, paste_table, set_rules

ONLY_AN_OAR = "Name,Price\nOar,4"


@pytest.fixture
def other_campaign(gm):
    """A second campaign of the same GM's, with a setting and a table of its own."""
    other = CampaignFactory(owner=gm.user)
    set_rules(gm, other, female_penalty=0)
    paste_table(gm, other, "equipment", ONLY_AN_OAR)
    return other


def rename_the_default_tent():
    """Change the game's defaults, as a new release might."""
    Row.objects.filter(key="tent").update(label="Pavilion")


def test_settings_and_tables_are_copied_from_another_campaign(campaign, other_campaign, gm):
    preview = gm.open("house-rules", campaign).press("Preview the copy")
    preview.press("Save these rules")

    campaign.refresh_from_db()
    assert [row.key for row in campaign.rules["equipment"]] == ["oar"]
    assert campaign.rules.settings["female_penalty"] == 0


def test_rules_cannot_be_copied_from_a_campaign_that_someone_else_runs(campaign, other_campaign, gm, outsider):
    outsiders_campaign = CampaignFactory(owner=outsider.user)

    page = gm.open("house-rules", campaign).press("Preview the copy", {"source": outsiders_campaign.pk})

    assert page.status == 404


def test_a_table_can_be_reset_to_the_games_own(campaign, gm):
    paste_table(gm, campaign, "equipment", ONLY_AN_OAR)

    gm.open("table", campaign, "equipment").press("Reset").press("Save these rules")

    campaign.refresh_from_db()
    assert campaign.rules["equipment"].live == campaign.game.rulebook["equipment"].live


def test_new_defaults_are_offered_and_change_nothing_by_themselves(campaign, gm):
    rules_before = campaign.rules
    rename_the_default_tent()

    page = gm.open("house-rules", campaign)

    assert "Use the new defaults" in page.text("button")
    campaign.refresh_from_db()
    assert campaign.rules == rules_before


def test_taking_new_defaults_leaves_the_campaigns_own_tables_alone(campaign, gm):
    shuffled_bogeys = campaign.rules.tables["bogeys"]
    rename_the_default_tent()

    gm.open("house-rules", campaign).press("Use the new defaults").press("Save these rules")

    campaign.refresh_from_db()
    assert campaign.rules["equipment"]["tent"].label == "Pavilion"
    assert campaign.rules.tables["bogeys"] == shuffled_bogeys
