"""Loading the games' default tables into the database."""

import pytest

from rulesets.loading import load_fixtures
from rulesets.models import Row
from tests.factories import paste_table


@pytest.mark.django_db(transaction=True)
def test_loading_the_fixtures_again_changes_nothing(campaign, gm):
    paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    default_rows = list(Row.objects.values())
    house_rules = campaign.rules

    load_fixtures()

    campaign.refresh_from_db()
    assert list(Row.objects.values()) == default_rows
    assert campaign.rules == house_rules
